//! Working out `count`, `sum`, `lowest` and `highest`.

use crate::formula::{Aggregate, Among, Tally};
use crate::limits;
use crate::number::Number;
use crate::rules::{Fallible, Fault, Limit, OrOverflow, View};
use crate::state::{Camp, Scope, Who};

/// An aggregate's look at one unit.
pub(crate) struct Visit<'a> {
    unit: Who,
    outer: Option<&'a Visit<'a>>,
    /// The count of looks past which the outermost aggregate fails.
    last_look: u64,
}

impl View<'_> {
    /// Over nobody, each of them is 0.
    #[inline(never)]
    pub(super) fn aggregate(&self, aggregate: &Aggregate, scope: &Scope) -> Fallible<Number> {
        let state = self.state;
        let own_camp = || self.own_team(scope).map(|team| Some(state.camp(team)));
        let (camp, is_wanted) = match aggregate.among {
            Among::Allies => (own_camp()?, true),
            Among::Enemies => (own_camp()?, false),
            Among::Everyone => (None, false),
            Among::Team(team) => (Some(Camp::alone(team as u16)), true),
        };
        let living = state.globals.tallies.living;
        if aggregate.tally == Tally::Count && aggregate.filter.is_none() {
            let in_camp = camp.map_or(0, |camp| state.total_of(camp, |team| team.living));
            return Ok(if is_wanted { in_camp } else { living - in_camp }.into());
        }
        let allowed = self.looks.get() + limits::work_in_a_step(living).unsigned_abs();
        let last_look = self.visit.map_or(allowed, |outer| outer.last_look);
        self.look(living, last_look)?;
        if self.is_folding() {
            // One stat may have many influences that each look at everyone.
            let (depth, done) = self.nesting.get();
            self.nesting.set((depth, done.saturating_add(living / limits::LOOKS_FOR_ONE_WORK)));
        }
        let is_among = |unit: Who| {
            let row = &state.units[unit];
            camp.is_some_and(|camp| camp.has(row.team)) == is_wanted && !row.is_commander()
        };
        let mut result: Option<Number> = None;
        for unit in state.everyone().filter(|&unit| state.is_alive(unit) && is_among(unit)) {
            let visit = Visit { unit, outer: self.visit, last_look };
            let Some(value) = self.contribution(aggregate, &visit, scope)? else { continue };
            result = Some(match (result, aggregate.tally) {
                (None, _) => value,
                (Some(total), Tally::Count | Tally::Sum) => total.checked_add(value).or_overflow()?,
                (Some(lowest), Tally::Lowest) => lowest.min(value),
                (Some(highest), Tally::Highest) => highest.max(value),
            });
        }
        Ok(result.unwrap_or_default())
    }

    /// `None` if the unit is filtered out.
    fn contribution(&self, aggregate: &Aggregate, visit: &Visit, scope: &Scope) -> Fallible<Option<Number>> {
        let view =
            View { visit: Some(visit), nesting: self.nesting.clone(), looks: self.looks.clone(), ..*self };
        let passes = view.holds(&aggregate.filter, scope)?;
        let value = passes.then(|| view.value(&aggregate.value, scope)).transpose();
        self.nesting.set(view.nesting.get());
        self.looks.set(view.looks.get());
        value
    }

    fn look(&self, looks: u32, last_look: u64) -> Fallible {
        self.looks.set(self.looks.get() + u64::from(looks));
        if self.looks.get() > last_look { Err(Limit::Work.into()) } else { Ok(()) }
    }

    /// An influence that is evaluated for an aggregate counts as one of its looks.
    #[inline]
    pub(super) fn count_influence(&self) -> Fallible {
        self.visit.map_or(Ok(()), |visit| self.look(1, visit.last_look))
    }

    /// The unit of the aggregate that is so many out from the innermost.
    #[inline]
    pub(super) fn each(&self, outward: u32) -> Fallible<Who> {
        let mut visits = std::iter::successors(self.visit, |visit| visit.outer);
        visits.nth(outward as usize).map(|visit| visit.unit).ok_or(Fault::NoUnit)
    }
}
