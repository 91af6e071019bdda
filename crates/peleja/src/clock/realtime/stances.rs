//! How a stance changes what a unit's tactics would decide.

use super::Realtime;
use super::choice::Outlook;
use crate::content::model::{Side, Tactic, Targeting};
use crate::number::Number;
use crate::rules::{Engine, Fallible, Search, Space, View};
use crate::state::{Focus, Manner, Who};

impl<S: Space> Engine<'_, Realtime, S> {
    /// The first ability that the manner puts ahead of the unit's tactics and that it can use, range aside, with its target.
    #[inline(never)]
    pub(super) fn favoured_action(
        &mut self,
        actor: Who,
        manner: Manner,
        focus: Focus,
        walks: bool,
    ) -> Fallible<Option<(u32, Who)>> {
        let places = match manner {
            Manner::Favour(place) => place..place + 1,
            Manner::UseEverything => 0..self.world.state.profiles[actor].abilities,
            _ => return Ok(None),
        };
        self.first_usable(actor, places, focus, walks, None)
    }

    /// The first of those abilities that the unit can use, range aside, with its target. It has no row of tactics to
    /// keep a target in, so it looks anew each time.
    #[inline(never)]
    pub(super) fn first_usable(
        &mut self,
        actor: Who,
        places: impl Iterator<Item = u32>,
        focus: Focus,
        walks: bool,
        sight: Option<Number>,
    ) -> Fallible<Option<(u32, Who)>> {
        for place in places {
            let (id, ability) = self.ability_at(actor, place);
            if self.view().own_refusal(actor, ability, place)?.is_some() {
                continue;
            }
            let row = Tactic::plain(id, place);
            let range = if walks { None } else { self.view().range_of(actor, ability)? };
            let outlook = Outlook { within: range.into_iter().chain(sight).min(), walks };
            let mut target = self.focused_target(actor, &row, focus, outlook)?;
            if !target.is_somebody() {
                target = self.look(actor, &row, ability, outlook)?;
            }
            if target.is_somebody() {
                return Ok(Some((place, target)));
            }
        }
        Ok(None)
    }

    /// The enemy that a focus picks for a row, if it picks one.
    #[inline(never)]
    pub(super) fn focused_target(
        &mut self,
        actor: Who,
        tactic: &Tactic,
        focus: Focus,
        outlook: Outlook,
    ) -> Fallible<Who> {
        let ability = &self.content.abilities[tactic.ability];
        let state = &self.world.state;
        let within = outlook.within;
        let search = Search { seeker: actor, side: Side::Enemies, around: state.positions[actor], within };
        let accepts = |view: &View, unit| view.row_finds(actor, tactic, ability, outlook, unit);
        match focus {
            _ if !matches!(ability.targeting, Targeting::Enemy | Targeting::Point) => Ok(Who::NOBODY),
            Focus::Usual | Focus::At(_) => Ok(Who::NOBODY),
            Focus::Like(serial) => {
                let Some(kind) = state.with_serial(serial).map(|model| state.units[model].kind) else {
                    return Ok(Who::NOBODY);
                };
                self.nearest_passing(search, |view, unit| {
                    Ok(view.state.units[unit].kind == kind && accepts(view, unit)?)
                })
            }
            Focus::Weakest => {
                let within = self.view().range_of(actor, ability)?.into_iter().chain(within).min();
                let from = self.world.work.picked.len();
                self.gather(Search { within, ..search })?;
                self.keep_picked(from, accepts)?;
                Ok(self.world.state.weakest(self.world.work.picked.drain(from..)))
            }
        }
    }
}
