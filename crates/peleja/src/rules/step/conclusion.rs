//! The end of a step, and who has won.

use crate::content::model::{Settings, Traits};
use crate::rules::{Clock, Engine, Fallible, Record, Space};
use crate::state::*;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// What ends every step: whatever follows the state catches up, and the outcome is judged.
    #[inline(always)]
    pub fn conclude(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        let follows = self.content.traits.has_any(Traits::AURA | Traits::VOLATILE);
        if follows || out_of_time || self.world.state.globals.tallies.teams_standing <= 1 {
            self.catch_up_and_judge(settings, out_of_time)?;
        }
        Ok(())
    }

    fn catch_up_and_judge(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        self.settle_auras()?;
        self.watch_volatile()?;
        let state = &self.world.state;
        if settings.endless
            || (state.globals.tallies.teams_standing > 1 && !out_of_time)
            || state.globals.steps == 0
        {
            return Ok(());
        }
        let ending = match state.globals.tallies.teams_standing {
            0 | 1 => state
                .teams
                .iter()
                .position(Team::stands)
                .map_or(Ending::Draw, |team| Ending::Win(team as u16)),
            _ => Ending::Timeout,
        };
        self.world.state.globals.ending = Some(ending);
        self.record(|_| Record::Ended(ending));
        Ok(())
    }
}
