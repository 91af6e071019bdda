//! `clap`'s complaints about the arguments, in Portuguese. It has no catalogue, but its errors carry their parts.

use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ErrorKind};
use peleja::{Catalogue, Language, ParseControlError, ParseLanguageError, ParseNumberError};

use super::{help, say};
use crate::terminal::{BAD, Inert};

/// `None` where `clap`'s own text is right: in English, and where that text is the help.
pub fn complaint(error: &clap::Error, language: Language) -> Option<String> {
    let words = help::catalogue(language)?;
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return None;
    }
    let mut parts = vec![format!("{BAD}{}{BAD:#}: {}", say!("error"), Inert(fault(&words, error, language)))];
    parts.extend(tips(&words, error).iter().map(|tip| format!("  {}", Inert(tip))));
    if let Some((_heading, usage)) = part(error, ContextKind::Usage).split_once(' ') {
        parts.push(format!("{}: {usage}", words.say("heading-usage", &[])));
    }
    parts.push(words.say("usage-more", &[]));
    Some(parts.join("\n\n"))
}

/// Empty if the error has no such part.
fn part(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}

fn fault(words: &Catalogue, error: &clap::Error, language: Language) -> String {
    let argument = part(error, ContextKind::InvalidArg);
    let value = part(error, ContextKind::InvalidValue);
    let other = part(error, ContextKind::PriorArg);
    let message = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => "usage-missing-value",
        ErrorKind::InvalidValue => "usage-unknown-value",
        ErrorKind::ValueValidation => "usage-invalid-value",
        ErrorKind::TooManyValues => "usage-extra-value",
        ErrorKind::UnknownArgument => "usage-unknown-argument",
        ErrorKind::MissingRequiredArgument => "usage-missing-argument",
        ErrorKind::ArgumentConflict if argument == other => "usage-repeated",
        ErrorKind::ArgumentConflict => "usage-conflict",
        ErrorKind::InvalidSubcommand => "usage-unknown-command",
        ErrorKind::MissingSubcommand => "usage-missing-command",
        ErrorKind::InvalidUtf8 => "usage-not-unicode",
        _ => "usage-other",
    };
    let arguments = [
        ("argument", argument),
        ("value", value),
        ("other", other),
        ("values", part(error, ContextKind::ValidValue)),
        ("command", part(error, ContextKind::InvalidSubcommand)),
        ("commands", part(error, ContextKind::ValidSubcommand)),
        ("cause", error.source().map(|source| cause(words, source, language)).unwrap_or_default()),
    ];
    words.format(message, &arguments)
}

/// Why a value cannot be read. The command's own parsers have said it in the language already.
fn cause(words: &Catalogue, source: &(dyn Error + 'static), language: Language) -> String {
    if let Some(error) = source.downcast_ref::<ParseIntError>() {
        let message = match error.kind() {
            IntErrorKind::Zero => "usage-zero",
            IntErrorKind::PosOverflow => "usage-too-large",
            _ => "usage-not-whole",
        };
        words.say(message, &[])
    } else if let Some(error) = source.downcast_ref::<ParseNumberError>() {
        error.text(language)
    } else if let Some(error) = source.downcast_ref::<ParseControlError>() {
        error.text(language)
    } else if let Some(error) = source.downcast_ref::<peleja_lab::Error>() {
        error.text(language)
    } else if source.is::<ParseLanguageError>() {
        words.say("usage-languages", &[])
    } else if let Some((_, range)) = source.to_string().split_once(" is not in ") {
        words.format("usage-out-of-range", &[("range", range.into())])
    } else {
        source.to_string()
    }
}

fn tips(words: &Catalogue, error: &clap::Error) -> Vec<String> {
    let kinds = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let similar = kinds.into_iter().map(|kind| part(error, kind)).filter(|names| !names.is_empty());
    let mut tips: Vec<_> = similar.map(|names| words.format("usage-similar", &[("names", names)])).collect();
    // This one comes only as a sentence.
    if tips.is_empty() && part(error, ContextKind::Suggested).contains("use '-- ") {
        tips.push(words.format("usage-as-value", &[("argument", part(error, ContextKind::InvalidArg))]));
    }
    tips
}
