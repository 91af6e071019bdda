//! Listens to battles, and counts what each unit does.

mod events;
mod row;
mod shields;
mod state;

pub(crate) use row::{HEALTH, Row};
pub(crate) use state::Recorder;

use peleja::{Battle, Error, Outcome};

impl Recorder<'_> {
    /// Plays a battle that has just been set up. One that fails is counted up to the step that failed.
    pub fn follow(&mut self, battle: &mut Battle) -> Result<Outcome, Error> {
        self.begin(battle);
        let ending = battle.run_for(self);
        (0..self.row_of.len()).for_each(|unit| self.count_the_rest(unit));
        ending
    }
}
