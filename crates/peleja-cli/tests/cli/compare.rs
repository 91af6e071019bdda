use crate::support::{DUEL, Folder};

#[test]
fn a_file_compared_with_itself_shows_nothing() {
    let folder = Folder::with(&[("duel.json", DUEL)]);
    folder.peleja(&["compare", "duel.json", "duel.json"]).exits(0).prints("Nothing changed, in 10,000 pairs");
}

#[test]
fn set_changes_both_versions_and_patch_only_the_second() {
    let folder = Folder::with(&[
        ("old.json", DUEL),
        ("new.json", &DUEL.replace(r#""amount": 30"#, r#""amount": 50"#)),
    ]);
    let ran = folder
        .peleja(&["compare", "old.json", "new.json", "--runs", "100", "--set", "max_rounds=1"])
        .exits(0);
    ran.prints("Team heroes wins more often: from 0.0% to 100.0%").prints("+20.0");
    let ran = folder
        .peleja(&["compare", "old.json", "--runs", "100", "--patch", "max_rounds=1", "--json"])
        .exits(0);
    assert_eq!(ran.json()["teams"][0]["win_rate"]["difference"], -1.0);
}

#[test]
fn a_difference_that_luck_explains_is_marked_as_noise() {
    let folder = Folder::with(&[("duel.json", DUEL)]);
    let ran = folder.peleja(&["compare", "duel.json", "--runs", "1", "--patch", "max_rounds=1"]).exits(0);
    ran.prints("Nothing changed beyond noise").prints("  noise\n");
}
