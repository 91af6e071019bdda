//! Raid as a loop over two arrays.

use fastrand::Rng;

use super::{ATTACK, BLEED_DAMAGE, BLEED_TURNS, HEALTH, Outcome, choose_target, is_over, roll_attack};

pub(super) fn play(seed: u64) -> Outcome {
    let mut rng = Rng::with_seed(seed);
    let mut health = HEALTH;
    let mut bleed_turns = [0; HEALTH.len()];
    let mut actions = 0;
    loop {
        for actor in 0..HEALTH.len() {
            if bleed_turns[actor] > 0 {
                bleed_turns[actor] -= 1;
                health[actor] = (health[actor] - BLEED_DAMAGE).max(0);
            }
            let mut last_hurt = actor;
            if health[actor] > 0 {
                let target = choose_target(actor, &health, &mut rng);
                let (damage, bleeds) = roll_attack(ATTACK[actor], &mut rng);
                health[target] = (health[target] - damage).max(0);
                bleed_turns[target] = if bleeds { BLEED_TURNS } else { bleed_turns[target] };
                actions += 1;
                last_hurt = target;
            }
            if health[last_hurt] == 0 && is_over(&health) {
                return Outcome { actions, health };
            }
        }
    }
}
