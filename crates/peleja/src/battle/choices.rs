//! A battle as a player sees it: a decision, its legal choices, and a fork to try them on.

use std::sync::Arc;

use super::{Aim, Battle, Error, Input, Progress, Rulings, UnitId};
use crate::clock::{Realtime, Turns};
use crate::content::model::Origin;
use crate::limits;
use crate::rules::{Fault, Move};
use crate::space::{Cells, Plane};
use crate::state::{Decider, Journaled, Who};

/// One thing that a unit can do at a decision.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// Whose choice it is.
    pub unit: UnitId,
    /// The id of the ability to use. With none, the unit walks to `point`; or else ends its turn or, in real time, waits.
    pub ability: Option<Arc<str>>,
    /// Whom the ability is used on.
    pub target: Option<UnitId>,
    /// On a map: the point that it is used on in place of a unit, or that the unit walks to.
    pub point: Option<crate::Point>,
    /// If it answers a [question](Battle::question), the place of its option. `ability` is then that option's id.
    pub answer: Option<u32>,
}

impl Battle {
    /// A copy with fresh luck, for trying things out. Its dice follow from `salt` and owe nothing to this battle's seed,
    /// where a clone would know every coming roll. What is public stays, such as the order of turns.
    ///
    /// Hidden cards are dealt again, but for those of the team whose turn it is. Outside a turn, the teams in which the host
    /// controls a unit keep theirs.
    ///
    /// This battle's handles work in it. It is not recording.
    #[must_use]
    pub fn fork(&self, salt: u64) -> Self {
        let mut fork = Self::unset(&self.content, self.blueprint.clone());
        self.fork_into(&mut fork, salt);
        fork
    }

    /// As [`Self::fork`], as a unit sees the battle: only its team keeps its hidden cards.
    ///
    /// # Errors
    /// If the handle is bad.
    pub fn fork_for(&self, unit: UnitId, salt: u64) -> Result<Self, Error> {
        Ok(self.fork_for_team(self.world.state.units[self.resolve(unit)?].team, salt))
    }

    pub(super) fn fork_for_team(&self, team: u16, salt: u64) -> Self {
        let mut fork = Self::unset(&self.content, self.blueprint.clone());
        self.fork_seen_by(&mut fork, salt, |other| other == team);
        fork
    }

    /// As [`Self::fork`], in place of another battle, whose memory it reuses.
    pub fn fork_into(&self, fork: &mut Self, salt: u64) {
        let state = &self.world.state;
        let is_the_hosts = |&unit: &Who| state.units[unit].decider == Decider::Host;
        let acting = self.asked().or(self.acting().map(|unit| unit.who)).map(|unit| state.units[unit].team);
        let mut sees = [false; limits::TEAMS];
        if state.anyone_has_cards() {
            let hosted = state.everyone().filter(|unit| acting.is_none() && is_the_hosts(unit));
            for team in hosted.map(|unit| state.units[unit].team).chain(acting) {
                sees[usize::from(team)] = true;
            }
        }
        self.fork_seen_by(fork, salt, |team| sees[usize::from(team)]);
    }

    fn fork_seen_by(&self, fork: &mut Self, salt: u64, sees: impl Fn(u16) -> bool) {
        if !Arc::ptr_eq(&fork.blueprint.scenario, &self.blueprint.scenario)
            || !std::ptr::eq(fork.content.compiled(), self.content.compiled())
        {
            *fork = Self::unset(&self.content, self.blueprint.clone());
        }
        fork.tag = self.tag;
        fork.labels.clone_from(&self.labels);
        fork.recording = None;
        fork.set_detail(self.detail);
        fork.world.work.no_shortcuts = self.world.work.no_shortcuts;
        fork.world.work.summon_rise.clone_from(&self.world.work.summon_rise);
        fork.touched = true;
        fork.deliberations.clear();
        fork.world.log.clear();
        fork.world.state.copy_from(&self.world.state);
        fork.pause = self.pause.as_ref().zip(self.asked()).map(|(pause, asked)| {
            let state = &self.world.state;
            let teams =
                (0..state.teams.len() as u16).filter(|&team| sees(team) || team == state.units[asked].team);
            Arc::new(pause.forked(salt, teams.collect()))
        });
        if fork.pause.is_none() {
            fork.world.state.forget_keys(salt, &mut fork.world.work.ranked);
            fork.world.state.salt_luck(salt);
            fork.world.state.redeal(salt, sees, &mut fork.world.work.redealt);
        }
        fork.world.state.commit();
        fork.world.work.now = fork.world.state.globals.time;
        fork.forget_derived();
    }

