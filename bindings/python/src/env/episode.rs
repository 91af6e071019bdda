//! One battle, as a series of the agents' decisions.

use peleja::{Battle, Choice, Error, Number, Outcome, Progress, Stat, UnitId};

use super::actions::PASS;
use super::game::Game;
use super::observing::Observer;
use super::pacing::Pacing;
use super::slots::Slots;

/// A battle that never ends is cut short after so many stops in a row with nothing to decide.
const MOST_IDLE_STOPS: u32 = 10_000;

/// In the order of `OUTCOMES` in `peleja/env/_core.py`, after the one for an episode that goes on.
#[derive(Clone, Copy)]
pub enum Ending {
    Win = 1,
    Draw,
    Timeout,
    Illegal,
    Truncated,
}

#[derive(Clone, Copy)]
enum Stage {
    Deciding(UnitId),
    /// It ended before any decision. No library lets an episode begin at its end, so the first agent has to pass once.
    Foregone(Ending),
    Ended(Ending),
}

#[derive(Clone)]
pub struct Episode {
    pub battle: Battle,
    stage: Stage,
    /// The one that decides, or else the one that last did.
    pub agent: usize,
    steps: u64,
    slots: Slots,
    pacing: Pacing,
    choices: Vec<Choice>,
    /// The action that stands for each choice.
    numbers: Vec<Option<usize>>,
    /// The action to follow its tactics, if the deciding unit has it.
    follow_tactics: Option<usize>,
}

impl Episode {
    /// It has to be started.
    pub fn new(game: &Game) -> Self {
        Self {
            battle: game.battle.clone(),
            stage: Stage::Ended(Ending::Truncated),
            agent: 0,
            steps: 0,
            slots: game.slots.clone(),
            pacing: Pacing::default(),
            choices: Vec::new(),
            numbers: Vec::new(),
            follow_tactics: None,
        }
    }

    pub fn start(&mut self, game: &Game, seed: u64) -> Result<(), Error> {
        self.battle.reset(seed)?;
        for (team, control) in &game.controls {
            self.battle.set_team_control(team, *control)?;
        }
        (self.agent, self.steps, self.pacing) = (0, 0, Pacing::default());
        self.advance(game)?;
        if let Stage::Ended(ending) = self.stage {
            self.stage = Stage::Foregone(ending);
        }
        Ok(())
    }

    /// The next number up would give the episodes of a batch each other's battles.
    pub fn next_seed(&self) -> u64 {
        peleja::mix(self.battle.seed().wrapping_add(0x9e37_79b9_7f4a_7c15))
    }

    pub fn act(&mut self, game: &Game, action: usize) -> Result<(), Error> {
        let place = self.numbers.iter().position(|&number| number == Some(action));
        match (self.stage, place) {
            (Stage::Deciding(_), Some(place)) => self.battle.choose(&self.choices[place])?,
            (Stage::Deciding(unit), None) if self.follow_tactics == Some(action) => {
                self.pacing.lend(&mut self.battle, unit)?;
            }
            (stage, _) => {
                self.stage = Stage::Ended(match stage {
                    Stage::Foregone(ending) if action == PASS => ending,
                    _ => Ending::Illegal,
                });
                return Ok(());
            }
        }
        self.steps += 1;
        self.advance(game)?;
        if self.steps >= game.options.max_steps && self.ending().is_none() {
            self.stage = Stage::Ended(Ending::Truncated);
        }
        Ok(())
    }

    /// Plays on to a decision with more than one choice, or to the end.
    fn advance(&mut self, game: &Game) -> Result<(), Error> {
        let mut idle_stops = 0;
        let ending = loop {
            let progress = match game.cast.is_realtime {
                true => self.pacing.run(&mut self.battle, game.ticks_between_decisions)?,
                false => self.battle.run_to_decision()?,
            };
            match progress {
                Progress::Waiting(unit) if self.offer(game, unit)? => return Ok(()),
                Progress::Waiting(_) if !game.cast.is_realtime => self.battle.end_turn()?,
                Progress::Ended(Outcome::Win(_)) => break Ending::Win,
                Progress::Ended(Outcome::Draw) => break Ending::Draw,
                Progress::Ended(_) => break Ending::Timeout,
                Progress::Running if !game.cast.is_realtime => break Ending::Truncated,
                _ => {}
            }
            idle_stops += u32::from(self.battle.content().is_endless());
            if idle_stops > MOST_IDLE_STOPS {
                break Ending::Truncated;
            }
        };
        self.slots.seat(&self.battle, None);
        self.stage = Stage::Ended(ending);
        Ok(())
    }

    /// Makes it the unit's decision, unless all that it can do is to pass.
    fn offer(&mut self, game: &Game, id: UnitId) -> Result<bool, Error> {
        let Self { battle, choices, numbers, slots, .. } = self;
        battle.choices(id, choices)?;
        if game.options.every_cell {
            game.actions.widen(choices, id, battle, &game.cast)?;
        }
        let unit = battle.unit(id)?;
        self.follow_tactics = game.actions.follow_tactics.filter(|_| battle.question().is_none());
        let can_walk = || unit.can_move() && unit.stat(Stat::MOVE_SPEED).is_ok_and(|it| it > Number::ZERO);
        if choices.len() < 2 && !(self.follow_tactics.is_some() && can_walk()) {
            return Ok(false);
        }
        slots.seat(battle, Some(id));
        numbers.clear();
        for choice in choices.iter() {
            numbers.push(game.actions.number(choice, numbers, battle, &game.cast, slots));
        }
        self.agent = game.agents.iter().position(|&team| team == unit.team().index()).unwrap_or_default();
        self.stage = Stage::Deciding(id);
        Ok(true)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Stage::Ended(ending) = self.stage { Some(ending) } else { None }
    }

    /// Whether a unit has no columns, or a choice has no action.
    pub fn leaves_something_out(&self) -> bool {
        self.slots.is_crowded || self.numbers.contains(&None)
    }

    pub fn reward(&self, game: &Game, agent: usize) -> f32 {
        let has_won = || self.battle.teams().nth(game.agents[agent]).is_some_and(|team| team.has_won());
        match self.ending() {
            Some(Ending::Win) if has_won() => 1.0,
            Some(Ending::Win) => -1.0,
            Some(Ending::Illegal) if agent == self.agent => -1.0,
            _ => 0.0,
        }
    }

    /// `mask` must be all zeros. With no decision it has only the pass, since a learner cannot draw from an empty one.
    pub fn write_mask(&self, mask: &mut [i8]) {
        match self.stage {
            Stage::Deciding(_) => {
                self.numbers.iter().chain([&self.follow_tactics]).flatten().for_each(|&it| mask[it] = 1);
            }
            _ => mask[PASS] = 1,
        }
    }

    /// `values` must be all zeros.
    pub fn observe(&self, game: &Game, agent: usize, values: &mut [f32]) {
        let Self { battle, slots, .. } = self;
        let Some(team) = battle.teams().nth(game.agents[agent]) else { return };
        let decider = match self.stage {
            Stage::Deciding(unit) if agent == self.agent => Some(unit),
            _ => None,
        };
        Observer { battle, team, decider, cast: &game.cast, slots, columns: &game.columns }.write(values);
    }
}
