//! Reads the entry file and all that it includes.

mod battles;
mod brackets;
mod disk;
mod forms;
mod json;
mod maps;
mod names;
mod node;
mod salvage;
#[cfg(feature = "spreadsheets")]
mod sheets;
mod store;
#[cfg(feature = "tiled")]
mod tiled;

use std::collections::HashMap;
use std::io;

pub(super) use forms::content_file;
pub(super) use json::{read_file as read_json, read_value};
pub(super) use names::{is_content, is_table, normalized};
pub(crate) use node::{Entry, Node, Span, Value};
pub(super) use salvage::is_in_a_string;
#[cfg(feature = "spreadsheets")]
pub(super) use sheets::{cell_letters, cell_starts};
use store::Store;

use super::editing::{Candidate, Notation, Sort};
use super::report::{Layout, Report, Source, nearest_name};
use super::sources::{Bundle, Sources};
use crate::messages::{Message, message};

pub(super) const BUILT_IN: &str = include_str!("../built_in.jsonc");
/// Each suggestion for a missing file lists a folder.
const MOST_FOLDERS_LISTED: usize = 20;

/// A file whose fields have been checked against the schema.
pub(super) struct Document {
    pub root: Node,
    /// Places among the documents.
    pub includes: Vec<usize>,
    /// A spreadsheet has its definitions here, as a file's worth for each sheet.
    pub sheets: Vec<Node>,
    pub changes: Vec<Change>,
}

impl Document {
    fn new(root: Node, includes: Vec<usize>) -> Self {
        Self { root, includes, sheets: Vec::new(), changes: Vec::new() }
    }

    pub fn roots(&self) -> impl Iterator<Item = &Node> {
        [&self.root].into_iter().chain(&self.sheets)
    }
}

/// A new value for the place that `steps` lead to.
#[derive(Clone)]
pub(super) struct Change {
    pub steps: Vec<(std::rc::Rc<str>, Span)>,
    pub value: Node,
}

pub(super) struct Reading {
    pub built_in: Node,
    /// The entry is the first.
    pub documents: Vec<Document>,
    pub bundle: Bundle,
}

/// `None` if any file could not be read, since references to what it defines would all seem wrong.
pub(super) fn read(sources: &Sources, report: &mut Report) -> Option<Reading> {
    let store = Store::new(sources);
    let recorded = sources.recorded.as_deref();
    let built_in_text = recorded.map_or(BUILT_IN, |bundle| &bundle.built_in);
    let bundle = Bundle {
        entry: store.entry.clone(),
        assignments: recorded.map(|bundle| bundle.assignments.clone()).unwrap_or_default(),
        overrides: sources.overrides.clone(),
        built_in: built_in_text.into(),
        stored: recorded.and_then(|bundle| bundle.stored.clone()),
        ..Bundle::default()
    };
    if let Some(forgiven) = &bundle.stored {
        report.lenient = true;
        report.forgive(forgiven);
    }
    let built_in = read_built_in(built_in_text, report);
    // An editor finds its way in whatever can be read.
    let goes_on = report.takes_notes();
    let waiting = vec![(store.entry.clone(), None)];
    let places = HashMap::from([(store.entry.clone(), 0)]);
    let mut reader = Reader {
        store,
        report,
        bundle,
        waiting,
        places,
        failed_includes: 0,
        battle_files: Vec::new(),
        #[cfg(feature = "spreadsheets")]
        grids: Vec::new(),
    };
    let mut documents = Vec::new();
    while let Some((name, included_at)) = reader.waiting.get(documents.len()).cloned() {
        let empty = || Document::new(Node::map(Span::BUILT_IN, Vec::new()), Vec::new());
        documents.push(reader.document(&name, included_at).or_else(|| goes_on.then(empty)));
    }
    let mut documents: Vec<Document> =
        documents.into_iter().collect::<Option<_>>().filter(|_| reader.failed_includes == 0 || goes_on)?;
    reader.write_out_battles(&mut documents)?;
    documents[0].changes.extend(reader.bundle.assignments.iter().map(|it| it.read(reader.report)));
    let reading = Reading { built_in: built_in?, documents, bundle: reader.bundle };
    #[cfg(feature = "spreadsheets")]
    let reading = sheets::filled(reading, &reader.grids, reader.report);
    Some(reading)
}

pub(super) fn read_built_in(text: &str, report: &mut Report) -> Option<Node> {
    let root = json::read_file("(built-in)".into(), text.as_bytes(), report)?;
    forms::content_file(root, false, report)
}

pub(super) fn may_be_scenario(sources: &Sources) -> bool {
    let store = Store::new(sources);
    let root = store
        .read(&store.entry)
        .ok()
        .and_then(|bytes| json::read_file("".into(), &bytes, &mut Report::default()));
    root.is_none_or(|root| root.entries().any(|entry| super::schema::SCENARIO.field(&entry.key).is_some()))
}

