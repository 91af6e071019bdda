//! Names on the command line and of files match whether or not their accents are separate characters.

use crate::support::{DUEL, Folder};

const SPELLINGS: [&str; 2] = ["\u{e3}", "a\u{303}"];

#[test]
fn names_match_in_either_spelling_and_paths_stay_as_they_are_typed() {
    for (written, typed) in [(SPELLINGS[0], SPELLINGS[1]), (SPELLINGS[1], SPELLINGS[0])] {
        let duel = ["knight", "heroes", "slash", "ogre"]
            .iter()
            .fold(DUEL.to_owned(), |text, name| text.replace(name, &format!("{name}{written}")));
        let folder = Folder::with(&[(&format!("duel{typed}.json"), &duel)]);
        for line in [
            "run duel@.json --set abilities.slash@.cooldown=6 --html=page@.html",
            "describe duel@.json slash@",
            "sweep duel@.json --runs 2 --team=heroes@ --vary teams.heroes@.knight@.stats.agility=1,2",
            "weights duel@.json --runs 2 --unit knight@ --stat agility=1",
            "matrix duel@.json --runs 2 --squads heroes@,monsters",
        ] {
            folder.peleja(&line.replace('@', typed).split(' ').collect::<Vec<_>>()).exits(0);
        }
        assert!(folder.path().join(format!("page{typed}.html")).exists());
    }
}

#[test]
fn an_include_finds_its_file_in_either_spelling() {
    for (written, named) in [(0, 1), (1, 0), (1, 1)].map(|(one, other)| (SPELLINGS[one], SPELLINGS[other])) {
        let duel = DUEL.replacen('{', &format!(r#"{{"include": "{written}.json","#), 1);
        let folder = Folder::with(&[("duel.json", &duel), (&format!("{named}.json"), "{}")]);
        folder.peleja(&["run", "duel.json"]).exits(0);
    }
}
