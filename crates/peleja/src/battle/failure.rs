//! A failed step, in the words of the content.

use super::{Battle, Error, UnitId};
use crate::content::model::Origin;
use crate::content::{Defined, Definition};
use crate::ids::VersionId;
use crate::limits;
use crate::messages::{Message, message};
use crate::rules::{Blame, Fault, Limit};
use crate::state::{Tagged, Who};

/// Why a step failed, and where.
///
/// To go on, remove the cause: a status with [`Effect::remove_status`](super::Effect::remove_status) on its
/// [`holder`](Self::holder), or what the [`actor`](Self::actor) is doing with [`Battle::halt`].
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    message: Message,
    definition: Option<String>,
    effect: Option<String>,
    unit: Option<UnitId>,
    actor: Option<UnitId>,
    holder: Option<UnitId>,
}

impl Failure {
    /// What it says, as a code with arguments.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The id of the ability, status, item or damage type at fault.
    pub fn definition(&self) -> Option<&str> {
        self.definition.as_deref()
    }

    /// The `effect_id` of the effect, if it has one.
    pub fn effect(&self) -> Option<&str> {
        self.effect.as_deref()
    }

    /// The unit that was being reached.
    pub fn unit(&self) -> Option<UnitId> {
        self.unit
    }

    /// The unit that was acting.
    pub fn actor(&self) -> Option<UnitId> {
        self.actor
    }

    /// The holder of the status or item, if the fault is in one.
    pub fn holder(&self) -> Option<UnitId> {
        self.holder
    }
}

impl Battle {
    #[cold]
    pub(super) fn error_of(&self, fault: Fault) -> Error {
        match fault {
            Fault::Interrupted => Error::Interrupted,
            _ => Error::Failed(Box::new(self.failure(fault))),
        }
    }

    /// To be called before the step is undone, while the units that it made still exist.
    #[cold]
    pub(super) fn failure(&self, fault: Fault) -> Failure {
        self.failure_at(fault, self.world.work.blame)
    }

    #[cold]
    pub(super) fn failure_at(&self, fault: Fault, blame: Option<Blame>) -> Failure {
        let content = self.content.compiled();
        let nowhere = Blame {
            origin: None,
            effect: Tagged::Nothing,
            unit: Who::NOBODY,
            actor: Who::NOBODY,
            holder: Who::NOBODY,
        };
        let Blame { origin, effect, unit, actor, holder } = blame.unwrap_or(nowhere);
        let (formula_of, holder) = match fault {
            Fault::OverflowIn(version)
            | Fault::DivisionByZeroIn(version)
            | Fault::NegativeRootIn(version) => (
                Some(content.definition(Defined::Version(version))),
                self.holder_at_fault(version, [unit, actor, holder]),
            ),
            _ => (None, holder),
        };
        let effect = effect.effect().map(|effect| &content.effects[effect]);
        let definition = origin.and_then(|origin| content.definition_of(origin));
        let named =
            |it: Definition<'_>| message!("named_definition", kind = it.section().keyword(), id = it.id());
        let script = || matches!(origin, Some(Origin::Script)).then(|| message!("the_script"));
        let owner = definition.map(named).or_else(script);
        let in_effect = effect.map(|effect| match &effect.id {
            Some(id) => message!("in_named_effect", id),
            None => message!("in_effect", effect = effect.kind.name()),
        });
        let name = |unit: Who| self.unit_at(unit).name();
        let message = message!(
            "step_failed",
            cause = self.cause_of(fault),
            formula = formula_of.map(|status| message!("in_formula", owner = named(status))),
            effect = in_effect,
            owner = owner.map(|owner| message!("in_owner", has_effect = effect.is_some(), owner)),
            unit = unit.is_somebody().then(|| message!("on_unit", name = name(unit))),
            actor = (actor.is_somebody() && actor != unit).then(|| message!("by_unit", name = name(actor))),
        );
        let handle = |unit: Who| unit.is_somebody().then(|| self.handle(unit));
        Failure {
            message,
            definition: formula_of.or(definition).map(|definition| definition.id().to_owned()),
            effect: effect.and_then(|effect| effect.id.as_deref()).map(str::to_owned),
            unit: handle(unit),
            actor: handle(actor),
            holder: handle(holder),
        }
    }

