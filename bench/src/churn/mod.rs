//! Churn: a crowd whose four statuses keep ending and being applied again.

mod alchemy;
mod floor;
mod peleja;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::{Contender, Fact, Goal, Meter, Role, Row, Work};

const TICK_RATE: u32 = 30;
const LIFETIME_TICKS: u32 = 5 * TICK_RATE;
const HEALTH: u32 = 2_000;
const POISON_DAMAGE: u32 = 20;
/// Speeds are in millionths.
const BASE_SPEED: u32 = 2_000_000;

#[derive(Clone, Copy)]
pub struct Crowd {
    pub units: u32,
    pub seconds: u32,
}

pub fn row(crowd: Crowd) -> Row {
    Row {
        name: "churn".into(),
        unit: "unit-tick",
        meter: Meter::CpuTime,
        goal: Goal::TimesFaster { must: 8.0, aim: Some(20.0) },
        contenders: contenders(crowd, u64::from(crowd.units) * u64::from(crowd.last_tick() + 1)),
    }
}

pub fn memory_row(crowd: Crowd) -> Row {
    Row {
        name: "memory".into(),
        unit: "unit",
        meter: Meter::PeakHeap,
        goal: Goal::Cost { must: 1024.0, aim: Some(512.0) },
        contenders: contenders(crowd, crowd.units.into()),
    }
}

fn contenders(crowd: Crowd, count: u64) -> Vec<Contender> {
    vec![
        peleja::contender(crowd, count),
        Contender::new("bevy_alchemy", Role::Baseline, move || move || alchemy::play(crowd).work(count)),
        Contender::new("floor", Role::Floor, move || move || floor::play(crowd).work(count)),
    ]
}

impl Crowd {
    /// The workload as a Peleja scenario.
    pub fn scenario(self) -> String {
        let mut scenario: Value =
            serde_json::from_str(include_str!("../../content/churn.json")).expect("churn.json is JSON");
        let entries = self.staggers().zip(1..).map(|(stagger, number)| {
            json!({ "unit": format!("late_by_{stagger}"), "id": format!("dummy_{number}") })
        });
        for stagger in 1..=LIFETIME_TICKS {
            scenario["units"][format!("late_by_{stagger}")] =
                json!({ "extends": "dummy", "stats": { "stagger": stagger } });
        }
        scenario["max_seconds"] = self.seconds.into();
        scenario["teams"] = json!({ "crowd": entries.collect::<Value>() });
        scenario.to_string()
    }

    /// Ticks run from 0, in which the statuses are first applied, to this one inclusive.
    fn last_tick(self) -> u32 {
        self.seconds * TICK_RATE
    }

    /// For each unit, the ticks that its first poison lasts.
    fn staggers(self) -> impl Iterator<Item = u32> {
        let mut rng = Rng::with_seed(1);
        (0..self.units).map(move |_| rng.u32(1..=LIFETIME_TICKS))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Poison,
    Slow,
    Haste,
    Stun,
}

impl Status {
    const ALL: [Self; 4] = [Self::Poison, Self::Slow, Self::Haste, Self::Stun];

    /// In ticks. The script of `churn.json` computes the same.
    fn first_lifetime(self, stagger: u32) -> u32 {
        (stagger - 1 + 37 * self as u32) % LIFETIME_TICKS + 1
    }
}

/// How many of each status a unit has.
#[derive(Clone, Copy, Default)]
struct Held([u8; 4]);

impl Held {
    fn change(&mut self, status: Status, by: i8) {
        self.0[status as usize] = self.0[status as usize].wrapping_add_signed(by);
    }

    fn has(self, status: Status) -> bool {
        self.0[status as usize] > 0
    }

    fn speed(self) -> u32 {
        let slowed = if self.has(Status::Slow) { BASE_SPEED / 100 * 65 } else { BASE_SPEED };
        if self.has(Status::Haste) { slowed / 100 * 140 } else { slowed }
    }
}

/// Sums over all units: of health at the end, and of what was read after each tick.
#[derive(Default)]
struct Totals {
    health_lost: u64,
    speed_millionths: u64,
    free_to_act: u64,
}

impl Totals {
    fn work(self, count: u64) -> Work {
        let facts = vec![
            Fact::exact("health lost", self.health_lost),
            Fact::exact("sum of speeds, in millionths", self.speed_millionths),
            Fact::exact("unit-ticks free to act", self.free_to_act),
        ];
        Work { count, facts }
    }
}
