//! `hint`, and `auto` at a level.

use super::{PlayFolder, SESSION, assert_says};

/// The hero's tactics poke, and then the ogre kills. Only a smite at once wins.
const LAST_CHANCE: &str = r#"{
    "mode": "turns", "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
    "abilities": {
        "poke": {"effects": [{"type": "damage", "amount": 1}]},
        "smite": {"effects": [{"type": "damage", "amount": 50}]}
    },
    "teams": {
        "heroes": [{"id": "hero", "resources": {"health": 10}, "stats": {"agility": 9}, "abilities": ["poke", "smite"]}],
        "monsters": [{"id": "ogre", "display_name": "Master Ogre", "resources": {"health": 40}, "abilities": ["smite"]}]
    }
}"#;

#[test]
fn a_hint_tells_the_best_action_its_chance_and_the_runners_up_and_changes_nothing() {
    let folder = PlayFolder::with(LAST_CHANCE);
    folder.play("start\n");
    let before = folder.bytes(SESSION);
    let told = folder.play("hint\n");
    assert_says(&told, "Hint for Hero: Smite on Master Ogre.\nChance of a win for Heroes: about 100%");
    assert_says(&told, "To do it: use smite ogre\nAlso weighed:\n");
    assert_says(&told, " 0%  Poke on Master Ogre (");
    assert_says(&told, " 0%  end the turn (");
    assert_eq!(folder.bytes(SESSION), before);
    assert_says(&folder.play("use smite ogre\n"), "won by Heroes");
}

#[test]
fn hints_and_levels_speak_portuguese() {
    let lines = "auto monsters acaso\niniciar\ndica hábil\nauto heroes perito\n";
    let played = PlayFolder::with(LAST_CHANCE).run(&["play", "fight.json", "--lang", "pt-BR"], lines);
    assert_eq!((played.code, &*played.err), (0, ""));
    assert_says(&played.out, "Controle ao acaso: Master Ogre.");
    assert_says(
        &played.out,
        "Dica para Hero: Smite em Master Ogre.\nChance de vitória de Heroes: cerca de 100%",
    );
    assert_says(&played.out, "com 2000 simulações por decisão: Hero.");
}

#[test]
fn search_wins_what_tactics_lose() {
    for (level, winner) in [
        ("", "monsters"),
        ("tactics", "monsters"),
        ("master", "heroes"),
        ("50", "heroes"),
        ("search:50", "heroes"),
    ] {
        let folder = PlayFolder::with(LAST_CHANCE);
        folder.play(&format!("auto monsters\nauto heroes {level}\nstart\n"));
        assert_eq!(folder.state()["winner"], winner, "{level}");
    }
}

#[test]
fn a_level_survives_a_resumed_session_and_undo() {
    let folder = PlayFolder::new();
    folder.play("auto wolf 1 novice\nauto wolf 2 75\nauto ana random\n");
    let board = folder.play("show\n");
    for line in ["Wolf 1     novice ", "Wolf 2     auto 75 ", "Ana        random "] {
        assert_says(&board, line);
    }
    folder.play("hand pack\n");
    let undone = folder.play("undo\n");
    assert_says(undone.split_once("Undid").unwrap().1, "Wolf 2     auto 75 ");
}

#[test]
fn searched_turns_play_the_same_after_undo_and_in_another_sitting() {
    let [whole, parted] = [PlayFolder::new(), PlayFolder::new()];
    whole.play("auto heroes novice\nauto pack random\nstart\nnext\n");
    parted.play("auto heroes novice\nauto pack random\nstart\n");
    parted.play("next\nundo\n");
    parted.play("next\n");
    assert_eq!(whole.state(), parted.state());
}

#[test]
fn a_unit_that_is_added_plays_at_its_teams_level() {
    let told = PlayFolder::new().play("auto pack skilled\nadd wolf\nshow\n");
    assert_eq!(told.rsplit_once("> show").unwrap().1.matches("skilled").count(), 3);
}

#[test]
fn a_bad_level_or_a_hint_for_nobody_is_explained() {
    let folder = PlayFolder::new();
    assert_says(&folder.rejection("hint\n"), "The battle has not begun");
    assert_says(&folder.rejection("auto pack 0\n"), "“0” is not a number of playouts from 1 to");
    assert_says(&folder.rejection("auto pack 99999999999\n"), "is not a number of playouts");
    assert_says(&folder.rejection("auto pack exprt\n"), "Did you mean “expert”?");
    assert_says(&folder.rejection("hint random\n"), "No level matches “random”");
}
