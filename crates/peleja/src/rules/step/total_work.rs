//! The work of a whole battle. It is counted and never timed, so a battle is refused at the same step everywhere.

use crate::content::model::Settings;
use crate::interruption::is_interrupted;
use crate::limits;
use crate::rules::{Clock, Engine, Fallible, Fault, Limit, Space, View};

/// The limit and the host's wish to stop are looked at each time that the total passes a multiple of this power of two.
const WORK_BETWEEN_LOOKS: u64 = 4_096;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Adds what has been spent since the budget was granted, and 1 for the step itself.
    #[cfg_attr(for_speed, inline(always))]
    pub fn count_work(&mut self, settings: &Settings) -> Fallible {
        let before = self.world.state.globals.work;
        let after = before + 1 + (self.world.work.granted - self.world.work.budget) as u64;
        self.world.state.globals.work = after;
        if before ^ after < WORK_BETWEEN_LOOKS { Ok(()) } else { self.look_at_the_total(settings) }
    }

    #[cold]
    fn look_at_the_total(&self, settings: &Settings) -> Fallible {
        if self.view().most_work(settings).is_some_and(|most| self.world.state.globals.work > most) {
            return Err(Limit::TotalWork.into());
        }
        if is_interrupted() { Err(Fault::Interrupted) } else { Ok(()) }
    }

    /// A tick or a round goes over all that is in the battle. That counts for the total, and not against the step.
    #[inline]
    pub fn count_upkeep(&mut self) {
        let state = &self.world.state;
        let rows = state.units.len()
            + state.globals.tallies.flights as usize
            + state.globals.tallies.timed_effects as usize;
        self.world.work.granted += (rows as u64 / limits::ROWS_FOR_ONE_WORK) as i64;
    }

    /// In a round each unit may look at all the others. The limit allows for those that were there from the start.
    pub fn count_looks_of_newcomers(&mut self) {
        let tallies = &self.world.state.globals.tallies;
        let looks = i64::from(tallies.living.saturating_sub(tallies.at_start)) * i64::from(tallies.living);
        self.world.work.granted += looks / i64::from(limits::LOOKS_FOR_ONE_WORK);
    }
}

impl View<'_> {
    /// `None` if there is no limit.
    pub fn most_work(&self, settings: &Settings) -> Option<u64> {
        let for_units = limits::WORK_FOR_EACH_STARTING_UNIT * u64::from(self.state.globals.tallies.at_start);
        self.content.rules.max_work.or((!settings.endless).then_some(limits::WORK_IN_A_BATTLE + for_units))
    }
}
