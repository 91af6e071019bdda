//! The command's own words. What the library can say, it says itself.

mod choice;
pub mod help;
pub mod usage;

use std::io;

use peleja::{Catalogue, Catalogues};

pub use choice::{asked, choose, of_json, spoken, system};

/// `say!("message", name = value, other)`, in the [`spoken`] language. An argument named `count` can pick a plural.
macro_rules! say {
    ($message:literal $(, $($arguments:tt)*)?) => {
        $crate::language::message($message, peleja::text_arguments!($($($arguments)*)?))
    };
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

/// All the command's words but the console's, the language server's and the help.
pub static WORDS: Catalogues =
    Catalogues::new(|language| Catalogue::new(language, sources!("en"), sources!("pt-BR")));

/// What [`say!`] calls, and the pages' `say`.
pub fn message(message: &str, arguments: &[(&str, String)]) -> String {
    WORDS.of(spoken()).format(message, arguments)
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
