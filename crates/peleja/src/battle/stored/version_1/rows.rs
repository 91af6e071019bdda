//! What version 1 wrote with `postcard`, which knows fields and variants only by their order. None of it may change.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use crate::number::{Number, Time};
use crate::point::Point;

/// A place among the units, or `u32::MAX` for nobody.
pub(super) type Who = u32;

#[derive(Deserialize)]
pub(super) struct Bundle {
    pub entry: String,
    pub files: BTreeMap<String, Arc<[u8]>>,
    pub includes: BTreeMap<(String, String), Vec<String>>,
    pub overrides: Vec<(String, String)>,
    pub built_in: String,
}

#[derive(Deserialize)]
pub(super) struct Origins {
    pub revisions: Vec<Bundle>,
    pub blueprint: Blueprint,
}

#[derive(Deserialize)]
pub(super) enum Blueprint {
    Scenario {
        revisions: u32,
    },
    Custom {
        mode: Mode,
        max_rounds: u32,
        max_seconds: Time,
        host_moves: bool,
        endless: bool,
        teams: Vec<String>,
    },
}

#[derive(Deserialize, PartialEq)]
pub(super) enum Mode {
    Turns,
    Realtime,
}

#[derive(Deserialize)]
pub(super) struct Save {
    pub origins: Origins,
    pub labels: BTreeMap<u32, String>,
    pub state: State,
}

#[derive(Deserialize)]
pub(super) struct State {
    pub seed: u64,
    pub steps: u64,
    pub round: u32,
    pub time: Time,
    pub ending: Option<Ending>,
    pub turn: Turn,
    pub script_next: u32,
    pub last_instance: u64,
    pub last_deferred: u64,
    pub next_serial: u32,
    pub departures: u32,
    /// How many units each team had at the start.
    pub teams: Vec<u32>,
    pub initiative: Vec<Who>,
    pub orders: Vec<Order>,
    pub units: Vec<Unit>,
    /// For each instance, unit by unit: its params, its shield and its strength if it has them, and the clocks of
    /// its intervals after the first.
    pub extras: Vec<Vec<Number>>,
    pub projectiles: Vec<Pending<Flight>>,
    pub timed_effects: Vec<Pending<TimedEffect>>,
}

#[derive(Deserialize)]
pub(super) enum Ending {
    Win(u16),
    Draw,
    Timeout,
}

#[derive(Deserialize)]
pub(super) enum Phase {
    StartRound,
    NextTurn,
    Acting,
}

#[derive(Deserialize)]
pub(super) struct Turn {
    pub phase: Phase,
    pub next: u32,
    pub unit: Who,
    /// Main and utility.
    pub actions: [u16; 2],
    pub extra_attack: bool,
    pub actions_taken: u32,
    pub last_instance: u64,
    pub script_next: u32,
}

#[derive(Deserialize)]
pub(super) struct Order {
    pub actor: Who,
    pub ability: u32,
    pub target: Who,
    pub point: Option<Point>,
}

#[derive(Deserialize)]
pub(super) enum Life {
    Alive,
    Dead,
    Awaited,
    Gone,
}

#[derive(Deserialize)]
pub(super) enum Doing {
    Nothing,
    Following,
    Approaching,
    WindingUp,
    Channelling,
}

/// When it is due or, while it is paused, minus the work that is left.
pub(super) type Countdown = Number;

#[derive(Deserialize)]
pub(super) struct Unit {
    pub kind: u32,
    pub team: u16,
    pub life: Life,
    pub by_host: bool,
    pub serial: u32,
    pub extra_actions: [u16; 2],
    pub life_change: Time,
    pub summoned: bool,
    pub stripped: bool,
    pub unscripted: bool,
    pub position: Point,
    pub luck: u64,
    /// Critical, chance, dice and choice.
    pub draws: [u32; 4],
    pub doing: Doing,
    pub target: Who,
    pub range: Number,
    pub place: u32,
    pub pulse: u16,
    pub at_point: bool,
    pub point: Point,
    pub timer: Countdown,
    pub free_since: Time,
    pub attack_rate: Number,
    /// Pairs of a stat's number and its value.
    pub base_stats: Vec<Number>,
    /// One for each resource of the content, below 0 if the unit lacks it.
    pub resources: Vec<Number>,
    /// Each with the charges that it has spent.
    pub abilities: Vec<(Countdown, u32)>,
    /// Each row's target, and when it looks again.
    pub tactics: Vec<(Who, Time)>,
    pub statuses: Vec<Instance>,
}

