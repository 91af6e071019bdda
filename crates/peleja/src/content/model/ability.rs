//! Abilities, and the tactics that choose among them.

use super::{CardRules, EffectList, Prefer, Presentation, TagSet};
use crate::formula::Formula;
use crate::ids::{AbilityId, ResourceId, TagId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Slot {
    #[default]
    Offensive,
    Defensive,
    Utility,
}

/// An ability's `target`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Targeting {
    #[default]
    Enemy,
    Ally,
    Oneself,
    Point,
    DeadAlly,
    DeadEnemy,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct AbilityDef {
    pub slot: Slot,
    /// It has an `action` of its own, and takes no main or utility one.
    pub is_slotless: bool,
    /// Only `use_ability` uses it.
    pub triggered: bool,
    pub targeting: Targeting,
    /// Its own, its slot's name and `action`.
    pub tags: TagSet,
    pub catalyst: Option<TagId>,
    pub cost: Box<[(ResourceId, Formula)]>,
    pub condition: Option<Formula>,
    /// What a refusal says when `condition` does not hold.
    pub reason: Option<Box<str>>,
    pub charges: Option<u32>,
    /// Seconds. These three and `cost` read only `actor`.
    pub cooldown: Option<Formula>,
    pub windup: Option<Formula>,
    pub range: Option<Formula>,
    pub ignores_sight: bool,
    /// The name of the cells that it can be aimed at.
    pub region: Option<TagId>,
    pub channel: Option<Channelling>,
    pub card: CardRules,
    pub effects: EffectList,
    pub presentation: Box<Presentation>,
}

impl Slot {
    #[inline(always)]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl AbilityDef {
    /// Its slot's bit, or a higher one if it has none.
    #[inline(always)]
    pub fn slot_bit(&self) -> u8 {
        self.slot.bit() << (4 * u8::from(self.is_slotless))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Channelling {
    /// Seconds. It reads only `actor`.
    pub interval: Formula,
    /// At least 1: the first is at release.
    pub pulses: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Tactic {
    pub ability: AbilityId,
    /// The place of `ability` among the unit's abilities.
    pub place: u32,
    pub when: Option<Formula>,
    pub prefer: Prefer,
    /// These two read only `actor`. `sight` is the row's own, else the unit's.
    pub weight: Option<Formula>,
    pub sight: Option<Formula>,
    /// Where it aims an ability for a point.
    pub at: Option<Box<super::Place>>,
}

impl Tactic {
    /// Uses the ability whenever it can.
    pub fn plain(ability: AbilityId, place: u32) -> Self {
        Self { ability, place, when: None, prefer: Prefer::Default, weight: None, sight: None, at: None }
    }
}