    /// Whose instance has the influence or constraint that failed. The rules do not keep track of that, as any
    /// stat may read another unit's. So it is the first holder with a stat that cannot be read, or else the
    /// first holder, those involved first.
    fn holder_at_fault(&self, version: VersionId, involved: [Who; 3]) -> Who {
        let state = &self.world.state;
        let holds =
            |unit: &Who| state.instances_of(*unit).iter().any(|held| held.version == version && held.active);
        let holders =
            || involved.into_iter().filter(|unit| unit.is_somebody()).chain(state.everyone()).filter(holds);
        let unreadable = |unit: &Who| self.unit_at(*unit).stats().any(|stat| stat.1.is_none());
        holders().find(unreadable).or_else(|| holders().next()).unwrap_or_default()
    }

    fn cause_of(&self, fault: Fault) -> Message {
        match fault {
            Fault::Overflow | Fault::OverflowIn(_) => message!("overflow"),
            Fault::DivisionByZero | Fault::DivisionByZeroIn(_) => message!("division_by_zero"),
            Fault::NegativeRoot | Fault::NegativeRootIn(_) => message!("negative_root"),
            Fault::NoSummon => message!("no_summon"),
            Fault::Lacks(resource) => {
                message!("resource_lacking", resource = self.content.compiled().resources.name(resource))
            }
            Fault::NoUnit => {
                message!("no_unit")
            }
            Fault::ImpossibleRoll => message!("impossible_roll"),
            Fault::Unrolled(_) => message!("dice_outside_an_effect"),
            Fault::Unanswered => message!("question_open"),
            Fault::Interrupted => message!("interrupted"),
            Fault::Past(limit) => message!("past_limit", limit = self.describe_limit(limit)),
        }
    }

    fn describe_total_work(&self) -> Message {
        let tallies = &self.world.state.globals.tallies;
        message!(
            "limit_on_total_work",
            limit = self.view().most_work(&self.blueprint.scenario.settings).unwrap_or_default(),
            units = self.world.state.units.len(),
            projectiles = tallies.flights,
            zones = tallies.timed_effects,
        )
    }

    fn describe_limit(&self, limit: Limit) -> Message {
        use limits::*;
        match limit {
            Limit::Work => {
                message!("limit_on_work", limit = WORK_IN_A_STEP, for_each_unit = WORK_FOR_EACH_UNIT)
            }
            Limit::TotalWork => self.describe_total_work(),
            Limit::Reactions => message!("limit_on_reactions", limit = REACTION_DEPTH),
            Limit::Depth => message!("limit_on_depth", limit = DEPTH),
            Limit::StatWork => message!("limit_on_stat_work", limit = WORK_IN_A_STAT),
            Limit::Jumps => message!("limit_on_jumps", limit = COUNT),
            Limit::Repeats => message!("limit_on_repeats", limit = COUNT),
            Limit::Summons => message!("limit_on_summons", limit = COUNT),
            Limit::Turns => {
                message!("limit_on_turns", limit = COUNT, each = crate::limits::TURNS_FOR_EACH_UNIT)
            }
            Limit::GainedAbilities => message!("limit_on_gained_abilities", limit = COUNT),
            Limit::Cards => message!("limit_on_cards", limit = COUNT),
            Limit::Actions => message!("limit_on_actions", limit = COUNT),
            Limit::Instances => message!("limit_on_instances", limit = COUNT),
            Limit::Units => message!("limit_on_units", limit = POPULATION),
            Limit::StatCells => message!("limit_on_stat_cells", limit = STAT_CELLS),
            Limit::Projectiles => message!("limit_on_projectiles", limit = POPULATION),
            Limit::TimedEffects => message!("limit_on_zones_and_delays", limit = POPULATION),
            Limit::ChangedCells => message!("limit_on_changed_cells", limit = POPULATION),
            Limit::Coordinates => message!("limit_on_coordinates", limit = COORDINATE),
            Limit::Dice => message!("limit_on_dice", limit = COUNT),
            Limit::Interval => message!("limit_on_interval"),
            Limit::Speed => message!("limit_on_speed"),
        }
    }
}
