//! The calls that change a battle, as a recording holds them.

use serde::{Deserialize, Serialize};

use crate::battle::commands::Rulings;
use crate::battle::handles::Aimed;
use crate::battle::host::Spawning;
use crate::battle::host_effect::Wanted;
use crate::battle::stored::{Revision, is_default};
use crate::battle::{Battle, Command, Control, Effect, Error, LiveStatuses, Spawn};
use crate::content::Kind;
use crate::content::model::Mode;
use crate::number::Number;
use crate::point::Point;

/// Units go by number and definitions by id, so that it means the same under changed content. It is stored, so its
/// names never change, and a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Input {
    Step,
    Submit {
        actor: u32,
        ability: String,
        target: Aimed,
        #[serde(default, skip_serializing_if = "is_default")]
        rulings: Rulings,
    },
    Queue {
        actor: u32,
        ability: String,
        target: Aimed,
    },
    EndTurn {
        unit: u32,
    },
    Apply {
        actor: u32,
        target: Aimed,
        effect: Wanted,
    },
    Spawn(Spawning),
    Despawn {
        unit: u32,
    },
    Place {
        unit: u32,
        at: Point,
    },
    SetControl {
        unit: u32,
        control: Control,
    },
    SetBaseStat {
        unit: u32,
        stat: String,
        value: Number,
    },
    Halt {
        unit: u32,
    },
    ReportHit {
        projectile: u64,
        unit: u32,
    },
    SetInitiative {
        order: Vec<u32>,
    },
    /// With the revisions that it adds.
    Reload {
        revisions: Vec<Revision>,
        statuses: LiveStatuses,
    },
    Bookmark {
        text: String,
    },
}

impl Input {
    /// Whether the battle's events are this call's, once it is made.
    pub fn has_events(&self, mode: Mode) -> bool {
        match self {
            Self::Submit { .. } => mode == Mode::Turns,
            Self::Queue { .. }
            | Self::Place { .. }
            | Self::SetControl { .. }
            | Self::SetInitiative { .. }
            | Self::Bookmark { .. } => false,
            _ => true,
        }
    }

    /// The definition that it names, if it names one.
    pub fn mention(&self) -> Option<(Kind, &str)> {
        match self {
            Self::Submit { ability, .. } | Self::Queue { ability, .. } => Some((Kind::Ability, ability)),
            Self::Spawn(spawning) => Some((Kind::Unit, &spawning.unit)),
            Self::Apply { effect, .. } => effect.mention(),
            _ => None,
        }
    }

    /// For a message, as in `the use of "bite" by "ana"`.
    pub fn describe(&self, battle: &Battle) -> String {
        let name = |unit: &u32| match battle.unit_numbered(*unit) {
            Ok(unit) => format!("{:?}", unit.name()),
            Err(_) => format!("unit number {unit}"),
        };
        match self {
            Self::Step => "a step".into(),
            Self::Submit { actor, ability, .. } | Self::Queue { actor, ability, .. } => {
                format!("the use of {ability:?} by {}", name(actor))
            }
            Self::EndTurn { unit } => format!("the end of the turn of {}", name(unit)),
            Self::Apply { actor, .. } => format!("an effect applied by {}", name(actor)),
            Self::Spawn(spawning) => format!("the arrival of a {:?}", spawning.unit),
            Self::Despawn { unit } => format!("the removal of {}", name(unit)),
            Self::Place { unit, .. } => format!("the placing of {}", name(unit)),
            Self::SetControl { unit, .. } => format!("the change of who plays {}", name(unit)),
            Self::SetBaseStat { unit, stat, .. } => format!("the change to {stat:?} of {}", name(unit)),
            Self::Halt { unit } => format!("the halting of {}", name(unit)),
            Self::ReportHit { unit, .. } => format!("a projectile's hit on {}", name(unit)),
            Self::SetInitiative { .. } => "the change to the order of turns".into(),
            Self::Reload { .. } => "a reload".into(),
            Self::Bookmark { .. } => "a bookmark".into(),
        }
    }
}

impl Battle {
    /// Makes a recorded call again.
    pub(super) fn repeat(&mut self, input: &Input) -> Result<(), Error> {
        let tag = self.tag;
        let handle = move |unit: &u32| crate::battle::UnitId::numbered(tag, *unit);
        match input {
            Input::Step => self.step().map(drop),
            Input::Submit { actor, ability, target, rulings } => self
                .submit(&Command::new(handle(actor), ability, self.target_of(*target)).ruled(rulings, self)),
            Input::Queue { actor, ability, target } => {
                self.queue(&Command::new(handle(actor), ability, self.target_of(*target)))
            }
            Input::EndTurn { unit } => {
                match self.acting().is_some_and(|acting| acting.id() == handle(unit)) {
                    true => self.end_turn(),
                    false => self.require_running().and(Err(Error::not_now("it is not that unit's turn"))),
                }
            }
            Input::Apply { actor, target, effect } => {
                self.apply(handle(actor), self.target_of(*target), &Effect(effect.clone()))
            }
            Input::Spawn(spawning) => self.spawn(&Spawn(spawning.clone())).map(drop),
            Input::Despawn { unit } => self.despawn(handle(unit)),
            Input::Place { unit, at } => self.place(handle(unit), *at),
            Input::SetControl { unit, control } => self.set_control(handle(unit), *control),
            Input::SetBaseStat { unit, stat, value } => self.set_base_stat(handle(unit), stat, *value),
            Input::Halt { unit } => self.halt(handle(unit)),
            Input::ReportHit { projectile, unit } => self.report_hit(*projectile, handle(unit)),
            Input::SetInitiative { order } => {
                self.set_initiative(&order.iter().map(handle).collect::<Vec<_>>())
            }
            Input::Reload { revisions, statuses } => {
                self.reload_with(&Revision::open(Some(&self.content), revisions)?, *statuses)
            }
            Input::Bookmark { text } => {
                self.bookmark(text);
                Ok(())
            }
        }
    }
}