struct Reader<'a> {
    store: Store<'a>,
    report: &'a mut Report,
    bundle: Bundle,
    /// Every file met so far, and where it was first included.
    waiting: Vec<(String, Option<Span>)>,
    places: HashMap<String, usize>,
    failed_includes: usize,
    /// Each of a campaign's battles that names a file, and the place of that among the documents.
    battle_files: Vec<(usize, usize)>,
    /// With the place of the document that each belongs to.
    #[cfg(feature = "spreadsheets")]
    grids: Vec<(usize, sheets::Grid)>,
}

impl Reader<'_> {
    fn document(&mut self, name: &str, included_at: Option<Span>) -> Option<Document> {
        let shown = self.store.shown(name);
        let read = self.store.read(name).and_then(|bytes| match names::is_other_table(name) {
            true => Err(io::Error::other(message!("table_in_other_format"))),
            false => Ok(bytes),
        });
        let bytes = match read {
            Ok(bytes) => bytes,
            Err(cause) => {
                let message = unreadable(&shown, &cause);
                let nothing = Source { name: shown, text: "".into(), layout: Layout::Lines };
                let span = included_at.unwrap_or_else(|| self.report.add_source(nothing));
                return self.report.refuse(span, message);
            }
        };
        self.bundle.files.insert(name.into(), bytes.clone());
        if names::is_table(name) {
            let nothing = Source { name: shown.clone(), text: "".into(), layout: Layout::Lines };
            let span = included_at.unwrap_or_else(|| self.report.add_source(nothing));
            self.table(name, &shown, &bytes, span)?;
            return Some(Document::new(Node::map(span, Vec::new()), Vec::new()));
        }
        let root = json::read_file(shown, &bytes, self.report)?;
        let is_entry = included_at.is_none();
        let mut root = forms::content_file(root, is_entry || self.is_a_battle(name), self.report)?;
        self.write_out_maps(name, &mut root);
        let mut includes = if is_entry { self.include_battles(name, &root) } else { Vec::new() };
        if let Some(include) = root.get("include") {
            let paths =
                if let Value::List(paths) = &include.value { paths } else { std::slice::from_ref(include) };
            for path in paths {
                match self.include(name, path) {
                    Some(found) => includes.extend(found),
                    None => self.failed_includes += 1,
                }
            }
        }
        Some(Document::new(root, includes))
    }

    #[cfg(feature = "spreadsheets")]
    fn table(&mut self, name: &str, shown: &str, bytes: &[u8], included_at: Span) -> Option<()> {
        let place = *self.places.get(name)?;
        let Some(grids) = sheets::read_file(shown, bytes, included_at, self.report) else {
            let is_from_a_folder = |((_, written), found): (&(String, String), &Vec<String>)| {
                !names::is_table(written) && found.iter().any(|found| found == name)
            };
            if self.bundle.includes.iter().any(is_from_a_folder) {
                self.report.advise(message!("help_table_in_folder"));
            }
            return None;
        };
        self.grids.extend(grids.into_iter().map(|grid| (place, grid)));
        Some(())
    }

    #[cfg(not(feature = "spreadsheets"))]
    fn table(&mut self, _name: &str, shown: &str, _bytes: &[u8], included_at: Span) -> Option<()> {
        let message = message!("spreadsheets_left_out", file = shown);
        self.report.refuse(included_at, message)
    }

    fn include(&mut self, from: &str, path: &Node) -> Option<Vec<usize>> {
        let written = path.text()?;
        self.report.includes.push((self.store.shown(from), written.to_owned()));
        let key = (from.to_owned(), written.to_owned());
        if self.bundle.includes.contains_key(&key) {
            return Some(Vec::new());
        }
        let found =
            self.store.find(from, written).inspect_err(|cause| self.missing(from, path, cause)).ok()?;
        let place = |name: &String| {
            *self.places.entry(name.clone()).or_insert_with(|| {
                self.waiting.push((name.clone(), Some(path.span)));
                self.waiting.len() - 1
            })
        };
        let places = found.iter().map(place).collect();
        self.bundle.includes.insert(key, found);
        Some(places)
    }

    fn missing(&mut self, from: &str, path: &Node, cause: &io::Error) {
        let written = path.text().unwrap_or_default();
        if self.report.has_cursor(written) {
            let typed = written.rsplit(['/', '\\']).next().unwrap_or_default();
            let names =
                self.store.neighbours(from, written).into_iter().filter(|name| !names::is_hidden(name));
            self.report.offer(typed, Notation::Text, names.map(|name| Candidate::new(Sort::File, &name)));
        }
        let fault = self.report.add(path.span, unreadable(written, cause));
        if let Some(fault) = fault.filter(|_| self.failed_includes < MOST_FOLDERS_LISTED) {
            let (folder, last) = written.split_at(written.rfind(['/', '\\']).map_or(0, |at| at + 1));
            let neighbours = self.store.neighbours(from, written);
            let nearest =
                nearest_name(last, neighbours.iter().map(String::as_str)).filter(|name| *name != last);
            fault.suggestion = nearest.map(|name| format!("{folder}{name}"));
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Message {
    match error.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
        Some(cause) => message!("file_unreadable", file = name, cause),
        None if error.kind() == io::ErrorKind::NotFound => message!("file_not_found", file = name),
        None => message!("file_unreadable", file = name, cause = error.to_string()),
    }
}
