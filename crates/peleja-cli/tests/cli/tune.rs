use crate::support::{DUEL, Folder, Ran};

/// The knight has one slash, which kills if it lands.
fn tune(vary: &str, win_rate: &str, more: &[&str]) -> Ran {
    let scenario = DUEL.replace(r#""amount": 30"#, r#""amount": 50"#);
    let arguments = ["tune", "duel.json", "--set", "max_rounds=1", "--vary", vary, "--win-rate", win_rate];
    Folder::with(&[("duel.json", &scenario)]).peleja(&[&arguments, more].concat())
}

#[test]
fn it_gives_the_value_and_its_win_rate() {
    let vary = "abilities.slash.effects.0.chance=0%..100%:10%";
    tune(vary, "60%", &[])
        .exits(0)
        .prints("Set abilities.slash.effects.0.chance to 60%.")
        .prints("fresh battles");
    let json = tune(vary, "0.6", &["--team", "heroes", "--json"]).exits(0).json();
    assert_eq!(json["value"], 0.6);
    assert!((json["win_rate"].as_f64().unwrap() - 0.6).abs() < 0.02);
}

#[test]
fn it_says_so_and_exits_1_when_no_value_gets_there() {
    let vary = "abilities.slash.effects.0.chance=0..0.3";
    tune(vary, "60%", &[]).exits(1).prints("No value of").prints("less often").prints("The closest is 0.3");
    assert!(tune(vary, "60%", &["--json"]).exits(1).json()["value"].is_null());
    tune("abilities.slash.effects.0.amount=1..99:1", "60%", &[])
        .exits(1)
        .prints("from 0.0% at 49 to 100.0% at 50");
}

#[test]
fn a_win_rate_without_its_percent_sign_is_refused() {
    tune("max_rounds=1..5", "60", &[]).exits(2).complains("did you mean 60%?");
}
