//! The actions of a turn: script entries first, then the host or the unit's tactics.

use std::borrow::Cow;

use super::Turns;
use super::targets::{Decision, Slots};
use crate::content::model::{AbilityDef, Origin, Scenario, ScriptAction, Slot, Tactic, UnitDef};
use crate::limits;
use crate::map::Cell;
use crate::rules::{Choice, Engine, Fallible, Known, Limit, Move, Space, View, World};
use crate::state::{Mark, Order, Phase, Turn, Unit, Who};

/// Which of a turn's actions an ability would use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spending {
    ExtraAttack,
    Main,
    Utility,
    /// None that the clock counts.
    Nothing,
}

impl View<'_> {
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn spending(
        &self,
        actor: Who,
        ability: &AbilityDef,
        target: Who,
    ) -> Fallible<Option<Spending>> {
        if self.slots_of_extra_attack() & ability.slot_bit != 0 && self.outpaces(actor, target)? {
            return Ok(Some(Spending::ExtraAttack));
        }
        Ok(self.ordinary_spending(ability))
    }

    /// Whether the turn has an action left for the ability on some target.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn might_afford(&self, ability: &AbilityDef) -> bool {
        (self.affordable_slots() | self.slots_of_extra_attack()) & ability.slot_bit != 0
    }

    /// The [bits](AbilityDef::slot_bit) of the abilities that the turn has an ordinary action left for.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn affordable_slots(&self) -> u8 {
        const MAIN: u8 = Slot::Offensive.bit() | Slot::Defensive.bit();
        let left = self.state.globals.turn.actions;
        Slot::NONE_BIT
            | if left.main > 0 { MAIN } else { 0 }
            | if left.utility > 0 { Slot::Utility.bit() } else { 0 }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn ordinary_spending(&self, ability: &AbilityDef) -> Option<Spending> {
        let left = self.state.globals.turn.actions;
        match ability.slot {
            _ if ability.is_slotless => Some(Spending::Nothing),
            Slot::Utility => (left.utility > 0).then_some(Spending::Utility),
            Slot::Offensive | Slot::Defensive => (left.main > 0).then_some(Spending::Main),
        }
    }
}

impl View<'_> {
    /// The place of the next script entry for the unit whose turn it is.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn next_scripted(&self, scenario: &Scenario) -> Option<usize> {
        let globals = &self.state.globals;
        let from = globals.turn.script_next as usize;
        let unit = globals.turn.unit;
        if from >= scenario.script.len() {
            return None;
        }
        let rest = &scenario.script[from..];
        let profile = &self.state.profiles[unit];
        let end = globals.time.saturating_add(self.content.rules.round_seconds);
        let place = rest
            .iter()
            .take_while(|entry| entry.due < end)
            .position(|entry| entry.actor == profile.serial)?;
        (!profile.unscripted).then_some(from + place)
    }

    /// The unit whose turn it is, if `matters` to the caller and the next step is its own to choose.
    #[cfg_attr(for_speed, inline(always))]
    pub fn chooser(&self, scenario: &Scenario, matters: impl FnOnce(&Unit) -> bool) -> Option<Who> {
        let Turn { phase, unit, .. } = self.state.globals.turn;
        let chooses = phase == Phase::Acting
            && matters(&self.state.units[unit])
            && self.refusal_for_any_ability::<Turns>(unit).is_none()
            && self.next_scripted(scenario).is_none();
        chooses.then_some(unit)
    }
}

