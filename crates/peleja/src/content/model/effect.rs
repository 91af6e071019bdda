//! Effects: everything that abilities, triggers and scripts do.

use serde::{Deserialize, Serialize};

use super::{TagFilter, TagSet};
use crate::formula::{Formula, Role};
use crate::ids::*;
use crate::number::Time;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug)]
pub(crate) struct Selector {
    pub reach: Reach,
    pub living: bool,
    pub dead: bool,
    pub within: Option<Formula>,
    pub prefer: Prefer,
    pub count: Option<Formula>,
}

#[derive(Clone, Debug)]
pub(crate) enum EffectKind {
    Damage(Damage),
    Heal {
        amount: Formula,
        bonus: Formula,
        resource: ResourceId,
    },
    ModifyResource {
        amount: Formula,
        resource: ResourceId,
    },
    ApplyStatus(ApplyStatus),
    /// `remove_status` and `dispel_status`.
    Remove(Removal),
    ModifyStatus(Box<ModifyStatus>),
    Area(Box<Area>),
    Chain(Box<Chain>),
    Projectile(Box<Projectile>),
    Group(Group),
    Delay {
        seconds: Formula,
        effects: EffectList,
    },
    Zone(Box<Zone>),
    Summon(Box<Summon>),
    /// `health` is `None` for all of it.
    Revive {
        health: Option<Formula>,
    },
    Push {
        distance: Formula,
        from: PushFrom,
    },
    ModifyCooldown(Box<ModifyCooldown>),
    ExtraAction {
        main: Formula,
        utility: Formula,
    },
    Dodge,
    Change {
        amount: Option<Formula>,
        duration: Option<Formula>,
    },
    Cancel,
    Redirect,
}

#[derive(Clone, Debug)]
pub(crate) struct Damage {
    pub amount: Formula,
    pub bonus: Formula,
    pub damage_type: DamageTypeId,
    pub resource: ResourceId,
    pub can_crit: Option<bool>,
    pub crit_chance: Option<Formula>,
    /// Either these or the damage type's flags count.
    pub ignores_reduction: bool,
    pub ignores_shields: bool,
    pub ignores_bonuses: bool,
    /// `None` leaves it to the damage type.
    pub on_hit: Option<EffectList>,
}

#[derive(Clone, Debug)]
pub(crate) struct ApplyStatus {
    pub status: StatusId,
    pub stacks: Option<Formula>,
    /// In the status's own unit.
    pub duration: Option<Formula>,
    pub params: Box<[(ParamId, Formula)]>,
    pub custom_data: Option<CustomDataId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GivenBy {
    Anyone,
    Actor,
    Enemies,
}

/// Which of a unit's instances an effect takes or changes. Items never match.
#[derive(Clone, Debug)]
pub(crate) struct InstanceFilter {
    /// `None` is any status.
    pub statuses: Option<Box<[StatusId]>>,
    pub tags: TagFilter,
    pub given_by: GivenBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RemovalOrder {
    /// Also `instance_id`.
    Oldest,
    Newest,
    HighestPriority,
}

#[derive(Clone, Debug)]
pub(crate) struct Removal {
    pub filter: Box<InstanceFilter>,
    /// A dispel spares what is not dispellable.
    pub dispel: bool,
    pub maximum: Option<Formula>,
    pub order: RemovalOrder,
}

#[derive(Clone, Debug)]
pub(crate) struct ModifyStatus {
    /// `None` is the instance whose trigger this is.
    pub filter: Option<InstanceFilter>,
    pub stacks: Option<Formula>,
    pub duration: Option<Formula>,
    pub shield: Option<Formula>,
}

#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub radius: Formula,
    /// `"center": "self"`, as a role.
    pub center: Option<Role>,
    pub reach: Reach,
    pub effects: EffectList,
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    pub jumps: Formula,
    /// `None` is unlimited.
    pub range: Option<Formula>,
    pub reach: Reach,
    pub prefer: Prefer,
    pub revisit: bool,
    pub effects: EffectList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Homing,
    /// Linear, with each `collision`.
    Lobbed,
    FirstHit,
    Pierce,
}

#[derive(Clone, Debug)]
pub(crate) struct Projectile {
    pub motion: Motion,
    pub speed: Formula,
    pub radius: Formula,
    pub distance: Option<Formula>,
    /// `where`.
    pub filter: Option<Formula>,
    pub effects: EffectList,
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    /// `let`, then `let_each`, each as written: a later name may read an earlier one.
    pub once: Box<[(Box<str>, Formula)]>,
    pub each: Box<[(Box<str>, Formula)]>,
    pub effects: EffectList,
}

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub area: Area,
    pub duration: Formula,
    pub interval: Time,
}

#[derive(Clone, Debug)]
pub(crate) struct Summon {
    pub kind: KindId,
    pub count: Formula,
    pub lifetime: Option<Formula>,
    pub spread: Formula,
    /// Base values; the `max_` stats stand for `resources`.
    pub stats: Box<[(StatId, Formula)]>,
    pub effects: EffectList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PushFrom {
    Actor,
    Center,
    Anchor,
}

#[derive(Clone, Debug)]
pub(crate) struct ModifyCooldown {
    /// `None` is every ability that passes `tags`.
    pub ability: Option<AbilityId>,
    pub tags: TagFilter,
    pub set: Option<Formula>,
    pub add: Option<Formula>,
    pub add_charges: Option<Formula>,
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

impl EffectKind {
    /// Its `effects`.
    pub fn inner(&self) -> EffectList {
        match self {
            Self::Area(area) => area.effects,
            Self::Chain(chain) => chain.effects,
            Self::Projectile(projectile) => projectile.effects,
            Self::Zone(zone) => zone.area.effects,
            Self::Summon(summon) => summon.effects,
            Self::Group(Group { effects, .. }) | Self::Delay { effects, .. } => *effects,
            _ => EffectList::default(),
        }
    }

    /// Its `type`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Damage(_) => "damage",
            Self::Heal { .. } => "heal",
            Self::ModifyResource { .. } => "modify_resource",
            Self::ApplyStatus(_) => "apply_status",
            Self::Remove(Removal { dispel: true, .. }) => "dispel_status",
            Self::Remove(_) => "remove_status",
            Self::ModifyStatus(_) => "modify_status",
            Self::Area(_) => "area",
            Self::Chain(_) => "chain",
            Self::Projectile(_) => "projectile",
            Self::Group(_) => "group",
            Self::Delay { .. } => "delay",
            Self::Zone(_) => "zone",
            Self::Summon(_) => "summon",
            Self::Revive { .. } => "revive",
            Self::Push { .. } => "push",
            Self::ModifyCooldown(_) => "modify_cooldown",
            Self::ExtraAction { .. } => "extra_action",
            Self::Dodge => "dodge",
            Self::Change { .. } => "change",
            Self::Cancel => "cancel",
            Self::Redirect => "redirect",
        }
    }
}
