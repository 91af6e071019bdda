use crate::support::{DUEL, Folder, example};

#[test]
fn squads_meet_from_both_sides_without_the_scenarios_expectations() {
    let ran = Folder::with(&[("duel.json", DUEL)])
        .peleja(&["matrix", "duel.json", "--squads", "--runs", "5"])
        .exits(0);
    ran.prints("heroes wins the most, 100.0%").prints("of 10 battles");
}

#[test]
fn units_come_from_a_folder_of_definitions_too() {
    let units = example("content/raid");
    let arguments = ["matrix", &units, "--units", "imp,tyrant", "--count", "2", "--runs", "5", "--json"];
    let json = Folder::with(&[]).peleja(&arguments).exits(0).json();
    assert_eq!(
        [&json["standings"][0]["name"], &json["standings"][0]["matches"][1]["opponent"]],
        ["tyrant", "imp"]
    );
}
