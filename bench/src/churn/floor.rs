//! Churn as scans of arrays of deadlines.

use std::hint::black_box;

use super::{BASE_SPEED, Crowd, HEALTH, Held, LIFETIME_TICKS, POISON_DAMAGE, Status, TICK_RATE, Totals};

struct Units {
    held: Vec<Held>,
    speed: Vec<u32>,
    may_act: Vec<bool>,
}

impl Units {
    fn change(&mut self, unit: usize, status: Status, by: i8) {
        self.held[unit].change(status, by);
        self.speed[unit] = self.held[unit].speed();
        self.may_act[unit] = !self.held[unit].has(Status::Stun);
    }
}

pub(super) fn play(crowd: Crowd) -> Totals {
    let size = crowd.units as usize;
    let mut units =
        Units { held: vec![Held::default(); size], speed: vec![BASE_SPEED; size], may_act: vec![true; size] };
    let mut health = vec![HEALTH; size];
    let mut next_poison = vec![TICK_RATE; size];
    let mut ends: [Vec<u32>; 4] =
        Status::ALL.map(|status| crowd.staggers().map(|stagger| status.first_lifetime(stagger)).collect());
    for unit in 0..size {
        Status::ALL.into_iter().for_each(|status| units.change(unit, status, 1));
    }
    let mut totals = Totals::default();
    for tick in 0..=crowd.last_tick() {
        for (next, health) in next_poison.iter_mut().zip(&mut health) {
            let due = u32::from(*next == tick);
            *next += due * TICK_RATE;
            *health -= due * POISON_DAMAGE;
        }
        for (status, ends) in Status::ALL.into_iter().zip(&mut ends) {
            renew_due(ends, tick, |unit| {
                units.change(unit, status, -1);
                // Or the compiler would see that the two changes cancel.
                black_box(&mut units).change(unit, status, 1);
                if status == Status::Poison {
                    next_poison[unit] = tick + TICK_RATE;
                }
            });
        }
        totals.speed_millionths += units.speed.iter().map(|&speed| u64::from(speed)).sum::<u64>();
        totals.free_to_act += u64::from(units.may_act.iter().map(|&free| u32::from(free)).sum::<u32>());
    }
    totals.health_lost = health.iter().map(|&health| u64::from(HEALTH - health)).sum();
    totals
}

fn renew_due(ends: &mut [u32], tick: u32, mut renew: impl FnMut(usize)) {
    // Few are due, and a whole block is tested with a handful of vector instructions.
    const BLOCK: usize = 16;
    let mut renew_block = |first: usize, block: &mut [u32]| {
        for (offset, end) in block.iter_mut().enumerate().filter(|(_, end)| **end == tick) {
            *end += LIFETIME_TICKS;
            renew(first + offset);
        }
    };
    let (blocks, rest) = ends.as_chunks_mut::<BLOCK>();
    renew_block(blocks.len() * BLOCK, rest);
    for (index, block) in blocks.iter_mut().enumerate() {
        if block.iter().fold(false, |any, &end| any | (end == tick)) {
            renew_block(index * BLOCK, block);
        }
    }
}
