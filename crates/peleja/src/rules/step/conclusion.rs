//! The end of a step, and who has won.

use crate::content::model::{EndRule, Settings, Traits, Verdict};
use crate::formula::Formula;
use crate::number::Time;
use crate::rules::{Clock, Engine, Fallible, Fault, Record, Space, View};
use crate::state::*;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// What ends every step: whatever follows the state catches up, and the outcome is judged.
    #[cfg_attr(for_speed, inline(always))]
    pub fn conclude(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        let follows = self.content.traits.has_any(Traits::AURA | Traits::VOLATILE);
        let may_end = out_of_time || self.world.state.globals.tallies.teams_standing <= 1;
        if follows || may_end || !settings.endings.is_empty() {
            self.catch_up_and_judge(settings, out_of_time)?;
        }
        Ok(())
    }

    fn catch_up_and_judge(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        self.settle_auras()?;
        self.watch_volatile()?;
        let state = &self.world.state;
        if settings.endless || state.globals.steps == 0 {
            return Ok(());
        }
        let by_rule = match settings.endings.is_empty() {
            true => None,
            false => self.view().ending_by_rule(settings, C::played_until(self.content, state))?,
        };
        let last_side =
            || state.teams.iter().position(Team::stands).map(|team| settings.leader_of(team as u16));
        let ending = match by_rule {
            Some(ending) => ending,
            None if state.globals.tallies.teams_standing <= 1 => {
                last_side().map_or(Ending::Draw, Ending::Win)
            }
            None if out_of_time => Ending::Timeout,
            None => return Ok(()),
        };
        self.world.state.globals.ending = Some(ending);
        self.record(|_| Record::Ended(ending));
        Ok(())
    }
}

impl View<'_> {
    /// What the first of the scenario's `endings` that decides anything says, with the time before `until` played.
    #[inline(never)]
    pub fn ending_by_rule(&self, settings: &Settings, until: Time) -> Fallible<Option<Ending>> {
        for rule in settings.endings.iter().filter(|rule| rule.from.is_none_or(|from| from < until)) {
            match self.verdict(rule, settings)? {
                Some(Ending::Win(team)) => return Ok(Some(Ending::Win(settings.leader_of(team)))),
                Some(ending) => return Ok(Some(ending)),
                None => {}
            }
        }
        Ok(None)
    }

    fn verdict(&self, rule: &EndRule, settings: &Settings) -> Fallible<Option<Ending>> {
        match self.holds(&rule.when, &Scope::default()) {
            Ok(true) => {}
            // It reads a unit that has yet to be summoned, or has left.
            Ok(false) | Err(Fault::NoUnit | Fault::NoSummon) => return Ok(None),
            Err(fault) => return Err(fault),
        }
        Ok(match &rule.verdict {
            // Time alone wins nothing for a side that has fallen.
            Verdict::Winner(team) => {
                (rule.when.is_some() || self.state.side_stands(*team)).then_some(Ending::Win(*team))
            }
            Verdict::Most(measure) => self.leading_team(measure, settings)?.map(Ending::Win),
            Verdict::Draw => Some(Ending::Draw),
        })
    }

    /// Of the sides that stand, the one that is alone in having the most.
    fn leading_team(&self, measure: &Formula, settings: &Settings) -> Fallible<Option<u16>> {
        let state = self.state;
        let mut best = (None, None);
        let leaders = (0..state.teams.len() as u16).filter(|&team| settings.leader_of(team) == team);
        for team in leaders.filter(|&team| state.side_stands(team)) {
            let camp = state.camp(team);
            let members = state.everyone().filter(|&unit| camp.has(state.units[unit].team));
            let actor = members.min_by_key(|&unit| (!state.is_alive(unit), state.order_of(unit)));
            let amount = actor.map(|actor| self.value_for(measure, actor)).transpose()?;
            if amount >= best.0 {
                best = (amount, (amount > best.0).then_some(team));
            }
        }
        Ok(best.1)
    }
}
