use crate::players::{WAVING, follow};
use crate::support::Folder;

const QUICK: [&str; 6] = ["skill", "a fight.json", "--runs", "40", "--player", "the heroes=search:200"];

fn folder() -> Folder {
    Folder::with(&[("a fight.json", WAVING)])
}

#[test]
fn the_text_and_the_page_tell_the_same_findings() {
    let folder = folder();
    let ran = folder.peleja(&[&QUICK[..], &["--html", "page.html"]].concat()).exits(0);
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    for words in ["Playing well matters", "Spamming Slash does as well as good play.", "search:8"] {
        assert!(ran.out.contains(words) && page.contains(words), "no {words:?} in:\n{}", ran.out);
    }
}

#[test]
fn each_command_plays_the_battle_that_it_is_for() {
    let folder = folder();
    let json =
        folder.peleja(&[&QUICK[..], &["--json", "--set", "units.knight.stats.agility=2"]].concat()).json();
    let spam = json["findings"].as_array().unwrap().iter().find(|it| it["kind"] == "spam").unwrap();
    let battle = follow(&folder, spam["watch"]["command"].as_str().unwrap()).exits(0).json();
    assert_eq!(battle["winner"], "the heroes");
    assert_eq!(battle["units"]["knight"]["stats"]["agility"], 2);

    // The ogre keeps the slash that the knight loses, and wins with it.
    assert_eq!(json["abilities"][0]["id"], "slash");
    let battle = follow(&folder, json["abilities"][0]["watch"]["command"].as_str().unwrap()).exits(0).json();
    assert_eq!(battle["winner"], "monsters");
}

#[test]
fn a_wrong_team_or_player_or_a_huge_battle_is_refused() {
    let skill = |flags: &[&str]| folder().peleja(&[&["skill", "a fight.json"], flags].concat()).exits(2);
    skill(&["--team", "monster"]).complains("did you mean \"monsters\"");
    skill(&["--player", "the heroes=random"]).complains("only a searching player");
    skill(&["--set", "teams.the heroes.0.count=900", "--set", "teams.monsters.0.count=900"])
        .complains("too large");
}
