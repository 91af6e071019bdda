//! Who and what a formula's names stand for.

use serde::Serialize;

use super::{Linked, Who};
use crate::formula::Role;
use crate::ids::{AbilityId, EffectId};
use crate::number::Number;
use crate::point::Point;

/// Whose tags apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Tagged {
    #[default]
    Nothing,
    Effect(EffectId),
    Ability(AbilityId),
    /// The effect that the host is applying.
    Host,
}

/// What a trigger is answering.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Incident {
    pub cause: Tagged,
    pub amount: Number,
    /// What shields absorbed of a hit, or the duration of a status that is arriving.
    pub detail: Number,
    pub critical: bool,
    pub direct: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Scope {
    pub actor: Who,
    pub target: Who,
    pub holder: Who,
    pub source: Who,
    pub other: Who,
    pub anchor: Who,
    /// The effect being computed.
    pub effect: Tagged,
    /// The status instance, and how it stood when its trigger began, in case it has gone since.
    pub instance: u64,
    pub duration: Number,
    pub stacks: u32,
    pub jump: u16,
    pub repetition: u16,
    pub pulse: u32,
    pub incident: Incident,
    /// What was aimed at, when the target is nobody.
    pub point: Point,
    /// The unit that stood or fell at `point`, which formulas read as the target where there is no other.
    pub stood: Who,
    /// Of the enclosing area, or where the enclosing projectile was launched.
    pub center: Option<Point>,
    pub direct: bool,
    /// Part of an ability, which cannot reach untargetable enemies.
    pub aimed: bool,
    /// `event.amount` is that of the interception under way.
    #[serde(skip)]
    pub intercepting: bool,
    /// Where its named values and its rolls start on their stacks.
    #[serde(skip)]
    pub values_at: u32,
    #[serde(skip)]
    pub rolls_at: u32,
}

impl Scope {
    #[cfg_attr(for_speed, inline(always))]
    pub fn of(actor: Who, target: Who) -> Self {
        Self { actor, target, ..Self::default() }
    }

    /// Nobody, for the roles that only a `View` can fill.
    #[cfg_attr(for_speed, inline(always))]
    pub fn unit(&self, role: Role) -> Who {
        match role {
            Role::Actor => self.actor,
            Role::Target => self.target,
            Role::Holder => self.holder,
            Role::Source => self.source,
            Role::Other => self.other,
            Role::Anchor => self.anchor,
            Role::Placed(_) | Role::Summoned(..) | Role::Each(_) => Who::NOBODY,
            Role::OwnerOfActor | Role::OwnerOfHolder => Who::NOBODY,
        }
    }

    /// The actor, the target or the holder, if the role is one of those and it is somebody.
    #[cfg_attr(for_speed, inline(always))]
    pub fn main_unit(&self, role: Role) -> Option<Who> {
        let unit = match role {
            Role::Actor => &self.actor,
            Role::Target => &self.target,
            Role::Holder => &self.holder,
            _ => return None,
        };
        unit.is_somebody().then_some(*unit)
    }

    pub fn units_mut(&mut self) -> [&mut Who; 7] {
        [
            &mut self.actor,
            &mut self.target,
            &mut self.holder,
            &mut self.source,
            &mut self.other,
            &mut self.anchor,
            &mut self.stood,
        ]
    }
}

impl Linked for Scope {
    fn set_link(&mut self, next: u32) {
        self.values_at = next;
    }

    fn link(&self) -> u32 {
        self.values_at
    }
}
