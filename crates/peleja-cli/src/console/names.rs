//! Finding what someone means by a name typed in a hurry.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Something that can be named.
#[derive(Clone)]
pub struct Choice<T> {
    pub value: T,
    /// How it is shown.
    pub label: String,
    /// The text that always means it.
    pub id: String,
    pub synonyms: Vec<String>,
    /// Whether it wins over others that a name fits equally well.
    pub likely: bool,
    /// Whether menus and messages list it. It is accepted either way.
    pub offered: bool,
}

/// How well a name fits, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Id,
    /// But for case, accents and separators.
    Whole,
    Start,
    /// From a later word on, as `tyrant` for "Ash Tyrant".
    Inside,
}

impl<T> Choice<T> {
    pub fn new(value: T, id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { value, id: id.into(), label: label.into(), synonyms: Vec::new(), likely: false, offered: true }
    }

    pub fn likely(self, likely: bool) -> Self {
        Self { likely, ..self }
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        [&self.id, &self.label].into_iter().chain(&self.synonyms)
    }

    fn fit(&self, typed: &str, typed_words: &[String]) -> Option<Fit> {
        if typed == self.id {
            return Some(Fit::Id);
        }
        self.names().filter_map(|name| fit(typed_words, &plain_words(name))).min()
    }
}

/// The words of a name, in lower case and without accents.
pub fn plain_words(name: &str) -> Vec<String> {
    let is_accent = |character: &char| is_combining_mark(*character) && *character < '\u{370}';
    let plain: String = name.nfkd().filter(|mark| !is_accent(mark)).flat_map(char::to_lowercase).collect();
    let separates = |character: char| character.is_whitespace() || "_-#,()".contains(character);
    plain.split(separates).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn fit(typed: &[String], name: &[String]) -> Option<Fit> {
    // A number is never short for another: `imp 1` is not imp 12.
    let begins = |(typed, word): (&String, &String)| {
        typed == word || (word.starts_with(typed) && !typed.ends_with(|last: char| last.is_ascii_digit()))
    };
    let is_number = |word: &String| word.bytes().all(|byte| byte.is_ascii_digit());
    if typed.is_empty() {
        return None;
    }
    let numbers = |words: &[String]| words.iter().filter(|word| is_number(word)).count();
    if typed.concat() == name.concat() && numbers(typed) <= numbers(name).max(1) {
        return Some(Fit::Whole);
    }
    match name.windows(typed.len()).position(|words| typed.iter().zip(words).all(begins))? {
        0 => Some(Fit::Start),
        _ => (!is_number(&typed[0])).then_some(Fit::Inside),
    }
}

/// The choices that `typed` fits best, and how well.
pub fn best<'a, T>(typed: &str, choices: &'a [Choice<T>]) -> Option<(Fit, Vec<&'a Choice<T>>)> {
    let words = plain_words(typed);
    let fits: Vec<_> =
        choices.iter().filter_map(|choice| Some((choice.fit(typed, &words)?, choice))).collect();
    let (best, unlikely) = fits.iter().map(|(fit, choice)| (*fit, !choice.likely)).min()?;
    let winners = fits.into_iter().filter(|(fit, choice)| *fit == best && choice.likely != unlikely);
    Some((best, winners.map(|(_, choice)| choice).collect()))
}

/// The name that `typed` is most likely a slip for.
pub fn nearest<'a, T>(typed: &str, choices: &'a [Choice<T>]) -> Option<&'a str> {
    /// About one slip in three letters.
    const LEAST_LIKENESS: f64 = 0.65;
    let typed: String = plain_words(typed).concat().chars().take(100).collect();
    let likeness = |name: &str| {
        let words = plain_words(name);
        let with = |word: &String| strsim::normalized_damerau_levenshtein(&typed, word);
        // A whole name beats one word of a longer name.
        words.iter().map(|word| with(word) * 0.99).fold(with(&words.concat()), f64::max)
    };
    // An id stands for its label, which is what the game master sees.
    let names = choices.iter().flat_map(|choice| {
        choice.names().map(move |name| (name, if *name == choice.id { &choice.label } else { name }))
    });
    let scored =
        names.map(|(name, shown)| (likeness(name), shown)).filter(|scored| scored.0 >= LEAST_LIKENESS);
    scored.min_by(|left, right| right.0.total_cmp(&left.0)).map(|(_, name)| name.as_str())
}
