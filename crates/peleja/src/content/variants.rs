//! Content with a few values changed, at the cost of what its scenario can reach and not of all that it defines.
//!
//! The content is taken apart once. Each variant is then loaded from the parts that it needs.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::Content;
use super::compile::Kind;
use super::library::{Library, Override, id_of};
use super::pruning::resource_keeper;
use super::reach::{Reach, kind_of, section_of};
use super::read::{self, Entry, Node};
use super::report::{LoadError, Report};
use super::schema::SECTIONS;
use super::sources::{Bundle, Sources};
use super::written::{Written, json};

type Key = (Kind, Box<str>);

pub(super) struct Parts {
    /// The rules, the scenario and the resources, as the first documents. It has every assignment.
    frame: Written,
    /// In the order written.
    texts: Vec<Text>,
    definitions: HashMap<Key, Part>,
    /// What every variant has.
    common: Part,
}

/// One definition as it is written.
struct Text {
    section: &'static str,
    /// `"id":{…}`.
    entry: String,
}

#[derive(Default)]
struct Part {
    /// Places among the texts, and among the frame's assignments.
    texts: Vec<usize>,
    assignments: Vec<usize>,
    mentions: Vec<Key>,
}

impl Content {
    /// The content with more overrides, and with only the definitions that its scenario and they can reach. It plays the
    /// same battles as the whole would.
    ///
    /// # Errors
    /// If that does not load. The faults are not placed in the user's files; loading the whole tells where they are.
    #[doc(hidden)]
    pub fn variant(&self, overrides: &[(String, String)]) -> Result<Self, LoadError> {
        let sound_parts =
            || Parts::of(self).filter(|parts| Self::from_sources(&parts.sources(self, &[])).is_ok());
        let sources = match self.parts().get_or_init(sound_parts) {
            Some(parts) => parts.sources(self, overrides),
            None => self.sources(),
        };
        Self::from_sources(&overrides.iter().fold(sources, |sources, (path, value)| sources.set(path, value)))
    }
}

fn keys(reach: Reach) -> impl Iterator<Item = Key> {
    reach.waiting.into_iter().map(|(kind, name)| (kind, (*name).into()))
}

/// `None` for what every variant has. Each damage type gives every unit a stat, so those all stay.
fn optional_kind(section: &str) -> Option<Kind> {
    kind_of(section).filter(|&kind| kind != Kind::DamageType)
}

impl Parts {
    fn of(content: &Content) -> Option<Self> {
        let written = content.latest().written();
        let report = &mut Report::forgiving();
        let reading = read::read(&Sources::replaying(Arc::new(written.bundle())), report)?;
        let mut library = Library::new(&reading, report);
        let entry = &reading.documents[0].root;
        let is_of_the_frame = |field: &&Entry| {
            !matches!(&*field.key, "include" | "expect") && SECTIONS.iter().all(|it| it.name != &*field.key)
        };
        let head = Node::map(entry.span, entry.entries().filter(is_of_the_frame).cloned().collect());
        let keeper = resource_keeper(entry.span, content.latest(), content.compiled());
        let frame = Written {
            built_in: written.built_in.clone(),
            documents: vec![json(&head), json(&keeper)],
            assignments: written.assignments.clone(),
        };
        let mut parts =
            Self { frame, texts: Vec::new(), definitions: HashMap::default(), common: Part::default() };

        for root in reading.documents.iter().map(|document| &document.root) {
            for section in SECTIONS {
                root.entries_of(section.name).for_each(|entry| parts.add_text(section.name, entry));
            }
        }
        for (place, change) in reading.documents[0].changes.iter().enumerate() {
            parts.add_assignment(place, &Override::from(change.clone()));
        }
        parts.note_mentions(&mut library);
        parts.keep_a_reader_of_flanks();
        Some(parts)
    }

    fn add_text(&mut self, section: &'static str, entry: &Entry) {
        let part = match optional_kind(section) {
            Some(kind) => self.definitions.entry((kind, (*id_of(section, entry).0).into())).or_default(),
            None => &mut self.common,
        };
        part.texts.push(self.texts.len());
        let key = serde_json::Value::from(&*entry.key);
        self.texts.push(Text { section, entry: format!("{key}:{}", json(&entry.node)) });
    }

