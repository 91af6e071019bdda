//! Statuses and items: policies plus components.

use super::{Boundary, EffectList, FixedSource, Presentation, Reach, Summary, TagFilter, TagSet};
use crate::formula::Formula;
use crate::ids::{AbilityId, DamageTypeId, ItemId, ParamId, StatId, StatusId, TagId};
use crate::number::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Identity {
    Status(StatusId),
    Item(ItemId),
}

#[derive(Clone, Debug)]
pub(crate) struct StatusDef {
    pub identity: Identity,
    pub revision: u32,
    pub tags: TagSet,
    pub priority: i32,
    pub default_stacks: u32,
    pub max_stacks: u32,
    pub stacking: Stacking,
    /// Seconds, or a count of `counts`; `None` is permanent.
    pub default_duration: Option<Number>,
    pub counts: Option<Boundary>,
    /// `"duration_owner": "source"`.
    pub counts_on_source: bool,
    pub reapply: DurationReapply,
    pub restart_interval: bool,
    pub per_source: bool,
    pub max_instances: u32,
    /// Those that content declares, and then those of `snapshot`.
    pub params: Box<[(ParamId, Number)]>,
    pub snapshot: Option<Box<FixedSource>>,
    pub hidden: bool,
    /// Group names share the table of tags.
    pub group: Option<TagId>,
    pub strength: Formula,
    pub dispellable: bool,
    /// An `effect_amount` influence is written out as two, for damage and for healing.
    pub influences: Box<[Influence]>,
    /// In firing order: `priority` (highest first), then `trigger_id`, then as written.
    pub triggers: Box<[Trigger]>,
    pub constraints: Box<[Constraint]>,
    pub shield: Option<Shield>,
    pub immunities: TagSet,
    pub untargetable: bool,
    pub forces_target: bool,
    pub joins_source: bool,
    pub downed: bool,
    pub auras: Box<[Aura]>,
    pub terrain: Option<Box<super::TerrainDef>>,
    /// An item's kind. Kinds share the table of tags.
    pub catalyst: Option<TagId>,
    /// Where an item is worn. Slots share the table of tags.
    pub slot: Option<TagId>,
    /// Those that its holder has while it is active.
    pub abilities: Box<[AbilityId]>,
    pub presentation: Box<Presentation>,
    /// [`Summary::of`] all the above.
    pub summary: Summary,
}

impl StatusDef {
    pub fn declared_params(&self) -> &[(ParamId, Number)] {
        &self.params[..self.snapshot.as_ref().map_or(self.params.len(), |fixed| fixed.first as usize)]
    }

    /// Whether its own instances can differ in strength, and so be rivals of each other.
    #[inline]
    pub fn varies_in_strength(&self) -> bool {
        self.group.is_some() && self.strength.constant().is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stacking {
    Add,
    Replace,
    Highest,
    Independent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DurationReapply {
    Preserve,
    Refresh,
    Replace,
    Extend,
    Maximum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Stat(StatId),
    DamageDealt,
    DamageTaken,
    HealingDealt,
    HealingTaken,
}

#[derive(Clone, Debug)]
pub(crate) struct Influence {
    pub id: Option<Box<str>>,
    pub channel: Channel,
    /// A place in the rules' buckets.
    pub bucket: u8,
    pub value: Formula,
    pub condition: Option<Formula>,
    pub tags: TagFilter,
    /// Its own, else its status's.
    pub priority: i32,
    /// Whether `value` or `condition` names `actor` or `target`.
    pub needs_effect: bool,
    /// Of the deeper of those two.
    pub depth: u32,
}

counted! {
    /// What a trigger can answer: `before` for the last group, and `on` for the others.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Occasion {
        CardDrawn,
        CardPlayed,
        CardDiscarded,
        CardExhausted,
        CardCreated,
        DeckShuffled,
        EnteredCell,
        EnemyLeaves,

        Applied,
        Expired,
        Removed,
        DamageTaken,
        DamageDealt,
        Healed,
        Kill,
        Death,
        BattleStart,
        AbilityUsed,
        HitTaken,
        HitDealt,
        Dodged,
        Missed,

        BeforeDamageTaken,
        BeforeDamageDealt,
        BeforeHealed,
        BeforeStatus,
        BeforeDeath,
    }
}

impl Occasion {
    /// In the others the actor is the status's source, and the default target is the holder.
    #[inline]
    pub fn holder_acts(self) -> bool {
        !matches!(self, Self::Applied | Self::Expired | Self::Removed | Self::BattleStart | Self::EnteredCell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Boundary(Boundary),
    Interval,
    On(Occasion),
}

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub id: Option<Box<str>>,
    pub when: When,
    /// In seconds. It is 0 unless `when` says so.
    pub interval: Formula,
    /// For `enemy_leaves`. `None` is one cell.
    pub reach: Option<Formula>,
    pub tags: TagFilter,
    pub condition: Option<Formula>,
    pub chance: Option<Formula>,
    /// If the holder may decline: when its tactics accept.
    pub optional: Option<Formula>,
    pub effects: EffectList,
}

#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    pub tags: TagFilter,
    pub condition: Option<Formula>,
    pub reason: Option<Box<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShieldReapply {
    Replace,
    Add,
    Highest,
}

#[derive(Clone, Debug)]
pub(crate) struct Shield {
    pub amount: Formula,
    /// `None` is every type.
    pub absorbs: Option<Box<[DamageTypeId]>>,
    pub reapply: ShieldReapply,
}

#[derive(Clone, Debug)]
pub(crate) struct Aura {
    pub status: StatusId,
    /// `None` is the whole field.
    pub radius: Option<Formula>,
    pub reach: Reach,
}
