//! No mode pairs turns with the plane, so this is what keeps a clock and a space apart.

use crate::battle::{Battle, play};
use crate::clock::Turns;
use crate::content::Content;
use crate::number::Number;
use crate::point::Point;
use crate::rules::Engine;
use crate::space::Plane;
use crate::state::Who;

const AMBUSH: &str = r#"{
    "mode": "turns", "max_rounds": 1, "rules": {"base_crit_chance": 0},
    "abilities": {"bomb": {"range": 5, "effects": [{"type": "area", "radius": 2, "effects": [{"type": "damage", "amount": 10}]}]}},
    "teams": {
        "heroes": [{"id": "thrower", "resources": {"health": 50}, "abilities": ["bomb"]}],
        "goblins": [{"id": "goblin", "count": 3, "resources": {"health": 50}}]
    }
}"#;

/// The goblins' health after a round, with the thrower at 0 and each of them so far from it.
fn health_after_a_round(distances: [i32; 3]) -> Vec<Number> {
    let content = Content::from_json(AMBUSH).unwrap();
    let mut battle = Battle::new(&content, 0).unwrap();
    let world = &mut battle.world;
    world.state.space.has_distances = true;
    for (row, distance) in (1..).zip(distances) {
        world.state.positions[Who(row)] = Point::new(distance, 0);
    }
    let mut engine = Engine {
        content: content.compiled(),
        world,
        clock: &mut Turns::default(),
        space: &mut Plane::default(),
    };
    assert!(play(&mut engine, &battle.blueprint.scenario, 100).is_ok());
    battle.units().skip(1).map(|unit| unit.health()).collect()
}

#[test]
fn turns_can_be_played_on_the_plane() {
    assert_eq!(health_after_a_round([20, 5, 6]), [50, 40, 40].map(Number::from));
    assert_eq!(health_after_a_round([20, 6, 7]), [50, 50, 50].map(Number::from));
}
