//! Units that stay in the battle at 0 health, for as long as a status lasts.

use crate::content::model::Traits;
use crate::ids::StatusId;
use crate::number::Number;
use crate::rules::{Application, Clock, Deed, Engine, Fallible, Loss, Space};
use crate::state::{Given, Incident, Scope, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    fn set_downed(&mut self, unit: Who, downed: bool) {
        self.tally(unit, -1);
        self.world.state.profiles[unit].downed = downed;
        self.tally(unit, 1);
    }

    /// The row of one of its `downed` statuses.
    fn lifeline(&self, unit: Who) -> Option<usize> {
        self.world.state.instance_rows(unit).find(|&row| self.status_at(row).downed)
    }

    #[inline]
    pub(super) fn is_holding_on(&self, unit: Who) -> bool {
        self.world.state.is_downed(unit) && self.lifeline(unit).is_some()
    }

    /// No immunity or `before` trigger keeps the status off.
    #[cold]
    pub(super) fn go_down(&mut self, status: StatusId, deed: Deed) -> Fallible {
        let version = self.content.statuses[status];
        let def = &self.content.versions[version];
        self.set_downed(deed.target, true);
        self.put_on(&Application {
            version,
            deed,
            stacks: def.default_stacks.max(1),
            duration: def.default_duration.unwrap_or(Number::NEVER),
            params: &[],
            values_at: 0,
            custom_data: None,
            given: Given::ByEffect,
            is_copy: false,
        })
    }

    /// For a unit that has health, whether or not it was down.
    #[cold]
    pub fn get_up(&mut self, unit: Who, helper: Who) -> Fallible {
        if !self.world.state.profiles[unit].downed {
            return Ok(());
        }
        self.set_downed(unit, false);
        let from = self.world.work.waiting.len();
        self.queue_instances(unit, Traits::CONSTRAINS);
        for place in (from..self.world.work.waiting.len()).rev() {
            let row = self.world.state.find_instance(unit, self.world.work.waiting[place].instance);
            if !row.is_some_and(|row| self.status_at(row).downed) {
                self.world.work.waiting.remove(place);
            }
        }
        self.remove_queued(from, Loss::Removed, &Scope::of(helper, unit))
    }

    /// A blow has landed on a unit with no health. Its death follows as any other does.
    #[cold]
    pub fn finish_off(&mut self, unit: Who) -> Fallible {
        while let Some(row) = self.lifeline(unit).filter(|_| self.world.state.profiles[unit].downed) {
            self.discard(unit, row)?;
        }
        Ok(())
    }

    /// A `downed` status has come, changed or gone.
    #[cold]
    pub fn check_lifeline(&mut self, unit: Who) -> Fallible {
        if self.world.state.profiles[unit].downed && self.lifeline(unit).is_none() {
            self.begin_death(unit, unit, &Incident::default())?;
        }
        Ok(())
    }
}
