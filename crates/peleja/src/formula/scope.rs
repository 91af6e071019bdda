//! What a formula can see from where it is written.

use super::{Role, Variable};

/// A set of things in sight. With none, a formula must come to a fixed number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scope(u16);

impl Scope {
    pub const FIXED: Self = Self(0);
    pub const BATTLE: Self = Self(1);
    pub const ACTOR: Self = Self(1 << 1).with(Self::BATTLE);
    pub const TARGET: Self = Self(1 << 2);
    pub const STATUS: Self = Self(1 << 3);
    pub const REACTION: Self = Self(1 << 4);
    pub const INCOMING_STATUS: Self = Self(1 << 5);
    pub const ANCHOR: Self = Self(1 << 6);
    pub const JUMP: Self = Self(1 << 7);
    pub const REPETITION: Self = Self(1 << 8);
    pub const PULSE: Self = Self(1 << 9);
    pub const SUBJECT: Self = Self(1 << 10);
    pub const DICE: Self = Self(1 << 11);
    pub const EFFECT: Self = Self(1 << 12);
    pub const EXPECTATION: Self = Self(1 << 13).with(Self::BATTLE);
    pub const BOTH_UNITS: Self = Self::ACTOR.with(Self::TARGET);
    pub const EVERYTHING: Self = Self(u16::MAX);

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn with_if(self, holds: bool, other: Self) -> Self {
        if holds { self.with(other) } else { self }
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// What `self` means here.
    pub const fn oneself(self) -> Role {
        if self.has(Self::STATUS) { Role::Holder } else { Role::Actor }
    }

    /// Ends the sentence "this is available only…".
    pub fn place(self) -> &'static str {
        match self {
            Self::ACTOR => "where a unit acts",
            Self::TARGET => "where a unit is reached or chosen",
            Self::STATUS => "in a status or an item",
            Self::REACTION => "in a reaction or interception that has another party, such as `damage_taken`",
            Self::INCOMING_STATUS => "in a trigger with `\"before\": \"status\"`",
            Self::ANCHOR => "in the `where` and `prefer` of an effect or an aura",
            Self::JUMP => "inside a `chain`",
            Self::REPETITION => "inside an effect with `repeat`",
            Self::PULSE => "inside a `zone`, or an ability with a `channel`",
            Self::SUBJECT => "in the `stacks`, `duration` and `shield` of `modify_status`",
            Self::DICE => "in effects, and not in their `where` or `prefer`",
            Self::EFFECT => "in effects and influences",
            Self::EXPECTATION => "in `expect`",
            _ => "during a battle",
        }
    }
}

pub(super) const ROLES: [(&str, Role, Scope); 6] = [
    ("actor", Role::Actor, Scope::ACTOR),
    ("target", Role::Target, Scope::TARGET),
    ("holder", Role::Holder, Scope::STATUS),
    ("source", Role::Source, Scope::STATUS),
    ("other", Role::Other, Scope::REACTION),
    ("anchor", Role::Anchor, Scope::ANCHOR),
];

pub(super) type Variables = [(&'static str, Variable, Scope)];

pub(super) const BARE: &Variables = &[
    ("stacks", Variable::Stacks, Scope::STATUS),
    ("duration", Variable::Duration, Scope::STATUS),
    ("round", Variable::Round, Scope::BATTLE),
    ("time", Variable::Time, Scope::BATTLE),
    ("realtime", Variable::Realtime, Scope::BATTLE),
    ("opponents", Variable::Opponents, Scope::ACTOR),
    ("enemies_alive", Variable::EnemiesAlive, Scope::ACTOR),
    ("allies_alive", Variable::AlliesAlive, Scope::ACTOR),
    ("jump", Variable::Jump, Scope::JUMP),
    ("repetition", Variable::Repetition, Scope::REPETITION),
    ("pulse", Variable::Pulse, Scope::PULSE),
];

pub(super) const OF_EVENT: &Variables = &[
    ("amount", Variable::EventAmount, Scope::REACTION),
    ("absorbed", Variable::EventAbsorbed, Scope::REACTION),
    ("crit", Variable::EventCrit, Scope::REACTION),
    ("direct", Variable::EventDirect, Scope::REACTION),
    ("duration", Variable::EventDuration, Scope::INCOMING_STATUS),
];

pub(super) const OF_STATUS: &Variables = &[
    ("stacks", Variable::SubjectStacks, Scope::SUBJECT),
    ("duration", Variable::SubjectDuration, Scope::SUBJECT),
    ("shield", Variable::SubjectShield, Scope::SUBJECT),
];
