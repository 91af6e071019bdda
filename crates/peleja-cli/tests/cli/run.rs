//! `peleja run`.

use crate::support::{DUEL, Folder, Ran, example, failing_duel};

fn run(scenario: &str, flags: &[&str]) -> Ran {
    Folder::with(&[("duel.json", scenario)]).peleja(&[&["run", "duel.json"], flags].concat())
}

#[test]
fn the_log_has_rounds_turns_the_result_and_the_survivors() {
    let log = "\
Heroes: Knight
Monsters: Ogre
Seed 7

Round 1
  Knight's turn
    Knight uses Slash on Ogre.
    Knight deals 30 physical damage to Ogre with Slash.
  Ogre's turn

Round 2
  Knight's turn
    Knight uses Slash on Ogre.
    Knight deals 30 physical damage to Ogre with Slash.
    Ogre is killed by Knight.

Victory for Heroes.
The battle lasted 2 rounds.
Heroes: 1 survivor
  Knight  Health 80/80
";
    assert_eq!(run(DUEL, &["--seed", "7"]).exits(0).out, log);
}

#[test]
fn real_time_has_timestamps_with_a_decimal_comma_in_portuguese() {
    let scenario =
        DUEL.replace("turns", "realtime").replace(r#""slash": {"#, r#""slash": {"windup": 0.25, "#);
    run(&scenario, &["--lang", "PT-br"])
        .exits(0)
        .prints("  0,25 s  Knight causa 30 de dano físico a Ogre com Slash.\n")
        .prints("Vitória da equipe Heroes.\nO combate durou 0,5 s.\nHeroes: 1 sobrevivente\n  Knight  Vida 80/80\n");
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    run(DUEL, &["--lang", "fr"]).exits(2).complains(r#""en" and "pt-BR""#);
}

#[test]
fn a_refusal_is_told_with_its_reason() {
    let script = r#""script": [{"round": 1, "actor": "ogre", "use": "slash", "target": "knight"}], "expect""#;
    run(&DUEL.replace(r#""expect""#, script), &[]).exits(0).prints("Ogre cannot use Slash: no such ability.");
}

#[test]
fn explain_breaks_each_hit_down_under_it() {
    run(DUEL, &["--explain", "--set", "rules.base_crit_chance=1"])
        .prints("with Slash (critical hit).\n      base 30; critical hit ×1.5 → 45\n")
        .prints("      base 30; critical hit ×1.5 → 45; 40 in excess → 5\n");
}

#[test]
fn damage_has_the_colour_of_its_type_unless_no_color_is_set() {
    for (color, escape) in
        [("purple", "\x1b[35m"), ("#ff8700", "\x1b[38;5;208m"), ("no such colour", "\x1b[1m")]
    {
        let types = format!(r#""damage_types": {{"physical": {{"color": "{color}"}}}}, "abilities": {{"#);
        let folder = Folder::with(&[("duel.json", &DUEL.replace(r#""abilities": {"#, &types))]);
        let mut command = folder.command(&["run", "duel.json"]);
        Ran::from(command.env("CLICOLOR_FORCE", "1").output().unwrap())
            .prints(&format!("{escape}30 physical damage"));
        assert!(!Ran::from(command.env("NO_COLOR", "1").output().unwrap()).out.contains('\x1b'));
    }
}

#[test]
fn control_characters_in_names_cannot_drive_the_terminal() {
    let name = r"k\u001b[2J\u009b\n\u202e";
    let scenario = DUEL.replace(r#""id": "knight""#, &format!(r#""id": "{name}""#)).replace("heroes", name);
    let folder = Folder::with(&[("duel.json", &scenario)]);
    let output = |flag| {
        Ran::from(folder.command(&["run", "duel.json", flag]).env("CLICOLOR_FORCE", "1").output().unwrap())
    };
    let log = output("--explain").exits(0).prints(r"K\u{1b}[2J\u{9b}\n\u{202e}");
    let json = output("--json");
    for text in [&log.out, &json.out] {
        assert!(!text.contains("\x1b[2J") && !text.contains(['\u{9b}', '\u{202e}']), "{text:?}");
    }
    assert_eq!(json.json()["winner"], "k\x1b[2J\u{9b}\n\u{202e}");
}

#[test]
fn json_has_the_state_and_then_every_event() {
    let told = run(DUEL, &["--json"]).exits(0).json();
    let fields: Vec<_> = told.as_object().unwrap().keys().collect();
    assert_eq!((&**fields[0], &**fields[fields.len() - 1]), ("outcome", "events"));
    assert_eq!((&told["outcome"], &told["winner"]), (&"win".into(), &"heroes".into()));
    assert_eq!(
        told["events"].as_array().unwrap().iter().filter(|event| event["type"] == "damage").count(),
        2
    );
    assert!(told.get("error").is_none());
}

#[test]
fn json_keeps_digits_that_a_float_would_lose() {
    run(&DUEL.replace("80", "8000000000000.000001"), &["--json"]).prints(r#""health":8000000000000.000001"#);
}

#[test]
fn a_failed_step_ends_the_log_with_the_cause_on_standard_error() {
    let ran =
        run(&failing_duel(), &[]).exits(1).prints("Round 2").complains("division by zero").complains("slash");
    assert!(!ran.out.contains("survivor"));
}

#[test]
fn a_failed_step_in_json_has_the_error_and_the_state_before_it() {
    let told = run(&failing_duel(), &["--json"]).exits(1).json();
    assert_eq!(told["outcome"], "failed");
    assert_eq!(told["units"]["ogre"]["resources"]["health"], 20);
    assert!(told["error"].as_str().unwrap().contains("division by zero"));
}

#[test]
fn a_file_that_does_not_load_gets_its_place_and_the_nearest_name() {
    let ran = run(&DUEL.replace(r#"["slash"]"#, r#"["slosh"]"#), &["--json"]);
    assert_eq!(ran.exits(2).complains("duel.json:5:").complains("slash").out, "");
    Folder::with(&[]).peleja(&["run", "missing.json"]).exits(2).complains("missing.json");
    run("{}", &[]).exits(2).complains("not a scenario");
}

#[test]
fn a_closed_pipe_is_no_error_and_the_replay_is_still_written() {
    for flag in ["--explain", "--json"] {
        let folder = Folder::with(&[]);
        let ran = folder.peleja_unread(&["run", &example("arena.json"), flag, "--record", "arena.replay"]);
        assert_eq!(ran.exits(0).err, "");
        folder.peleja(&["replay", "arena.replay"]).exits(0);
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failed_step() {
    Folder::with(&[("duel.json", &failing_duel())]).peleja_unread(&["run", "duel.json"]).exits(1);
}
