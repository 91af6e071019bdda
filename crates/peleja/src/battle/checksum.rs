//! The checksum: a hash of every row of the state, but for what is derived and where things are kept.
//!
//! It is taken from the rows themselves, so a new field cannot be forgotten. Definitions go by name, since the same
//! battle has other dense ids once a save has dropped a revision, or a replay what the battle cannot reach.

use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::Xxh3Default;

use super::Battle;
use super::questions::Pause;
use crate::content::model::Origin;
use crate::content::{Content, Defined, Definition};
use crate::ids::{EffectId, StatId};
use crate::number::Number;
use crate::point::Point;
use crate::rules::hash_name;
use crate::state::*;

impl Battle {
    /// A hash of the whole state, the same on every platform. Two battles of the same content with the same
    /// checksum will go on identically. It may change from one release to the next, and does not allocate.
    pub fn checksum(&self) -> u64 {
        checksum_of(&self.content, &self.world.state, self.pause.as_deref())
    }
}

pub(super) fn checksum_of(content: &Content, state: &State, pause: Option<&Pause>) -> u64 {
    let of_rows = hash_of(&rows(content, state));
    pause.map_or(of_rows, |pause| hash_of(&(of_rows, pause)))
}

pub(super) fn hash_of(value: &impl Serialize) -> u64 {
    let hashing = Hashing { hasher: Xxh3Default::new(), pending: [0; 256], len: 0 };
    postcard::serialize_with_flavor(value, hashing).unwrap_or_default()
}

/// Hashes bytes as `postcard` writes them, a few at a time, so it gathers them first.
struct Hashing {
    hasher: Xxh3Default,
    pending: [u8; 256],
    len: usize,
}

impl postcard::ser_flavors::Flavor for Hashing {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        if self.len >= self.pending.len() {
            self.hasher.update(&self.pending);
            self.len = 0;
        }
        self.pending[self.len] = byte;
        self.len += 1;
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.hasher.update(&self.pending[..self.len]);
        Ok(self.hasher.digest())
    }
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

#[derive(Serialize)]
struct Rows<'a, Orders, Units, Projectiles, TimedEffects> {
    globals: Globals,
    teams: &'a [Team],
    initiative: &'a [Who],
    orders: Orders,
    units: Units,
    projectiles: Projectiles,
    timed_effects: TimedEffects,
    /// A hash of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell_changes: Option<u64>,
}

#[derive(Serialize)]
struct UnitRows<'a, Stats, Statuses> {
    kind: &'a str,
    #[serde(skip_serializing_if = "is_default")]
    original_kind: Option<&'a str>,
    row: Unit,
    profile: Profile,
    position: Point,
    luck: Luck,
    intent: Intent,
    activity: Activity,
    #[serde(skip_serializing_if = "is_default")]
    course: Course,
    base_stats: Stats,
    /// A sum, which does not depend on their order.
    resources: u64,
    abilities: &'a [AbilityState],
    /// A hash of the names of those that it has gained.
    #[serde(skip_serializing_if = "is_default")]
    gained: u64,
    /// A hash of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<u64>,
    tactics: &'a [TacticState],
    statuses: Statuses,
}

#[derive(Serialize)]
struct InstanceRows<'a> {
    status: Definition<'a>,
    revision: u32,
    row: Instance,
    extras: &'a [Number],
    custom_data: Option<&'a serde_json::Value>,
}

#[derive(Serialize)]
struct PendingRows<'a, Row> {
    effect: EffectPlace<'a>,
    row: Row,
    scope: Option<Scope>,
    cause: Option<EffectPlace<'a>>,
    values: &'a [Number],
    pierced: &'a [Number],
}

#[derive(Serialize)]
struct EffectPlace<'a> {
    definition: Option<Definition<'a>>,
    revision: u32,
    /// Among the definition's effects.
    place: u32,
}

