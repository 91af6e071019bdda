//! Raid as content, played as a simulator plays it: one battle, reset for each seed and run to its end.

use peleja::{Battle, Content, Detail, EventKind};

use super::{Outcome, SCENARIO, play_all};
use crate::harness::{Contender, Role};

pub(super) fn contender(battles: u64) -> Contender {
    Contender::new("peleja", Role::Subject, move || {
        let content = Content::from_json(SCENARIO).expect("raid.json loads");
        let mut battle = Battle::new(&content, 0).expect("the raid can be set up");
        // With events off nothing counts the actions, so they are counted here, outside the timing.
        let actions: Vec<u32> = (0..battles).map(|seed| count_actions(&mut battle, seed)).collect();
        battle.set_detail(Detail::Off);
        move || {
            play_all(battles, |seed| {
                battle.reset(seed).and_then(|()| battle.run()).expect("the raid plays");
                let mut health = [0; 5];
                for (left, unit) in health.iter_mut().zip(battle.units()) {
                    *left = (unit.health().millionths() / 1_000_000) as i32;
                }
                Outcome { actions: actions[seed as usize], health }
            })
        }
    })
}

fn count_actions(battle: &mut Battle, seed: u64) -> u32 {
    let mut actions = 0;
    battle.reset(seed).expect("the raid can be set up");
    while battle.outcome().is_none() {
        battle.step().expect("the raid plays");
        actions +=
            battle.events().filter(|event| matches!(event.kind, EventKind::Used { .. })).count() as u32;
    }
    actions
}
