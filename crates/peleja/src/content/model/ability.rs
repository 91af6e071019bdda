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
    /// These three follow from the rest. This is its slot's bit, or [`Slot::NONE_BIT`].
    pub slot_bit: u8,
    /// Whether it may come to be legal on a target, or stop being so, with nothing to tell of it.
    pub is_changeable: bool,
    pub condition_reads_target: bool,
}

impl Slot {
    pub const NONE_BIT: u8 = Self::Utility.bit() << 1;

    #[cfg_attr(for_speed, inline(always))]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl AbilityDef {
    pub fn summarize(&mut self) {
        self.slot_bit = if self.is_slotless { Slot::NONE_BIT } else { self.slot.bit() };
        self.condition_reads_target = self.condition.as_ref().is_some_and(Formula::tells_targets_apart);
        self.is_changeable = self.condition.is_some()
            || self.region.is_some()
            || matches!(self.targeting, Targeting::DeadAlly | Targeting::DeadEnemy)
            || !self.cost.is_empty()
            || self.range.as_ref().is_some_and(|range| range.constant().is_none());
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
    pub when_reads_target: bool,
    /// In a unit's definition, [that of its ability](AbilityDef::slot_bit).
    pub slot_bit: u8,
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
        Self {
            ability,
            place,
            when: None,
            when_reads_target: false,
            slot_bit: 0,
            prefer: Prefer::Default,
            weight: None,
            sight: None,
            at: None,
        }
    }
}
