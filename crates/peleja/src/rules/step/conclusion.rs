//! The end of a step, and who has won.

use crate::content::model::{Settings, Traits};
use crate::rules::{Clock, Engine, Fallible, Record, Space};
use crate::state::*;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// What ends every step: whatever follows the state catches up, and the outcome is judged.
    #[inline(always)]
    pub fn conclude(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        let follows = self.content.traits.has_any(Traits::AURA | Traits::VOLATILE);
        if follows || out_of_time || self.world.state.progress.tallies.teams_standing <= 1 {
            self.catch_up_and_judge(settings, out_of_time)?;
        }
        Ok(())
    }

    fn catch_up_and_judge(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        self.settle_auras()?;
        self.watch_volatile()?;
        let state = &self.world.state;
        if settings.endless
            || (state.progress.tallies.teams_standing > 1 && !out_of_time)
            || state.progress.steps == 0
        {
            return Ok(());
        }
        let verdict = match state.progress.tallies.teams_standing {
            0 | 1 => state
                .teams
                .iter()
                .position(Team::stands)
                .map_or(Verdict::Draw, |team| Verdict::Win(team as u16)),
            _ => Verdict::Timeout,
        };
        self.world.state.progress.verdict = Some(verdict);
        self.record(|_| Record::Ended(verdict));
        Ok(())
    }
}
