//! The one wrapper of Fluent, for the engine, the lab and the command.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;

/// Fluent messages in one language.
pub struct Catalogue(FluentBundle<FluentResource>);

/// `text_arguments!(name = value, other)`, for [`Catalogue::format`].
#[doc(hidden)]
#[macro_export]
macro_rules! text_arguments {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        &[$((stringify!($name), $crate::text_arguments!(@value $name $($value)?).to_string())),*]
    };
}

impl Catalogue {
    /// From the texts of `.ftl` files.
    pub fn new(language: Language, english: &str, portuguese: &str) -> Self {
        let source = match language {
            Language::English => english,
            Language::Portuguese => portuguese,
        };
        let locale: unic_langid::LanguageIdentifier = language.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        debug_assert!(resource.is_ok(), "{:?}", resource.as_ref().err().map(|faulty| &faulty.1));
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        Self(bundle)
    }

    /// Lets its messages call `name` on a text.
    pub(super) fn with_function(mut self, name: &str, write: fn(&str) -> String) -> Self {
        let added = self.0.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(text)] => write(text).into(),
            _ => FluentValue::Error,
        });
        debug_assert!(added.is_ok());
        self
    }

    /// Whether there is a message of that name.
    pub fn has(&self, message: &str) -> bool {
        self.0.has_message(message)
    }

    /// As [`Self::say`], with every argument as text. The one named `count` can pick a plural.
    pub fn format(&self, message: &str, arguments: &[(&str, String)]) -> String {
        let values = arguments.iter().map(|(name, text)| {
            (*name, if *name == "count" { FluentValue::try_number(text) } else { text.as_str().into() })
        });
        self.say(message, &values.collect::<Vec<_>>())
    }

    /// The words of a message, or its name if there is no such message.
    pub fn say(&self, message: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        let values: FluentArgs<'_> = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let pattern = self.0.get_message(message).and_then(|message| message.value());
        let words = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{message}: {errors:?}");
        words.map_or_else(|| message.into(), Into::into)
    }
}

/// A catalogue for each language, parsed when it is first used.
pub struct Catalogues {
    parse: fn(Language) -> Catalogue,
    parsed: [OnceLock<Catalogue>; 2],
}

impl Catalogues {
    /// It is meant for a `static`.
    pub const fn new(parse: fn(Language) -> Catalogue) -> Self {
        Self { parse, parsed: [const { OnceLock::new() }; 2] }
    }

    /// The one in that language.
    pub fn of(&self, language: Language) -> &Catalogue {
        self.parsed[language as usize].get_or_init(|| (self.parse)(language))
    }
}
