//! The catalogues agree with each other, and every message in them formats.

use std::collections::{BTreeMap, BTreeSet};

use crate::words::catalogue::Argument;
use crate::words::{Language, Plural};

const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

/// Each message's id and source.
fn messages(language: Language) -> BTreeMap<&'static str, Vec<&'static str>> {
    let mut messages = BTreeMap::new();
    let mut current = None;
    for line in language.source().lines() {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            let (id, value) = line.split_once(" = ").unwrap();
            assert!(messages.insert(id, vec![value]).is_none(), "{language} has {id} twice");
            current = Some(id);
        } else if line.starts_with(' ') {
            messages.get_mut(current.unwrap()).unwrap().push(line);
        }
    }
    messages
}

/// The variables that a message shows, and those that it selects on.
fn variables(lines: &[&'static str]) -> (BTreeSet<&'static str>, BTreeSet<&'static str>) {
    let mut shown = BTreeSet::new();
    let mut selectors = BTreeSet::new();
    for use_of in lines.iter().flat_map(|line| line.split("{ $").skip(1)) {
        let (name, rest) = use_of.split_once(' ').unwrap();
        if rest.starts_with("->") { &mut selectors } else { &mut shown }.insert(name);
    }
    (shown, selectors)
}

#[test]
fn the_catalogues_parse() {
    for language in LANGUAGES {
        let parsed = fluent_bundle::FluentResource::try_new(language.source().to_owned());
        assert!(parsed.is_ok(), "{language}: {:?}", parsed.unwrap_err().1);
    }
}

#[test]
fn both_catalogues_have_the_same_messages_and_show_the_same_variables() {
    let [english, portuguese] = LANGUAGES.map(messages);
    assert_eq!(english.keys().collect::<Vec<_>>(), portuguese.keys().collect::<Vec<_>>());
    for (id, lines) in &english {
        assert_eq!(variables(lines).0, variables(&portuguese[id]).0, "{id}");
    }
}

#[test]
fn every_variant_of_every_message_formats_with_no_isolation_marks() {
    for language in LANGUAGES {
        for (id, lines) in messages(language) {
            let (shown, selectors) = variables(&lines);
            let keys = lines.iter().filter_map(|line| Some(line.split_once('[')?.1.split_once(']')?.0));
            for key in keys.chain(["other"]) {
                let choice = || match key.parse::<u32>() {
                    Ok(count) => Plural(count.into()).into(),
                    _ => Argument::from(key),
                };
                let texts = shown.iter().filter(|name| !selectors.contains(*name));
                let texts = texts.map(|&name| (name, Argument::from("text".to_owned())));
                let arguments: Vec<_> = texts.chain(selectors.iter().map(|&name| (name, choice()))).collect();
                let text = language.format(id, &arguments).to_string();
                let is_stray = |letter| matches!(letter, '{' | '}' | '$' | '\n' | '\u{2066}'..='\u{2069}' | '\u{e000}'..='\u{e0ff}');
                assert!(text != id || lines == [id], "{language} lacks {id}");
                assert!(!text.contains(is_stray), "{language} {id}: {text:?}");
            }
        }
    }
}