#[derive(Deserialize)]
pub(super) enum Given {
    ByEffect,
    AtStart,
    AsItem,
    ByAura,
}

#[derive(Deserialize)]
pub(super) struct Instance {
    pub id: u64,
    pub version: u32,
    pub source: Who,
    pub ends: Number,
    pub pulse: Time,
    pub applied_at: Time,
    pub applied_step: u64,
    pub stacks: u32,
    pub custom_data: u32,
    pub active: bool,
    pub given: Given,
}

#[derive(Deserialize)]
pub(super) struct Pending<Row> {
    pub id: u64,
    pub effect: u32,
    pub actor: Who,
    pub target: Who,
    _finished: bool,
    pub row: Row,
    pub scope: Option<Scope>,
    pub values: Vec<Number>,
    pub pierced: Vec<Number>,
}

#[derive(Deserialize)]
pub(super) struct Flight {
    pub from: Point,
    pub to: Point,
    pub length: Number,
    pub flown_before: Number,
    pub swept: Number,
    pub speed: Number,
    pub radius: Number,
    pub launched_at: Time,
}

#[derive(Deserialize)]
pub(super) struct TimedEffect {
    pub point: Point,
    pub radius: Number,
    pub beat: Time,
    pub ends: Time,
    pub pulse: u32,
}

#[derive(Deserialize)]
pub(super) enum Tagged {
    Nothing,
    Effect(u32),
    Ability(u32),
    Host,
}

#[derive(Deserialize)]
pub(super) struct Scope {
    pub actor: Who,
    pub target: Who,
    pub holder: Who,
    pub source: Who,
    pub other: Who,
    pub anchor: Who,
    _effect: Tagged,
    pub instance: u64,
    pub duration: Number,
    pub stacks: u32,
    pub jump: u16,
    pub repetition: u16,
    pub pulse: u32,
    pub cause: Tagged,
    pub amount: Number,
    pub detail: Number,
    pub critical: bool,
    pub event_is_direct: bool,
    pub point: Point,
    pub center: Option<Point>,
    pub direct: bool,
    pub aimed: bool,
}

#[derive(Deserialize)]
pub(super) struct Replay {
    pub origins: Origins,
    pub seed: u64,
    pub entries: Vec<Entry>,
}

#[derive(Deserialize)]
pub(super) struct Entry {
    pub input: Input,
    pub succeeded: bool,
    _checksum: u64,
}

#[derive(Deserialize)]
pub(super) enum Input {
    Step,
    Submit {
        actor: u32,
        ability: String,
        target: Aimed,
        rolls: Vec<u32>,
        critical: Option<bool>,
        reaching: Option<Vec<u32>>,
    },
    EndTurn(u32),
    Apply {
        actor: u32,
        target: Aimed,
        effect: Effect,
    },
    Spawn {
        unit: String,
        team: String,
        name: Option<String>,
        at: Point,
        stats: Vec<(String, Number)>,
    },
    Despawn(u32),
    Place(u32, Point),
    Control(u32, Control),
    SetBaseStat(u32, String, Number),
    Halt(u32),
    ReportHit(u64, u32),
    SetInitiative(Vec<u32>),
    Reload(Vec<Bundle>),
    Queue {
        actor: u32,
        ability: String,
        target: Aimed,
    },
    Bookmark(String),
}

#[derive(Deserialize)]
pub(super) enum Aimed {
    Serial(u32),
    Point(Point),
}

#[derive(Deserialize)]
pub(super) enum Control {
    Tactics,
    Host,
}

#[derive(Deserialize)]
pub(super) enum Effect {
    Ability(String),
    Damage(Number, String),
    Heal(Number),
    ModifyResource(String, Number),
    ApplyStatus(String, Option<u32>, Option<Number>),
    ModifyStatus(String, Option<u32>, Option<Number>),
    RemoveStatus(String),
    Revive(Option<Number>),
    Hazard(Number, String),
}
