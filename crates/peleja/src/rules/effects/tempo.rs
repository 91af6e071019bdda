//! The effects that change when a unit can act: cooldowns, charges and extra actions.

use crate::content::model::{Actions, ModifyCooldown};
use crate::formula::Formula;
use crate::limits;
use crate::rules::{Clock, Engine, Fallible, Limit, Space};
use crate::state::Scope;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn modify_cooldowns(&mut self, modify: &ModifyCooldown, scope: &Scope) -> Fallible {
        let (set, add) =
            (self.compute_optional(&modify.set, scope)?, self.compute_optional(&modify.add, scope)?);
        let (charges, unit) = (self.compute_optional(&modify.add_charges, scope)?, scope.target);
        for (place, &id) in (0..).zip(&self.kind(unit).abilities) {
            let ability = &self.content.abilities[id];
            if modify.ability.is_some_and(|wanted| wanted != id) || !modify.tags.accepts(&ability.tags) {
                continue;
            }
            if set.is_some() || add.is_some() {
                let left = set.unwrap_or_else(|| self.view().cooldown_left(unit, place));
                self.set_cooldown(unit, place, left.saturating_add(add.unwrap_or_default()));
            }
            if let Some((more, all)) = charges.zip(ability.charges) {
                let row = self.world.state.ability_row(unit, place);
                let spent = &mut self.world.state.abilities[row].charges_spent;
                *spent = (i64::from(*spent) - more.whole()).clamp(0, all.into()) as u32;
                self.rouse(unit);
            }
        }
        Ok(())
    }

    pub fn extra_action(&mut self, main: &Formula, utility: &Formula, scope: &Scope) -> Fallible {
        let (main, utility) = (self.compute(main, scope)?.count(), self.compute(utility, scope)?.count());
        if main.max(utility) > limits::COUNT {
            return Err(Limit::Actions.into());
        }
        C::grant_actions(self, scope.target, Actions { main: main as u16, utility: utility as u16 });
        Ok(())
    }
}
