//! The one way into a battle. Whatever changes it is an [`Input`], and [`Battle::perform`] runs and records that.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Aim, Battle, Control, Effect, Error, LiveStatuses, Mover, Patch, Rulings, Spawn, Stance, UnitId,
};
use crate::content::Kind;
use crate::content::model::Mode;
use crate::messages::{Message, message};
use crate::number::Number;
use crate::point::Point;

/// Anything that a host can do to a battle, as a value to keep or to send. Each is what the method of
/// [`Battle`] with the same name does.
///
/// Units go by [number](UnitId::number) and definitions by id, so it means the same in a loaded save or on another
/// machine. In JSON it is `"step"`, or as in `{"place": {"unit": 3, "at": [4, 0]}}`.
// Replays hold it, so its names never change and a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the method of that name, with its arguments")]
pub enum Input {
    Step,
    Submit {
        actor: u32,
        ability: Arc<str>,
        target: Aim,
        #[serde(default, skip_serializing_if = "Rulings::is_empty")]
        rulings: Rulings,
    },
    Queue {
        actor: u32,
        ability: Arc<str>,
        target: Aim,
    },
    /// It must be that unit's turn.
    EndTurn {
        unit: u32,
    },
    Walk {
        unit: u32,
        to: Point,
    },
    Answer {
        unit: u32,
        option: u32,
    },
    Apply {
        actor: u32,
        target: Aim,
        effect: Effect,
    },
    Spawn(Spawn),
    Despawn {
        unit: u32,
    },
    Place {
        unit: u32,
        at: Point,
    },
    SetMover {
        unit: u32,
        mover: Mover,
    },
    SetControl {
        unit: u32,
        control: Control,
    },
    SetTeamControl {
        team: Arc<str>,
        control: Control,
    },
    /// What a team's players have decided in real time. A step makes it, so that a replay need not search again.
    SetStances {
        team: Arc<str>,
        stances: Vec<(u32, Stance)>,
        next_review: Option<Number>,
    },
    SetBaseStat {
        unit: u32,
        stat: Arc<str>,
        value: Number,
    },
    Equip {
        unit: u32,
        item: Arc<str>,
    },
    Unequip {
        unit: u32,
        item: Arc<str>,
    },
    GrantAbility {
        unit: u32,
        ability: Arc<str>,
    },
    RevokeAbility {
        unit: u32,
        ability: Arc<str>,
    },
    Transform {
        unit: u32,
        form: Arc<str>,
    },
    TransformBack {
        unit: u32,
    },
    SetParam {
        unit: u32,
        instance: u64,
        param: Arc<str>,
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
    Reload {
        revisions: Patch,
        statuses: LiveStatuses,
    },
    Bookmark {
        text: String,
    },
}

/// What came of an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Performed {
    /// It was done.
    Done,
    /// It was done, and added this unit.
    Spawned(UnitId),
    /// There was nothing to do, as in a step after the end or a reload of the same content.
    Nothing,
    /// No step was played, because this unit, which the host controls, has its turn or a question.
    Waiting(UnitId),
}

impl Battle {
    /// Does what `input` says, whole or not at all, and records it if the battle is recording.
    ///
    /// # Errors
    /// Those of the method that it stands for.
    #[inline]
    pub fn perform(&mut self, input: &Input) -> Result<Performed, Error> {
        if self.world.state.globals.tallies.has_players && input.has_events(self.mode()) {
            self.deliberations.clear();
            if matches!(input, Input::Step) && self.let_players_decide()? {
                return Ok(Performed::Done);
            }
        }
        let asks = self.content.compiled().asks_questions;
        let result = if asks { self.carry_out_asking(input) } else { self.carry_out(input) };
        if self.recording.is_some() {
            match (&result, input) {
                (Ok(Performed::Done | Performed::Spawned(_)), _) => self.record(input, false),
                (Err(Error::Interrupted), _) => {}
                // It changed nothing, but it is why the host did what it did next.
                (Err(_), Input::Step) | (Err(Error::Failed(_)), Input::Answer { .. }) => {
                    self.record(input, true)
                }
                _ => {}
            }
        }
        result
    }

