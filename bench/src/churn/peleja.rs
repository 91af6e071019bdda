//! Churn as content, played as a game plays it: a step for each tick, and then the views.

use peleja::{Battle, Content, Detail, Stat};

use super::{Crowd, HEALTH, Totals};
use crate::harness::{Contender, Role};

pub(super) fn contender(crowd: Crowd, count: u64) -> Contender {
    Contender::new("peleja", Role::Subject, move || {
        let content = Content::from_json(&crowd.scenario()).expect("churn.json loads");
        move || play(&content, crowd).work(count)
    })
}

fn play(content: &Content, crowd: Crowd) -> Totals {
    let (mut battle, mut totals) =
        (Battle::new(content, 0).expect("the crowd can be set up"), Totals::default());
    battle.set_detail(Detail::Off);
    for _ in 0..=crowd.last_tick() {
        battle.step().expect("the tick plays");
        for unit in battle.units() {
            totals.speed_millionths +=
                unit.stat(Stat::MOVE_SPEED).expect("a speed can be read").millionths() as u64;
            totals.free_to_act += u64::from(unit.can_act());
        }
    }
    totals.health_lost =
        battle.units().map(|unit| u64::from(HEALTH) - (unit.health().millionths() / 1_000_000) as u64).sum();
    totals
}
