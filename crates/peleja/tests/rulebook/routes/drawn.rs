//! What holds of any battle on any map.

use super::*;

/// Walls, water, mud and smoke, with walkers, fliers, buildings, footwork, shots and walls that come and go.
fn drawn(seed: u64) -> (Scene, Vec<String>) {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut rows: Vec<Vec<char>> =
        (0..9).map(|_| (0..12).map(|_| char::from(b"..........##~,%"[dice.usize(..15)])).collect()).collect();
    let units = ["a", "b", "c", "d", "t", "u", "v", "w"];
    for (row, unit) in rows.iter_mut().zip(units) {
        row[dice.usize(..12)] = unit.chars().next().unwrap();
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let mut scene = on(8, &rows.iter().map(String::as_str).collect::<Vec<_>>())
        .rule("solid_units", dice.bool())
        .rule("tick_rate", [3, 20, 30][dice.usize(..3)]);
    for unit in units {
        let blow = [damage(300), homing([damage(300)]), linear("first", [damage(300)]).set("radius", 0.2)];
        let strike = does([blow[dice.usize(..3)].clone()]).set("range", dice.u8(..5)).set("cooldown", 0.7);
        let footwork = [
            json!([]),
            json!([]),
            json!([{"move": "keep_distance", "distance": 2}]),
            json!([{"when": "actor.health < 500", "move": "flee"}]),
            json!([{"move": "advance", "to": [dice.u8(..12), dice.u8(..9)]}]),
        ];
        let retarget = [json!({}), json!({}), json!({"every": 0.9}), json!({"when_hit": "retaliate"})];
        scene = scene
            .using(unit, unit, strike.set("windup", [0.0, 0.33][dice.usize(..2)]))
            .stat(unit, "move_speed", dice.u8(..5))
            .stat(unit, "radius", f64::from(dice.u8(..8)) / 10.0)
            .unit(
                unit,
                json!({"footwork": footwork[dice.usize(..5)], "retarget": retarget[dice.usize(..4)]}),
            );
    }
    let wall =
        effect("set_terrain").with(json!({"terrain": "wall", "at": [6, 4], "radius": 1, "duration": 2}));
    (scene.at(1.23, [wall]), rows)
}

/// Checks that a battle goes the same way as its copy, which is disturbed before each step.
fn goes_the_same(seed: u64, disturb: impl Fn(&mut Battle)) {
    let mut straight = drawn(seed).0.battle();
    let mut disturbed = straight.clone();
    while straight.outcome().is_none() {
        disturb(&mut disturbed);
        straight.step().unwrap();
        disturbed.step().unwrap();
        if straight.checksum() != disturbed.checksum() {
            panic!("seed {seed}, step {}: {:?}", straight.steps(), straight.difference(&disturbed));
        }
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("PELEJA_DRAWN_MAPS").map_or(30, |count| count.parse().unwrap())
}

#[test]
fn nobody_is_ever_in_a_wall() {
    for (scene, rows) in seeds().map(drawn) {
        let mut battle = scene.battle();
        while battle.outcome().is_none() {
            battle.step().unwrap();
            keeps_out_of(&battle, &rows, "#~");
        }
    }
}

#[test]
fn no_shortcut_changes_a_battle() {
    seeds().for_each(|seed| goes_the_same(seed, Battle::forbid_shortcuts));
}

#[test]
fn no_rollback_or_save_changes_a_battle() {
    let disturb = |battle: &mut Battle| match battle.steps() % 23 {
        5 => *battle = Battle::load(&battle.save()).unwrap(),
        9 | 20 => {
            let snapshot = battle.snapshot();
            (0..7).for_each(|_| drop(battle.step()));
            battle.restore(&snapshot).unwrap();
        }
        _ => {}
    };
    seeds().for_each(|seed| goes_the_same(seed, disturb));
}
