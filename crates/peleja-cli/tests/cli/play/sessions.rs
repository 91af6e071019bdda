use std::io::{BufRead, BufReader, Write};

use super::{PlayFolder, SESSION, assert_says};

#[track_caller]
fn assert_refused(table: &PlayFolder, arguments: &[&str], message: &str) {
    let before = std::fs::read(table.path(SESSION)).ok();
    let played = table.run(&[&["play"], arguments].concat(), "hp ana 1");
    played.exits(2).complains(message);
    assert!(std::fs::read(table.path(SESSION)).ok() == before, "the file changed");
}

#[test]
fn undo_gives_back_each_earlier_session_exactly_even_after_a_resume() {
    let table = PlayFolder::new();
    let lines = [
        "dice real",
        "order pack",
        "auto pack",
        "start",
        "swing wolf 1 roll 20 12",
        "add wolf",
        "status ana stun",
        "end",
        "remove wolf 2",
    ];
    let saved = lines.map(|line| {
        table.play(line);
        table.bytes(SESSION)
    });
    for earlier in saved.iter().rev().skip(1) {
        table.play("undo");
        assert_eq!(table.bytes(SESSION), *earlier);
    }
    table.play("undo");
    assert_eq!(table.rejection("undo"), "There is nothing to undo.");
}

#[test]
fn redo_takes_back_undo_until_something_else_is_done() {
    let table = PlayFolder::new();
    table.play("hp ana 1\nhp ana 2\nhp ana 3\nundo\nundo 2\nredo");
    assert_eq!(table.health(["ana"]), [2.0]);
    assert_says(&table.run(&["play", "fight.json"], "undo\nhp ana 9\nredo").err, "nothing to redo");
}

#[test]
fn only_looking_writes_no_session() {
    let table = PlayFolder::new();
    table.play("show\nhelp\nshow ana\ndescribe blast\nlog\nwhy");
    assert!(!table.path(SESSION).exists());
}

#[test]
fn a_session_resumes_from_its_own_file_with_no_scenario() {
    let table = PlayFolder::new();
    table.run(&["play", "fight.json", "--save", "night", "--set", "units.wolf.resources.health=9"], "start");
    std::fs::remove_file(table.path("fight.json")).unwrap();
    assert_says(&table.run(&["play", "night", "--save", SESSION], "volley wolf 1").out, "Resumed");
    assert_eq!(table.health(["wolf_1"]), [6.0]);
    assert_refused(&table, &["night", "--save", SESSION], "left alone");
    assert_refused(&table, &["night", "--seed", "5"], "keeps its seed");
}

#[test]
fn a_session_of_other_rules_or_another_seed_is_not_overwritten() {
    let table = PlayFolder::new();
    table.run(&["play", "fight.json", "--seed", "8"], "start");
    assert_says(&table.run(&["play", "fight.json"], "").out, "Resumed");
    assert_refused(&table, &["fight.json", "--seed", "9"], "another seed");
    assert_refused(&table, &["fight.json", "--set", "max_rounds=3"], "other --set values");
    std::fs::write(table.path("fight.json"), include_str!("arena.json").replace("2d6", "3d6")).unwrap();
    assert_refused(&table, &["fight.json"], "other files");
}

#[test]
fn a_finished_session_is_kept_when_another_starts() {
    let table = PlayFolder::new();
    table.play("start\nhp wolf 1 0\nhp wolf 2 0");
    let finished = table.bytes(SESSION);
    assert_refused(&table, &["fight.json"], "battle is over");
    assert_says(&table.run(&["play", "fight.json", "--new"], "start").out, "fight.session.1.replay");
    assert_eq!((table.bytes("fight.session.1.replay"), table.health(["wolf_1"])), (finished, [30.0]));
    assert_says(&table.run(&["play", "fight.session.1.replay"], "undo").out, "Round 1 · João Grilo");
}

#[test]
fn a_file_that_is_no_session_is_left_alone() {
    let table = PlayFolder::new();
    assert_refused(&table, &["fight.json", "--save", "fight.json", "--new"], "content file");
    table.run(&["run", "fight.json", "--record", SESSION], "");
    assert_refused(&table, &["fight.json", "--new"], "left alone");
    assert_refused(&table, &[SESSION], "not a session");
    std::fs::write(table.path(SESSION), &table.bytes(SESSION)[..100]).unwrap();
    assert_refused(&table, &[SESSION], "cut short");
}

#[test]
fn a_real_time_scenario_is_refused() {
    assert_refused(&PlayFolder::new(), &["fight.json", "--set", "mode=realtime"], "this one is in real time");
}

#[test]
fn a_command_that_cannot_be_saved_is_not_done() {
    let played =
        PlayFolder::new().run(&["play", "fight.json", "--save", "nowhere/night"], "hp ana 1\nshow ana");
    assert_says(&played.err, "cannot be saved");
    assert_says(&played.out, "Health 20/20");
}

