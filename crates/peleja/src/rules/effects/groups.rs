//! Effects that only steer others: `repeat`, and groups with their named values.

use super::Reached;
use crate::content::model::{Effect, Group};
use crate::formula::Formula;
use crate::limits;
use crate::rules::{Clock, Engine, Fallible, Limit, Space};
use crate::state::Scope;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[inline(never)]
    pub fn run_repeatedly(
        &mut self,
        effect: &Effect,
        times: &Formula,
        scope: &mut Scope,
        reached: Reached,
    ) -> Fallible {
        self.face(scope, reached);
        let (times, outer) = (self.compute(times, scope)?.count(), scope.repetition);
        self.world.work.rolls.truncate(scope.rolls_at as usize);
        if times > limits::COUNT {
            return Err(Limit::Repeats.into());
        }
        for repetition in 0..times {
            scope.repetition = repetition as u16;
            self.run_once(effect, scope, reached)?;
        }
        scope.repetition = outer;
        Ok(())
    }

    #[inline(never)]
    pub fn run_group(
        &mut self,
        effect: &Effect,
        group: &Group,
        scope: &mut Scope,
        reached: Reached,
    ) -> Fallible {
        if reached.len() == 0 {
            return Ok(());
        }
        let values = self.world.work.values.len();
        scope.target = self.unit_at(reached, 0);
        self.bind(&group.once, scope)?;
        if group.each.is_empty() {
            self.run_branches(effect, group, scope, reached)?;
        } else {
            let shared = self.world.work.values.len();
            for place in 0..reached.len() {
                self.world.work.rolls.truncate(scope.rolls_at as usize);
                scope.target = self.unit_at(reached, place);
                let logged = self.world.log.records.len();
                self.bind(&group.each, scope)?;
                self.world.log.assign_rolls(logged, scope.target);
                self.run_branches(effect, group, scope, Reached::One(scope.target))?;
                self.world.work.values.truncate(shared);
            }
        }
        self.world.work.values.truncate(values);
        Ok(())
    }

    fn bind(&mut self, names: &[(Box<str>, Formula)], scope: &Scope) -> Fallible {
        for (_, formula) in names {
            let value = self.compute(formula, scope)?;
            self.world.work.values.push(value);
        }
        Ok(())
    }

    /// Judges every unit first, so that neither branch can change who takes the other.
    fn run_branches(
        &mut self,
        effect: &Effect,
        group: &Group,
        scope: &mut Scope,
        reached: Reached,
    ) -> Fallible {
        let from = self.world.work.picked.len();
        let mut failed = from;
        for place in 0..reached.len() {
            scope.target = self.unit_at(reached, place);
            C::regenerate_until_now(self, scope.target)?;
            if !self.can_reach(effect, scope) {
                continue;
            }
            if self.passes(effect, scope, reached)? {
                self.world.work.picked.insert(failed, scope.target);
                failed += 1;
            } else if !effect.otherwise.is_empty() {
                self.world.work.picked.push(scope.target);
            }
        }
        self.run_nested(group.effects, *scope, Reached::Picked(from as u32, failed as u32))?;
        self.run_nested(effect.otherwise, *scope, self.picked_since(failed))?;
        self.world.work.picked.truncate(from);
        Ok(())
    }
}
