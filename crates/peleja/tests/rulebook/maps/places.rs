//! Points that are worked out or drawn, and regions that confine an ability.

use super::*;

fn marker(at: Value) -> Value {
    area(0, [damage(1)]).set("at", at)
}

fn field_of_play(scene: Scene) -> Scene {
    let names = json!({"spots": {"gate": {"blue": "a3", "red": "g1"}}, "regions": {"yard": {"from": "e2", "to": "g3"}}});
    drawn(scene, &["a...t..", ".......", "......."]).map(names)
}

#[test]
fn a_place_is_a_spot_a_region_a_cell_coordinates_or_a_way_from_one_of_those() {
    for scene in both() {
        let places = [
            json!("gate"),
            json!("yard"),
            json!("c2"),
            json!(["target.x + 1", 2]),
            json!({"toward": "self", "distance": 3}),
            json!({"from": "self", "offset": [1, "1 + 1"]}),
        ];
        let played = field_of_play(scene).first(places.map(marker)).play();
        same!(played.all("area", "at"), [[0, 2], [4, 1], [2, 1], [5, 2], [1, 0], [1, 2]]);
    }
}

#[test]
fn an_effects_point_is_not_that_of_the_next() {
    let played = field_of_play(turns(1)).first([marker("c2".into()), area(0, [damage(1)])]).on("b3").play();
    same!(played.all("area", "at"), [[2, 1], [1, 2]]);
}

#[test]
fn a_random_place_covers_its_region_or_its_radius_and_no_more() {
    let drawn = |scene: Scene, place| {
        let mut points =
            items(&scene.first([marker(place).set("repeat", 200)]).play().all("area", "at")).to_vec();
        points.sort_by_key(Value::to_string);
        points.dedup();
        points
    };
    same!(
        drawn(field_of_play(turns(1)), field("anywhere_in", "yard")),
        [[4, 1], [4, 2], [5, 1], [5, 2], [6, 1], [6, 2]]
    );
    same!(
        drawn(field_of_play(turns(1)), json!({"from": "self", "scatter": 1})),
        [[0, 0], [0, 1], [1, 0], [1, 1]]
    );
    let points = drawn(realtime(0.1), json!({"from": "self", "scatter": 2}));
    let within = |radius: f64| {
        points.iter().filter(|at| at[0].as_f64().unwrap().hypot(at[1].as_f64().unwrap()) <= radius).count()
    };
    same!(within(2.0), points.len());
    between(within(1.0), 26, 74);
}

#[test]
fn an_ability_is_confined_to_its_region() {
    for scene in both() {
        let ability = does([area(0, [damage(1)])]).with(json!({"target": "point", "region": "yard"}));
        let scene = field_of_play(scene).knowing("a", "drop", ability).knowing(
            "a",
            "cut",
            does([damage(1)]).set("region", "yard"),
        );
        let played = scene.first("drop").on("d2").first("drop").first("cut").first("drop").on("e2").play();
        same!(
            [played.refusals(), played.all("area", "at")],
            [["outside_region", "outside_region", "outside_region"], [[4, 1]]]
        );
    }
}
