//! The text of an error.

use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use super::{Language, Message};

/// What an [`Error`](crate::Error) says. It reads as a `str`, in English.
///
/// ```
/// let Err(peleja::Error::Unreadable(text)) = peleja::Battle::load(b"junk") else { panic!() };
/// assert_eq!(&*text, "this is not a Peleja save");
/// assert_eq!(text.message().map(|message| message.code()), Some("not_a_stored_file"));
/// ```
#[derive(Clone)]
pub struct ErrorText(Box<Parts>);

#[derive(Clone)]
struct Parts {
    message: Option<Message>,
    /// Worded when it is first read, since a host may try calls that it expects to fail.
    english: OnceLock<String>,
}

impl ErrorText {
    /// Its code and arguments, unless it was made from a string.
    pub fn message(&self) -> Option<&Message> {
        self.0.message.as_ref()
    }

    /// Its words. One that was made from a string is the same in every language.
    pub fn text(&self, language: Language) -> String {
        self.message().map_or_else(|| self.to_string(), |message| message.text(language))
    }
}

impl Deref for ErrorText {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.english.get_or_init(|| self.message().map(Message::to_string).unwrap_or_default())
    }
}

impl AsRef<str> for ErrorText {
    fn as_ref(&self) -> &str {
        self
    }
}

impl From<Message> for ErrorText {
    fn from(message: Message) -> Self {
        Self(Box::new(Parts { message: Some(message), english: OnceLock::new() }))
    }
}

impl From<String> for ErrorText {
    fn from(text: String) -> Self {
        Self(Box::new(Parts { message: None, english: text.into() }))
    }
}

impl From<&str> for ErrorText {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<ErrorText> for String {
    fn from(text: ErrorText) -> Self {
        text.to_string()
    }
}

impl fmt::Display for ErrorText {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self)
    }
}

impl fmt::Debug for ErrorText {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, formatter)
    }
}
