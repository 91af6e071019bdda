//! How a name is written, where it stands.

use std::borrow::Cow;
use std::ops::Range;

use crate::content::composed;
use crate::formula;

/// What kind of text a name stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// It is written as it is.
    Text,
    /// It goes in single quotes, unless it is a plain word.
    Formula,
}

impl Notation {
    /// The name as it is written there, before any escapes of JSON.
    pub fn write(self, name: &str) -> Cow<'_, str> {
        if self == Self::Text || formula::is_plain_word(name) {
            name.into()
        } else {
            format!("'{name}'").into()
        }
    }
}

/// Whether it can be written with no escapes in JSON, in a formula and in a table's cell.
pub fn can_be_a_name(name: &str) -> bool {
    let needs_an_escape = |letter: char| letter.is_control() || "\"'\\,;|".contains(letter);
    !name.is_empty() && name.trim() == name && !name.contains(needs_an_escape)
}

/// A heading or a keyword in a table, without what people vary in typing it.
pub(in crate::content) fn plain(text: &str) -> String {
    let kept = text.chars().filter(|character| !character.is_whitespace() && !matches!(character, '_' | '-'));
    kept.flat_map(char::to_lowercase).collect()
}

/// The part of a text that spells a name.
pub(in crate::content) struct Spelt {
    pub range: Range<usize>,
    pub notation: Notation,
    /// What stands before the name in that part.
    pub prefix: &'static str,
}

/// `None` if `name` is not in `written`, as when a short form implies it.
pub(in crate::content) fn spelt(
    written: &str,
    name: &str,
    notation: Notation,
    is_cell: bool,
) -> Option<Spelt> {
    let at = |start: usize, part: &str, notation, prefix| Spelt {
        range: start..start + part.len(),
        notation,
        prefix,
    };
    if notation == Notation::Formula {
        return Some(at(0, written, notation, ""));
    }
    let quoted = written.strip_prefix('"').map(|rest| rest.strip_suffix('"').unwrap_or(rest));
    let (start, inner) = quoted.map_or((0, written), |inner| (1, inner));
    if says(inner, name) {
        return Some(at(start, inner, notation, ""));
    }
    // The key of a named formula with parameters.
    if let Some((head, _)) =
        inner.split_once('(').filter(|(head, _)| says(head.trim().trim_matches('\''), name))
    {
        return Some(at(start, head.trim_end(), Notation::Formula, ""));
    }
    let wanted = is_cell.then(|| plain(name))?;
    let mut start = 0;
    let parts = written.split('.').map(|part| {
        let found = (start + part.len() - part.trim_start().len(), part.trim());
        start += part.len() + 1;
        found
    });
    // A heading's path may start with a field of the same name.
    parts.collect::<Vec<_>>().into_iter().rev().find_map(|(start, part)| {
        match plain(part).strip_suffix(&wanted)? {
            "" => Some(at(start, part, notation, "")),
            "max" => Some(at(start, part, notation, "max_")),
            _ => None,
        }
    })
}

/// Whether the inside of a JSON string comes to `name`.
fn says(written: &str, name: &str) -> bool {
    let unescaped = || serde_json::from_str::<String>(&format!("\"{written}\"")).ok();
    composed(written) == name
        || (written.contains('\\') && unescaped().is_some_and(|it| composed(&it) == name))
}
