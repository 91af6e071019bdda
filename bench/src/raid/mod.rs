//! Raid: many short turn battles of four heroes against one enemy.

mod floor;
mod peleja;
mod weasel;

use fastrand::Rng;

use crate::harness::{Contender, Fact, Goal, Meter, Role, Row, Sample, Work};

/// The battle as a Peleja scenario.
pub const SCENARIO: &str = include_str!("../../content/raid.json");

/// Units are numbered in turn order: the heroes, then the enemy.
const ENEMY: usize = 4;
const HEALTH: [i32; 5] = [1_000, 1_000, 1_000, 1_000, 4_600];
const ATTACK: [i32; 5] = [100, 110, 90, 120, 260];
const BLEED_DAMAGE: i32 = 20;
const BLEED_TURNS: u32 = 3;

pub fn row(battles: u64) -> Row {
    Row {
        name: "raid".into(),
        unit: "action",
        meter: Meter::CpuTime,
        goal: Goal::TimesFaster { must: 10.0, aim: Some(25.0) },
        contenders: vec![
            peleja::contender(battles),
            Contender::new("weasel", Role::Baseline, move || move || play_all(battles, weasel::play)),
            Contender::new("floor", Role::Floor, move || move || play_all(battles, floor::play)),
        ],
    }
}

/// How one battle went.
struct Outcome {
    actions: u32,
    /// What each unit has left; 0 for the dead.
    health: [i32; 5],
}

/// Plays one battle for each seed.
fn play_all(battles: u64, mut play: impl FnMut(u64) -> Outcome) -> Work {
    let [mut actions, mut wins, mut damage]: [Sample; 3] = Default::default();
    for seed in 0..battles {
        let outcome = play(seed);
        actions.add(outcome.actions);
        wins.add(u32::from(outcome.health[ENEMY] == 0));
        damage.add((0..ENEMY).map(|hero| HEALTH[hero].abs_diff(outcome.health[hero])).sum());
    }
    let facts = vec![
        Fact::mean("actions a battle", &actions),
        Fact::mean("heroes' win rate", &wins),
        Fact::mean("health that the heroes lose", &damage),
    ];
    Work { count: actions.sum(), facts }
}

/// The damage of one attack, and whether it makes its target bleed.
#[inline]
fn roll_attack(attack: i32, rng: &mut Rng) -> (i32, bool) {
    let damage = if rng.u32(..100) < 10 { attack * 3 / 2 } else { attack };
    (damage, rng.u32(..100) < 25)
}

/// Whom `actor` attacks. At least one hero must be alive.
#[inline]
fn choose_target(actor: usize, health: &[i32; 5], rng: &mut Rng) -> usize {
    if actor != ENEMY {
        return ENEMY;
    }
    loop {
        let hero = rng.usize(..ENEMY);
        if health[hero] > 0 {
            return hero;
        }
    }
}

#[inline]
fn is_over(health: &[i32; 5]) -> bool {
    health[ENEMY] == 0 || health[..ENEMY] == [0; ENEMY]
}
