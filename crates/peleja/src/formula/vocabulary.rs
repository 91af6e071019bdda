//! The names that content gives to formulas, and what can go wrong with them.

use std::ops::Range;
use std::rc::Rc;

use super::{Expression, Role};
use crate::content::editing::SymbolKind;
use crate::ids::TagId;
use crate::messages::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameKind {
    Stat,
    Resource,
    Status,
    Item,
    Ability,
    /// A definition, which a unit of the scenario may be made from.
    Unit,
    Pile,
    Curve,
    Chart,
    Param,
    /// A `let` or `let_each` name.
    Value,
    /// A named formula with parameters.
    Function,
    Team,
    /// A unit of the scenario.
    Placed,
}

impl From<NameKind> for SymbolKind {
    fn from(kind: NameKind) -> Self {
        match kind {
            NameKind::Stat => Self::Stat,
            NameKind::Resource => Self::Resource,
            NameKind::Status => Self::Status,
            NameKind::Item => Self::Item,
            NameKind::Ability => Self::Ability,
            NameKind::Unit => Self::Unit,
            NameKind::Pile => Self::Pile,
            NameKind::Curve | NameKind::Chart => Self::Table,
            NameKind::Param => Self::Param,
            NameKind::Value => Self::Value,
            NameKind::Function => Self::Formula,
            NameKind::Team => Self::Team,
            NameKind::Placed => Self::Placed,
        }
    }
}

/// A constant or a named formula.
#[derive(Debug)]
pub(crate) struct Named {
    /// Its place among them.
    pub place: usize,
    pub parameters: Rc<[Box<str>]>,
    /// `None` once it has been found faulty.
    pub expression: Option<Expression>,
    /// The characters that it adds to a formula when written out there.
    pub length: usize,
}

pub(crate) trait Vocabulary {
    /// The dense id or place that the name stands for.
    fn find(&self, kind: NameKind, name: &str) -> Option<u32>;
    fn named(&mut self, name: &str) -> Option<Rc<Named>>;
    /// The same, if it has parameters.
    fn function(&mut self, name: &str) -> Option<Rc<Named>>;
    /// The unit that a name such as `wolf#2` stands for.
    fn summon(&self, name: &str) -> Option<Role>;
    /// In a status with `snapshot`: the param that keeps this stat or resource, if the unit is its source.
    fn fixed(&self, unit: Role, name: &str) -> Option<u32>;
    fn tag(&mut self, name: &str) -> TagId;
    /// Hears what each name was taken to mean. `within` is as in [`ResolveError`].
    fn note(&mut self, kind: SymbolKind, name: &str, within: Option<usize>, range: &Range<usize>);
    /// Whether an editor's cursor is in the text, whose calls may then lack their last arguments.
    fn is_being_typed(&self, within: Option<usize>) -> bool;
}

#[derive(Debug)]
pub(crate) struct ResolveError {
    /// The place of the named formula whose text `range` is in, if it is not the formula's own.
    pub within: Option<usize>,
    pub range: Range<usize>,
    pub problem: Problem,
}

#[derive(Debug)]
pub(crate) enum Problem {
    /// `name` is neither one of `words` nor a name of any of `kinds`. `what` is a variant of the message `noun`.
    Unknown {
        what: &'static str,
        name: Box<str>,
        kinds: &'static [NameKind],
        words: Vec<&'static str>,
    },
    Other(Message),
}
