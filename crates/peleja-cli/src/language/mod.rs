//! The `--lang` flag, and the command's own words. What the library can say, it says itself.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use peleja::Language;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Lang {
    /// The language: en or pt-BR
    #[arg(long = "lang", value_name = "TAG", default_value_t)]
    pub language: Language,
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

    /// The words of the log and of `describe`.
    pub fn common(language: Language) -> Self {
        Self::new(language, include_str!("en.ftl"), include_str!("pt-BR.ftl"))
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
