//! What all effects share. Each kind is in `effects/`.

use serde::Serialize;

use super::TagSet;
use crate::effects::EffectKind;
use crate::formula::{Formula, Role};
use crate::ids::*;

/// Neighbours in the arena of effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EffectList {
    pub start: u32,
    pub end: u32,
}

impl EffectList {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = EffectId> {
        (self.start..self.end).map(EffectId)
    }
}

/// The definition that an effect is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Origin {
    Ability(AbilityId),
    Status(VersionId),
    DamageType(DamageTypeId),
    Script,
    Host,
}

#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub id: Option<Box<str>>,
    pub origin: Origin,
    pub aim: Aim,
    /// Its own, `damage` or `heal`, its damage type's name, and its ability's.
    pub tags: TagSet,
    /// `tags`, and those of the effects around it: immunity to an area covers what the area does.
    pub immunity_tags: TagSet,
    pub condition: Option<Formula>,
    pub chance: Option<Formula>,
    pub repeat: Option<Formula>,
    /// `else`.
    pub otherwise: EffectList,
    pub kind: EffectKind,
    /// It runs once, on whoever was reached, and is no group and has no `else`.
    pub is_simple: bool,
}

/// An effect's `target`.
#[derive(Clone, Debug)]
pub(crate) enum Aim {
    /// Whoever the ability, trigger or enclosing effect reached.
    Reached,
    /// `self` (the holder in a status, else the actor), `source` or `other`.
    Unit(Role),
    /// `all_enemies` or `all_allies`.
    Everyone(Side),
    Select(Box<Selector>),
    /// `at`, which stands in place of a `target`.
    Point(Box<super::Place>),
}

/// Seen from the actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Enemies,
    Allies,
    All,
}

/// `affects` (a selector's `side`) and `where`.
#[derive(Clone, Debug)]
pub(crate) struct Reach {
    pub side: Side,
    pub filter: Option<Formula>,
}

#[derive(Clone, Debug)]
pub(crate) enum Prefer {
    /// No `prefer` was written.
    Default,
    Highest(Formula),
    Random,
}

impl Prefer {
    pub fn formula(&self) -> Option<&Formula> {
        if let Self::Highest(formula) = self { Some(formula) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Selector {
    pub reach: Reach,
    pub living: bool,
    pub dead: bool,
    pub within: Option<Formula>,
    pub prefer: Prefer,
    pub count: Option<Formula>,
}

impl super::Compiled {
    /// Whether any of the effects, or of those inside them, passes a test.
    pub fn any_effect(&self, effects: EffectList, test: fn(&Effect) -> bool) -> bool {
        self.effects.run(effects.start, effects.end).iter().any(|effect| {
            test(effect)
                || self.any_effect(effect.kind.inner(), test)
                || self.any_effect(effect.otherwise, test)
        })
    }
}
