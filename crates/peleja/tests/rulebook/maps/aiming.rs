//! Where tactics aim.

use super::*;

fn fireball(affects: &str) -> Value {
    does([area(1, [damage(5)]).set("affects", affects)])
        .with(json!({"target": "point", "range": 9, "charges": 1}))
}

#[test]
fn an_area_is_placed_between_enemies_to_catch_the_most() {
    for scene in both() {
        let played = drawn(scene, &["a..t...u.v"])
            .tactics("a", json!([{"use": "fire", "prefer": "target.x"}]))
            .knowing("a", "fire", fireball("enemies"))
            .play();
        same!([played.victims(), played.all("area", "at")], [["u", "v"], [[8, 0]]]);
    }
    same!(board(&["a..t...u.v"]).using("a", "fire", fireball("enemies")).play().victims(), ["u", "v"]);
}

#[test]
fn an_area_is_shifted_off_an_ally_or_not_used() {
    same!(board(&["a..bt.."]).using("a", "fire", fireball("all")).play().victims(), ["t"]);
    same!(
        board(&["a..b.", "..ct#"])
            .using("a", "fire", fireball("all").set("target", "enemy"))
            .play()
            .victims(),
        []
    );
}

#[test]
fn a_cone_is_turned_to_the_most_enemies() {
    let breath = does([around("area", [damage(1)]).with(json!({"shape": "cone", "length": 2}))])
        .set("target", "point");
    same!(board(&["....u", "t.a..", "....v"]).using("a", "breath", breath).play().victims(), ["u", "v"]);
}

#[test]
fn an_area_around_oneself_waits_until_the_unit_has_walked_among_enemies() {
    let whirl = does([area(1, [damage(1)])]).set("target", "self");
    let played = drawn(turns(2), &["a......t"]).speed("a", 4).using("a", "whirl", whirl).play();
    same!([played.all("used", "round"), played.hits()], [[2], [1]]);
}

#[test]
fn a_row_aims_at_its_place_and_otherwise_as_near_to_the_target_as_the_region_allows() {
    for scene in both() {
        let deploy = does([effect("summon").set("unit", "wolf")])
            .with(json!({"target": "point", "region": "half", "charges": 1}));
        let names = json!({"regions": {"half": {"from": "a1", "to": "c3"}}, "spots": {"lane": "b1"}});
        let scene = drawn(scene, &["......", "a.....", ".....t"]).map(names).knowing("a", "deploy", deploy);
        let scene = scene.define("units", "wolf", json!({"resources": {"health": 1}}));
        let landed = |row: Value| {
            scene
                .clone()
                .tactics("a", json!([row.set("use", "deploy")]))
                .play_through_saves()
                .position("wolf#1")
        };
        same!([landed(plain()), landed(field("at", "lane"))], [[2, 2], [1, 0]]);
    }
}
