//! Content as saves and replays hold it: the definitions as they were written, without the files around them.
//!
//! Constants and `extends` are unresolved, so that it can still be changed. Comments, notes, spacing and the names
//! of files are gone.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::library::{Override, given_rules};
use super::read::{self, Change, Document, Entry, Node, Reading, Value, read_value};
use super::report::{Forgiven, Layout, LoadError, Report, Source};
use super::schema::{SCENARIO, SECTIONS};
use super::sources::{Bundle, Sources};

const ENTRY: &str = "(stored content)";

/// One revision of the content. Each text is JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Written {
    /// As it was then, so that a later release's defaults do not change a stored game.
    pub(super) built_in: String,
    /// The rules, the scenario and the entry file's definitions, and then the definitions of each other file or sheet.
    pub(super) documents: Vec<String>,
    pub(super) assignments: Vec<Assignment>,
}

/// A value that an override or a spreadsheet's cell puts in place of an inherited or written one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Assignment {
    pub(super) path: Vec<String>,
    value: String,
}

impl Assignment {
    fn of(change: &Override, report: &Report) -> Self {
        let path = (0..).map_while(|place| change.step(place)).map(str::to_owned).collect();
        let value = json(change.value());
        // A value gets its one spelling only as it is applied, which stored content is spared.
        Self {
            path,
            value: if report.lenient { value } else { crate::content::composed(&value).into_owned() },
        }
    }

    pub(super) fn read(&self, report: &mut Report) -> Change {
        let source = Source { name: ENTRY.into(), text: self.value.as_str().into(), layout: Layout::Lines };
        let span = report.add_source(source);
        let steps = self.path.iter().map(|step| (step.as_str().into(), span)).collect();
        Change { steps, value: read_value(&self.value, span, 0, report) }
    }
}

impl Written {
    /// # Errors
    /// If one of the bundle's files cannot be read at all.
    pub fn of(bundle: Arc<Bundle>) -> Result<Self, LoadError> {
        let mut report = Report::default();
        match read::read(&Sources::replaying(bundle), &mut report) {
            Some(reading) => Ok(Self::of_reading(&reading, &mut report)),
            None => Err(report.into_error()),
        }
    }

    pub(super) fn of_reading(reading: &Reading, report: &mut Report) -> Self {
        let entry = &reading.documents[0].root;
        let rules = given_rules(reading, report);
        let mut first = vec![Entry { key: "rules".into(), key_span: entry.span, node: rules }];
        first.extend(entry.entries().filter(|field| SCENARIO.field(&field.key).is_some()).map(without_notes));
        first.extend(definitions(entry));

        let others = reading.documents.iter().flat_map(Document::roots).skip(1);
        let others =
            others.map(|root| definitions(root).collect::<Vec<_>>()).filter(|fields| !fields.is_empty());
        let documents = [first].into_iter().chain(others).map(|fields| json(&Node::map(entry.span, fields)));

        let changes = reading.documents.iter().flat_map(|document| &document.changes);
        let mut changes: Vec<_> = changes.cloned().map(Override::from).collect();
        changes
            .extend(reading.bundle.overrides.iter().map(|(path, value)| Override::new(path, value, report)));
        // Only the last pick of a campaign's battle counts, so a battle is the same however it was come to.
        let is_a_pick = |change: &Override| change.step(0) == Some("battle") && change.step(1).is_none();
        let last_pick = changes.iter().rposition(is_a_pick).unwrap_or(0);
        changes.extract_if(..last_pick, |change| is_a_pick(change)).for_each(drop);
        let mut assignments: Vec<_> = changes.iter().map(|change| Assignment::of(change, report)).collect();
        assignments.dedup();
        Self { built_in: json(&reading.built_in), documents: documents.collect(), assignments }
    }

    /// As files that the reader takes.
    pub(super) fn bundle(&self) -> Bundle {
        let name = |place: usize| format!("(stored content {place})");
        let others = self.documents.iter().enumerate().skip(1);
        let mut files: BTreeMap<String, Arc<[u8]>> =
            others.map(|(place, text)| (name(place), text.as_bytes().into())).collect();
        let includes = [((ENTRY.to_owned(), ".".to_owned()), (1..self.documents.len()).map(name).collect())];
        // The first document is never an empty object, since it has the rules.
        let first = self.documents.first().map_or("", String::as_str);
        files.insert(ENTRY.into(), first.replacen('{', r#"{"include":".","#, 1).as_bytes().into());
        Bundle {
            entry: ENTRY.into(),
            files,
            includes: includes.into(),
            assignments: self.assignments.clone(),
            overrides: Vec::new(),
            built_in: self.completed_built_in().unwrap_or_else(|| self.built_in.clone()),
            stored: Some(Forgiven::default()),
        }
    }

    /// With the rules and stats that have been added since, whose defaults the engine counts on.
    fn completed_built_in(&self) -> Option<String> {
        let report = &mut Report::default();
        let mut present = read::read_built_in(read::BUILT_IN, report)?;
        present.entries_mut()?.retain(|section| matches!(&*section.key, "rules" | "stats"));
        Some(json(&read::read_built_in(&self.built_in, report)?.over(&present)))
    }

    /// A hash of the game's own definitions, without what is built in.
    pub(super) fn own_hash(&self) -> u64 {
        let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
        let assigned = self.assignments.iter().flat_map(|it| it.path.iter().chain([&it.value]));
        for text in self.documents.iter().chain(assigned) {
            // A cell of several lines has the line ends of its file.
            hasher.update(text.replace(r"\r\n", r"\n").as_bytes());
            hasher.update(b"\n");
        }
        hasher.digest()
    }

    pub(super) fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(self.built_in.as_bytes(), self.own_hash())
    }
}

/// The sections of a file, and the warnings that it allows in them.
fn definitions(root: &Node) -> impl Iterator<Item = Entry> {
    let is_kept = |key: &str| key == "allow_warnings" || SECTIONS.iter().any(|section| section.name == key);
    root.entries().filter(move |field| is_kept(&field.key)).cloned()
}

/// The `description` of a script entry is a note for whoever reads the file.
fn without_notes(field: &Entry) -> Entry {
    if &*field.key != "script" {
        return field.clone();
    }
    let mut rows = field.node.items().to_vec();
    for fields in rows.iter_mut().filter_map(Node::entries_mut) {
        fields.retain(|field| &*field.key != "description");
    }
    Entry { node: Node::list(field.node.span, rows), ..field.clone() }
}

/// With each number spelt as it was, which a float could not promise.
pub(super) fn json(node: &Node) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    match &node.value {
        Value::Null | Value::Faulty => "null".into(),
        Value::Flag(flag) => flag.to_string(),
        Value::Number(digits) => digits.to_string(),
        Value::Text(text) => quoted(text),
        Value::List(items) => format!("[{}]", items.iter().map(json).collect::<Vec<_>>().join(",")),
        Value::Map(entries) => {
            let field = |entry: &Entry| format!("{}:{}", quoted(&entry.key), json(&entry.node));
            format!("{{{}}}", entries.iter().map(field).collect::<Vec<_>>().join(","))
        }
    }
}
