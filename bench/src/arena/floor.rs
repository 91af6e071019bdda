//! Arena as loops over plain arrays.

use super::archer::{Bow, DAMAGE, HEALTH, LAST_TICK, Point};
use super::nearest::{Finder, Search};
use super::{Layout, Outcome, Series};
use crate::harness::{Contender, Role};

pub(super) fn contender(name: &'static str, series: Series, search: Search) -> Contender {
    super::contender(name, Role::Floor, series, move || move |layout: &Layout| play(layout, search))
}

fn play(layout: &Layout, search: Search) -> Outcome {
    let side = layout.side();
    let mut position: Vec<Point> = layout.points().collect();
    // One more than there are units: a dead one, which is everyone's target at first.
    let mut health = vec![HEALTH; 2 * side];
    health.push(0);
    let mut target = vec![2 * side; 2 * side];
    let mut bow = vec![Bow::default(); 2 * side];
    let mut living: [Vec<usize>; 2] = [(0..side).collect(), (side..2 * side).collect()];
    let mut enemies = Finder::new(search);
    let mut shots: Vec<(Point, usize)> = Vec::new();
    let mut released = Vec::new();
    let mut walkers = Vec::new();
    let mut living_unit_ticks = 0;

    for tick in 0..=LAST_TICK {
        for team in 0..2 {
            living_unit_ticks += living[team].len() as u64;
            enemies.clear();
            for &unit in &living[team] {
                if health[target[unit]] == 0 {
                    bow[unit].lose_target();
                    target[unit] = enemies.nearest(position[unit], |list| {
                        list.extend(living[1 - team].iter().map(|&enemy| (position[enemy], enemy as u32)));
                    }) as usize;
                }
                let aim = position[target[unit]];
                let decision = bow[unit].act(tick, position[unit], aim);
                if decision.shoots {
                    released.push((position[unit], target[unit]));
                }
                if decision.walks {
                    walkers.push((unit, aim));
                }
            }
        }

        let mut anyone_died = false;
        shots.retain_mut(|(shot, victim)| {
            if health[*victim] == 0 {
                return false;
            }
            let hits = shot.fly(position[*victim]);
            if hits {
                health[*victim] = health[*victim].saturating_sub(DAMAGE);
                anyone_died |= health[*victim] == 0;
            }
            !hits
        });
        shots.append(&mut released);

        for (unit, aim) in walkers.drain(..) {
            if health[target[unit]] > 0 {
                position[unit].walk(aim);
            }
        }

        if anyone_died {
            living.iter_mut().for_each(|team| team.retain(|&unit| health[unit] > 0));
            if living.iter().any(Vec::is_empty) {
                break;
            }
        }
    }
    Outcome { living_unit_ticks, health_left: health.iter().map(|&health| u64::from(health)).sum() }
}
