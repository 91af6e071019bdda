//! The quick trial of good play in `sim` and `tune`.

use crate::players::WAVING;
use crate::support::{DUEL, Folder, Ran};

fn ask(scenario: &str, words: &[&str]) -> Ran {
    Folder::with(&[("it.json", scenario)]).peleja(&[words, &["it.json", "--runs", "20"]].concat())
}

#[test]
fn sim_puts_good_play_beside_default_tactics() {
    let folder = Folder::with(&[("it.json", WAVING)]);
    let ran = folder.peleja(&["sim", "it.json", "--runs", "20", "--html", "page.html"]).exits(0);
    let beside = ran.out.lines().nth(2).unwrap().to_owned();
    assert!(beside.starts_with("Team the heroes wins 0.0% on default tactics; about "), "{beside}");
    assert!(std::fs::read_to_string(folder.path().join("page.html")).unwrap().contains(&beside));
    ran.prints("add --player 'the heroes=search'.");
}

#[test]
fn the_trial_is_what_that_player_wins_on_those_seeds_whatever_the_threads() {
    let json = ask(WAVING, &["sim", "--json", "--threads", "1"]).json();
    assert_eq!(json, ask(WAVING, &["sim", "--json", "--threads", "3"]).json());
    let trial = &json["good_play"];
    let player = format!("the heroes={}", trial["player"].as_str().unwrap());
    let measured = ask(WAVING, &["sim", "--json", "--player", &player]).json();
    assert_eq!(
        [&trial["runs"], &trial["wins"]],
        [&measured["runs"], &measured["teams"]["the heroes"]["wins"]]
    );
    assert!(trial["wins"].as_u64() > Some(10) && json["teams"]["the heroes"]["wins"] == 0);
}

#[test]
fn there_is_no_trial_without_choices_or_with_tactics_a_player_or_brief() {
    let tactics = r#"units.knight.tactics=[{"use": "wave"}]"#;
    for flags in [&["--brief"][..], &["--player", "the heroes=tactics"], &["--set", tactics]] {
        assert!(
            ask(WAVING, &[&["sim", "--json"], flags].concat()).exits(0).json().get("good_play").is_none()
        );
    }
    assert!(ask(DUEL, &["sim", "--json"]).json().get("good_play").is_none());
    ask(WAVING, &["sim", "--player", "monsters=random"]).prints("with good play");
    ask(DUEL, &["sim", "--set", "teams.monsters.0.count=2", "--set", "expect=[]"]).prints("with good play");
}

#[test]
fn a_large_or_a_long_battle_is_not_tried_and_the_report_says_so() {
    let large = ["teams.the heroes.0.count=300", "teams.monsters.0.count=300"];
    let long = ["units.knight.resources.health=99999", "units.ogre.resources.health=99999"];
    for [one, other] in [large, long] {
        let flags = ["sim", "--set", one, "--set", other];
        ask(WAVING, &flags).exits(0).prints("too large or too long for a quick trial");
    }
}

#[test]
fn tune_tells_what_good_play_wins_at_the_value_that_it_advises() {
    let tune = ["tune", "--vary", "units.ogre.resources.health=3,50", "--win-rate", "0%"];
    ask(WAVING, &tune)
        .exits(0)
        .prints("At 50, team the heroes wins 0.0% on default tactics; about 100% with good play")
        .prints("To tune for it, add --player 'the heroes=search'.");
    assert!(!ask(WAVING, &[&tune[..], &["--brief"]].concat()).exits(0).out.contains("good play"));
}
