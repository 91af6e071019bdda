//! What a host does to a battle from outside its rules.

use crate::content::model::{Control, Effect};
use crate::ids::{AbilityId, ItemId, KindId, StatId};
use crate::number::Number;
use crate::rules::{Arrival, Clock, Deed, Engine, Fallible, Loadout, Reached, Reason, Space};
use crate::state::{Decider, Home, Intent, Scope, Stance, Tagged, Who};

#[derive(Clone, Copy)]
pub(crate) enum Gear {
    Equip(ItemId),
    Unequip(ItemId),
    Grant(AbilityId),
    Revoke(AbilityId),
    /// `None` is back to its original definition.
    Transform(Option<KindId>),
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn spawn(&mut self, arrival: Arrival, stats: &[(StatId, Number)], loadout: &Loadout) -> Fallible {
        let unit = self.add_unit(arrival)?;
        self.shape(unit, stats, loadout)?;
        if self.world.state.globals.steps == 0 {
            self.count_at_start(unit);
        }
        self.enter(unit, loadout)
    }

    pub fn despawn(&mut self, unit: Who) -> Fallible {
        self.with_reactions(|engine| engine.dismiss(unit))
    }

    /// Sets a base stat in the middle of a battle, with all that follows from it.
    pub fn change_base_stat(&mut self, unit: Who, stat: StatId, value: Number) -> Fallible {
        let result = self
            .set_base_stat(unit, stat, value)
            .and_then(|()| self.with_reactions(|engine| engine.watch(unit)));
        self.blame(result, None, unit)
    }

    /// Sets one of an instance's params. Its shield and its strength were worked out when it was applied, and stay.
    pub fn set_param(&mut self, holder: Who, instance: u64, place: u32, value: Number) -> Fallible {
        let Some(row) = self.world.state.find_instance(holder, instance) else { return Ok(()) };
        self.world.state.set_extra(row, place, value);
        self.wake_up(holder);
        let result = self.with_reactions(|engine| engine.settle(holder, engine.status_at(row)));
        self.blame(result, None, holder)
    }

    /// Changes a unit's items, abilities or form, as its own deed.
    pub fn change_gear(&mut self, unit: Who, change: Gear) -> Fallible {
        let deed = Deed { actor: unit, target: unit, effect: Tagged::Host };
        let result = self.with_reactions(|engine| match change {
            Gear::Equip(item) => engine.equip_item(deed, item),
            Gear::Unequip(item) => engine.unequip_item(deed, item),
            Gear::Grant(ability) => engine.grant_ability(deed, ability),
            Gear::Revoke(ability) => engine.revoke_ability(deed, ability),
            Gear::Transform(form) => engine.transform(deed, form, None),
        });
        self.blame(result, None, unit)
    }

    /// A wind-up or a channel goes on. Whatever else the unit was about is for its new player to decide.
    pub fn set_control(&mut self, unit: Who, control: Control) {
        let state = &mut self.world.state;
        (state.units[unit].decider, state.profiles[unit].playouts) = Decider::of(control);
        self.call_for_review(self.world.state.units[unit].team, control);
        self.set_stance(unit, Stance::default());
    }

    /// For the units that the team has, and for those that join it.
    pub fn set_team_control(&mut self, team: u16, control: Control) {
        self.world.state.teams[usize::from(team)].control = control;
        self.call_for_review(team, control);
        for unit in self.world.state.everyone() {
            if self.kind(unit).autonomous {
                continue;
            } else if self.world.state.units[unit].team == team {
                self.set_control(unit, control);
            } else if self.world.state.home_team(unit) == team {
                self.world.state.profiles[unit].home = Some(Home { team, control });
            }
        }
    }

    /// Who plays a unit of that definition as it joins a team.
    pub fn control_on_joining(&self, kind: KindId, team: u16) -> Control {
        let of_the_team = self.world.state.teams[usize::from(team)].control;
        if self.content.kinds[kind].autonomous { Control::Tactics } else { of_the_team }
    }

    fn call_for_review(&mut self, team: u16, control: Control) {
        let state = &mut self.world.state;
        if Decider::of(control).0.is_player() {
            state.globals.tallies.has_players = true;
            state.globals.tallies.anyone_acts = true;
            state.teams[usize::from(team)].next_review = C::FACTS.is_realtime.then_some(state.globals.time);
        }
    }

    pub fn set_stance(&mut self, unit: Who, stance: Stance) {
        let state = &mut self.world.state;
        state.profiles[unit].stance = stance;
        if !state.intents[unit].is_busy() {
            state.intents[unit] = Intent::IDLE;
            self.world.work.disturbed = true;
        }
    }

    pub fn halt(&mut self, unit: Who) -> Fallible {
        if self.world.state.intents[unit].is_busy() {
            self.interrupt(unit, Reason::Constrained);
        }
        let state = &mut self.world.state;
        (state.units[unit].decider, state.profiles[unit].playouts) = Decider::of(Control::Host);
        state.profiles[unit].unscripted = true;
        state.orders.retain(|_, order| order.actor != unit);
        self.wake_up(unit);
        for row in 0..self.world.state.timed_effects.len() {
            let deferred = self.world.state.timed_effects[row].deferred;
            if deferred.actor == unit && !deferred.finished {
                self.finish_timed_effect(row);
            }
        }
        C::ground_projectiles(self, unit);
        Ok(())
    }

    /// Runs an effect that is in no file, as a direct action of `actor`.
    pub fn run_host_effect(&mut self, effect: &Effect, actor: Who, target: Who) -> Fallible {
        self.world.work.host_tags.clone_from(&effect.tags);
        let mut scope = Scope { effect: Tagged::Host, direct: true, ..Scope::of(actor, target) };
        self.run_effect(effect, &mut scope, Reached::One(target))
    }
}
