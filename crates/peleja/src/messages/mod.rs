//! Errors and warnings as data: a code with arguments, worded from the Fluent catalogues only when it is shown.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use std::fmt;

pub use catalogue::{Catalogue, Catalogues};
pub use language::{Language, ParseLanguageError};
pub use text::ErrorText;
#[cfg(test)]
pub(crate) use wording::DESCRIPTIONS;

use crate::number::{Number, ParseNumberError};

/// What an error or a warning says, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    code: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value in a [`Message`]. What it holds of the content is as written, so escape it for wherever it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// A name, a keyword, a number in digits, or a piece of the content.
    Text(String),
    /// Names of which one was expected.
    Choices(Vec<String>),
    /// A part with a wording of its own, such as a cause.
    Message(Message),
}

/// `message!("code", name = value, other)`. The code is always a literal, which lets a test match every use with
/// its entry in the catalogues.
macro_rules! message {
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::Message::new($code, vec![$({
            use $crate::messages::ToArgument as _;
            (stringify!($name), $crate::messages::message!(@value $name $($value)?).to_argument())
        }),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

impl Message {
    /// Only for [`message!`].
    #[cold]
    pub(crate) fn new(code: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { code, arguments }
    }

    /// Its kind, such as `unknown_name`. Later releases may add kinds.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Each argument, after its name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Message {}

pub(crate) trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! as_text {
    ($($kind:ty),*) => {
        $(impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                Argument::Text(self.to_string())
            }
        })*
    };
}
as_text!(str, bool, u16, u32, u64, usize, i32, i64, Number);

impl ToArgument for [&str] {
    fn to_argument(&self) -> Argument {
        Argument::Choices(self.iter().map(|&name| name.into()).collect())
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

/// A part that is left out is an empty text.
impl ToArgument for Option<Message> {
    fn to_argument(&self) -> Argument {
        self.clone().map_or_else(|| Argument::Text(String::new()), Argument::Message)
    }
}

impl ParseNumberError {
    fn message(&self) -> Message {
        match self {
            Self::Malformed => message!("number_malformed"),
            Self::OutOfRange => message!("number_out_of_range"),
        }
    }

    /// What it says. It displays in English.
    pub fn text(&self, language: Language) -> String {
        self.message().text(language)
    }
}

impl ToArgument for ParseNumberError {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.message())
    }
}
