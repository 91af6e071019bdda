//! The code and the catalogues agree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::wording::{ENGLISH, PORTUGUESE};
use super::{Argument, Language, Message, message};

type Names = BTreeSet<String>;

fn word_at(text: &str) -> String {
    text.chars().take_while(|letter| letter.is_ascii_alphanumeric() || *letter == '_').collect()
}

const CATALOGUES: [(Language, &str); 2] = [(Language::English, ENGLISH), (Language::Portuguese, PORTUGUESE)];

/// Each entry's source, by its code.
fn entries(catalogue: &str) -> BTreeMap<String, String> {
    let mut entries = BTreeMap::new();
    for entry in
        catalogue.replace("\n ", " ").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (code, source) = entry.split_once(" =").unwrap();
        assert!(entries.insert(code.to_owned(), source.to_owned()).is_none(), "{code} is there twice");
    }
    entries
}

/// The other entries that a source includes.
fn included(source: &str) -> impl Iterator<Item = String> {
    source.split("{ ").skip(1).filter(|rest| rest.starts_with(char::is_lowercase)).map(word_at)
}

fn variables(code: &str, entries: &BTreeMap<String, String>) -> Names {
    let source = entries.get(code).unwrap_or_else(|| panic!("the catalogues lack {code}"));
    let own = source.split('$').skip(1).map(word_at);
    own.chain(included(source).flat_map(|other| variables(&other, entries))).collect()
}

/// The names of the arguments in the rest of a call of the macro, which starts after its code.
fn argument_names(call: &str) -> Names {
    let mut names = Names::new();
    let mut depth = 0;
    let mut is_in_text = false;
    for (at, character) in call.char_indices() {
        match character {
            '"' if !call[..at].ends_with('\\') => is_in_text = !is_in_text,
            _ if is_in_text => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => drop(names.insert(word_at(call[at + 1..].trim_start()))),
            _ => {}
        }
    }
    names.remove("");
    names
}

/// The code and arguments of each call of the macro under `path`.
fn uses(path: &Path) -> Vec<(String, Names)> {
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| uses(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") || path.ends_with("messages/tests.rs") {
        return Vec::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let calls = code.match_indices("message!(").map(|(at, start)| code[at + start.len()..].trim_start());
    let calls = calls.filter_map(|call| call.strip_prefix('"')?.split_once('"'));
    calls.map(|(code, rest)| (code.to_owned(), argument_names(rest))).collect()
}

fn all_uses() -> Vec<(String, Names)> {
    uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn every_code_has_an_entry_with_exactly_its_arguments_in_each_language() {
    let uses = all_uses();
    for (language, catalogue) in CATALOGUES {
        let entries = entries(catalogue);
        for (code, arguments) in &uses {
            assert_eq!(variables(code, &entries), *arguments, "{code} in {language}");
        }
    }
}

#[test]
fn no_entry_is_unused() {
    for (language, catalogue) in CATALOGUES {
        let entries = entries(catalogue);
        let mut used: Names = all_uses().into_iter().map(|(code, _)| code).collect();
        used.extend(entries.values().flat_map(|source| included(source)));
        let unused: Vec<_> = entries.keys().filter(|code| !used.contains(*code)).collect();
        assert!(unused.is_empty(), "{language}: {unused:?}");
    }
}

#[test]
fn portuguese_has_every_variant_that_english_has() {
    let variants =
        |source: &str| -> Names { source.split(" [").chain(source.split("*[")).map(word_at).collect() };
    let portuguese = entries(PORTUGUESE);
    for (code, source) in entries(ENGLISH).iter().filter(|(_, source)| source.contains("->")) {
        assert!(variants(source).is_subset(&variants(&portuguese[code])), "{code}");
    }
}

#[test]
fn every_entry_is_worded_on_one_line() {
    for (language, catalogue) in CATALOGUES {
        let parsed = fluent_bundle::FluentResource::try_new(catalogue.to_owned());
        assert!(parsed.is_ok(), "{:?}", parsed.unwrap_err().1);
        let entries = entries(catalogue);
        for code in entries.keys() {
            let argument = |name: String| (&*name.leak(), Argument::Text("x".into()));
            let arguments = variables(code, &entries).into_iter().map(argument).collect();
            let text = Message::new(code.clone().leak(), arguments).text(language);
            assert!(text != *code || entries[code].trim() == code, "{code} is not worded");
            assert!(!text.contains(['\n', '$']), "{code}: {text:?}");
        }
    }
}

#[test]
fn a_users_text_stays_as_it_is() {
    for name in ["{ $name }", "1000000.50", "1e3", "\u{e000}", " é "] {
        assert_eq!(message!("duplicate_key", key = name).to_string(), format!("duplicate key `{name}`"));
    }
}

#[test]
fn an_error_of_a_battle_has_its_code_and_still_reads_as_text() {
    let content = crate::Content::from_json("{}").unwrap();
    let error = content.stat("agilty").unwrap_err();
    let message = error.message().unwrap();
    assert_eq!(message.code(), "no_such_name_but_near");
    assert_eq!(message.arguments()[2], ("nearest", Argument::Text("agility".into())));
    let crate::Error::UnknownName(text) = error else { panic!("{error}") };
    assert_eq!(&*text, r#"there is no stat "agilty"; did you mean "agility"?"#);
    assert_eq!(crate::Error::Invalid("a host's own".into()).to_string(), "a host's own");
}
