//! A battle's state as JSON.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{Battle, Card, Intention, Outcome, Projectile, Status, Team, Unit, Zone};
use crate::content::Definition;
use crate::content::model::Mode;
use crate::number::Number;
use crate::point::Point;
use crate::rules::Question;

/// Serialises pairs as a map as they come, so that a large battle is never held twice.
struct Entries<F>(F);

impl<F: Fn() -> I, I: Iterator<Item = (K, V)>, K: Serialize, V: Serialize> Serialize for Entries<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0())
    }
}

#[derive(Serialize)]
struct BattleState<'a, Units> {
    outcome: Option<Outcome>,
    winner: Option<Team<'a>>,
    round: u32,
    time: Number,
    hash: String,
    mode: Mode,
    seed: u64,
    steps: u64,
    units: Units,
    projectiles: Vec<Projectile<'a>>,
    zones: Vec<Zone<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<&'a Question>,
}

#[derive(Serialize)]
struct UnitState<'a, Resources, Stats, Abilities> {
    alive: bool,
    arrived: bool,
    number: u32,
    team: Team<'a>,
    unit: Definition<'a>,
    resources: Resources,
    stats: Stats,
    position: Point,
    statuses: Vec<StatusState<'a>>,
    abilities: Abilities,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<ItemState<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    downed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<Unit<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cards: Vec<Card<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    intent: Option<Intention<'a>>,
}

#[derive(Serialize)]
struct StatusState<'a> {
    instance_id: u64,
    status_id: Definition<'a>,
    stacks: u32,
    duration: Number,
    active: bool,
    source: Unit<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shield: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    custom_data: Option<&'a serde_json::Value>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    params: BTreeMap<&'a str, Number>,
}

#[derive(Serialize)]
struct ItemState<'a> {
    instance_id: u64,
    item: Definition<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shield: Option<Number>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    params: BTreeMap<&'a str, Number>,
}

#[derive(Serialize)]
struct AbilityState {
    cooldown: Number,
    charges: Option<u32>,
}

fn status_state(status: Status<'_>) -> StatusState<'_> {
    StatusState {
        instance_id: status.instance_id(),
        status_id: status.definition(),
        stacks: status.stacks(),
        duration: status.duration().unwrap_or(Number::MINUS_ONE),
        active: status.is_active(),
        source: status.source(),
        shield: status.shield(),
        custom_data: status.custom_data(),
        params: status.params().collect(),
    }
}

fn item_state(item: Status<'_>) -> ItemState<'_> {
    ItemState {
        instance_id: item.instance_id(),
        item: item.definition(),
        slot: item.slot(),
        shield: item.shield(),
        params: item.params().collect(),
    }
}

fn unit_state(unit: Unit<'_>) -> impl Serialize {
    let ability =
        |ability: super::Ability| AbilityState { cooldown: ability.cooldown(), charges: ability.charges() };
    UnitState {
        alive: unit.is_alive(),
        arrived: unit.has_arrived(),
        number: unit.id().number(),
        team: unit.team(),
        unit: unit.definition(),
        resources: Entries(move || unit.resources().map(|resource| (resource.name, resource.value))),
        stats: Entries(move || unit.stats()),
        position: unit.position(),
        statuses: unit.statuses().map(status_state).collect(),
        items: unit.item_instances().map(item_state).collect(),
        downed: unit.is_downed(),
        owner: unit.owner(),
        cards: unit.cards(),
        intent: unit.intent(),
        abilities: Entries(move || unit.abilities().map(move |own| (own.definition(), ability(own)))),
    }
}

impl Battle {
    /// The battle as it stands, for `serde_json`: what `peleja run --json` prints, without `events`.
    /// `outcome` is null while it is going on.
    pub fn state(&self) -> impl Serialize {
        BattleState {
            outcome: self.outcome(),
            winner: self.winner(),
            round: self.round(),
            time: self.time(),
            hash: format!("{:016x}", self.checksum()),
            mode: self.mode(),
            seed: self.seed(),
            steps: self.steps(),
            units: Entries(|| self.units().map(|unit| (unit, unit_state(unit)))),
            projectiles: self.projectiles().collect(),
            zones: self.zones().collect(),
            question: self.question(),
        }
    }
}
