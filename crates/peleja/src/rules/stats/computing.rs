//! Evaluating an effect's formulas, which may roll dice.

use super::formulas::fold_chain;
use crate::dice::Dice;
use crate::formula::Formula;
use crate::limits;
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, Fault, Space};
use crate::state::Scope;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Evaluates one of an effect's formulas, rolling the dice that it turns out to need.
    #[cfg_attr(for_speed, inline(always))]
    pub fn compute(&mut self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        match self.view().quick_value(formula, scope) {
            Some(value) => Ok(value),
            None => self.compute_in_full(formula, scope),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn compute_optional(&mut self, formula: &Option<Formula>, scope: &Scope) -> Fallible<Option<Number>> {
        match formula {
            None => Ok(None),
            Some(Formula::Constant(value)) => Ok(Some(*value)),
            Some(formula) => self.compute_in_full(formula, scope).map(Some),
        }
    }

    /// Dice among operators, as most are, are rolled where they are met.
    #[inline(never)]
    fn compute_in_full(&mut self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        match *formula {
            Formula::Chain(ref first, ref rest) => fold_chain(
                first,
                rest,
                #[cfg_attr(for_speed, inline(always))]
                |operand| match *operand {
                    Formula::Dice { dice, count: None, site } => self.roll_once(site, dice, scope),
                    _ => self.compute(operand, scope),
                },
            ),
            Formula::Dice { dice, count: None, site } => self.roll_once(site, dice, scope),
            _ => self.compute_by_trying(formula, scope),
        }
    }

    #[inline(never)]
    fn compute_by_trying(&mut self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        loop {
            let view = self.view();
            let result = view.evaluate(formula, scope);
            let (_, nested) = view.nesting.get();
            let looks = u32::try_from(view.looks.get()).unwrap_or(u32::MAX);
            let work = nested / limits::INFLUENCES_FOR_ONE_WORK + looks / limits::LOOKS_FOR_ONE_WORK;
            if work > 0 {
                self.spend(work)?;
            }
            match result {
                Err(Fault::Unrolled(site)) => self.roll_within(formula, site, scope)?,
                result => return result,
            };
        }
    }

    #[cold]
    fn roll_within(&mut self, formula: &Formula, wanted: u32, scope: &Scope) -> Fallible<Number> {
        let view = self.view();
        let mut dice = Err(Fault::Unrolled(wanted));
        formula.visit(&mut |node| match *node {
            Formula::Dice { dice: written, ref count, site } if site == wanted => {
                dice = view.counted_dice(written, count, scope)
            }
            _ => {}
        });
        self.roll_once(wanted, dice?, scope)
    }

    /// An effect's targets share the roll.
    #[cfg_attr(for_speed, inline(always))]
    fn roll_once(&mut self, site: u32, dice: Dice, scope: &Scope) -> Fallible<Number> {
        if let Some(total) = self.view().rolled(site, dice, scope) {
            return Ok(total);
        }
        let total = self.roll(scope, site, dice)?.into();
        self.world.work.rolls.push(((site, dice.count), total));
        Ok(total)
    }
}
