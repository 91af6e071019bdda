//! The battle at the table: it plays on to the next decision, and logs each command.

use peleja::{Battle, Control, Detail, Error, EventKind, Progress, Session, Unit, UnitId};

use super::campaign::Journey;
use super::log::{Log, StoredLog};
use super::notes::{Notes, PlaySettings};
use super::words::Words;
use crate::language::spoken;

#[derive(Clone)]
pub struct Encounter {
    pub battle: Battle,
    pub settings: PlaySettings,
    pub journey: Option<Journey>,
    /// The command under way, and what has come of it so far.
    command: String,
    pub log: Log,
    /// Why the next step fails, if it does.
    pub step_error: Option<String>,
}

impl Encounter {
    /// Before its first round, with everyone played by hand.
    pub fn new(mut battle: Battle, journey: Option<Journey>, words: Words) -> Result<Self, Error> {
        battle.start_recording()?;
        let mut encounter = Self { journey, ..Self::resumed(battle, PlaySettings::default(), words) };
        for unit in encounter.battle.units().map(|unit| unit.id()).collect::<Vec<_>>() {
            encounter.battle.set_control(unit, Control::Host)?;
        }
        Ok(encounter)
    }

    /// `battle` must be recording.
    pub fn resumed(mut battle: Battle, settings: PlaySettings, words: Words) -> Self {
        battle.set_detail(Detail::Explanations);
        let failure = if battle.steps() > 0 { battle.clone().step().err() } else { None };
        let step_error = failure.map(|error| error.text(words.0));
        Self { battle, settings, journey: None, command: String::new(), log: Log::new(words), step_error }
    }

    /// The campaign's, if it is part of one.
    pub fn seed(&self) -> u64 {
        self.journey.as_ref().map_or(self.battle.seed(), |journey| journey.campaign.seed())
    }

    /// Marks the start of a command.
    pub fn begin(&mut self, command: &str) {
        self.command = command.into();
        self.log.quote(command);
    }

    /// The session's frame for the command that has been played, and what it told.
    pub fn take_command(&mut self) -> (Vec<u8>, StoredLog) {
        let notes = Notes::of(&self.command, &self.settings, &self.log, self.journey.as_ref());
        let told = self.log.stored();
        self.log.clear();
        (Session::take_command(&mut self.battle, notes), told)
    }

    /// The unit whose turn waits for the game master.
    pub fn waiting(&self) -> Option<Unit<'_>> {
        let waits = |unit: &Unit| unit.is_alive() && unit.control() == Control::Host;
        self.battle
            .acting()
            .filter(waits)
            .filter(|_| self.battle.outcome().is_none() && self.battle.question().is_none())
    }

    /// The [waiting](Self::waiting) unit, or why there is none.
    pub fn actor(&self, words: Words) -> Result<Unit<'_>, String> {
        self.waiting().ok_or_else(|| super::reports::nobody_acts(&self.battle, words))
    }

    /// Makes a call that has events. A unit that it summons is played as its summoner is.
    pub fn call<T>(&mut self, call: impl FnOnce(&mut Battle) -> Result<T, Error>) -> Result<T, Error> {
        let result = call(&mut self.battle)?;
        self.log.record(&self.battle);
        let summoned = self.battle.events().filter_map(|event| match event.kind {
            EventKind::Spawned { actor: Some(actor), target, .. } if target.is_alive() => {
                Some((target.id(), actor.control()))
            }
            _ => None,
        });
        for (unit, control) in summoned.collect::<Vec<_>>() {
            self.battle.set_control(unit, control)?;
        }
        Ok(result)
    }

    /// Plays on to a turn by hand, the end or a step that fails. With nobody by hand, it stops at each new round.
    pub fn play_on(&mut self) -> Result<(), Error> {
        let round = self.battle.round();
        self.step_error = None;
        loop {
            match self.call(Battle::step) {
                Ok(Progress::Running) => {}
                Ok(_) => return Ok(()),
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(error) => {
                    self.step_error = Some(error.text(spoken()));
                    return Ok(());
                }
            }
            if self.battle.events().any(|event| matches!(event.kind, EventKind::RoundStarted { .. })) {
                self.keep_order(&[])?;
                let by_hand =
                    self.battle.units().any(|unit| unit.is_alive() && unit.control() == Control::Host);
                if !by_hand && self.battle.round() > round {
                    return Ok(());
                }
            }
        }
    }

    /// Sorts those still to act by the order in the settings. Of `joining`, those with no turn in this round get one.
    pub fn keep_order(&mut self, joining: &[UnitId]) -> Result<(), Error> {
        if self.settings.order.is_empty() || self.battle.steps() == 0 {
            return Ok(());
        }
        let has_no_turn = |unit: &&UnitId| self.battle.initiative().all(|other| other.id() != **unit);
        let is_alive = |unit: &&UnitId| self.battle.unit(**unit).is_ok_and(|unit| unit.is_alive());
        let mut order: Vec<_> = self.battle.upcoming().map(|unit| unit.id()).collect();
        order.extend(joining.iter().filter(has_no_turn).filter(is_alive));
        order.sort_by_key(|&unit| self.place_in_order(unit));
        self.battle.set_initiative(&order)
    }

    fn place_in_order(&self, unit: UnitId) -> usize {
        self.settings.order.iter().position(|&number| number == unit.number()).unwrap_or(usize::MAX)
    }

    /// Everyone: this round's order, or the first round's before it starts, and then those with no turn in it.
    pub fn lineup(&self) -> Vec<Unit<'_>> {
        let mut order: Vec<_> = self.battle.initiative().map(|unit| unit.id()).collect();
        if self.battle.steps() == 0 {
            let mut ahead = self.battle.clone();
            order =
                ahead.step().map(|_| ahead.initiative().map(|unit| unit.id()).collect()).unwrap_or_default();
            order.sort_by_key(|&unit| self.place_in_order(unit));
        }
        let mut units: Vec<_> = self.battle.units().collect();
        units.sort_by_cached_key(|unit| {
            (!unit.is_alive(), order.iter().position(|&other| other == unit.id()).unwrap_or(usize::MAX))
        });
        units
    }
}
