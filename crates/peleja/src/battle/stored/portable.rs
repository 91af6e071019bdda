//! The state with nothing derived in it, and nothing about where things are kept.
//!
//! One shape serves writing, which borrows the tables and allocates nothing, and reading, which owns its rows.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, Serializer};

use crate::content::model::Compiled;
use crate::ids::{DenseId, ResourceId};
use crate::number::Number;
use crate::point::Point;
use crate::state::*;

#[derive(Serialize, Deserialize)]
pub(in crate::battle) struct Portable<'a, Units, Extras, Flights, Errands> {
    pub progress: Progress,
    pub teams: Cow<'a, [Team]>,
    pub initiative: Cow<'a, [Who]>,
    pub orders: Cow<'a, [Order]>,
    pub units: Units,
    /// The extra numbers of each instance, unit by unit.
    pub extras: Extras,
    pub projectiles: Flights,
    pub errands: Errands,
}

pub(in crate::battle) type Owned = Portable<
    'static,
    Vec<WholeUnit<'static>>,
    Vec<Vec<Number>>,
    Vec<Pending<'static, Flight>>,
    Vec<Pending<'static, Errand>>,
>;

#[derive(Serialize, Deserialize)]
pub(in crate::battle) struct WholeUnit<'a> {
    pub row: Unit,
    pub profile: Profile,
    pub position: Point,
    pub luck: Luck,
    pub intent: Intent,
    pub activity: Activity,
    pub base_stats: Cow<'a, [Number]>,
    pub resources: Cow<'a, [Number]>,
    pub abilities: Cow<'a, [AbilityState]>,
    pub tactics: Cow<'a, [TacticState]>,
    pub statuses: Cow<'a, [Instance]>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::battle) struct Pending<'a, Row> {
    pub row: Row,
    pub scope: Option<Scope>,
    pub values: Cow<'a, [Number]>,
    pub pierced: Cow<'a, [Number]>,
}

/// Serialises as the `Vec` of what the function's iterator gives.
struct Listed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Listed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.0().count()))?;
        self.0().try_for_each(|item| list.serialize_element(&item))?;
        list.end()
    }
}

pub(in crate::battle) fn export<'a>(content: &'a Compiled, state: &'a State) -> impl Serialize + 'a {
    let extras = move |held: &Instance| {
        state.numbers.get(Run { start: held.extras, len: content.versions[held.version].summary.extras })
    };
    let flights = move || state.flights.iter().filter(|flight| !flight.deferred.finished);
    let errands = move || state.errands.iter().filter(|errand| !errand.deferred.finished);
    Portable {
        progress: state.progress,
        teams: Cow::Borrowed(&state.teams),
        initiative: Cow::Borrowed(&state.initiative),
        orders: Cow::Borrowed(&state.orders),
        units: Listed(move || state.everyone().map(move |unit| whole_unit(content, state, unit))),
        extras: Listed(move || state.everyone().flat_map(|unit| state.instances_of(unit)).map(extras)),
        projectiles: Listed(move || {
            flights().map(|flight| pending(state, *flight, &flight.deferred, flight.pierced))
        }),
        errands: Listed(move || {
            errands().map(|errand| pending(state, *errand, &errand.deferred, Run::default()))
        }),
    }
}

fn whole_unit<'a>(content: &Compiled, state: &'a State, unit: Who) -> WholeUnit<'a> {
    let (row, profile) = (state.units[unit], state.profiles[unit]);
    let kind = &content.kinds[row.kind];
    WholeUnit {
        row,
        profile,
        position: state.positions[unit],
        luck: state.luck[unit],
        intent: state.intents[unit],
        activity: state.activities[unit],
        base_stats: state.numbers.get(profile.overrides).into(),
        resources: (*state.resources)[state.resource_cell(unit, ResourceId::at(0))..][..state.resources_each]
            .into(),
        abilities: (*state.abilities)[row.first_ability as usize..][..kind.abilities.len()].into(),
        tactics: (*state.tactics)[row.first_tactic as usize..][..kind.tactics.len()].into(),
        statuses: state.instances_of(unit).into(),
    }
}

fn pending<'a, Row>(state: &'a State, row: Row, deferred: &Deferred, pierced: Run) -> Pending<'a, Row> {
    let scope = state.scopes.get(deferred.scope).first().copied();
    Pending {
        row,
        scope,
        values: state.numbers.get(deferred.values).into(),
        pierced: state.numbers.get(pierced).into(),
    }
}