impl<'a, S: Space> Engine<'a, Turns, S> {
    /// Tells whether there was one to take.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn take_action(&mut self, actor: Who, kind: &UnitDef) -> Fallible<bool> {
        if self.world.state.globals.tallies.anyone_shows_intent
            || self.world.state.space.counts_cells
            || !self.view().places_ahead_of_tactics(actor).is_empty()
        {
            let chosen = self.move_by_tactics(actor)?;
            return if chosen == Move::PASS {
                Ok(false)
            } else {
                self.make_move(actor, chosen).map(|()| true)
            };
        }
        // A turn nearly always ends for want of actions, which is quicker to find out than anything else.
        let slots = self.slots_left(actor);
        let World { state, work, .. } = &*self.world;
        if slots.open & kind.slots_of_tactics == 0 && !work.no_shortcuts && !state.anyone_has_cards() {
            return Ok(false);
        }
        self.follow_tactics(actor, &kind.tactics, slots)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn follow_tactics(&mut self, actor: Who, tactics: &[Tactic], slots: Slots) -> Fallible<bool> {
        let decision = Decision { actor: self.world.state.actor(actor), may_walk: false, slots };
        let Some(Choice { tactic, target, .. }) = self.ask_tactics(&decision, tactics)? else {
            return Ok(false);
        };
        self.spend_and_release(actor, self.used_by(tactic), Mark::unit(target))?;
        Ok(true)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn ask_tactics<'t>(
        &mut self,
        decision: &Decision,
        tactics: &'t [Tactic],
    ) -> Fallible<Option<Choice<'t>>> {
        let actor = decision.actor.who;
        let row = self.first_row(
            actor,
            tactics,
            None,
            #[cfg_attr(for_speed, inline(always))]
            |engine, tactic| engine.may_take(decision, tactic.slot_bit, tactic.place),
            #[cfg_attr(for_speed, inline(always))]
            |engine, _, tactic| engine.target_of_row(decision, tactic),
        );
        self.blame(row, None, actor)
    }

    /// What a unit's tactics would have it do. It uses up the luck that they would.
    pub fn move_by_tactics(&mut self, actor: Who) -> Fallible<Move> {
        if self.world.state.space.counts_cells {
            let chosen = self.move_on_map(actor);
            return self.blame(chosen, None, actor);
        }
        Ok(self.row_by_tactics(actor, false)?.map_or(Move::PASS, |(row, target)| Move::on(row.place, target)))
    }

    /// The row that a unit takes, or one that stands for its plan or an ability that it has gained, with the target.
    pub(super) fn row_by_tactics(
        &mut self,
        actor: Who,
        may_walk: bool,
    ) -> Fallible<Option<(Cow<'a, Tactic>, Who)>> {
        if let Some((row, target)) = self.planned_row(actor, may_walk)? {
            return Ok(Some((Cow::Owned(row), target)));
        }
        for place in self.view().places_ahead_of_tactics(actor) {
            let row = Tactic::plain(self.ability_at(actor, place).0, place);
            let target = self.target_for(actor, &row, may_walk);
            let target = self.blame(target, Some(Origin::Ability(row.ability)), actor)?;
            if target.is_somebody() {
                return Ok(Some((Cow::Owned(row), target)));
            }
        }
        let decision = self.begin_decision(actor, may_walk);
        let choice = self.ask_tactics(&decision, &self.kind(actor).tactics)?;
        Ok(choice.map(|Choice { tactic, target, .. }| (Cow::Borrowed(tactic), target)))
    }

    /// For a move that is known to be legal.
    pub fn make_move(&mut self, actor: Who, chosen: Move) -> Fallible {
        let mark = chosen.mark(&self.world.state);
        match mark.point.filter(|_| chosen.is_a_walk()) {
            Some(to) => self.walk_to(actor, Cell::of(to)),
            None if chosen == Move::PASS => self.end_turn(),
            None => self.spend_and_release(actor, self.known(actor, chosen.place), mark),
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn follow_script(&mut self, scenario: &Scenario, place: usize, actor: Who) -> Fallible {
        self.world.state.globals.turn.script_next = place as u32 + 1;
        let entry = &scenario.script[place];
        let mark = self.scripted_mark(scenario.script[place].target);
        match entry.action {
            ScriptAction::Walk(to) => self.walk_toward(actor, to),
            ScriptAction::Use(ability) => self.command(Order { actor, ability, mark }),
            ScriptAction::Effects(effects) => self.act(effects, actor, mark, false, 0),
        }
    }

    #[inline(never)]
    pub fn command(&mut self, order: Order) -> Fallible {
        match self.admit(order)? {
            Some(place) => self.spend_and_release(order.actor, self.known(order.actor, place), order.mark),
            None => Ok(()),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn spend_and_release(&mut self, actor: Who, ability: Known, mark: Mark) -> Fallible {
        let origin = Some(Origin::Ability(ability.id));
        if self.world.state.globals.turn.actions_taken >= limits::COUNT {
            return self.blame(Err(Limit::Actions.into()), origin, actor);
        }
        let is_card = self.world.state.holds_card(actor, ability.place);
        let spending = if is_card { Ok(None) } else { self.view().spending(actor, ability.def, mark.unit) };
        let spending = self.blame(spending, origin, actor)?;
        let turn = &mut self.world.state.globals.turn;
        turn.actions_taken += 1;
        turn.has_just_walked = false;
        match spending {
            Some(Spending::ExtraAttack) => turn.extra_attack = false,
            Some(Spending::Main) => turn.actions.main -= 1,
            Some(Spending::Utility) => turn.actions.utility -= 1,
            Some(Spending::Nothing) | None => {}
        }
        let logged = self.world.log.records.len();
        self.release(actor, ability, S::aim(&self.world.state, ability.def, mark))?;
        if spending == Some(Spending::ExtraAttack) {
            self.world.log.mark_extra_attack(logged);
        }
        Ok(())
    }
}
