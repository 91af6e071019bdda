//! A failed step, in the words of the content.

use super::{Battle, UnitId};
use crate::content::Defined;
use crate::content::model::Origin;
use crate::ids::VersionId;
use crate::limits;
use crate::rules::{Blame, Fault, Limit};
use crate::state::{Tagged, Who};

/// Why a step failed, and where.
///
/// To go on, remove the cause: a status with [`Effect::remove_status`](super::Effect::remove_status) on its
/// [`holder`](Self::holder), or what the [`actor`](Self::actor) is doing with [`Battle::halt`].
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    message: String,
    definition: Option<String>,
    effect: Option<String>,
    unit: Option<UnitId>,
    actor: Option<UnitId>,
    holder: Option<UnitId>,
}

impl Failure {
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
            Fault::OverflowIn(version) | Fault::DivisionByZeroIn(version) => (
                Some(content.definition(Defined::Version(version))),
                self.holder_at_fault(version, [unit, actor, holder]),
            ),
            _ => (None, holder),
        };
        let mut message = self.cause_of(fault);
        if let Some(status) = formula_of {
            message += &format!(" in a formula of {} {:?}", status.section().name(), status.id());
        }
        let effect = effect.effect().map(|effect| &content.effects[effect]);
        match effect.map(|effect| (&effect.id, effect.kind.name())) {
            Some((Some(id), _)) => message += &format!(" in effect {id:?}"),
            Some((None, kind)) => message += &format!(" in the `{kind}` effect"),
            None => {}
        }
        let definition = origin.and_then(|origin| content.definition_of(origin));
        let link = if effect.is_some() { " of" } else { " in" };
        match (definition, origin) {
            (Some(definition), _) => {
                message += &format!("{link} {} {:?}", definition.section().name(), definition.id())
            }
            (None, Some(Origin::Script)) => message += &format!("{link} the script"),
            _ => {}
        }
        if unit.is_somebody() {
            message += &format!(", on unit {:?}", self.unit_at(unit).name());
        }
        if actor.is_somebody() && actor != unit {
            message += &format!(", by unit {:?}", self.unit_at(actor).name());
        }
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

    fn cause_of(&self, fault: Fault) -> String {
        match fault {
            Fault::Overflow | Fault::OverflowIn(_) => "overflow".into(),
            Fault::DivisionByZero | Fault::DivisionByZeroIn(_) => "division by zero".into(),
            Fault::Lacks(resource) => {
                format!("the unit lacks the resource {:?}", self.content.compiled().resources.name(resource))
            }
            Fault::NoUnit => {
                "a formula reads a unit where there is none, such as the target at a point,".into()
            }
            Fault::ImpossibleRoll => "the roll given is not one that the dice can show".into(),
            Fault::Unrolled(_) => "dice were rolled outside an effect".into(),
            Fault::Past(limit) => format!("past the limit on {}", describe(limit)),
        }
    }
}

fn describe(limit: Limit) -> String {
    use limits::*;
    let (what, bound) = match limit {
        Limit::Work => {
            ("work in one step", format!("{WORK_IN_A_STEP}, and {WORK_FOR_EACH_UNIT} for each living unit"))
        }
        Limit::Reactions => ("reactions inside reactions", format!("{REACTION_DEPTH} deep")),
        Limit::Depth => {
            ("the depth of effects, triggers, stats and formulas inside each other", DEPTH.to_string())
        }
        Limit::StatWork => ("influences read for one stat", WORK_IN_A_STAT.to_string()),
        Limit::Jumps => ("jumps", COUNT.to_string()),
        Limit::Repeats => ("repeats", COUNT.to_string()),
        Limit::Summons => ("units in one summon", COUNT.to_string()),
        Limit::Actions => ("actions in a turn", COUNT.to_string()),
        Limit::Instances => ("instances on a holder", COUNT.to_string()),
        Limit::Units => ("units", POPULATION.to_string()),
        Limit::StatCells => ("units times stats and resources", STAT_CELLS.to_string()),
        Limit::Projectiles => ("live projectiles", POPULATION.to_string()),
        Limit::Errands => ("zones and delays", POPULATION.to_string()),
        Limit::Coordinates => ("coordinates", format!("±{COORDINATE}")),
        Limit::Speed => ("projectile speed", "above 0".into()),
    };
    format!("{what} ({bound})")
}
