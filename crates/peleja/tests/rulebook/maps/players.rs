//! The random and the searching player on a map.

use super::*;

fn won_by_search(scene: &Scene, playouts: u32) -> [bool; 2] {
    [Control::Tactics, Control::Search { playouts }].map(|control| {
        let mut battle = scene.battle();
        battle.set_team_control("blue", control).unwrap();
        battle.run().unwrap() == peleja::Outcome::Win(0)
    })
}

#[test]
fn a_unit_has_a_few_walks_among_its_choices_and_each_is_legal() {
    let scene = board(&["a.........", "..........", "....#...t.", "..........", ".........u"]).speed("a", 7);
    let (battle, a) = scene.knowing("a", "cut", sword()).knowing("a", "shoot", bow()).hosted();
    let mut choices = Vec::new();
    battle.choices(a, &mut choices).unwrap();
    between(choices.iter().filter(|choice| choice.point.is_some()).count(), 2, 10);
    assert!(battle.destinations(a).unwrap().len() > 30);
    choices.iter().for_each(|choice| battle.clone().choose(choice).unwrap());
}

#[test]
fn search_shoots_and_steps_back_where_tactics_stand_and_lose() {
    let scene = drawn(turns(9), &["..........a...t"])
        .speed("a", 3)
        .speed("t", 3)
        .resource("a", "health", 10)
        .resource("t", "health", 9);
    same!(won_by_search(&scene.using("a", "shoot", bow()).using("t", "cut", sword()), 200), [false, true]);
}

#[test]
fn search_walks_round_to_flank() {
    let stab = does([damage("1 + 9 * flanks(actor, target)")]).set("range", 1);
    let scene = board(&["...", "bt.", "a.."]).speed("a", 3).resource("t", "health", 10);
    same!(won_by_search(&scene.using("a", "stab", stab), 100), [false, true]);
}

#[test]
fn in_real_time_search_picks_the_spot_where_troops_win() {
    let deploy = does([effect("summon").set("unit", "mine")]).with(json!({"target": "point", "charges": 1}));
    let blast = triggers([on("battle_start", [area(1, [slay()])])]);
    let scene = drawn(realtime(2), &["a.....t"])
        .map(json!({"spots": {"home": "b1", "front": "f1"}}))
        .status("armed", blast);
    let scene = scene.define("units", "mine", json!({"resources": {"health": 1}, "statuses": ["armed"]}));
    let scene = scene.knowing("a", "deploy", deploy).tactics("a", json!([{"use": "deploy", "at": "home"}]));
    same!(won_by_search(&scene, 100), [false, true]);
}
