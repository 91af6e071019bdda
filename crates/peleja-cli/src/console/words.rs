//! The console's own words, from its catalogues.

use peleja::{Catalogue, Catalogues, Error, Language, Number, Refusal};

use super::grammar::{Keyword, Part, Slot, Verb};
use super::names::Choice;

const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

static WORDS: Catalogues =
    Catalogues::new(|language| Catalogue::new(language, include_str!("en.ftl"), include_str!("pt-BR.ftl")));

/// `say!(words, "message", name = value)`. An argument named `count` can pick a plural.
macro_rules! say {
    ($words:expr, $message:expr $(, $($arguments:tt)*)?) => {
        $words.format($message, peleja::text_arguments!($($($arguments)*)?))
    };
}
pub(super) use say;

#[derive(Clone, Copy)]
pub struct Words(pub Language);

impl Words {
    pub(super) fn format(self, message: &str, arguments: &[(&str, String)]) -> String {
        WORDS.of(self.0).format(message, arguments)
    }

    /// The first is the one that is shown.
    pub(super) fn spellings(self, kind: &str, key: &str) -> Vec<String> {
        say!(self, &format!("{kind}-{key}")).split(", ").map(str::to_owned).collect()
    }

    /// A choice for each language, since all are accepted. This language's comes first, and is the one offered.
    pub(super) fn spelt<T: Clone>(self, kind: &str, key: &str, value: T) -> Vec<Choice<T>> {
        let others = LANGUAGES.into_iter().filter(|&language| language != self.0);
        let choice = |language| {
            let synonyms = Self(language).spellings(kind, key);
            let first = Choice::new(value.clone(), &synonyms[0], &synonyms[0]);
            Choice { synonyms, offered: language == self.0, ..first }.likely(language == self.0)
        };
        [self.0].into_iter().chain(others).map(choice).collect()
    }

    pub(super) fn verb(self, verb: Verb) -> String {
        self.spellings("verb", verb.key()).swap_remove(0)
    }

    pub(super) fn keyword(self, keyword: Keyword) -> String {
        self.spellings("word", keyword.key()).swap_remove(0)
    }

    pub(super) fn slot(self, slot: Slot) -> String {
        say!(self, &format!("slot-{}", slot.key()))
    }

    /// Such as `status UNIT STATUS [DURATION] [STACKS]`.
    pub(super) fn usage(self, verb: Verb) -> String {
        let part = |part: &Part| {
            let name = match part.slot() {
                Slot::Roller => format!("{}|{}", self.keyword(Keyword::Real), self.keyword(Keyword::Auto)),
                slot => self.slot(slot).to_uppercase().replace(' ', "-"),
            };
            let name = name + if part.repeats() || part.slot() == Slot::Ruling { "…" } else { "" };
            if part.is_required() { format!(" {name}") } else { format!(" [{name}]") }
        };
        self.verb(verb) + &verb.parts().iter().map(part).collect::<String>()
    }

    pub(super) fn number(self, number: Number) -> String {
        number.text(self.0)
    }

    pub(super) fn refused(self, refusal: &Refusal) -> String {
        say!(self, "refused", reason = refusal.text(self.0))
    }

    pub(super) fn error(self, error: &Error) -> String {
        match error {
            Error::Refused(refusal) => self.refused(refusal),
            other => say!(self, "failed", cause = other.text(self.0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::grammar::VERBS;
    use super::super::names::plain_words;
    use super::*;

    #[test]
    fn no_word_means_two_commands() {
        let mut meanings = BTreeMap::new();
        for (verb, key, _) in VERBS {
            for word in LANGUAGES.iter().flat_map(|&language| Words(language).spellings("verb", key)) {
                assert_eq!(*meanings.entry(plain_words(&word)).or_insert(verb), verb, "{word}");
            }
        }
    }
}
