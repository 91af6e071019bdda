//! The command's own words. What the library can say, it says itself.

mod choice;
pub mod help;
pub mod usage;

use std::io;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use peleja::Language;

pub use choice::{asked, choose, of_json, spoken, system};

/// `say!("message", name = value, other)`, in the [`spoken`] language. An argument named `count` can pick a plural.
macro_rules! say {
    ($message:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::message($message, &[
            $((stringify!($name), $crate::language::say!(@value $name $($value)?).to_string())),*
        ])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

macro_rules! sources {
    ($folder:literal) => {
        concat!(
            include_str!(concat!($folder, "/command.ftl")),
            include_str!(concat!($folder, "/telling.ftl")),
            include_str!(concat!($folder, "/figures.ftl")),
            include_str!(concat!($folder, "/labels.ftl")),
            include_str!(concat!($folder, "/headlines.ftl")),
            include_str!(concat!($folder, "/reports.ftl")),
            include_str!(concat!($folder, "/pages.ftl")),
        )
    };
}

/// What [`say!`] calls, and the pages' `say`.
pub fn message(message: &str, arguments: &[(&str, String)]) -> String {
    thread_local!(static WORDS: Catalogue = Catalogue::common(spoken()));
    WORDS.with(|words| words.format(message, arguments))
}

/// The heading of a column or a chart. An empty key is an empty heading.
pub fn label(key: &str) -> String {
    if key.is_empty() { String::new() } else { message(&format!("label-{key}"), &[]) }
}

pub fn labels<const N: usize>(keys: [&str; N]) -> [String; N] {
    keys.map(label)
}

/// A word for a cell or a sentence. Those of the lab's JSON, such as `rounds`, are their own keys.
pub fn word(key: &str) -> String {
    message(&format!("word-{key}"), &[])
}

/// Why the system could not read or write. A rare cause stays in the system's own words.
pub fn system_cause(error: &io::Error) -> String {
    say!("system-cause", error, kind = format!("{:?}", error.kind()))
}

/// Fluent messages in one language.
pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// From a part of the command's own `.ftl` files.
    pub fn new(language: Language, english: &str, portuguese: &str) -> Self {
        let source = if language == Language::Portuguese { portuguese } else { english };
        let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        debug_assert!(resource.is_ok(), "{:?}", resource.as_ref().err().map(|faulty| &faulty.1));
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        Self(bundle)
    }

    /// All the command's words but the console's, the language server's and the help.
    pub fn common(language: Language) -> Self {
        Self::new(language, sources!("en"), sources!("pt-BR"))
    }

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

    pub fn say(&self, message: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        let values = arguments.iter().cloned().collect::<FluentArgs>();
        let mut errors = Vec::new();
        let pattern = self.0.get_message(message).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{message}: {errors:?}");
        text.as_deref().unwrap_or(message).to_owned()
    }
}
