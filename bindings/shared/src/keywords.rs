//! The engine's keywords, with numbers that never change. Each converts into its `&'static str`.

use peleja::{Loss, Motion, Travel, TurnChange};
use strum::{IntoStaticStr, VariantArray};

/// Why an action is not legal: the first reason that applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[repr(u32)]
pub enum Reason {
    /// It is legal.
    #[default]
    None = 0,
    /// The actor is dead.
    Dead = 1,
    /// It is not the actor's turn.
    NotYourTurn = 2,
    /// The actor lacks the ability.
    UnknownAbility = 3,
    /// A status forbids it.
    Constrained = 4,
    /// The actor is winding up or channelling.
    Busy = 5,
    /// The actor lacks the catalyst.
    MissingCatalyst = 6,
    /// Its charges are spent.
    NoCharges = 7,
    /// It is cooling down.
    OnCooldown = 8,
    /// The actor cannot pay for it.
    CannotPay = 9,
    /// It cannot be aimed there.
    BadTarget = 10,
    /// Its condition does not hold.
    ConditionFalse = 11,
    /// The target is too far.
    OutOfRange = 12,
    /// The turn has no such action left.
    NoActionLeft = 13,
    /// A reason that has no number of its own.
    Other = 14,
    /// It is a card, and none of it is in the hand.
    NotInHand = 15,
    /// The target is not in the ability's region.
    OutsideRegion = 16,
    /// A wall hides the target.
    OutOfSight = 17,
    /// Of a walk: the unit cannot stand there, or no route leads there.
    NoWay = 18,
}

impl From<peleja::Reason> for Reason {
    fn from(reason: peleja::Reason) -> Self {
        use peleja::Reason as Engine;
        match reason {
            Engine::Dead => Self::Dead,
            Engine::NotYourTurn => Self::NotYourTurn,
            Engine::UnknownAbility => Self::UnknownAbility,
            Engine::NotInHand => Self::NotInHand,
            Engine::Constrained => Self::Constrained,
            Engine::Busy => Self::Busy,
            Engine::MissingCatalyst => Self::MissingCatalyst,
            Engine::NoCharges => Self::NoCharges,
            Engine::OnCooldown => Self::OnCooldown,
            Engine::CannotPay => Self::CannotPay,
            Engine::BadTarget => Self::BadTarget,
            Engine::ConditionFalse => Self::ConditionFalse,
            Engine::OutOfRange => Self::OutOfRange,
            Engine::NoActionLeft => Self::NoActionLeft,
            Engine::OutsideRegion => Self::OutsideRegion,
            Engine::OutOfSight => Self::OutOfSight,
            Engine::NoWay => Self::NoWay,
            _ => Self::Other,
        }
    }
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[repr(u32)]
pub enum Outcome {
    /// It is going on.
    #[default]
    None = 0,
    /// One team was left.
    Win = 1,
    /// No team was left.
    Draw = 2,
    /// The time limit was reached.
    Timeout = 3,
}

impl From<Option<peleja::Outcome>> for Outcome {
    fn from(outcome: Option<peleja::Outcome>) -> Self {
        match outcome {
            None => Self::None,
            Some(peleja::Outcome::Win(_)) => Self::Win,
            Some(peleja::Outcome::Timeout) => Self::Timeout,
            Some(_) => Self::Draw,
        }
    }
}

pub(crate) fn loss_word(loss: Loss) -> &'static str {
    match loss {
        Loss::Dispelled => "dispelled",
        Loss::ShieldBroken => "shield_broken",
        Loss::Displaced => "displaced",
        _ => "removed",
    }
}

pub(crate) fn motion_word(motion: Motion) -> &'static str {
    match motion {
        Motion::Homing => "homing",
        Motion::First => "first",
        Motion::Pierce => "pierce",
        _ => "linear",
    }
}

pub(crate) fn turn_change_word(how: TurnChange) -> &'static str {
    match how {
        TurnChange::Delay => "delay",
        TurnChange::Hasten => "hasten",
        TurnChange::Skip => "skip",
        _ => "grant",
    }
}

pub(crate) fn travel_word(how: Travel) -> &'static str {
    match how {
        Travel::Walked => "walked",
        Travel::Teleported => "teleported",
        _ => "dashed",
    }
}
