//! Battles that nobody wins.

use std::collections::VecDeque;

use peleja::{Effect, Mode, Setup, Spawn};

use super::*;

#[test]
fn nobody_wins_and_time_never_runs_out() {
    for scene in both() {
        let (mut battle, a, t) = start(&scene.set("ends", "never"));
        battle.step().unwrap();
        battle.apply(a, t, &Effect::damage(1000, "magic")).unwrap();
        battle.despawn(a).unwrap();
        let played = steps(&mut battle, 50);
        same!([played.ending(), played.count("ended"), battle.steps()], [[null, null], 0, 51]);
        refuses!(battle.run(), Error::NotNow(_), "never");
    }
}

/// A hundred units at a time, each of which poisons another and shoots at it before it is replaced.
struct Churn {
    battle: Battle,
    alive: VecDeque<UnitId>,
    spawns: [Spawn; 2],
    attack: Effect,
}

impl Churn {
    fn new(mode: Mode) -> Self {
        let attack = does([apply("poison"), homing([damage(1)]), delay(0.1, [damage(1)])]);
        let content =
            realtime(1).define("units", "imp", dummy(1000)).define("abilities", "attack", attack).content();
        let mut battle = Setup::new(mode, ["blue", "red"]).endless().start(&content, 1).unwrap();
        let spawns = ["blue", "red"].map(|team| Spawn::new("imp", team));
        let alive = (0..100).map(|place| battle.spawn(&spawns[place % 2]).unwrap()).collect();
        Self { battle, alive, spawns, attack: Effect::ability("attack") }
    }

    fn replace(&mut self, units: usize, named: bool) {
        for place in 0..units {
            let (leaver, spawn) = (self.alive.pop_front().unwrap(), &self.spawns[place % 2]);
            if place % 10 == 0 {
                self.battle.apply(leaver, self.alive[50], &self.attack).unwrap();
            }
            self.battle.despawn(leaver).unwrap();
            let newcomer = match named {
                true => self.battle.spawn(&spawn.clone().named(format!("after {}", leaver.number()))),
                false => self.battle.spawn(spawn),
            };
            self.alive.push_back(newcomer.unwrap());
            if place % 20 == 0 {
                self.battle.step().unwrap();
            }
        }
    }
}

#[test]
fn a_million_units_come_and_go_with_no_allocation_once_warm() {
    let mut churn = Churn::new(Mode::Realtime);
    let warming = allocation_counter::measure(|| churn.replace(10_000, false));
    let rest = allocation_counter::measure(|| churn.replace(990_000, false));
    assert!((1..500_000).contains(&warming.bytes_max), "{warming:?}");
    assert_eq!((rest.count_total, churn.battle.units().count()), (0, 100));
    assert_eq!(churn.alive[99].number(), 1_000_099);
}

#[test]
fn named_units_and_turns_stay_flat_too() {
    for mode in [Mode::Turns, Mode::Realtime] {
        let mut churn = Churn::new(mode);
        churn.replace(10_000, true);
        let saved = churn.battle.save().len();
        let rest = allocation_counter::measure(|| churn.replace(40_000, true));
        // One byte kept for each unit would be past this.
        assert!(rest.bytes_current < 30_000, "{rest:?}");
        assert!(churn.battle.save().len() < 2 * saved);
    }
}
