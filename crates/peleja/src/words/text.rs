//! Text that remembers what each of its parts is about.

use std::fmt;

use crate::battle::Unit;
use crate::content::Definition;

/// A stretch of a sentence, for a host to style or link.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece<'a> {
    /// The words. They may hold the content's names as written, so escape them for wherever they are shown.
    pub text: String,
    /// What they are about.
    pub mention: Mention<'a>,
}

/// What a [`Piece`] is about.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Mention<'a> {
    /// Nothing: the words between the others.
    Nothing,
    /// A unit.
    Unit(Unit<'a>),
    /// An ability, a status or an item.
    Definition(Definition<'a>),
    /// An amount of damage of this type.
    Damage(Definition<'a>),
    /// An amount of healing.
    Healing,
    /// That a hit was critical.
    Critical,
    /// Why an action was refused or interrupted.
    Reason,
}

impl<'a> Piece<'a> {
    /// The `color` of the unit, definition or damage type that it mentions.
    pub fn color(&self) -> Option<&'a str> {
        match self.mention {
            Mention::Unit(unit) => unit.definition().color(),
            Mention::Definition(definition) | Mention::Damage(definition) => definition.color(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Text<'a>(pub Vec<Piece<'a>>);

impl<'a> Text<'a> {
    pub fn about(mention: Mention<'a>, words: impl ToString) -> Self {
        Self(vec![Piece { text: words.to_string(), mention }])
    }

    pub fn push(&mut self, words: &str, mention: Mention<'a>) {
        match (self.0.last_mut(), mention) {
            _ if words.is_empty() => {}
            (Some(Piece { text, mention: Mention::Nothing }), Mention::Nothing) => text.push_str(words),
            _ => self.0.push(Piece { text: words.to_owned(), mention }),
        }
    }

    pub fn append(&mut self, other: &Self) {
        other.0.iter().for_each(|piece| self.push(&piece.text, piece.mention));
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut whole = Self::default();
        for (place, part) in parts.into_iter().enumerate() {
            whole.push(if place == 0 { "" } else { separator }, Mention::Nothing);
            whole.append(&part);
        }
        whole
    }
}

impl From<String> for Text<'_> {
    fn from(text: String) -> Self {
        Self(vec![Piece { text, mention: Mention::Nothing }])
    }
}

impl<'a> From<Unit<'a>> for Text<'a> {
    fn from(unit: Unit<'a>) -> Self {
        Self::about(Mention::Unit(unit), unit.label())
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| formatter.write_str(&piece.text))
    }
}