    /// Plays, with no events, until a unit that the host controls has a decision to make or the battle ends. It does not
    /// allocate, unless the battle grows or a unit searches.
    ///
    /// In turns that is the unit's turn, which may have come already. In real time it is the first tick from now on after
    /// which such a unit can use an ability.
    ///
    /// A battle that never ends stops after as long as its time limit would have been, and is then `Running`.
    ///
    /// # Errors
    /// As [`Self::step`].
    pub fn run_to_decision(&mut self) -> Result<Progress, Error> {
        let is_endless = self.blueprint.scenario.settings.endless;
        if !self.world.state.clock.is_realtime && !is_endless {
            return self.quietly(Self::play_until_waiting);
        }
        let last_moment = self.time().saturating_add(self.time_left());
        self.quietly(|battle| {
            while !is_endless || battle.time() <= last_moment {
                match battle.step()? {
                    Progress::Running => {}
                    stopped => return Ok(stopped),
                }
                let state = &battle.world.state;
                let is_the_hosts =
                    |&unit: &Who| state.clock.is_realtime && state.units[unit].decider == Decider::Host;
                for unit in state.everyone().filter(is_the_hosts) {
                    let mut can_act = false;
                    battle.for_each_move(unit, |legal| can_act |= legal != Move::PASS)?;
                    if can_act {
                        return Ok(Progress::Waiting(battle.handle(unit)));
                    }
                }
            }
            Ok(Progress::Running)
        })
    }

    /// Replaces what is in `choices` with all that a unit may do now, by the same rules as [`Self::check`]. They are in the
    /// order of its abilities and then of units, and the last is to end the turn. With no map it allocates only if `choices` must grow.
    ///
    /// There are none for a unit that is out of the fight or out of its turn. An ability that is aimed at a point is listed
    /// for each unit that it can be aimed at. On a map it is listed for a few good points, and so are a few walks;
    /// [`Self::destinations`] has them all. While there is a [question](Self::question), its answers are the only choices.
    ///
    /// # Errors
    /// If the handle is bad, or a formula fails.
    pub fn choices(&self, unit: UnitId, choices: &mut Vec<Choice>) -> Result<(), Error> {
        choices.clear();
        let actor = self.resolve(unit)?;
        if let Some(question) = self.question().filter(|_| self.asked() == Some(actor)) {
            choices.extend((0..question.options.len()).map(|option| self.answer_as_choice(actor, option)));
        }
        self.for_each_move(actor, |legal| choices.push(self.choice_of(actor, legal)))
    }

    pub(crate) fn for_each_move(&self, actor: Who, visit: impl FnMut(Move)) -> Result<(), Error> {
        let listed = match self.world.state.clock.is_realtime {
            _ if self.outcome().is_some() || self.pause.is_some() => Ok(()),
            true => self.view().for_each_move::<Realtime, Plane>(actor, true, visit),
            false => self.view().for_each_move::<Turns, Cells>(actor, true, visit),
        };
        listed.or_else(|(fault, origin): (Fault, Option<Origin>)| self.read(Err(fault), origin, actor))
    }

    #[inline]
    pub(crate) fn choice_of(&self, actor: Who, chosen: Move) -> Choice {
        let ability = self.world.state.abilities_of(actor).get(chosen.place as usize);
        let point = chosen.point(&self.world.state);
        Choice {
            point,
            unit: self.handle(actor),
            ability: ability.map(|ability| self.content.compiled().abilities.shared_name(ability.id)),
            target: (chosen.target.is_somebody() && point.is_none()).then(|| self.handle(chosen.target)),
            answer: None,
        }
    }

    /// Does what a choice says, as [`Self::submit`] or [`Self::end_turn`] would. Waiting in real time does nothing.
    ///
    /// # Errors
    /// As those.
    pub fn choose(&mut self, choice: &Choice) -> Result<(), Error> {
        if let Some(option) = choice.answer {
            return self.answer(choice.unit, option);
        }
        let actor = self.number_of(choice.unit)?;
        let unit = choice.target.map(|target| self.number_of(target)).transpose()?;
        let input = match (
            choice.ability.clone().zip(choice.point.map(Aim::Point).or(unit.map(Aim::Unit))),
            choice.point,
        ) {
            (Some((ability, target)), _) => {
                Input::Submit { actor, ability, target, rulings: Rulings::default() }
            }
            (None, Some(to)) => Input::Walk { unit: actor, to },
            (None, None) if self.world.state.clock.is_realtime => return Ok(()),
            (None, None) => Input::EndTurn { unit: actor },
        };
        self.perform(&input).map(drop)
    }
}
