//! Players in real time, which give stances to groups of units.

use peleja::{Advice, Focus, Manner};

use super::*;

fn skirmish(abilities: Value, heroes: Value, foes: Value) -> Content {
    load(
        &json!({"mode": "realtime", "max_seconds": 30, "abilities": abilities, "teams": {"heroes": heroes, "foes": foes}}),
    )
}

fn unit(id: &str, health: i32, x: i32, abilities: &[&str]) -> Value {
    json!({"id": id, "at": [x, 0], "resources": {"health": health}, "abilities": abilities})
}

fn blow(amount: i32) -> Value {
    json!({"cooldown": 1, "windup": 0.5, "effects": [{"type": "damage", "amount": amount}]})
}

/// The stance that search first gives the heroes, in a fight that it wins and that tactics lose.
#[track_caller]
fn winning_stance(content: &Content) -> peleja::Stance {
    assert_eq!([Control::Tactics, search(200)].map(|control| wins(content, control, 1)), [0, 1]);
    let mut battle = played_by(content, 0, search(200));
    battle.step().unwrap();
    let Advice::Stance(stance) = &battle.deliberations()[0].considered[0].advice else { panic!("no stance") };
    stance.clone()
}

#[test]
fn it_chooses_whom_to_attack() {
    let foes = json!([unit("wall", 60, 1, &[]), unit("archer", 10, 5, &["blow"])]);
    let stance =
        winning_stance(&skirmish(json!({"blow": blow(10)}), json!([unit("hero", 30, 0, &["blow"])]), foes));
    assert_ne!(stance.focus, Focus::Usual);
}

#[test]
fn it_chooses_among_abilities() {
    let mut poke = blow(1);
    poke["cooldown"] = 0.into();
    let abilities = json!({"poke": poke, "smash": blow(20), "blow": blow(10)});
    let content = skirmish(
        abilities,
        json!([unit("hero", 50, 0, &["poke", "smash"])]),
        json!([unit("foe", 60, 1, &["blow"])]),
    );
    let manner = winning_stance(&content).manner;
    assert!(
        [Manner::Favour("smash".into()), Manner::Withhold("poke".into())].contains(&manner),
        "{manner:?}"
    );
}

#[test]
fn it_holds_its_ground_where_walking_out_would_lose() {
    let mut abilities = json!({"blow": blow(10), "bolt": blow(100), "sting": blow(1)});
    abilities["blow"]["range"] = 1.into();
    abilities["sting"]["range"] = 1.into();
    abilities["bolt"]["range"] = 8.into();
    // The turret is harmless out of its range, and the king walks to whoever waits for him.
    let mut units = [
        unit("hero", 30, 0, &["blow"]),
        unit("king", 10, 14, &["sting"]),
        unit("turret", 999, 14, &["bolt"]),
    ];
    units[0]["stats"]["move_speed"] = 4.into();
    units[1]["stats"]["move_speed"] = 1.into();
    units[1]["vital"] = true.into();
    let [hero, king, turret] = units;
    assert_eq!(
        winning_stance(&skirmish(abilities, json!([hero]), json!([king, turret]))).manner,
        Manner::HoldGround
    );
}

#[test]
fn it_plays_a_unit_that_has_no_tactics() {
    let mut hero = unit("hero", 30, 0, &["blow"]);
    hero["tactics"] = json!([]);
    let content = skirmish(json!({"blow": blow(10)}), json!([hero]), json!([unit("foe", 20, 1, &["blow"])]));
    assert_eq!([Control::Tactics, search(20)].map(|control| wins(&content, control, 1)), [0, 1]);
}

#[test]
fn a_suggestion_is_an_action_to_begin_now() {
    let foes = json!([unit("wall", 60, 1, &[]), unit("archer", 10, 5, &["blow"])]);
    let (battle, hero) =
        deciding(&skirmish(json!({"blow": blow(10)}), json!([unit("hero", 30, 0, &["blow"])]), foes), 0);
    let suggestion = battle.suggest(hero, 60).unwrap();
    assert_eq!(spelt(&battle, suggestion.choice().unwrap()), "blow archer");
    assert_eq!(suggestion.win_chance(), 1.into());
}
