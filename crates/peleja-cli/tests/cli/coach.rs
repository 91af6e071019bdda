//! `peleja coach`.

use serde_json::Value;

use crate::support::{DUEL, Folder, Ran};

/// The knight must guard against the smash, which only the ogre's status tells of, and strike otherwise.
const LIBRARY: &str = r#"{
  "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
  "constants": {"might": 1},
  "statuses": {
    "raised": {},
    "guarding": {"default_duration": 1, "duration_tick_boundary": "start_activation", "shield": {"amount": 99}}
  },
  "abilities": {
    "strike": {"effects": [{"type": "damage", "amount": "might"}]},
    "guard": {"target": "self", "effects": [{"type": "apply_status", "status_id": "guarding"}]},
    "smash": {"condition": "stacks_of(actor, raised) > 0", "effects": [
      {"type": "damage", "amount": 50}, {"type": "remove_status", "status_id": "raised", "target": "self"}]},
    "raise": {"target": "self", "effects": [{"type": "apply_status", "status_id": "raised", "chance": "60%"}]}
  },
  "units": {"knight": {"resources": {"health": 20}, "stats": {"agility": 2}, "abilities": ["strike", "guard"]}}
}"#;
const FIGHT: &str = r#"{
  "mode": "turns", "max_rounds": 8, "include": ["content"],
  "teams": {"heroes": [{"unit": "knight"}], "monsters": [{"id": "ogre", "resources": {"health": 40}, "abilities": ["smash", "raise"]}]},
  "expect": [{"winner": "monsters"}]
}"#;

fn coach(folder: &Folder, more: &[&str]) -> Ran {
    folder.peleja(&[&["coach", "fight.json", "--player", "heroes=search:40", "--runs", "300"], more].concat())
}

fn fight() -> Folder {
    let folder = Folder::with(&[("fight.json", FIGHT)]);
    std::fs::create_dir(folder.path().join("content")).unwrap();
    std::fs::write(folder.path().join("content/library.json"), LIBRARY).unwrap();
    folder
}

#[test]
fn it_learns_to_read_the_other_side_and_writes_a_scenario_that_plays_anywhere() {
    let folder = fight();
    let ran =
        coach(&folder, &["--out", "new.json", "--set", "constants.might=10", "--json", "--html", "new.html"]);
    let result: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert!(result["before"]["win_rate"].as_f64() < Some(0.3), "{result}");
    assert_eq!(result["coached"]["win_rate"], 1.0, "{result}");
    let rows = result["units"][0]["tactics"].as_array().unwrap();
    assert!(rows.len() == 2 && rows[0]["when"].as_str().unwrap().contains("raised"), "{result}");
    assert!(std::fs::read_to_string(folder.path().join("new.html")).unwrap().contains("on coached tactics"));

    let elsewhere =
        Folder::with(&[("new.json", &std::fs::read_to_string(folder.path().join("new.json")).unwrap())]);
    let played = elsewhere.peleja(&["sim", "new.json", "--runs", "300", "--brief"]);
    assert!(played.out.starts_with("Team heroes wins 100.0%"), "{played:?}");
    assert_eq!(elsewhere.peleja(&["check", "new.json", "--deny-warnings"]).code, 0);
}

#[test]
fn it_replaces_only_its_own_file_as_it_wrote_it() {
    let folder = Folder::with(&[("fight.json", DUEL), ("notes.json", "{}")]);
    let first = coach(&folder, &["--out", "new.json", "--threads", "1"]);
    assert!(first.code == 0 && first.out.starts_with("No tactics were found"), "{first:?}");
    assert_eq!(coach(&folder, &["--out", "new.json", "--threads", "2"]).out, first.out);
    let edited = std::fs::read_to_string(folder.path().join("new.json")).unwrap().replace("80", "81");
    std::fs::write(folder.path().join("new.json"), &edited).unwrap();
    for (name, text) in [("new.json", &*edited), ("notes.json", "{}"), ("fight.json", DUEL)] {
        assert_eq!(coach(&folder, &["--out", name]).code, 2, "{name}");
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn it_writes_nothing_into_a_folder_that_the_scenario_includes() {
    let ran = coach(&fight(), &["--out", "content/new.json"]);
    assert!(ran.code == 2 && ran.err.contains("part of the scenario"), "{ran:?}");
}

#[test]
fn it_learns_only_from_search() {
    let ran = fight().peleja(&["coach", "fight.json", "--out", "new.json", "--player", "heroes=random"]);
    assert!(ran.code == 2 && ran.err.contains("learns from search"), "{ran:?}");
}
