//! Battles large enough for the spatial index, which must find what looking at everyone finds.

use peleja::{Battle, Content, EventKind, Stat, Unit};

use crate::harness::*;

/// Two sides of 80 at whole coordinates, so that ties are common. All hit from any distance, and some walk.
fn crowd(seed: u64, spacing: i64) -> Battle {
    let mut luck = fastrand::Rng::with_seed(seed);
    let mut side = |name: &str| -> Vec<Value> {
        let entry = |number| {
            let at = [(); 2].map(|()| luck.i64(-12..=12) * spacing);
            let stats = json!({"radius": luck.u8(0..2), "move_speed": luck.u8(0..2) * 4});
            let abilities = if number % 2 == 0 { ["snipe"] } else { ["chase"] };
            let resources = json!({"health": luck.u8(1..9)});
            json!({"id": format!("{name}{number}"), "at": at, "stats": stats, "resources": resources, "abilities": abilities})
        };
        (0..80).map(entry).collect()
    };
    let scenario = json!({
        "mode": "realtime",
        "max_seconds": 4,
        "abilities": {
            "snipe": {"cooldown": 0.2, "effects": [homing([damage(1)]).set("speed", 100_000)]},
            "chase": {"range": 0.5, "cooldown": 1, "effects": []},
        },
        "teams": {"red": side("r"), "blue": side("b")},
    });
    Battle::new(&Content::from_json(&scenario.to_string()).unwrap(), seed).unwrap()
}

/// The earliest of the living enemies whose edge is nearest, to the millionth.
fn nearest_enemy(battle: &Battle, seeker: Unit, fallen: &[u32]) -> Option<u32> {
    let reach = |unit: &Unit| {
        let (from, to) = (seeker.position(), unit.position());
        let squared =
            [(from.x, to.x), (from.y, to.y)].map(|(a, b)| i128::from(a.millionths() - b.millionths()).pow(2));
        let squared = squared[0] + squared[1];
        let distance = squared.isqrt() + i128::from(squared.isqrt().pow(2) < squared);
        distance - i128::from(unit.stat(Stat::RADIUS).unwrap().millionths())
    };
    let enemies =
        battle.units().filter(|unit| unit.is_alive() && unit.team().index() != seeker.team().index());
    enemies
        .filter(|unit| !fallen.contains(&unit.id().number()))
        .min_by_key(reach)
        .map(|unit| unit.id().number())
}

#[test]
fn a_new_target_is_the_nearest_enemy_however_wide_the_field() {
    let mut choices = 0;
    for (seed, spacing) in [(1, 0), (2, 1), (3, 1), (4, 45), (5, 20_000)] {
        let mut battle = crowd(seed, spacing);
        let mut kept: Vec<Option<u32>> = vec![None; 160];
        while battle.outcome().is_none() {
            let before = battle.clone();
            battle.step().unwrap();
            let mut fallen = Vec::new();
            for event in battle.events() {
                if let EventKind::Died { target, .. } = event.kind {
                    fallen.push(target.id().number());
                }
                let EventKind::Launched { actor, target: Some(target), .. } = event.kind else { continue };
                let (seeker, target) = (before.unit(actor.id()).unwrap(), Some(target.id().number()));
                // With no range to keep, a sniper chooses only when it is ready to shoot.
                if std::mem::replace(&mut kept[seeker.id().number() as usize], target) != target {
                    assert_eq!(
                        target,
                        nearest_enemy(&before, seeker, &fallen),
                        "seed {seed}, {}",
                        seeker.name()
                    );
                    choices += 1;
                }
            }
        }
    }
    assert!(choices > 1000, "only {choices} targets were chosen");
}