#[test]
fn a_console_does_not_write_over_what_another_has_saved() {
    let table = PlayFolder::new();
    let mut first = table.start(&["play", "fight.json"]);
    let mut out = BufReader::new(first.stdout.take().unwrap());
    out.read_line(&mut String::new()).unwrap();
    table.play("hp ana 5");
    writeln!(first.stdin.take().unwrap(), "hp ana 9").unwrap();
    assert_says(&String::from_utf8_lossy(&first.wait_with_output().unwrap().stderr), "has changed");
    assert_eq!(table.health(["ana"]), [5.0]);
}

#[test]
fn consoles_that_race_lose_no_command_that_they_accepted() {
    for _ in 0..5 {
        let table = PlayFolder::new();
        table.play("start");
        let mut consoles = ["joao", "ana"].map(|unit| (unit, table.start(&["play", "fight.json"])));
        for (unit, console) in &mut consoles {
            console.stdin.take().unwrap().write_all(format!("hp {unit} -1\n").repeat(15).as_bytes()).unwrap();
        }
        let refused =
            consoles.map(|(_, console)| console.wait_with_output().unwrap().stderr.lines().count() as f64);
        assert_eq!(table.health(["joao", "ana"]), [25.0 + refused[0], 5.0 + refused[1]]);
    }
}

#[test]
fn a_command_only_adds_to_the_end_of_the_file() {
    let table = PlayFolder::new();
    table.play("start\nhp ana 9");
    let before = table.bytes(SESSION);
    table.play("hp ana 8");
    assert!(table.bytes(SESSION).starts_with(&before));
}

#[test]
fn a_console_that_is_stopped_while_it_writes_loses_only_that_command() {
    let table = PlayFolder::new();
    table.play("start\nhp ana 9");
    let before = table.bytes(SESSION);
    table.play("hp ana 8");
    let after = table.bytes(SESSION);
    let zeroed = [before.clone(), vec![0; 200]].concat();
    for left in [&after[..before.len() + 3], &after[..before.len() + 28], &after[..after.len() - 1], &zeroed]
    {
        std::fs::write(table.path(SESSION), left).unwrap();
        assert_eq!(table.health(["ana"]), [9.0]);
        assert_says(&table.play(""), "had not been written whole");
        assert!(table.bytes(SESSION) == before);
    }
    std::fs::write(table.path(SESSION), &before[..100]).unwrap();
    assert_says(&table.play(""), "New session");
    assert_eq!(std::fs::read_dir(table.path("")).unwrap().count(), 1);
}

#[test]
fn damage_in_the_middle_is_not_taken_for_an_unfinished_command() {
    let table = PlayFolder::new();
    table.play("start");
    let start = table.bytes(SESSION).len();
    table.play("hp ana 9\nhp ana 8");
    let mut bytes = table.bytes(SESSION);
    // The length of the first of those commands.
    bytes[start + 15] = 1;
    std::fs::write(table.path(SESSION), bytes).unwrap();
    assert_refused(&table, &[SESSION], "command 2 cannot be read");
}

#[test]
fn the_log_and_the_last_breakdown_are_there_after_a_resume() {
    let table = PlayFolder::new();
    let told = table.play("start\nvolley wolf 1\nhp ana 9\nundo\nlog\nwhy");
    let pages = |out: &str| out[out.find("> log").unwrap()..].to_owned();
    assert_eq!(pages(&table.play("log\nwhy")), pages(&told));
    assert_says(&pages(&told), "deals 3 physical damage to Wolf 2");
}

#[test]
fn a_session_resumes_after_its_scenario_gets_other_line_ends_and_a_comment() {
    let table = PlayFolder::new();
    table.play("hp ana 9");
    std::fs::write(
        table.path("fight.json"),
        format!("// Night two\r\n{}", include_str!("arena.json").replace('\n', "\r\n")),
    )
    .unwrap();
    assert_says(&table.play("show ana"), "Health 9/20");
}

#[test]
fn each_new_session_rolls_its_own_dice_and_shows_its_seed() {
    let seed_of = |flags: &[&str]| {
        let table = PlayFolder::new();
        let greeting = table.run(&[&["play", "fight.json"], flags].concat(), "start").out;
        let seed = table.state()["seed"].as_u64().unwrap();
        assert_says(&greeting, &format!("New session with seed {seed},"));
        assert_says(&table.run(&["play", "fight.json"], "").out, &format!("with seed {seed}."));
        seed
    };
    assert_ne!(seed_of(&[]), seed_of(&[]));
    assert_eq!(seed_of(&["--seed", "12345"]), 12345);
}

#[test]
fn a_session_is_not_saved_where_an_include_would_load_it() {
    let table = PlayFolder::new();
    for name in ["night.json", "night.CSV", "night.xlsx"] {
        assert_refused(&table, &["fight.json", "--save", name], "name of a content file");
        assert!(!table.path(name).exists());
    }
}
