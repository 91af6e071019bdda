//! Formatting the catalogues' messages.
//!
//! Fluent is given a private-use character in place of each text, which is put in afterwards. So pieces keep
//! what they mention, numbers stay exact, and nothing that a user wrote is read as part of a message.

use fluent_bundle::FluentValue;

use super::{Language, Mention, Text};
use crate::battle::Unit;
use crate::messages::{Catalogue, Catalogues};
use crate::number::Number;

const FIRST_MARK: u32 = 0xE000;

pub(crate) enum Argument<'a> {
    Text(Text<'a>),
    /// Picks a variant, and is never shown.
    Choice(FluentValue<'static>),
}

/// Picks the singular or the plural.
pub(crate) struct Plural(pub Number);

/// `say!(language, "message", name = value, other)` gives a [`Text`]. A `&'static str`, a `bool` (as `yes` or
/// `no`) and a [`Plural`] pick variants; anything else is shown.
macro_rules! say {
    ($language:expr, $message:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.format($message, &[$((stringify!($name), $crate::words::say!(@value $name $($value)?).into())),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

macro_rules! sources {
    ($folder:literal) => {
        concat!(
            include_str!(concat!($folder, "/names.ftl")),
            include_str!(concat!($folder, "/battle.ftl")),
            include_str!(concat!($folder, "/advice.ftl")),
            include_str!(concat!($folder, "/formulas.ftl")),
            include_str!(concat!($folder, "/effects.ftl")),
            include_str!(concat!($folder, "/cards.ftl")),
            include_str!(concat!($folder, "/maps.ftl")),
            include_str!(concat!($folder, "/definitions.ftl"))
        )
    };
}

static WORDS: Catalogues = Catalogues::new(|language| {
    Catalogue::new(language, Language::English.source(), Language::Portuguese.source())
});

impl Language {
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::English => sources!("en"),
            Self::Portuguese => sources!("pt-BR"),
        }
    }

    /// A message with no arguments, which the catalogue need not have.
    pub(crate) fn word(self, message: &str) -> Option<String> {
        WORDS.of(self).has(message).then(|| self.format(message, &[]).to_string())
    }

    pub(crate) fn format<'a>(self, message: &str, arguments: &[(&'static str, Argument<'a>)]) -> Text<'a> {
        let marks = (FIRST_MARK..).filter_map(char::from_u32);
        let values = arguments.iter().zip(marks).map(|((name, argument), mark)| match argument {
            Argument::Text(_) => (*name, mark.to_string().into()),
            Argument::Choice(choice) => (*name, choice.clone()),
        });
        let words = WORDS.of(self).say(message, &values.collect::<Vec<_>>());
        let mut text = Text::default();
        let mut start = 0;
        for (place, character) in words.char_indices() {
            let marked = u32::from(character).checked_sub(FIRST_MARK);
            if let Some((_, Argument::Text(inserted))) =
                marked.and_then(|index| arguments.get(index as usize))
            {
                text.push(&words[start..place], Mention::Nothing);
                text.append(inserted);
                start = place + character.len_utf8();
            }
        }
        text.push(&words[start..], Mention::Nothing);
        text
    }

    /// `a, b and c`.
    pub(crate) fn all_of<'a>(self, parts: impl IntoIterator<Item = Text<'a>>) -> Text<'a> {
        self.list("list-and", parts)
    }

    pub(crate) fn list<'a>(self, message: &str, parts: impl IntoIterator<Item = Text<'a>>) -> Text<'a> {
        let mut parts: Vec<_> = parts.into_iter().collect();
        match parts.pop() {
            Some(last) if !parts.is_empty() => say!(self, message, first = Text::joined(parts, ", "), last),
            only => only.unwrap_or_default(),
        }
    }
}

impl<'a> From<Text<'a>> for Argument<'a> {
    fn from(text: Text<'a>) -> Self {
        Self::Text(text)
    }
}

impl From<String> for Argument<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<Unit<'a>> for Argument<'a> {
    fn from(unit: Unit<'a>) -> Self {
        Self::Text(unit.into())
    }
}

impl From<&'static str> for Argument<'_> {
    fn from(variant: &'static str) -> Self {
        Self::Choice(variant.into())
    }
}

impl From<bool> for Argument<'_> {
    fn from(truth: bool) -> Self {
        Self::from(if truth { "yes" } else { "no" })
    }
}

impl From<Plural> for Argument<'_> {
    fn from(Plural(count): Plural) -> Self {
        Self::Choice(count.to_f64().abs().into())
    }
}
