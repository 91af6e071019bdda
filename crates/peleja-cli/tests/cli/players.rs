//! `--player`, on every command that plays.

use crate::support::{Folder, Ran};

/// The knight's default tactics only ever wave, and the ogre kills it in the third round.
pub const WAVING: &str = r#"{
  "mode": "turns", "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
  "abilities": {
    "wave": {"effects": [{"type": "damage", "amount": 1}]},
    "slash": {"effects": [{"type": "damage", "amount": "1d6 + 24"}]}
  },
  "units": {
    "knight": {"resources": {"health": 70}, "stats": {"agility": 1}, "abilities": ["wave", "slash"]},
    "ogre": {"resources": {"health": 60}, "abilities": ["slash"]}
  },
  "teams": {"the heroes": [{"unit": "knight"}], "monsters": [{"unit": "ogre"}]}
}"#;
const SEARCHING: [&str; 2] = ["--player", "the heroes=search:200"];

fn folder() -> Folder {
    Folder::with(&[("a fight.json", WAVING)])
}

/// Runs the first `peleja run` that a text has, as a shell would read it.
pub fn follow(folder: &Folder, text: &str) -> Ran {
    let line = text[text.find("peleja run").expect(text)..].lines().next().unwrap();
    let words = shlex::split(line).unwrap();
    folder.peleja(&words[1..].iter().map(String::as_str).chain(["--json"]).collect::<Vec<_>>())
}

#[test]
fn every_report_says_whose_play_it_measured() {
    let health = "units.ogre.resources.health=60..70:10";
    for question in [
        &["sim"][..],
        &["sweep", "--vary", health],
        &["tune", "--vary", health, "--win-rate", "100%"],
        &["compare", "--patch", "units.ogre.resources.health=61"],
        &["weights", "--stat", "health"],
        &["matrix", "--squads=the heroes,monsters"],
    ] {
        let folder = folder();
        let ask = |more: &[&str]| folder.peleja(&[question, &["a fight.json", "--runs", "4"], more].concat());
        let played = "Played: the heroes by search (200 playouts a decision); monsters by tactics.";
        ask(&[&SEARCHING[..], &["--html", "page.html"]].concat()).exits(0).prints(played);
        assert!(std::fs::read_to_string(folder.path().join("page.html")).unwrap().contains(played));
        assert_eq!(ask(&["--player", "random", "--json"]).json()["players"]["monsters"], "random");
        ask(&["--player", "tactics"]).prints("All sides played by tactics.");
        ask(&["--player", "monster=random"]).exits(2).complains("did you mean \"monsters\"");
    }
}

#[test]
fn the_command_to_watch_a_battle_plays_that_battle() {
    let folder = folder();
    let flags = ["sim", "a fight.json", "--runs", "5", "--set", "units.ogre.resources.health=30 + 10"];
    let ran = folder.peleja(&[&flags[..], &SEARCHING].concat()).exits(0).prints("the heroes wins 100.0%");
    let battle = follow(&folder, &ran.out).exits(0).json();
    assert_eq!((&battle["winner"], &battle["round"]), (&"the heroes".into(), &2.into()));
    assert_eq!(battle["players"]["the heroes"], "search:200");
}

#[test]
fn the_command_for_a_failed_battle_fails_in_the_same_way() {
    // Only the knight's slash fails, and its tactics never use that.
    let fault = "abilities.slash.effects.0.amount=25 / (target.max_health - 60)";
    for question in
        [&["sim", "--set", fault][..], &["compare", "--patch", fault], &["matrix", "--set", fault]]
    {
        let folder = folder();
        let ran = folder.peleja(&[question, &["a fight.json", "--runs", "5", "--player", "random"]].concat());
        let again = follow(&folder, &ran.exits(1).err).exits(1).json();
        assert!(again["error"].as_str().unwrap().contains("division by zero"));
    }
}

#[test]
fn a_searched_battle_is_recorded_and_verified_in_both_modes() {
    for mode in ["mode=turns", "mode=realtime"] {
        let folder = folder();
        let flags = ["run", "a fight.json", "--set", mode, "--record", "it.replay", "--player", "random"];
        folder.peleja(&[&flags[..], &SEARCHING].concat()).exits(0).prints("Player of The heroes: search:200");
        let replayed = folder.peleja(&["replay", "it.replay"]).exits(0);
        assert!((replayed.out + &replayed.err).contains("Verified"));
    }
}

#[test]
fn a_wrong_player_or_team_is_refused() {
    let run = |player| folder().peleja(&["run", "a fight.json", "--player", player]).exits(2);
    run("monsters=host").complains("random");
    run("search:0").complains("playouts");
    run("heros=search").complains("there is no team \"heros\"");
}