pub(super) fn rows<'a>(content: &'a Content, state: &'a State) -> impl Serialize + 'a {
    let flights = move || state.flights.iter().filter(|flight| !flight.deferred.finished);
    let timed_effects =
        move || state.timed_effects.iter().filter(|timed_effect| !timed_effect.deferred.finished);
    let nameless = |deferred| Deferred { effect: Default::default(), ..deferred };
    let order = |order: &Order| {
        (content.compiled().abilities.name(order.ability), Order { ability: Default::default(), ..*order })
    };
    let flight = move |flight: &Flight| {
        let row = Flight { deferred: nameless(flight.deferred), ..*flight };
        pending(content, state, row, &flight.deferred, flight.pierced)
    };
    let timed_effect = move |timed_effect: &TimedEffect| {
        let row = TimedEffect { deferred: nameless(timed_effect.deferred), ..*timed_effect };
        pending(content, state, row, &timed_effect.deferred, Run::default())
    };
    let change = |it: &CellChange| (it.cell, content.compiled().terrain_name(it.terrain), it.by);
    let changes = &state.cell_changes;
    Rows {
        cell_changes: (!changes.is_empty()).then(|| hash_of(&Listed(|| changes.iter().map(change)))),
        globals: state.globals,
        teams: &state.teams,
        initiative: &state.initiative,
        orders: Listed(move || state.orders.iter().map(order)),
        units: Listed(move || state.everyone().map(move |unit| unit_rows(content, state, unit))),
        projectiles: Listed(move || flights().map(flight)),
        timed_effects: Listed(move || timed_effects().map(timed_effect)),
    }
}

fn unit_rows<'a>(content: &'a Content, state: &'a State, unit: Who) -> impl Serialize + 'a {
    let content = content.compiled();
    let row = state.units[unit];
    let profile = state.profiles[unit];
    let kind = &content.kinds[row.kind];
    let base_stat = move |pair: &[Number]| (content.stats.name(StatId(pair[0].0 as u32)), pair[1]);
    let resources = state.resources_of(unit, content).map(|def| {
        let value = state.resource(unit, def.resource).unwrap_or(LACKED);
        let known = state.known_maximum(unit, def).map_or(0, |maximum| mix(maximum.0 as u64));
        mix(hash_name(content.resources.name(def.resource)) ^ value.0 as u64 ^ known)
    });
    let instance = move |held: &Instance| InstanceRows {
        status: content.definition(Defined::Version(held.version)),
        revision: content.versions[held.version].revision,
        row: Instance { version: Default::default(), custom_data: Default::default(), ..*held },
        extras: state
            .numbers
            .get(Run { start: held.extras, len: content.versions[held.version].summary.extras }),
        custom_data: content.custom_data.get(held.custom_data),
    };
    let gained = state.abilities_of(unit).iter().skip(kind.abilities.len());
    let card = |card: &'a Card| (content.abilities.name(card.ability), content.piles.name(card.pile), card);
    let cards = state.cards_of(unit);
    UnitRows {
        kind: content.kinds.name(row.kind),
        original_kind: profile.original_kind.map(|kind| content.kinds.name(kind)),
        row: Unit { kind: Default::default(), ..row },
        profile,
        position: state.positions[unit],
        luck: state.luck[unit],
        intent: state.intents[unit],
        activity: state.activities[unit],
        course: *state.course(unit),
        base_stats: Listed(move || state.numbers.get(profile.overrides).chunks_exact(2).map(base_stat)),
        resources: resources.fold(0, u64::wrapping_add),
        abilities: state.abilities_of(unit),
        gained: gained.fold(0, |all, row| mix(all ^ hash_name(content.abilities.name(row.id)))),
        cards: (!cards.is_empty()).then(|| hash_of(&Listed(|| cards.iter().map(card)))),
        tactics: &(*state.tactics)[row.first_tactic as usize..][..kind.tactics.len()],
        statuses: Listed(move || state.instances_of(unit).iter().map(instance)),
    }
}

fn pending<'a, Row>(
    content: &'a Content,
    state: &'a State,
    row: Row,
    deferred: &Deferred,
    pierced: Run,
) -> PendingRows<'a, Row> {
    let scope = state.scopes.get(deferred.scope).first();
    let cause = scope.and_then(|scope| match scope.incident.cause {
        Tagged::Effect(effect) => Some(place_of(content, effect)),
        Tagged::Ability(ability) => {
            let definition = content.compiled().definition_of(Origin::Ability(ability));
            Some(EffectPlace { definition, revision: 0, place: 0 })
        }
        Tagged::Nothing | Tagged::Host => None,
    });
    let nameless = |scope: &Scope| Scope {
        effect: Tagged::Nothing,
        incident: Incident { cause: Tagged::Nothing, ..scope.incident },
        ..*scope
    };
    PendingRows {
        effect: place_of(content, deferred.effect),
        row,
        scope: scope.map(nameless),
        cause,
        values: state.numbers.get(deferred.values),
        pierced: state.numbers.get(pierced),
    }
}

fn place_of(content: &Content, effect: EffectId) -> EffectPlace<'_> {
    let (revision, before) = super::stored::effects_before(content, effect);
    let definition = content.compiled().definition_of(content.compiled().effects[effect].origin);
    EffectPlace { definition, revision, place: before.len() as u32 }
}
