//! A compiled formula.

use super::{Aggregate, Binary, CardCount, Unary};
use crate::dice::Dice;
use crate::ids::{AbilityId, ItemId, KindId, LookupId, ResourceId, StatId, StatusId, TagId};
use crate::number::Number;

/// A unit, as a formula names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// `actor`; also `self` outside a status.
    Actor,
    Target,
    /// `holder`; also `self` inside a status.
    Holder,
    Source,
    Other,
    /// While units are being picked: the unit that the picking starts from.
    Anchor,
    /// `owner`: whoever summoned `self`.
    OwnerOfActor,
    OwnerOfHolder,
    /// In expectations: the scenario's unit at this place in unit order.
    Placed(u32),
    /// In expectations: the unit with this serial, if it is of this kind.
    Summoned(KindId, u32),
    /// `each`: the unit that an aggregate is looking at, this many aggregates out from the innermost.
    Each(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variable {
    Stacks,
    Duration,
    Round,
    Time,
    Realtime,
    Opponents,
    EnemiesAlive,
    AlliesAlive,
    Jump,
    Repetition,
    Pulse,
    EventAmount,
    EventAbsorbed,
    EventCrit,
    EventDirect,
    EventDuration,
    /// `status.stacks`, `status.duration` and `status.shield`: the instance that `modify_status` is changing.
    SubjectStacks,
    SubjectDuration,
    SubjectShield,
}

/// Whose tags pick the rows or columns of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChartKey {
    Unit(Role),
    /// `effect`: the effect being computed.
    Effect,
    /// `event`: the effect that caused the reaction.
    Event,
}

/// A tag of its own is quicker to test than one that hides in a field.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub(crate) enum Formula {
    Constant(Number),
    Stat(Role, StatId),
    Resource(Role, ResourceId),
    Variable(Variable),
    /// The place of `params.X` among the status's params.
    Param(u32),
    /// A named value. Places count the enclosing status's params first, then each `let` and `let_each`
    /// name in scope, outermost first. A damage type's `on_hit` starts again from 0.
    Value(u32),
    /// `site` tells apart the rolls of one effect: it is unique among all of that effect's own formulas.
    Dice {
        dice: Dice,
        /// In place of the dice's own count.
        count: Option<Box<Formula>>,
        site: u32,
    },
    Unary(Unary, Box<Formula>),
    /// Folded from the left. A flat list keeps `1 + 2 + 3 + …` from becoming a deep tree.
    Chain(Box<Formula>, Box<[(Binary, Formula)]>),
    If(Box<[Formula; 3]>),
    StacksOf {
        unit: Role,
        status: StatusId,
        source: Option<Role>,
    },
    DurationOf(Role, StatusId),
    HasTag(Role, TagId),
    HasItem(Role, ItemId),
    /// `has_tag(event, tag)`.
    EventHasTag(TagId),
    Distance(Role, Role),
    Ground(super::Reading),
    ShieldOf(Role),
    CooldownOf(Role, AbilityId),
    ChargesOf(Role, AbilityId),
    Cards(Box<CardCount>),
    Same(Role, Role),
    Allied(Role, Role),
    IsA(Role, KindId),
    IsAlive(Role),
    /// In expectations and endings.
    HasLeft(Role),
    /// In expectations: the living units of the team at this place.
    Living(u32),
    Aggregate(Box<Aggregate>),
    Lookup {
        table: LookupId,
        key: Box<Formula>,
        interpolate: bool,
    },
    Chart {
        table: LookupId,
        row: ChartKey,
        column: ChartKey,
    },
}

impl Formula {
    pub const ZERO: Self = Self::Constant(Number::ZERO);

    #[inline]
    pub fn constant(&self) -> Option<Number> {
        if let Self::Constant(value) = self { Some(*value) } else { None }
    }

    /// Shows `visitor` this node and every node under it. It is `dyn` so that its locals are not on the stack once
    /// for each level.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Formula)) {
        visitor(self);
        match self {
            Self::Unary(_, inner)
            | Self::Lookup { key: inner, .. }
            | Self::Dice { count: Some(inner), .. } => inner.visit(visitor),
            Self::Chain(first, rest) => {
                first.visit(visitor);
                rest.iter().for_each(|(_, operand)| operand.visit(visitor));
            }
            Self::If(parts) => parts.iter().for_each(|part| part.visit(visitor)),
            Self::Aggregate(aggregate) => {
                aggregate.value.visit(visitor);
                aggregate.filter.iter().for_each(|filter| filter.visit(visitor));
            }
            _ => {}
        }
    }

    /// How many levels evaluating it goes down.
    pub fn depth(&self) -> u32 {
        match self {
            Self::Unary(_, inner) => 1 + inner.depth(),
            // Looking up takes two more calls than an operator.
            Self::Lookup { key, .. } => 3 + key.depth(),
            Self::Chain(first, rest) => {
                1 + rest.iter().map(|part| part.1.depth()).fold(first.depth(), u32::max)
            }
            Self::If(parts) => 1 + parts.iter().map(Self::depth).fold(0, u32::max),
            Self::Aggregate(aggregate) => {
                4 + aggregate.filter.iter().map(Self::depth).fold(aggregate.value.depth(), u32::max)
            }
            _ => 0,
        }
    }

    pub fn any(&self, test: impl Fn(&Formula) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |node| found |= test(node));
        found
    }

    /// Whether a row of tactics could find it true of one candidate and false of another.
    pub fn tells_targets_apart(&self) -> bool {
        self.any(|node| matches!(node, Self::Ground(_)) || node.names(|role| role == Role::Target))
    }

    /// Whether this node itself names a unit that passes `test`.
    pub fn names(&self, test: impl Fn(Role) -> bool) -> bool {
        let key = |key| matches!(key, ChartKey::Unit(role) if test(role));
        match *self {
            Self::Stat(role, _)
            | Self::Resource(role, _)
            | Self::DurationOf(role, _)
            | Self::HasTag(role, _)
            | Self::HasItem(role, _)
            | Self::ShieldOf(role)
            | Self::CooldownOf(role, _)
            | Self::ChargesOf(role, _)
            | Self::IsA(role, _)
            | Self::HasLeft(role)
            | Self::IsAlive(role) => test(role),
            Self::StacksOf { unit, source, .. } => test(unit) || source.is_some_and(&test),
            Self::Distance(first, second) | Self::Same(first, second) | Self::Allied(first, second) => {
                test(first) || test(second)
            }
            Self::Ground(reading) => reading.roles().into_iter().any(test),
            Self::Cards(ref count) => test(count.unit),
            Self::Chart { row, column, .. } => key(row) || key(column),
            _ => false,
        }
    }
}
