//! Listens to battles, and counts what each unit does.

mod events;
mod row;
mod shields;
mod state;

pub(crate) use row::{HEALTH, Row};
pub(crate) use state::Recorder;

use peleja::{Battle, Error, EventKind, Mode, Outcome, Progress};

impl Recorder<'_> {
    /// Plays a battle that has just been set up. One that fails is counted up to the step that failed.
    pub fn follow(&mut self, battle: &mut Battle) -> Result<Outcome, Error> {
        self.begin(battle);
        let ending = self.play_and_count(battle);
        (0..self.units_in_battle).for_each(|unit| self.count_elapsed(unit));
        ending
    }

    fn play_and_count(&mut self, battle: &mut Battle) -> Result<Outcome, Error> {
        let is_realtime = battle.mode() == Mode::Realtime;
        let has_auras = battle.content().has_auras();
        loop {
            let progress = battle.step()?;
            let mut starts_turn = false;
            for event in battle.events() {
                starts_turn |= matches!(event.kind, EventKind::TurnStarted { .. });
                self.count_event(&event.kind, battle);
            }
            if has_auras && (is_realtime || starts_turn) {
                battle.units().for_each(|unit| self.refresh(unit));
            }
            match progress {
                Progress::Ended(outcome) => return Ok(outcome),
                Progress::Running => self.clock += u64::from(is_realtime || starts_turn),
                _ => return battle.run(),
            }
            // A constraint can have a condition, so no event tells when it starts to bind.
            if is_realtime {
                for unit in battle.units().filter(|unit| !unit.can_act() && unit.is_alive()) {
                    self.row(unit).tally.unable += 1;
                }
            }
        }
    }
}
