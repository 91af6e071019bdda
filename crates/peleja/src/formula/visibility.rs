//! What a formula can see from where it is written.

use super::{Role, Variable};
use crate::messages::{Message, message};

/// A set of things in sight. With none, a formula must come to a fixed number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visibility(u16);

impl Visibility {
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
    pub const EACH: Self = Self(1 << 14);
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

    /// What `owner` means here.
    pub const fn owner(self) -> Role {
        if self.has(Self::STATUS) { Role::OwnerOfHolder } else { Role::OwnerOfActor }
    }

    /// Ends the sentence "this is available only…".
    pub fn place(self) -> Message {
        match self {
            Self::ACTOR => message!("only_with_actor"),
            Self::TARGET => message!("only_with_target"),
            Self::STATUS => message!("only_with_status"),
            Self::REACTION => message!("only_with_reaction"),
            Self::INCOMING_STATUS => message!("only_with_incoming_status"),
            Self::ANCHOR => message!("only_with_anchor"),
            Self::JUMP => message!("only_with_jump"),
            Self::REPETITION => message!("only_with_repetition"),
            Self::PULSE => message!("only_with_pulse"),
            Self::SUBJECT => message!("only_with_subject"),
            Self::DICE => message!("only_with_dice"),
            Self::EFFECT => message!("only_with_effect"),
            Self::EXPECTATION => message!("only_with_expectation"),
            Self::EACH => message!("only_with_each"),
            _ => message!("only_with_battle"),
        }
    }
}

pub(super) const ROLES: [(&str, Role, Visibility); 6] = [
    ("actor", Role::Actor, Visibility::ACTOR),
    ("target", Role::Target, Visibility::TARGET),
    ("holder", Role::Holder, Visibility::STATUS),
    ("source", Role::Source, Visibility::STATUS),
    ("other", Role::Other, Visibility::REACTION),
    ("anchor", Role::Anchor, Visibility::ANCHOR),
];

pub(super) type Variables = [(&'static str, Variable, Visibility)];

pub(super) const BARE: &Variables = &[
    ("stacks", Variable::Stacks, Visibility::STATUS),
    ("duration", Variable::Duration, Visibility::STATUS),
    ("round", Variable::Round, Visibility::BATTLE),
    ("time", Variable::Time, Visibility::BATTLE),
    ("realtime", Variable::Realtime, Visibility::BATTLE),
    ("opponents", Variable::Opponents, Visibility::ACTOR),
    ("enemies_alive", Variable::EnemiesAlive, Visibility::ACTOR),
    ("allies_alive", Variable::AlliesAlive, Visibility::ACTOR),
    ("jump", Variable::Jump, Visibility::JUMP),
    ("repetition", Variable::Repetition, Visibility::REPETITION),
    ("pulse", Variable::Pulse, Visibility::PULSE),
];

pub(super) const OF_EVENT: &Variables = &[
    ("amount", Variable::EventAmount, Visibility::REACTION),
    ("absorbed", Variable::EventAbsorbed, Visibility::REACTION),
    ("crit", Variable::EventCrit, Visibility::REACTION),
    ("direct", Variable::EventDirect, Visibility::REACTION),
    ("duration", Variable::EventDuration, Visibility::INCOMING_STATUS),
];

pub(super) const OF_STATUS: &Variables = &[
    ("stacks", Variable::SubjectStacks, Visibility::SUBJECT),
    ("duration", Variable::SubjectDuration, Visibility::SUBJECT),
    ("shield", Variable::SubjectShield, Visibility::SUBJECT),
];
