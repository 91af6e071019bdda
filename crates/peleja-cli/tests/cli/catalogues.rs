//! The code and the catalogues agree, in the command, its console and the lab. The help has its test beside it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Names = BTreeSet<String>;

#[derive(Debug, Default)]
struct Entry {
    /// The variables that its text shows.
    shown: Names,
    /// Those, and the ones that only pick a variant.
    read: Names,
}

/// The texts of the files at or under `path` that end in `ending`.
fn texts(path: &str, ending: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).into_iter();
    let files = files.map(|entry| entry.unwrap().into_path());
    // The help has no English catalogue, and the language server has catalogues and tests of its own.
    let is_apart = |file: &Path| file.ends_with("help.ftl") || file.iter().any(|part| part == "lsp");
    let files = files.filter(|file| file.to_string_lossy().ends_with(ending) && !is_apart(file));
    files.map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

fn name_at(text: &str) -> String {
    text.chars().take_while(|letter| letter.is_ascii_alphanumeric() || *letter == '_').collect()
}

fn entries(path: &str) -> BTreeMap<String, Entry> {
    let mut entries = BTreeMap::new();
    let source = texts(path, ".ftl").concat().replace("\n ", " ");
    for (id, text) in
        source.lines().filter(|line| !line.starts_with('#')).filter_map(|it| it.split_once(" ="))
    {
        let mut entry = Entry::default();
        for rest in text.split("{ $").skip(1) {
            let name = name_at(rest);
            entry.shown.extend(rest[name.len()..].starts_with(" }").then(|| name.clone()));
            entry.read.insert(name);
        }
        assert!(entries.insert(id.to_owned(), entry).is_none(), "{id} is in {path} twice");
    }
    entries
}

/// The names of the arguments in the rest of a call, which starts after its message.
fn argument_names(call: &str) -> Names {
    let mut names = Names::new();
    let mut depth = 0;
    let mut is_in_text = false;
    for (at, character) in call.char_indices() {
        match character {
            '"' => is_in_text = !is_in_text,
            _ if is_in_text => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => drop(names.insert(name_at(call[at + 1..].trim_start()))),
            _ => {}
        }
    }
    names.remove("");
    names
}

/// Each call of `function` that starts with a literal: that literal, and the rest of the code.
fn calls(code: &str, function: &str) -> Vec<(String, String)> {
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let starts = code.match_indices(function).filter(|(at, _)| !code[..*at].ends_with(['.', '_']));
    let rests = starts.map(|(at, _)| code[at + function.len()..].trim_start());
    let calls = rests.filter_map(|rest| rest.strip_prefix('"')?.split_once('"'));
    calls.map(|(literal, rest)| (literal.to_owned(), rest.to_owned())).collect()
}

const COMMAND: &str = "src/language/LANGUAGE";
const CONSOLE: &str = "src/console/LANGUAGE.ftl";
const LAB: &str = "../peleja-lab/src/wording/LANGUAGE.ftl";

fn both(path: &str) -> [BTreeMap<String, Entry>; 2] {
    ["en", "pt-BR"].map(|language| entries(&path.replace("LANGUAGE", language)))
}

#[test]
fn both_languages_have_the_same_messages_and_show_the_same_variables() {
    for path in [COMMAND, CONSOLE, LAB] {
        let [english, portuguese] = both(path);
        assert!(english.len() > 20, "{path}");
        for id in english.keys().chain(portuguese.keys()) {
            let shown = |entries: &BTreeMap<_, Entry>| entries.get(id).map(|entry| entry.shown.clone());
            assert_eq!(shown(&english), shown(&portuguese), "{id} in {path}");
        }
    }
}

#[test]
fn every_message_that_is_said_exists_and_gets_exactly_its_variables() {
    let uses = [
        (COMMAND, "src", ".rs", "say!("),
        (COMMAND, "src", ".html", "say("),
        (LAB, "../peleja-lab/src", ".rs", "wording!("),
    ];
    for (catalogue, folder, ending, function) in uses {
        let languages = both(catalogue);
        let said: Vec<_> = texts(folder, ending).iter().flat_map(|code| calls(code, function)).collect();
        assert!(said.len() > 20, "{function}");
        for (id, rest) in said {
            let read = languages.iter().flat_map(|entries| entries.get(&id).expect(&id).read.clone());
            assert_eq!(read.collect::<Names>(), argument_names(&rest), "{id}");
        }
    }
}

#[test]
fn every_label_and_word_that_is_named_exists() {
    let [english, _] = both(COMMAND);
    let mut ids = Vec::new();
    for code in [texts("src", ".rs"), texts("src", ".html")].concat() {
        ids.extend(calls(&code, "word(").iter().map(|(key, _)| format!("word-{key}")));
        ids.extend(calls(&code, "label(").iter().map(|(key, _)| format!("label-{key}")));
        for list in code.split("labels([").skip(1).filter_map(|rest| rest.split(']').next()) {
            let keys = list.split('"').skip(1).step_by(2).filter(|key| !key.is_empty());
            ids.extend(keys.map(|key| format!("label-{key}")));
        }
    }
    assert!(ids.len() > 100);
    ids.retain(|id| !english.contains_key(id));
    assert!(ids.is_empty(), "{ids:?}");
}
