use crate::support::{DUEL, Folder};

#[test]
fn it_names_the_best_stat_and_those_with_no_effect() {
    let folder = Folder::with(&[("duel.json", &DUEL.replace(r#""amount": 30"#, r#""amount": 48"#))]);
    let arguments = ["weights", "duel.json", "--set", "max_rounds=1", "--runs", "100"];
    let ran = folder.peleja(&arguments).exits(0);
    ran.prints("For Knight, a point of damage_multiplier is worth the most: +20.0 pp").prints("no effect: ");
    let json =
        folder.peleja(&[&arguments[..], &["--stat", "damage_multiplier=10%", "--json"]].concat()).json();
    assert_eq!(json["units"][0]["stats"][0]["win_rate_per_point"], 0.1);
}
