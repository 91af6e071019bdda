//! Arena: two blocks of archers that walk up to each other and shoot, in real time.

mod archer;
mod bevy;
mod floor;
mod layout;
mod nearest;
mod peleja;

pub use layout::Layout;
use nearest::Search;
pub use peleja::{scale_row, snapshot_row};

use crate::harness::{Contender, Fact, Goal, Meter, Role, Row, Work};

pub const SECONDS: u32 = 60;
/// Past this many a side, a scan takes several times as long as the tree and is not run.
const LARGEST_SCAN: u32 = 500;
/// Decimals and floats round differently, which now and then changes who is nearest.
const TOLERANCE: f64 = 0.03;

/// Battles of one size, each with its own jitter, so that the processor cannot learn one by heart.
#[derive(Clone, Copy)]
pub struct Series {
    pub side: u32,
    pub battles: u64,
}

impl Series {
    pub fn layouts(self) -> Vec<Layout> {
        (0..self.battles).map(|seed| Layout::blocks(self.side, seed)).collect()
    }
}

pub fn row(series: Series) -> Row {
    let mut contenders = vec![
        peleja::contender(series),
        bevy::contender("bevy_ecs-tree", series, Search::Tree),
        floor::contender("floor-tree", series, Search::Tree),
    ];
    if series.side <= LARGEST_SCAN {
        contenders.push(bevy::contender("bevy_ecs-scan", series, Search::Scan));
        contenders.push(floor::contender("floor-scan", series, Search::Scan));
    }
    Row {
        name: format!("arena-{}", series.side),
        unit: "living unit-tick",
        meter: Meter::CpuTime,
        goal: Goal::TimesFaster { must: 1.5, aim: Some(3.0) },
        contenders,
    }
}

/// How one battle went.
struct Outcome {
    /// The units alive as each tick begins, summed.
    living_unit_ticks: u64,
    /// What the survivors have left, summed.
    health_left: u64,
}

/// A contender that plays the whole series in each round, with a player that `load` makes once.
fn contender<P>(
    name: &'static str,
    role: Role,
    series: Series,
    load: impl FnOnce() -> P + 'static,
) -> Contender
where
    P: FnMut(&Layout) -> Outcome + 'static,
{
    Contender::new(name, role, move || {
        let (layouts, mut play) = (series.layouts(), load());
        move || tally(series, layouts.iter().map(&mut play))
    })
}

fn tally(series: Series, outcomes: impl Iterator<Item = Outcome>) -> Work {
    let (mut count, mut health_lost) = (0, 0);
    for outcome in outcomes {
        count += outcome.living_unit_ticks;
        health_lost += u64::from(2 * series.side * archer::HEALTH) - outcome.health_left;
    }
    let facts = vec![
        Fact::near("living unit-ticks", count, TOLERANCE),
        Fact::near("health lost", health_lost, TOLERANCE),
    ];
    Work { count, facts }
}
