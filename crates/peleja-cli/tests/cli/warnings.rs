//! Warnings before a battle is played.

use crate::support::{DUEL, Folder};

const RING: &str = r#"{"influences": [{"channel": "damage_dealt", "bucket": "more", "value": "20%"}]}"#;
const WARNING: &str = "warning[percent_multiplier]: duel.json:1:";

/// [`DUEL`], with this many doubtful rings on the ogre.
fn with_rings(count: usize) -> String {
    let names: Vec<_> = (0..count).map(|number| format!(r#""ring{number}""#)).collect();
    let items: Vec<_> = names.iter().map(|name| format!("{name}: {RING}")).collect();
    let duel = DUEL.replace(r#""id": "ogre","#, &format!(r#""id": "ogre", "items": [{}],"#, names.join(",")));
    duel.replacen('{', &format!(r#"{{"items": {{{}}},"#, items.join(",")), 1)
}

#[test]
fn every_command_that_plays_warns_once_first_and_prints_the_same() {
    let allowed = with_rings(1).replacen('{', r#"{"allow_warnings": ["percent_multiplier"],"#, 1);
    for line in [
        "run duel.json",
        "sim duel.json --runs 2",
        "sweep duel.json --runs 2 --vary abilities.slash.effects.0.amount=20,30",
        "tune duel.json --runs 2 --vary abilities.slash.effects.0.amount=20..21 --win-rate 100%",
        "compare duel.json duel.json --runs 2",
        "weights duel.json --runs 2 --stat agility=1",
        "matrix duel.json --runs 2 --squads",
        "test duel.json",
        "play duel.json --seed 1",
    ] {
        let words: Vec<_> = line.split(' ').collect();
        let [warned, quiet] =
            [&with_rings(1), &allowed].map(|text| Folder::with(&[("duel.json", text)]).peleja(&words));
        assert!(warned.err.starts_with(WARNING), "{line}: {warned:?}");
        assert_eq!(warned.err.matches("warning[").count(), 1, "{line}");
        assert!(!quiet.err.contains("warning["), "{line}");
        assert_eq!((warned.code, warned.out), (quiet.code, quiet.out), "{line}");
    }
}

#[test]
fn what_a_set_flag_causes_or_cures_counts() {
    let folder = Folder::with(&[("duel.json", &with_rings(1))]);
    for command in ["run", "test"] {
        let with = |value| {
            let change = format!("items.ring0.influences.0.value={value}");
            folder.peleja(&[command, "duel.json", "--set", &change]).exits(0)
        };
        assert_eq!(with("1.2").err, "");
        with("30%").complains("30% is × 0.3");
    }
}

#[test]
fn a_replay_warns_of_the_content_that_it_holds() {
    let folder = Folder::with(&[("duel.json", &with_rings(1))]);
    folder.peleja(&["run", "duel.json", "--record", "duel.replay"]).exits(0);
    folder.peleja(&["replay", "duel.replay"]).exits(0).complains("warning[percent_multiplier]");
}

#[test]
fn many_warnings_are_cut_short() {
    let ran = Folder::with(&[("duel.json", &with_rings(25))]).peleja(&["run", "duel.json"]).exits(0);
    assert_eq!(ran.complains("15 warnings left out").err.lines().count(), 11);
}

#[test]
fn what_is_only_unused_is_left_to_check() {
    let folder = Folder::with(&[("duel.json", &DUEL.replacen('{', r#"{"items": {"spare": {}},"#, 1))]);
    folder.peleja(&["check", "duel.json"]).prints("nothing uses");
    assert_eq!(folder.peleja(&["run", "duel.json"]).exits(0).err, "");
}
