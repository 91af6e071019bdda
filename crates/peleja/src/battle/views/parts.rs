//! What a unit has: resources, status instances and abilities.

use serde::Serialize;

use super::Unit;
use crate::content::{Defined, Definition};
use crate::number::Number;
use crate::state::Instance;

/// One of a unit's resources.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Resource<'a> {
    /// Such as `health`.
    pub name: &'a str,
    /// What it has.
    pub value: Number,
    /// The most that it can have now.
    pub maximum: Number,
    /// Whether it is bookkeeping, which players are not shown. JSON has it only if so.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

/// A wind-up or a channel under way.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Activity<'a> {
    /// Of which ability.
    pub ability: Definition<'a>,
    /// False while it winds up.
    pub channelling: bool,
    /// The time of the release or the next pulse, or `None` while an attack speed of 0 pauses it.
    pub due: Option<Number>,
}

/// What a unit has shown that it will do next.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Intention<'a> {
    /// The ability.
    pub ability: Definition<'a>,
    /// Whom it is for, unless that unit has left or it is aimed at a point.
    pub target: Option<Unit<'a>>,
}

/// An instance of a status on a unit.
#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub(super) holder: Unit<'a>,
    pub(super) instance: &'a Instance,
}

impl<'a> Status<'a> {
    fn version(&self) -> &'a crate::content::model::StatusDef {
        &self.holder.battle.content.compiled().versions[self.instance.version]
    }

    /// Instances are numbered from 1 in order of creation.
    pub fn instance_id(&self) -> u64 {
        self.instance.id
    }

    /// Its definition, as the revision that it began with has it.
    #[inline]
    pub fn definition(&self) -> Definition<'a> {
        self.holder.battle.content.compiled().definition(Defined::Version(self.instance.version))
    }

    /// The revision of the content that it began with, from 1.
    pub fn revision(&self) -> u32 {
        self.version().revision
    }

    /// Who gave it. That unit may have left the battle since.
    pub fn source(&self) -> Unit<'a> {
        self.holder.battle.unit_at(self.instance.source)
    }

    /// Its stacks.
    pub fn stacks(&self) -> u32 {
        self.instance.stacks
    }

    /// What remains, in seconds or in boundaries; `None` if it is permanent.
    pub fn duration(&self) -> Option<Number> {
        Some(self.holder.battle.view().remaining(self.holder.who, self.instance))
            .filter(|&left| left != Number::NEVER)
    }

    /// Whether its duration counts a boundary, which comes once a round, and not seconds.
    pub fn counts_rounds(&self) -> bool {
        self.version().counts.is_some()
    }

    /// False while a stronger instance of its group suppresses it.
    #[inline]
    pub fn is_active(&self) -> bool {
        self.instance.active
    }

    /// The points left, if it is a shield.
    pub fn shield(&self) -> Option<Number> {
        self.holder.battle.view().shield_points(self.instance)
    }

    /// Where it is worn, if it is an item with a `slot`.
    pub fn slot(&self) -> Option<&'a str> {
        self.version().slot.map(|slot| self.holder.battle.content.compiled().tags.name(slot))
    }

    /// Whether an effect or the host applied it, and not a definition, an aura or a fall to 0 health.
    pub(in crate::battle) fn was_applied(&self) -> bool {
        self.instance.given == crate::state::Given::ByEffect && !self.version().downed
    }

    /// Its own copy of the status's params.
    pub fn params(&self) -> impl Iterator<Item = (&'a str, Number)> + use<'a> {
        let battle = self.holder.battle;
        let instance = self.instance;
        let names = self
            .version()
            .declared_params()
            .iter()
            .map(|param| battle.content.compiled().params.name(param.0));
        names.zip(0..).map(|(name, place)| (name, battle.world.state.extra(instance, place)))
    }

    /// The `custom_data` of the effect that applied it.
    pub fn custom_data(&self) -> Option<&'a serde_json::Value> {
        self.holder.battle.content.compiled().custom_data.get(self.instance.custom_data)
    }

    /// The time at which it was applied. A merge does not change it.
    pub fn applied_at(&self) -> Number {
        self.instance.applied_at
    }

    /// The step in which it was applied; 0 if the unit started the battle with it.
    pub fn applied_step(&self) -> u64 {
        self.instance.applied_step
    }
}

/// An ability of a unit.
#[derive(Clone, Copy)]
pub struct Ability<'a> {
    pub(super) unit: Unit<'a>,
    pub(super) place: u32,
}

impl<'a> Ability<'a> {
    /// Its definition.
    #[inline]
    pub fn definition(&self) -> Definition<'a> {
        let view = self.unit.battle.view();
        view.content.definition(Defined::Ability(view.ability_at(self.unit.who, self.place).0))
    }

    /// The seconds of cooldown left, as they would run at an attack speed of 1.
    #[inline]
    pub fn cooldown(&self) -> Number {
        self.unit.battle.view().cooldown_left(self.unit.who, self.place)
    }

    /// The uses left, or `None` if they are unlimited.
    #[inline]
    pub fn charges(&self) -> Option<u32> {
        self.unit.battle.view().charges_left(self.unit.who, self.place)
    }
}

impl std::fmt::Debug for Status<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.definition().fmt(formatter)
    }
}

impl std::fmt::Debug for Ability<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.definition().fmt(formatter)
    }
}

/// The actions that the acting unit has left in its turn, not counting its extra attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct ActionsLeft {
    /// For offensive and defensive abilities.
    pub main: u32,
    /// For utility abilities.
    pub utility: u32,
}