    #[inline]
    pub(super) fn carry_out(&mut self, input: &Input) -> Result<Performed, Error> {
        match *input {
            Input::Step => return self.perform_step(),
            Input::Spawn(ref spawn) => return self.perform_spawn(&spawn.0).map(Performed::Spawned),
            Input::Reload { ref revisions, statuses } => return self.perform_reload(revisions, statuses),
            Input::Submit { actor, ref ability, target, ref rulings } => {
                self.perform_submit(actor, ability, target, rulings)
            }
            Input::Queue { actor, ref ability, target } => self.perform_queue(actor, ability, target),
            Input::EndTurn { unit } => self.perform_end_turn(unit),
            Input::Walk { unit, to } => self.perform_walk(unit, to),
            Input::Answer { .. } => Err(Error::not_now(message!("no_question"))),
            Input::Apply { actor, target, ref effect } => self.perform_apply(actor, target, effect),
            Input::Despawn { unit } => self.perform_despawn(unit),
            Input::Place { unit, at } => self.perform_place(unit, at),
            Input::SetMover { unit, mover } => self.perform_set_mover(unit, mover),
            Input::SetControl { unit, control } => self.perform_set_control(unit, control),
            Input::SetTeamControl { ref team, control } => self.perform_set_team_control(team, control),
            Input::SetStances { ref team, ref stances, next_review } => {
                self.perform_set_stances(team, stances, next_review)
            }
            Input::SetBaseStat { unit, ref stat, value } => self.perform_set_base_stat(unit, stat, value),
            Input::Equip { unit, ref item } => self.perform_equip(unit, item),
            Input::Unequip { unit, ref item } => self.perform_unequip(unit, item),
            Input::GrantAbility { unit, ref ability } => self.perform_grant_ability(unit, ability),
            Input::RevokeAbility { unit, ref ability } => self.perform_revoke_ability(unit, ability),
            Input::Transform { unit, ref form } => self.perform_transform(unit, Some(form)),
            Input::TransformBack { unit } => self.perform_transform(unit, None),
            Input::SetParam { unit, instance, ref param, value } => {
                self.perform_set_param(unit, instance, param, value)
            }
            Input::Halt { unit } => self.perform_halt(unit),
            Input::ReportHit { projectile, unit } => self.perform_report_hit(projectile, unit),
            Input::SetInitiative { ref order } => self.perform_set_initiative(order),
            Input::Bookmark { .. } => Ok(()),
        }
        .map(|()| Performed::Done)
    }
}

impl Input {
    /// Whether a battle's events are this call's, once it is made. If not, they are still those of an earlier one.
    pub fn has_events(&self, mode: Mode) -> bool {
        match self {
            Self::Submit { .. } => mode == Mode::Turns,
            Self::Queue { .. }
            | Self::Place { .. }
            | Self::SetMover { .. }
            | Self::SetControl { .. }
            | Self::SetTeamControl { .. }
            | Self::SetStances { .. }
            | Self::SetInitiative { .. }
            | Self::Bookmark { .. } => false,
            _ => true,
        }
    }

    /// The definition that it names, if it names one.
    pub(super) fn mention(&self) -> Option<(Kind, &str)> {
        match self {
            Self::Submit { ability, .. } | Self::Queue { ability, .. } => Some((Kind::Ability, ability)),
            Self::Spawn(spawn) => Some((Kind::Unit, &spawn.0.unit)),
            Self::Equip { item, .. } | Self::Unequip { item, .. } => Some((Kind::Item, item)),
            Self::GrantAbility { ability, .. } | Self::RevokeAbility { ability, .. } => {
                Some((Kind::Ability, ability))
            }
            Self::Transform { form, .. } => Some((Kind::Unit, form)),
            Self::Apply { effect, .. } => effect.0.mention(),
            _ => None,
        }
    }

    /// For a message, as in `the use of "bite" by "ana"`.
    pub(super) fn describe(&self, battle: &Battle) -> Message {
        let (kind, unit, name): (&str, Option<&u32>, &str) = match self {
            Self::Step => ("step", None, ""),
            Self::Submit { actor, ability, .. } | Self::Queue { actor, ability, .. } => {
                ("use", Some(actor), ability)
            }
            Self::EndTurn { unit } => ("end_turn", Some(unit), ""),
            Self::Walk { unit, .. } => ("walk", Some(unit), ""),
            Self::Answer { unit, .. } => ("answer", Some(unit), ""),
            Self::Apply { actor, .. } => ("apply", Some(actor), ""),
            Self::Spawn(spawn) => ("spawn", None, &spawn.0.unit),
            Self::Despawn { unit } => ("despawn", Some(unit), ""),
            Self::Place { unit, .. } => ("place", Some(unit), ""),
            Self::SetMover { unit, .. } => ("mover", Some(unit), ""),
            Self::SetControl { unit, .. } => ("control", Some(unit), ""),
            Self::SetTeamControl { team, .. } => ("team_control", None, team),
            Self::SetStances { team, .. } => ("stances", None, team),
            Self::SetBaseStat { unit, stat, .. } => ("stat", Some(unit), stat),
            Self::Equip { unit, item } => ("equip", Some(unit), item),
            Self::Unequip { unit, item: name } | Self::RevokeAbility { unit, ability: name } => {
                ("unequip", Some(unit), name)
            }
            Self::GrantAbility { unit, ability } => ("grant", Some(unit), ability),
            Self::Transform { unit, .. } | Self::TransformBack { unit } => ("transform", Some(unit), ""),
            Self::SetParam { unit, param, .. } => ("param", Some(unit), param),
            Self::Halt { unit } => ("halt", Some(unit), ""),
            Self::ReportHit { unit, .. } => ("hit", Some(unit), ""),
            Self::SetInitiative { .. } => ("initiative", None, ""),
            Self::Reload { .. } => ("reload", None, ""),
            Self::Bookmark { .. } => ("bookmark", None, ""),
        };
        let unit = unit.map(|&number| match battle.unit_numbered(number) {
            Ok(unit) => message!("unit_by_name", name = unit.name()),
            Err(_) => message!("unit_by_number", number),
        });
        message!("call", kind, unit, name)
    }
}
