//! The commands, given a campaign.

use crate::support::Folder;

/// The knight takes 10 at the gate and 20 in the hall, and may rest between them.
pub const ACT: &str = r#"{
  "mode": "turns", "rules": {"base_crit_chance": 0},
  "abilities": {"hit": {"effects": [{"type": "damage", "amount": 10}]}},
  "units": {"orc": {"resources": {"health": 10}, "stats": {"agility": 1}, "abilities": ["hit"]}},
  "teams": {"heroes": [{"id": "knight", "resources": {"health": 28}, "abilities": ["hit"]}]},
  "rests": {"march": {}, "sleep": {"prefer": 1, "effects": [{"type": "heal", "amount": 5}]}},
  "battles": [
    {"id": "gate", "teams": {"orcs": [{"unit": "orc"}]}, "after": [{"one_of": ["march", "sleep"]}]},
    {"id": "hall", "display_name": "<b>Hall</b>", "teams": {"orcs": [{"unit": "orc", "resources": {"health": 20}}]}}
  ],
  "expect": [{"value": "knight.health", "equals": 3}]
}"#;

const NO_SLEEP: &str = "--set=rests.sleep.effects.0.amount=0";

fn folder() -> Folder {
    Folder::with(&[("act.json", ACT)])
}

#[test]
fn check_and_test_take_one() {
    folder().peleja(&["check", ".", "--deny-warnings"]).exits(0);
    folder().peleja(&["test", "."]).exits(0).prints("1 of 1 expectations");
    folder().peleja(&["test", ".", NO_SLEEP]).exits(1).prints("expected 3, actual 0");
}

#[test]
fn run_tells_each_battle_and_what_comes_between() {
    let ran = folder().peleja(&["run", "act.json"]).exits(0).prints("Battle 2 of 2: <b>Hall</b>");
    ran.prints("The party chooses: Sleep (passed over: March).")
        .prints("won all 2 battles")
        .prints("Health 3/28");
    folder()
        .peleja(&["run", "act.json", NO_SLEEP, "--lang", "pt-BR"])
        .exits(0)
        .prints("termina no combate 2 de 2");
}

#[test]
fn its_json_is_one_line_with_every_stage_even_if_a_step_fails() {
    let ran = folder().peleja(&["run", "act.json", "--json"]).exits(0);
    let result = ran.json();
    let stages: Vec<_> = result["stages"].as_array().unwrap().iter().map(|stage| &stage["type"]).collect();
    assert_eq!(stages, ["battle", "decision", "camp", "battle"]);
    assert_eq!((&result["outcome"], ran.out.lines().count()), (&"won".into(), 1));
    assert_eq!(result["party"][0]["loadout"]["resources"]["health"], 3);
    for failing in ["rests.sleep", "abilities.hit"] {
        let change = format!("--set={failing}.effects.0.amount=1/(round-1)");
        assert_eq!(
            folder().peleja(&["run", "act.json", "--json", &change]).exits(1).json()["outcome"],
            "failed"
        );
        let told = folder().peleja(&["run", "act.json", &change]).exits(1).complains("zero");
        assert!(!told.out.contains("campaign ends"));
    }
}

#[test]
fn each_battle_gets_a_page_and_a_replay_and_no_other_file_is_written_over() {
    let folder = folder();
    folder.peleja(&["run", "act.json", "--html", "act.html", "--record", "act.replay"]).exits(0);
    assert!(folder.path().join("act.1.html").exists());
    let second = folder.peleja(&["replay", "act.2.replay", "--json"]).exits(0).json();
    assert_eq!(second["units"]["knight"]["resources"]["health"], 3);
    std::fs::write(folder.path().join("act.2.html"), "mine").unwrap();
    folder.peleja(&["run", "act.json", "--html", "act.html"]).exits(2).complains("act.2.html");
}

#[test]
fn sim_says_where_parties_fall_in_the_terminal_the_json_and_the_page() {
    let folder = folder();
    let sim = |more: &[&str]| {
        folder.peleja(&[&["sim", "act.json", "--runs", "20", NO_SLEEP], more].concat()).exits(0)
    };
    sim(&["--html", "sim.html"])
        .prints("finishes 0.0% of 20 campaigns")
        .prints("falls most often at <b>Hall</b>");
    let page = std::fs::read_to_string(folder.path().join("sim.html")).unwrap();
    assert!(page.contains("Where campaigns end") && page.contains("take Sleep") && !page.contains("<b>Hall"));
    assert_eq!(sim(&["--json"]).json()["battles"][1]["falls"], 20);
}

#[test]
fn sweep_and_tune_vary_it() {
    let vary = "--vary=battles.hall.teams.orcs.orc.resources.health=10,20,30";
    let sweep = |more: &[&str]| {
        folder().peleja(&[&["sweep", "act.json", vary, "--runs", "5"], more].concat()).exits(0)
    };
    sweep(&["--html", "sweep.html"])
        .prints("from 0.0% (at 30) to 100.0% (at 10)")
        .prints("Where parties fall");
    assert!(sweep(&["--csv"]).prints("gate_falls,hall_falls").out.ends_with(",0,1\n"));
    let tune = [
        "tune",
        "act.json",
        "--vary=rests.sleep.effects.0.amount=0,3",
        "--win-rate=100%",
        "--runs=400",
        "--html=tune.html",
    ];
    folder().peleja(&tune).exits(0).prints("to 3").prints("fresh campaigns");
}

#[test]
fn the_other_commands_want_one_battle() {
    for command in ["weights", "matrix", "skill", "coach --out=new.json", "cards", "compare act.json"] {
        let line: Vec<_> = command.split(' ').chain(["act.json"]).collect();
        folder().peleja(&line).exits(2).complains("pick it with --battle: gate, hall");
    }
    let picked = ["sim", "act.json", "--battle=hall", "--set=teams.orcs.orc.count=2", "--runs=3"];
    folder()
        .peleja(&picked)
        .exits(0)
        .prints("Team orcs wins 100.0%")
        .prints("peleja run act.json --battle hall --set");
}

#[test]
fn describe_tells_what_the_rests_do() {
    folder().peleja(&["describe", "act.json"]).exits(0).prints("Rests and rewards").prints("March (march)");
    let sleep = folder().peleja(&["describe", "act.json", "sleep", "--json", "--lang=pt-BR"]).exits(0).json();
    assert!(sleep["rests"][0]["text"].as_str().unwrap().contains('5'), "{sleep}");
}