    /// One that changes a built-in definition is common to all.
    fn add_assignment(&mut self, place: usize, change: &Override) {
        if section_of(change) != Some("expect") {
            let part = self.changed_by(change).and_then(|key| self.definitions.get_mut(&key));
            part.unwrap_or(&mut self.common).assignments.push(place);
        }
    }

    /// The definition that an override points into.
    fn changed_by(&self, change: &Override) -> Option<Key> {
        let kind = optional_kind(section_of(change)?)?;
        let (id, _) = change.after(1).find(|id| self.definitions.contains_key(&(kind, id.into())))?;
        Some((kind, id.into()))
    }

    fn note_mentions(&mut self, library: &mut Library) {
        for ((kind, name), part) in &mut self.definitions {
            let mut reach = Reach::default();
            reach.visit(library, *kind, name);
            part.mentions.extend(keys(reach));
        }
        let mut reach = Reach::default();
        reach.follow_basics(library);
        reach.visit(library, Kind::Scenario, "");
        // The built-in definitions are always loaded, and so are the damage types.
        let mut loaded = Vec::new();
        for (section, kind) in SECTIONS.iter().filter_map(|it| Some((it.name, kind_of(it.name)?))) {
            let all = library.section(section).into_iter().flat_map(|definitions| definitions.iter());
            let is_loaded = |at: read::Span| kind == Kind::DamageType || at.is_built_in();
            loaded.extend(all.filter(|it| is_loaded(it.1.at)).map(|it| (kind, it.0.clone())));
        }
        loaded.iter().for_each(|(kind, name)| reach.visit(library, *kind, name));
        self.common.mentions.extend(keys(reach));
    }

    /// Players weigh other walks if any definition reads flanks, even one that is not in the battle.
    fn keep_a_reader_of_flanks(&mut self) {
        let reads = |&place: &usize| {
            self.texts[place].entry.to_ascii_lowercase().replace(' ', "").contains("flanks(")
        };
        let readers = self.definitions.iter().filter(|(_, part)| part.texts.iter().any(reads));
        let first = readers.min_by_key(|(_, part)| part.texts[0]).map(|(key, _)| key.clone());
        self.common.mentions.extend(first);
    }

    /// The definitions that some overrides change or may name.
    fn named_by(&self, overrides: &[(String, String)]) -> Vec<Key> {
        let mut reach = Reach::default();
        let mut named = Vec::new();
        for (path, value) in overrides {
            let change = Override::new(path, value, &mut Report::default());
            reach.follow_override(&change, section_of(&change).and_then(kind_of).unwrap_or(Kind::Scenario));
            named.extend(self.changed_by(&change));
        }
        named.into_iter().chain(keys(reach)).collect()
    }

    /// What is needed with these overrides, which are still to be set.
    fn sources(&self, content: &Content, overrides: &[(String, String)]) -> Sources {
        let named = self.named_by(overrides);
        let mut waiting: Vec<_> = named.iter().chain(&self.common.mentions).collect();
        let mut seen = HashSet::default();
        let mut needed = vec![&self.common];
        while let Some(key) = waiting.pop() {
            if let Some(part) = self.definitions.get(key).filter(|_| seen.insert(key)) {
                waiting.extend(&part.mentions);
                needed.push(part);
            }
        }
        let texts: BTreeSet<_> = needed.iter().flat_map(|part| &part.texts).collect();
        let texts: Vec<_> = texts.into_iter().map(|&place| &self.texts[place]).collect();
        let document = |run: &[&Text]| {
            let entries: Vec<_> = run.iter().map(|text| &*text.entry).collect();
            format!(r#"{{"{}":{{{}}}}}"#, run[0].section, entries.join(","))
        };
        let definitions = texts.chunk_by(|one, next| one.section == next.section).map(document);
        let assignments: BTreeSet<_> = needed.iter().flat_map(|part| &part.assignments).collect();
        let written = Written {
            built_in: self.frame.built_in.clone(),
            documents: self.frame.documents.iter().cloned().chain(definitions).collect(),
            assignments: assignments
                .into_iter()
                .map(|&place| self.frame.assignments[place].clone())
                .collect(),
        };
        let stored = content.latest().bundle.stored.clone();
        Sources::replaying(Arc::new(Bundle { stored, ..written.bundle() }))
    }
}
