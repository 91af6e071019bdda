//! Arena as content, played as a game plays it: a step for each tick, each of which could be undone.

use peleja::{Battle, Content, Detail, Snapshot};

use super::{Layout, Outcome, SECONDS, Series, tally};
use crate::harness::{Contender, Goal, Meter, Role, Row, Work};

fn load(layout: &Layout, seconds: u32) -> Content {
    Content::from_json(&layout.scenario(seconds)).expect("arena.json loads")
}

fn set_up(content: &Content) -> Battle {
    let mut battle = Battle::new(content, 0).expect("the arena can be set up");
    battle.set_detail(Detail::Off);
    battle
}

fn play(battle: &mut Battle) -> Outcome {
    let mut living_unit_ticks = 0;
    while battle.outcome().is_none() {
        living_unit_ticks += battle.teams().map(|team| u64::from(team.living())).sum::<u64>();
        battle.step().expect("the tick plays");
    }
    let health_left = battle.units().map(|unit| (unit.health().millionths() / 1_000_000) as u64).sum();
    Outcome { living_unit_ticks, health_left }
}

fn load_series(series: Series) -> Vec<Content> {
    series.layouts().iter().map(|layout| load(layout, SECONDS)).collect()
}

pub(super) fn contender(series: Series) -> Contender {
    Contender::new("peleja", Role::Subject, move || {
        let contents = load_series(series);
        move || tally(series, contents.iter().map(|content| play(&mut set_up(content))))
    })
}

/// The cost of a unit-tick with `side` units a side against that with a tenth as many.
pub fn scale_row(name: &str, layout: fn(u32) -> Layout, side: u32, seconds: u32) -> Row {
    let contender = |name, role, side| {
        Contender::new(name, role, move || {
            let content = load(&layout(side), seconds);
            move || Work { count: play(&mut set_up(&content)).living_unit_ticks, facts: Vec::new() }
        })
    };
    Row::against_a_tenth(name, "living unit-tick", side, 2.0, contender)
}

/// A snapshot and a restore against a tick, both over the whole length of the series' battles.
pub fn snapshot_row(series: Series) -> Row {
    const TICKS_BETWEEN_SAMPLES: u64 = 100;
    let ticks = Contender::new("a-tick", Role::Baseline, move || {
        let contents = load_series(series);
        let steps = |mut battle: Battle| {
            play(&mut battle);
            battle.steps()
        };
        move || Work { count: contents.iter().map(set_up).map(steps).sum(), facts: Vec::new() }
    });
    let snapshots = Contender::new("peleja", Role::Subject, move || {
        let mut samples = Vec::new();
        for mut battle in load_series(series).iter().map(set_up) {
            while battle.outcome().is_none() {
                battle.step().expect("the tick plays");
                samples.extend(
                    (battle.steps() % TICKS_BETWEEN_SAMPLES == TICKS_BETWEEN_SAMPLES / 2)
                        .then(|| battle.clone()),
                );
            }
        }
        let mut snapshot = Snapshot::default();
        move || {
            for battle in &mut samples {
                for _ in 0..TICKS_BETWEEN_SAMPLES {
                    battle.snapshot_into(&mut snapshot);
                    battle.restore(std::hint::black_box(&snapshot)).expect("it is the battle's own snapshot");
                }
            }
            Work { count: samples.len() as u64 * TICKS_BETWEEN_SAMPLES, facts: Vec::new() }
        }
    });
    Row {
        name: "snapshot".into(),
        unit: "snapshot and restore",
        meter: Meter::CpuTime,
        goal: Goal::TimesCost { must: 2.0, aim: None },
        contenders: vec![snapshots, ticks],
    }
}
