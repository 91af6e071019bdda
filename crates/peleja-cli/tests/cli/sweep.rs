use crate::support::{DUEL, Folder, Ran};

const DAMAGE: &str = "abilities.slash.effects.0.amount";

fn sweep(scenario: &str, values: &str, more: &[&str]) -> Ran {
    let vary = format!("{DAMAGE}={values}");
    let arguments = [&["sweep", "duel.json", "--runs", "10", "--vary", &vary], more].concat();
    Folder::with(&[("duel.json", scenario)]).peleja(&arguments)
}

#[test]
fn one_axis_is_a_table_and_two_are_a_grid() {
    sweep(DUEL, "0..30:30", &[])
        .exits(0)
        .prints("Team heroes wins from 0.0% (at 0) to 100.0% (at 30).")
        .prints("Timeouts");
    sweep(DUEL, "30,50", &["--vary", "max_rounds=1,2"])
        .exits(0)
        .prints("  30    0.0%  100.0%\n  50  100.0%  100.0%\n");
}

#[test]
fn the_json_has_a_simulation_for_each_value() {
    let json = sweep(DUEL, "10,25", &["--json"]).exits(0).json();
    assert_eq!(json["cells"][1]["values"][0], 25);
    assert_eq!([&json["cells"][0]["length"]["mean"], &json["cells"][1]["length"]["mean"]], [5.0, 2.0]);
}

#[test]
fn the_csv_has_commas_and_points_or_semicolons_and_decimal_commas() {
    let ran = sweep(DUEL, "12.5", &["--csv"]).exits(0).prints(",heroes_win_rate,heroes_low,");
    ran.prints("\n12.5,1,0.722467,1,0,0,0.277533,10,0,0,0,4,tactics,tactics\n");
    let ran = sweep(&DUEL.replace("heroes", "heróis"), "12.5", &["--csv", "--decimal-comma"]).exits(0);
    assert!(ran.out.starts_with('\u{feff}'));
    ran.prints(";heróis_win_rate;").prints("\n12,5;1;0,722467;1;0;0;0,277533;10;0;0;0;4;tactics;tactics\n");
}

#[test]
fn text_in_the_csv_cannot_become_a_formula_but_a_negative_number_stays_one() {
    let ran = sweep(&DUEL.replace("heroes", "=1+1;@x"), "-round,-5", &["--csv"]).exits(0);
    ran.prints(",'=1+1;'@x_win_rate,").prints("\n'-round,").prints("\n-5,");
}

#[test]
fn a_failure_comes_with_the_flags_that_play_it_again() {
    sweep(DUEL, "30,1 / (round - 1)", &[])
        .exits(1)
        .complains(&format!("--seed 0 --set '{DAMAGE}=1 / (round - 1)'"));
}

#[test]
fn a_wrong_path_or_team_names_the_nearest() {
    sweep(DUEL, "1", &["--vary", "abilities.slsh.cooldown=1,2"]).exits(2).complains("slash");
    sweep(DUEL, "1", &["--team", "heros"]).exits(2).complains("did you mean \"heroes\"");
}
