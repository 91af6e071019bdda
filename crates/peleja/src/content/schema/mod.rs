//! The file format as data: every object's fields, with their shapes, defaults and meanings.

mod campaigns;
mod conform;
pub(crate) mod effects;
mod files;
mod json_schema;
pub(crate) mod keywords;
mod listed;
pub(crate) mod maps;
mod spelling;
mod statuses;
mod units;
mod walk;

pub(crate) use crate::effects::EFFECT;
pub(crate) use campaigns::CAMPAIGN_FIELDS;
pub(crate) use conform::{conform, conform_part, report_missing};
pub(crate) use files::*;
pub(crate) use statuses::*;
pub(crate) use units::*;
pub(crate) use walk::{Part, walk};

use super::read::{Node, Value};
use crate::messages::{Message, message};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    Text,
    Flag,
    /// A fixed number: digits, a percentage, or a formula of constants.
    Number,
    /// The same, with no fraction.
    Whole,
    /// The same, in seconds or in rounds.
    Time,
    Formula,
    /// A formula that can be given in rounds.
    TimeFormula,
    /// `[x, y]`.
    Point,
    Keyword(&'static [&'static str]),
    List(&'static Shape),
    /// Its keys are the user's own, and each brings a name into being.
    Definitions(&'static Shape),
    /// Its keys name what is defined elsewhere.
    References(&'static Shape),
    Object(&'static Object),
    /// An object, or just the value of its first field.
    Abbreviated(&'static Object),
    /// An object whose `type` says which it is.
    Typed(&'static Union),
    /// [`EFFECT`], which as a constant cannot hold itself.
    Effect,
    /// The first of these that takes the value's kind.
    Either(&'static [Shape]),
    /// Anything at all.
    Free,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub shape: Shape,
    pub is_required: bool,
    /// As JSON.
    pub default: Option<&'static str>,
    pub about: &'static str,
    /// It holds paths or the game's own data, and no names: its accents stay as they are written.
    pub is_verbatim: bool,
}

#[derive(Debug)]
pub(crate) struct Object {
    /// With its article, as the field reference has it. In a union, the value of `type`.
    pub name: &'static str,
    pub about: &'static str,
    /// Groups of fields, which objects can share.
    pub parts: &'static [&'static [Field]],
}

#[derive(Debug)]
pub(crate) struct Union {
    pub name: &'static str,
    pub members: &'static [Object],
}

pub(crate) const fn optional(name: &'static str, shape: Shape, about: &'static str) -> Field {
    let about = if cfg!(feature = "terse") { "" } else { about };
    Field { name, aliases: &[], shape, is_required: false, default: None, about, is_verbatim: false }
}

pub(crate) const fn required(name: &'static str, shape: Shape, about: &'static str) -> Field {
    Field { is_required: true, ..optional(name, shape, about) }
}

impl Field {
    pub const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    pub fn is_named(&self, written: &str) -> bool {
        is_spelling_of(written, self.name) || self.aliases.iter().any(|alias| is_spelling_of(written, alias))
    }
}

impl Object {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.parts.iter().copied().flatten()
    }

    pub fn field(&self, written: &str) -> Option<&'static Field> {
        let exact = self.fields().find(|field| field.name == written);
        exact.or_else(|| self.fields().find(|field| field.is_named(written)))
    }
}

impl Union {
    pub fn member(&self, written: &str) -> Option<&'static Object> {
        self.members.iter().find(|member| is_spelling_of(written, member.name))
    }
}

impl Shape {
    /// Whether a value of this kind can have this shape.
    pub fn takes(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Free, _) | (_, Value::Faulty) => true,
            (Self::Either(shapes), _) => shapes.iter().any(|shape| shape.takes(value)),
            (Self::Text | Self::Keyword(_), _) => matches!(value, Value::Text(_)),
            (Self::Flag | Self::Formula, Value::Flag(_)) => true,
            (Self::Flag, _) => false,
            (Self::Number | Self::Whole | Self::Time | Self::Formula | Self::TimeFormula, _) => {
                matches!(value, Value::Number(_) | Value::Text(_))
            }
            (Self::Point, _) => matches!(value, Value::List(items) if items.len() == 2),
            (Self::List(_), _) => matches!(value, Value::List(_)),
            (Self::Abbreviated(_), Value::Number(_) | Value::Text(_)) => true,
            (_, Value::List(_)) => self.can_be_listed(),
            _ => matches!(value, Value::Map(_)),
        }
    }

    /// The alternative that `node` takes, with [`Self::Effect`] spelt out.
    pub fn of(&self, node: &Node) -> &Self {
        match self {
            Self::Either(shapes) => shapes.iter().find(|shape| shape.takes(&node.value)).unwrap_or(self),
            Self::Effect => &Self::Typed(&EFFECT),
            _ => self,
        }
    }

    fn description(&self) -> Message {
        match self {
            Self::Text => message!("shape_text"),
            Self::Flag => message!("shape_flag"),
            Self::Number | Self::Abbreviated(_) => message!("shape_number"),
            Self::Whole => message!("shape_whole"),
            Self::Time | Self::TimeFormula => message!("shape_time"),
            Self::Formula => message!("shape_formula"),
            Self::Point => message!("shape_point"),
            Self::Keyword(words) => message!("shape_keyword", choices = words),
            Self::List(_) => message!("shape_list"),
            Self::Either([only]) => only.description(),
            Self::Either([first, rest @ ..]) => {
                message!("shape_either", first = first.description(), rest = Self::Either(rest).description())
            }
            _ => message!("shape_object"),
        }
    }
}

/// What the JSON Schema and the messages know an object or a union by: `team_entry` for "a team entry".
fn key(name: &str) -> String {
    let words = name.split(' ').filter(|word| !matches!(*word, "a" | "an" | "the"));
    words.collect::<Vec<_>>().join("_").replace(['`', '\''], "")
}

/// Field names and keywords match whatever their case, `_` or `-`.
pub(crate) fn is_spelling_of(written: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().filter(|byte| !matches!(byte, b'_' | b'-')).map(|byte| byte.to_ascii_lowercase())
    }
    letters(written).eq(letters(name))
}

pub(crate) const NAMES: Shape = Shape::List(&Shape::Text);
pub(crate) const EFFECTS: Shape = Shape::List(&Shape::Effect);

pub(crate) const PRESENTATION: &[Field] = &[
    optional("display_name", Shape::Text, "The name to show to players."),
    optional("description", Shape::Text, "A description to show to players."),
    optional("color", Shape::Text, "A colour to show it in."),
    optional("icon", Shape::Text, "An icon to show it with.").verbatim(),
    optional("metadata", Shape::Free, "Anything else for the game; the engine never reads it.").verbatim(),
    optional(
        "allow_warnings",
        Shape::List(&keywords::WARNING.shape()),
        "The warnings that are not to be given here, because it is meant.",
    ),
];

const EXTENDS: &[Field] = &[optional("extends", Shape::Text, "The definition that this one starts from.")];

pub(crate) const TAG_FILTER: &[Field] = &[
    optional("required_tags", NAMES, "Tags that must all be there."),
    optional("excluded_tags", NAMES, "Tags of which none may be there."),
];
