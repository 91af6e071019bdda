//! Words a message from its language's catalogues.
//!
//! Fluent is given only strings, so it formats no number, and it reads no argument as part of a message.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Language, Message, message};

pub(crate) type Bundle = FluentBundle<FluentResource>;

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
pub(crate) const DESCRIPTIONS: &str = include_str!("pt-BR/fields.tsv");

impl Language {
    pub(crate) fn load(self, source: &str) -> Bundle {
        let locale: unic_langid::LanguageIdentifier = self.tag().parse().unwrap_or_default();
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        bundle
    }

    fn messages(self) -> &'static Bundle {
        static IN_ENGLISH: LazyLock<Bundle> =
            LazyLock::new(|| with_functions(Language::English.load(ENGLISH)));
        static IN_PORTUGUESE: LazyLock<Bundle> =
            LazyLock::new(|| with_functions(Language::Portuguese.load(PORTUGUESE)));
        match self {
            Self::English => &IN_ENGLISH,
            Self::Portuguese => &IN_PORTUGUESE,
        }
    }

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

fn with_functions(mut bundle: Bundle) -> Bundle {
    let mut add = |name, write: fn(&str) -> String| {
        let added = bundle.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(text)] => write(text).into(),
            _ => FluentValue::Error,
        });
        debug_assert!(added.is_ok());
    };
    add("NAME", in_backticks);
    add("STRING", |text| format!("{text:?}"));
    add("DECIMAL", with_decimal_comma);
    add("ABOUT", |english| Language::Portuguese.description(english).into());
    bundle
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
        let bundle = language.messages();
        let values: FluentArgs<'_> =
            self.arguments.iter().map(|(name, argument)| (*name, argument.text(language))).collect();
        let pattern = bundle.get_message(self.code).and_then(|entry| entry.value());
        let mut errors = Vec::new();
        let words = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{self:?}: {errors:?}");
        words.map_or_else(|| self.code.into(), Into::into)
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
