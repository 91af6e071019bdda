//! The parts of choosing an action that both modes share: which targets a row accepts, and which it prefers.

use crate::content::model::{AbilityDef, Origin, Prefer, Tactic, Targeting, Traits};
use crate::formula::Formula;
use crate::ids::{DenseId, ResourceId};
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, Space, TargetFilter, View};
use crate::state::{BLOCK, Mark, Scope, State, Who, places_in};

/// A row of a unit's tactics, and the target that it has found.
#[derive(Clone, Copy)]
pub(crate) struct Choice<'a> {
    pub row: usize,
    pub tactic: &'a Tactic,
    pub target: Who,
}

/// What is left to ask about each of a row's candidates, once the formulas that do not read the target have been asked.
#[derive(Clone, Copy)]
pub(crate) struct Sieve<'a> {
    /// The ability is legal on every unit that it is meant for, range aside.
    pub is_always_legal: bool,
    pub when: Option<&'a Formula>,
}

impl State {
    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn matching_targets(&self, target_filter: TargetFilter) -> impl Iterator<Item = Who> {
        self.units
            .iter()
            .zip(0..)
            .filter(move |(unit, _)| target_filter.admit(unit))
            .map(|(_, index)| Who(index))
    }

    /// [`Self::matching_targets`], passing over the dead and the other side at no cost.
    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn for_each_target(&self, filter: TargetFilter, mut visit: impl FnMut(Who)) {
        let Some((camp, side)) = filter.among_the_living() else {
            return self.matching_targets(filter).for_each(visit);
        };
        for (block, rows) in self.units.chunks(BLOCK).enumerate() {
            for place in places_in(self.living_in(block, camp, side)) {
                // Of these, a filter turns away only some of those who hide.
                if !rows[place].traits.has_any(Traits::UNTARGETABLE) || filter.admit(&rows[place]) {
                    visit(Who::at(block * BLOCK + place));
                }
            }
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn weakest(&self, units: impl Iterator<Item = Who>) -> Who {
        units
            .min_by_key(|&unit| self.resources[self.resource_cell(unit, ResourceId::HEALTH)])
            .unwrap_or_default()
    }
}

impl View<'_> {
    /// What a row has to ask about each candidate, for a living actor with these traits. `None` if it would accept nobody.
    #[cfg_attr(for_speed, inline(always))]
    pub fn sieve<'t>(
        &self,
        actor: Who,
        traits: Traits,
        tactic: &'t Tactic,
        ability: &AbilityDef,
    ) -> Option<Sieve<'t>> {
        let mut sieve = Sieve { is_always_legal: false, when: tactic.when.as_ref() };
        if self.work.no_shortcuts {
            return Some(sieve);
        }
        if let Some(condition) = &ability.condition {
            match self.holds_for_all(condition, ability.condition_reads_target, actor) {
                Some(true) => {}
                Some(false) => return None,
                None => return Some(sieve),
            }
        }
        if let Some(when) = sieve.when {
            match self.holds_for_all(when, tactic.when_reads_target, actor) {
                Some(true) => sieve.when = None,
                Some(false) => return None,
                None => {}
            }
        }
        sieve.is_always_legal = ability.region.is_none()
            && matches!(ability.targeting, Targeting::Enemy | Targeting::Ally | Targeting::Oneself)
            && !traits.has_any(Traits::FORCES_TARGET);
        Some(sieve)
    }

    /// `None` if it has to be asked about each. One that fails is left to fail when there is somebody to ask it about.
    #[cfg_attr(for_speed, inline(always))]
    fn holds_for_all(&self, formula: &Formula, reads_target: bool, actor: Who) -> Option<bool> {
        if reads_target {
            return None;
        }
        let scope = Scope::of(actor, actor);
        self.on_a_copy(
            #[cfg_attr(for_speed, inline(always))]
            |view| view.evaluate(formula, &scope),
        )
        .ok()
        .map(Number::is_true)
    }

    #[inline(never)]
    fn highest(&self, formula: &Formula, actor: Who, candidates: &[Who]) -> Fallible<Who> {
        let mut scope = Scope { anchor: actor, ..Scope::of(actor, actor) };
        let mut best = (None, Who::NOBODY);
        for &candidate in candidates {
            scope.target = candidate;
            let score = Some(self.operand(formula, &scope)?);
            if score > best.0 {
                best = (score, candidate);
            }
        }
        Ok(best.1)
    }

    /// Whether a row's ability is legal on a unit, as far as both modes agree, and its `when` holds.
    #[cfg_attr(for_speed, inline(always))]
    pub fn row_accepts(
        &self,
        actor: Who,
        tactic: &Tactic,
        ability: &AbilityDef,
        target: Who,
    ) -> Fallible<bool> {
        if self.target_refusal(actor, ability, Mark::unit(target))?.is_some()
            || (ability.targeting == Targeting::Point && self.state.are_allies(actor, target))
        {
            return Ok(false);
        }
        let Some(when) = &tactic.when else { return Ok(true) };
        Ok(self.value(when, &Scope::of(actor, target))?.is_true())
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The best of the units picked since `from`, which are in battle order and which it takes off the stack.
    /// By default that is the one with the least health.
    #[cfg_attr(for_speed, inline(always))]
    pub fn preferred_target(&mut self, from: usize, prefer: &Prefer, actor: Who) -> Fallible<Who> {
        let candidates = &self.world.work.picked[from..];
        let chosen = match (candidates, prefer) {
            ([], _) => Who::NOBODY,
            ([only], Prefer::Default | Prefer::Random) => *only,
            (_, Prefer::Random) => {
                let place = self.choose(actor, candidates.len() as u64);
                self.world.work.picked[from + place as usize]
            }
            (_, Prefer::Default) => self.world.state.weakest(candidates.iter().copied()),
            (_, Prefer::Highest(formula)) => self.view().highest(formula, actor, candidates)?,
        };
        self.world.work.picked.truncate(from);
        Ok(chosen)
    }

    /// Goes down a unit's tactics to the first row that it `may_take` and for which `target_of` finds a target. Among neighbours
    /// with weights it draws one, unless `committed` is one of them and still has a target.
    #[cfg_attr(for_speed, inline(always))]
    pub fn first_row<'t>(
        &mut self,
        actor: Who,
        tactics: &'t [Tactic],
        committed: Option<usize>,
        may_take: impl Fn(&Self, &Tactic) -> bool,
        mut target_of: impl FnMut(&mut Self, usize, &Tactic) -> Fallible<Who>,
    ) -> Fallible<Option<Choice<'t>>> {
        for (row, tactic) in tactics.iter().enumerate() {
            if tactic.weight.is_some() {
                let mut target_of = |engine: &mut Self, row, tactic: &Tactic| {
                    if may_take(engine, tactic) { target_of(engine, row, tactic) } else { Ok(Who::NOBODY) }
                };
                return self.first_row_with_weights(actor, tactics, row, committed, &mut target_of);
            } else if !may_take(self, tactic) {
                continue;
            }
            let target = target_of(self, row, tactic);
            let target = self.blame(target, Some(Origin::Ability(tactic.ability)), actor)?;
            if target.is_somebody() {
                return Ok(Some(Choice { row, tactic, target }));
            }
        }
        Ok(None)
    }

    #[cold]
    #[inline(never)]
    fn first_row_with_weights<'t>(
        &mut self,
        actor: Who,
        tactics: &'t [Tactic],
        from: usize,
        committed: Option<usize>,
        target_of: &mut impl FnMut(&mut Self, usize, &Tactic) -> Fallible<Who>,
    ) -> Fallible<Option<Choice<'t>>> {
        let mut drawn = None;
        let mut total = 0_u64;
        let mut kept = false;
        for (row, tactic) in tactics.iter().enumerate().skip(from) {
            let weight = self.view().optional_for(&tactic.weight, actor)?;
            if weight.is_none() && drawn.is_some() {
                break;
            }
            if kept || weight.is_some_and(|weight| weight <= Number::ZERO) {
                continue;
            }
            let target = target_of(self, row, tactic);
            let target = self.blame(target, Some(Origin::Ability(tactic.ability)), actor)?;
            match weight {
                _ if !target.is_somebody() => {}
                None => return Ok(Some(Choice { row, tactic, target })),
                Some(weight) => {
                    // Each row replaces the choice so far with its share of the weight so far.
                    total = total.saturating_add(weight.0 as u64);
                    kept = committed == Some(row);
                    if kept || drawn.is_none() || self.is_chosen(actor, weight.0 as u64, total) {
                        drawn = Some(Choice { row, tactic, target });
                    }
                }
            }
        }
        Ok(drawn)
    }
}
