//! What content compiles to, which only the crate itself can see. Faults are tested in the rulebook.

#[cfg(feature = "spreadsheets")]
mod cells;
mod defaults;
mod field_reference;
mod formulas;
mod listed;
mod reuse;
mod revisions;
mod spelling;
#[cfg(feature = "spreadsheets")]
mod spreadsheets;
#[cfg(feature = "spreadsheets")]
mod workbook;

use super::model::{Catalog, Compiled};
use super::report::Report;
use super::{Content, Sources};
use crate::ids::DenseId;

fn load(text: &str) -> Content {
    Content::from_json(text).unwrap()
}

/// Everything that was compiled, in order of dense id.
fn dump(content: &Content) -> String {
    fn rows<Id: DenseId, T: std::fmt::Debug>(catalog: &Catalog<Id, T>) -> String {
        catalog.iter().map(|(id, value)| format!("{}: {value:?}\n", catalog.name(id))).collect()
    }
    let all = content.compiled();
    let named =
        [rows(&all.stats), rows(&all.resources), rows(&all.tags), rows(&all.params), rows(&all.tables)];
    let defined = [
        rows(&all.damage_types),
        rows(&all.statuses),
        rows(&all.items),
        rows(&all.abilities),
        rows(&all.kinds),
    ];
    format!(
        "{:?}\n{}{}{:?}\n{:?}\n{:?}",
        all.rules,
        named.concat(),
        defined.concat(),
        all.versions,
        all.effects,
        all.scenario
    )
}

#[track_caller]
fn assert_means(sources: &Sources, written_out: &str) {
    let found = dump(&Content::from_sources(sources).unwrap());
    let expected = dump(&load(written_out));
    found.lines().zip(expected.lines()).for_each(|(found, expected)| assert_eq!(found, expected));
    assert_eq!(found.len(), expected.len());
}

/// As content inside a save or a replay of version 1 is loaded.
#[track_caller]
fn load_leniently(sources: &Sources) -> Compiled {
    let mut report = Report::default();
    report.lenient = true;
    let reading = super::read::read(sources, &mut report);
    let compiled =
        reading.map(|reading| super::compile::compile(&reading, Compiled::default(), &mut report).0);
    compiled.filter(|_| report.is_clean()).unwrap_or_else(|| panic!("{}", report.into_error()))
}

fn file(text: &str) -> Sources {
    Sources::memory("content.json", text)
}
