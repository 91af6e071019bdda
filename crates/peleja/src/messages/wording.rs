//! Words a message from its language's catalogues.
//!
//! Fluent is given only strings, so it formats no number, and it reads no argument as part of a message.

use super::{Argument, Catalogue, Catalogues, Language, Message, message};

/// The characters of a user's text that a message shows.
const LONGEST_NAME: usize = 120;

macro_rules! sources {
    ($folder:literal) => {
        concat!(
            include_str!(concat!($folder, "/common.ftl")),
            include_str!(concat!($folder, "/reading.ftl")),
            include_str!(concat!($folder, "/spreadsheets.ftl")),
            include_str!(concat!($folder, "/formulas.ftl")),
            include_str!(concat!($folder, "/definitions.ftl")),
            include_str!(concat!($folder, "/maps.ftl")),
            include_str!(concat!($folder, "/warnings.ftl")),
            include_str!(concat!($folder, "/battle.ftl")),
        )
    };
}

pub(super) const ENGLISH: &str = sources!("en");
pub(super) const PORTUGUESE: &str = sources!("pt-BR");

/// The schema's descriptions, each with its Portuguese after a tab. They go by their English, so that
/// rewording one fails a test until its translation has been looked at.
pub(crate) const DESCRIPTIONS: &str =
    if cfg!(feature = "terse") { "" } else { include_str!("pt-BR/fields.tsv") };

static MESSAGES: Catalogues = Catalogues::new(|language| {
    Catalogue::new(language, ENGLISH, PORTUGUESE)
        .with_function("NAME", in_backticks)
        .with_function("STRING", |text| format!("{text:?}"))
        .with_function("DECIMAL", with_decimal_comma)
        .with_function("ABOUT", |english| Language::Portuguese.description(english).into())
});

impl Language {
    /// One of the descriptions in [the schema](crate::Content::json_schema), given in English. Any other text stays
    /// as it is.
    pub fn description(self, english: &str) -> &str {
        let translation = |line: &'static str| line.strip_prefix(english)?.strip_prefix('\t');
        match self {
            Self::English => english,
            Self::Portuguese => DESCRIPTIONS.lines().find_map(translation).unwrap_or(english),
        }
    }
}

/// `1,000.5` becomes `1.000,5`.
fn with_decimal_comma(digits: &str) -> String {
    let swapped = |sign| match sign {
        '.' => ',',
        ',' => '.',
        other => other,
    };
    digits.chars().map(swapped).collect()
}

fn in_backticks(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((cut, _)) => format!("`{}…`", &name[..cut]),
        None => format!("`{name}`"),
    }
}

impl Message {
    /// Its words. A cause that a library or the system gave stays in theirs.
    pub fn text(&self, language: Language) -> String {
        let values = self.arguments.iter().map(|(name, argument)| (*name, argument.text(language).into()));
        MESSAGES.of(language).say(self.code, &values.collect::<Vec<_>>())
    }
}

impl Argument {
    fn text(&self, language: Language) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Message(message) => message.text(language),
            Self::Choices(names) => {
                let names: Vec<_> = names.iter().map(|name| in_backticks(name)).collect();
                match names.split_last() {
                    Some((last, others @ [_, ..])) => {
                        message!("or", first = others.join(", "), last).text(language)
                    }
                    _ => names.concat(),
                }
            }
        }
    }
}
