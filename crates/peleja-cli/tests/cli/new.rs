use crate::support::Folder;

#[test]
fn a_new_game_plays_passes_its_tests_and_has_no_warnings() {
    for mode in ["turns", "realtime"] {
        let folder = Folder::with(&[]);
        folder.peleja(&["new", "my game", "--mode", mode]).exits(0).prints("peleja test 'my game'");
        assert_eq!(folder.peleja(&["run", "my game/battle.json", "--json"]).exits(0).json()["mode"], mode);
        folder.peleja(&["test", "my game"]).exits(0).prints("2 passed, 0 failed");
        folder.peleja(&["check", "my game", "--deny-warnings"]).exits(0);
    }
}

#[test]
fn every_file_of_a_new_game_points_at_its_schema() {
    for mode in ["turns", "realtime"] {
        let folder = Folder::with(&[]);
        folder.peleja(&["new", ".", "--mode", mode]).exits(0);
        let schema = folder.peleja(&["schema"]).exits(0).out;
        for name in ["battle.json", "content/units.json", "content/abilities.json", "tests/burning.json"] {
            let path = folder.path().join(name);
            let text = std::fs::read_to_string(&path).unwrap();
            let pointer = text.split_once(r#""$schema": ""#).unwrap().1.split_once('"').unwrap().0;
            assert!(std::fs::read_to_string(path.with_file_name(pointer)).unwrap() == schema, "{name}");
        }
    }
}

#[test]
fn nothing_is_written_if_any_file_is_there_already() {
    let folder = Folder::with(&[(".schema.json", "mine")]);
    folder.peleja(&["new", "."]).exits(2).complains(".schema.json: it is there already");
    assert_eq!(std::fs::read_to_string(folder.path().join(".schema.json")).unwrap(), "mine");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_game_that_cannot_be_finished_leaves_no_file() {
    let folder = Folder::with(&[("tests", "a file, where a folder must go")]);
    folder.peleja(&["new", "."]).exits(2).complains("cannot be written");
    assert!(
        !folder.path().join("battle.json").exists() && !folder.path().join("content/units.json").exists()
    );
}

#[test]
fn an_empty_file_is_not_in_the_way() {
    let folder = Folder::with(&[("battle.json", "")]);
    folder.peleja(&["new", "."]).exits(0);
    folder.peleja(&["run", "battle.json"]).exits(0);
}
