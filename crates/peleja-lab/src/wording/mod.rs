//! The lab's errors in each language, from the Fluent catalogues beside this file.

use std::fmt;
use std::ops::Deref;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use peleja::Language;
use serde::{Deserialize, Serialize};

/// What an error says, in each language. It reads as a `str`, in English.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Wording {
    // Both are worded at once, since a tally takes them to another process.
    english: String,
    portuguese: String,
}

/// `wording!("message", name = value, other)`.
macro_rules! wording {
    ($message:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::Wording::of_message($message, &[
            $((stringify!($name), $crate::wording::wording!(@value $name $($value)?).to_string())),*
        ])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use wording;

impl Wording {
    pub(crate) fn new(text: impl Fn(Language) -> String) -> Self {
        Self { english: text(Language::English), portuguese: text(Language::Portuguese) }
    }

    pub(crate) fn of_error(error: &peleja::Error) -> Self {
        Self::new(|language| error.text(language))
    }

    /// Only for [`wording!`].
    pub(crate) fn of_message(message: &str, arguments: &[(&str, String)]) -> Self {
        let values: FluentArgs<'_> = arguments.iter().map(|(name, text)| (*name, text.as_str())).collect();
        Self::new(|language| {
            let bundle = catalogue(language);
            let mut errors = Vec::new();
            let pattern = bundle.get_message(message).and_then(|entry| entry.value());
            let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
            debug_assert!(text.is_some() && errors.is_empty(), "{message}: {errors:?}");
            text.as_deref().unwrap_or(message).to_owned()
        })
    }

    /// Its words.
    pub fn text(&self, language: Language) -> String {
        if language == Language::Portuguese { &self.portuguese } else { &self.english }.clone()
    }
}

fn catalogue(language: Language) -> FluentBundle<FluentResource> {
    let source =
        if language == Language::Portuguese { include_str!("pt-BR.ftl") } else { include_str!("en.ftl") };
    let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
    bundle
}

impl Deref for Wording {
    type Target = str;

    fn deref(&self) -> &str {
        &self.english
    }
}

/// A caller's own text is the same in every language.
impl From<String> for Wording {
    fn from(text: String) -> Self {
        Self::new(|_| text.clone())
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self)
    }
}
