//! How tactics and footwork move a unit in turns.

use super::*;

fn fighter(rounds: u32, rows: &[&str], speed: u32) -> Scene {
    drawn(turns(rounds), rows).speed("a", speed).using("a", "cut", sword())
}

fn archer(rounds: u32, rows: &[&str], footwork: Value) -> Scene {
    drawn(turns(rounds), rows).speed("a", 3).using("a", "shoot", bow()).unit("a", field("footwork", footwork))
}

#[test]
fn a_unit_walks_into_range_and_no_farther_and_then_acts() {
    let played = fighter(3, &["a........t"], 3).play_through_saves();
    same!([played.all("moved", "to"), played.all("damage", "round")], [[[3, 0], [6, 0], [8, 0]], [3]]);
    same!(archer(1, &["a........t"], json!([])).play().all("moved", "to"), [[3, 0]]);
}

#[test]
fn it_walks_around_a_wall_to_reach_or_to_see() {
    let rows = ["a#t", ".#.", "..."];
    same!(fighter(1, &rows, 5).play().position("a"), [2, 1]);
    same!(archer(1, &rows, json!([])).speed("a", 9).play().position("a"), [2, 2]);
}

#[test]
fn it_fights_whom_it_has_reached_unless_its_row_prefers_another() {
    let scene = || fighter(1, &["ta..u"], 5).resource("u", "health", 50);
    same!(scene().play().victims(), ["t"]);
    same!(scene().tactics("a", json!([{"use": "cut", "prefer": "-target.health"}])).play().victims(), ["u"]);
}

#[test]
fn it_passes_over_a_target_that_it_cannot_get_to() {
    same!(fighter(3, &["t#a......u"], 3).resource("t", "health", 5).play().victims(), ["u", "u"]);
}

#[test]
fn it_takes_a_later_row_if_the_first_is_too_far_and_then_comes_nearer() {
    let played = fighter(1, &["a.....t"], 2).using("a", "shoot", bow()).play();
    same!([played.order(&["damage", "moved"]), played.position("a")], [["damage", "moved"], [2, 0]]);
}

#[test]
fn it_goes_the_long_way_round_a_hazard_and_crosses_one_that_it_must() {
    let hurt = |rows: &[&str]| {
        fighter(4, rows, 3).legend("~", lava()).play().some("damage", "amount", "target", "a")
    };
    same!([hurt(&["a~.t", ".~..", ".~..", "...."]), hurt(&["a~.t"])], [[], [5]]);
}

#[test]
fn it_waits_behind_an_ally_in_a_corridor() {
    same!(fighter(2, &["a...bt"], 9).play().position("a"), [3, 0]);
}

#[test]
fn footwork_holds_flees_keeps_a_distance_and_goes_to_a_place() {
    let after = |row: Value| {
        let played = archer(1, &["....a.t"], json!([row])).play_through_saves();
        json!([played.position("a")[0], played.hits()])
    };
    same!(after(json!({"move": "keep_distance", "distance": 4})), [2, [3]]);
    same!([after(field("move", "flee")), after(json!({"move": "flee", "acts": true}))], [[1, []], [1, [3]]]);
    same!(
        [after(json!({"move": "go_to", "to": "c1"})), after(json!({"move": "go_to", "to": "e1"}))],
        [[2, []], [4, [3]]]
    );
    same!(archer(1, &["a.......t"], json!([{"move": "hold"}])).play().count("moved"), 0);
}

#[test]
fn a_unit_that_advances_fights_what_comes_within_its_sight() {
    let scene = |rows: &[&str]| {
        archer(1, rows, json!([{"move": "advance", "to": "a1"}])).unit("a", field("sight", 2)).play()
    };
    same!([scene(&["...a..t"]).position("a"), scene(&["...a.t."]).position("a")], [[0, 0], [3, 0]]);
}

#[test]
fn an_intent_is_kept_while_the_unit_walks_up_to_it() {
    let played = fighter(1, &["a..t"], 3).unit("a", field("shows_intent", true)).play_through_saves();
    same!(played.order(&["intended", "moved", "used"]), ["intended", "moved", "used", "intended"]);
}

#[test]
fn an_area_that_is_an_extra_attack_lies_on_its_enemy_and_uses_the_extra_attack_up() {
    let blast = does([area(1, [damage(1)])]).set("target", "point");
    let scene = drawn(turns(1), &["a...t.u"]).using("a", "blast", blast);
    let scene = scene.stat("a", "agility", 10).stat("t", "agility", 1).stat("u", "agility", 6);
    // The main action goes between the two, where it catches both.
    same!(scene.play().hits().as_array().unwrap().len(), 3);
}

#[test]
fn an_offensive_ability_on_oneself_takes_the_main_action_and_is_never_the_extra_attack() {
    let shout = does([apply("angry")]).set("target", "self").set("slot", "offensive").set("charges", 5);
    let scene = drawn(turns(1), &["a...t"]).status("angry", json!({})).using("a", "shout", shout);
    same!(scene.stat("a", "agility", 10).stat("t", "agility", 1).play().count("used"), 1);
}
