use crate::support::{DUEL, Folder, example, failing_duel};

fn duel() -> Folder {
    Folder::with(&[("duel.json", DUEL)])
}

#[test]
fn the_answer_comes_first_and_then_the_reasons_in_plain_text() {
    let ran = duel().peleja(&["sim", "duel.json", "--runs", "1000"]).exits(0);
    assert!(ran.out.starts_with("Team heroes wins 100.0% of 1,000 battles.\n"), "{}", ran.out);
    assert!(!ran.out.contains('\x1b') && ran.err.is_empty());
    ran.prints("lasts 2.0 rounds").prints("  Slash    2.0   2.0    50.0      10.0\n");
}

#[test]
fn the_json_has_each_teams_wins_by_name() {
    let json = duel().peleja(&["sim", "duel.json", "--runs", "100", "--brief", "--json"]).exits(0).json();
    assert_eq!([&json["runs"], &json["draws"], &json["timeouts"], &json["failures"]], [100, 0, 0, 0]);
    let heroes = &json["teams"]["heroes"];
    assert_eq!(heroes["wins"], 100);
    assert_eq!([&heroes["win_rate"], &heroes["high"], &json["length"]["mean"]], [1.0, 1.0, 2.0]);
    assert!(heroes["low"].as_f64().unwrap() > 0.96 && json.get("units").is_none());
}

#[test]
fn the_output_is_the_same_on_any_threads_and_run_replays_its_seeds() {
    let folder = duel();
    let raid = example("raid.json");
    let on =
        |threads| folder.peleja(&["sim", &raid, "--runs", "60", "--json", "--threads", threads]).exits(0);
    assert_eq!(on("1").out, on("3").out);
    let longest = &on("2").json()["length"]["longest"];
    let battle = folder.peleja(&["run", &raid, "--json", "--seed", &longest["seed"].to_string()]).json();
    assert_eq!(battle["round"].as_f64(), longest["length"].as_f64());
}

#[test]
fn failed_battles_are_reported_with_a_seed_and_exit_1() {
    let folder = Folder::with(&[("duel.json", &failing_duel())]);
    let ran = folder.peleja(&["sim", "duel.json", "--runs", "5", "--seed", "40", "--json"]).exits(1);
    assert_eq!(ran.json()["failures"], 5);
    folder.peleja_unread(&["sim", "duel.json", "--runs", "5"]).exits(1);
    ran.complains("5 battles failed").complains("--seed 40").complains("division by zero");
}

#[test]
fn a_precision_may_have_a_decimal_comma_and_says_when_the_runs_fall_short() {
    let json = duel().peleja(&["sim", "duel.json", "--precision", "0,5%", "--json"]).exits(0).json();
    assert!(
        json["teams"]["heroes"]["low"].as_f64().unwrap() >= 0.995 && json["runs"].as_u64().unwrap() < 2000
    );
    duel().peleja(&["sim", "duel.json", "--precision", "0.5%", "--runs", "9"]).prints("too few runs");
    duel().peleja(&["sim", "duel.json", "--precision", "2"]).exits(2).complains("did you mean 2%?");
}

#[test]
fn names_cannot_drive_the_terminal() {
    let named = ["heroes", "knight", "slash"]
        .iter()
        .fold(DUEL.to_owned(), |text, name| text.replace(name, &format!("\\u0007{name}")));
    let ran = Folder::with(&[("duel.json", &named)]).peleja(&["sim", "duel.json", "--runs", "2"]).exits(0);
    assert!(!ran.prints("\\u{7}slash").out.contains('\x07'));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_what_has_been_measured() {
    use std::process::{Command, Stdio};

    let folder = duel();
    let mut command = folder.command(&["sim", "duel.json", "--runs", "999999999999", "--json"]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let catches_interrupts = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & 0b10 != 0
    };
    for _ in (0..3000).take_while(|_| !catches_interrupts()) {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let json = crate::support::Ran::from(child.wait_with_output().unwrap())
        .exits(130)
        .complains("Interrupted")
        .json();
    assert_eq!((&json["interrupted"], &json["teams"]["heroes"]["wins"]), (&true.into(), &json["runs"]));
}
