//! Where each name is defined and used.

use std::rc::Rc;

use foldhash::HashSet;

use super::notes::{Note, Notes, Root};
use super::{Notation, Place, SymbolKind, loads, spelt};
use crate::content::report::Extents;
use crate::content::sources::Sources;
use crate::messages::Language;

/// One thing that has a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    /// What it is.
    pub kind: SymbolKind,
    /// Its name.
    pub name: Rc<str>,
    /// What a param or a value belongs to.
    scope: Option<Rc<str>>,
}

/// One place where a symbol is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mention {
    /// What is meant.
    pub symbol: Symbol,
    /// That of the whole word, which for `mana` may be `max_mana`.
    pub place: Place,
    /// Whether this brings the name into being.
    pub is_definition: bool,
    notation: Notation,
    /// What the word has before and after the name.
    affixes: [Box<str>; 2],
}

impl Mention {
    /// What to write in its place for the symbol to be called `name`.
    pub fn renamed(&self, name: &str) -> String {
        let [prefix, suffix] = &self.affixes;
        self.notation.write(&format!("{prefix}{name}{suffix}")).into_owned()
    }
}

/// A field or a type, where it is written.
#[derive(Clone, Debug)]
pub struct Described {
    /// With its quotes.
    pub place: Place,
    /// As the field reference spells it.
    pub name: &'static str,
    about: &'static str,
}

impl Described {
    /// What the field reference says of it.
    pub fn about(&self, language: Language) -> &'static str {
        language.description(self.about)
    }
}

/// All that is named in some sources, whatever faults they have.
#[derive(Default)]
pub struct Index {
    /// Each once, though it may be inherited many times.
    pub mentions: Vec<Mention>,
    /// The fields and types.
    pub described: Vec<Described>,
    /// The words of formulas that are never resolved in full, each with the place of its formula.
    pub unread: Vec<(String, Place)>,
}

impl Index {
    /// Loads the sources.
    pub fn of(sources: &Sources) -> Self {
        let mut index = Self::default();
        let mut seen = HashSet::default();
        for (number, report) in loads(sources).enumerate() {
            let Some(notes) = &report.notes else { continue };
            let mut extents = report.extents();
            let mentions = notes.names.iter().flat_map(|note| mentions(note, notes, &mut extents));
            index.mentions.extend(mentions.filter(|mention| seen.insert(mention.clone())));
            // A campaign's battles read the same files again.
            if number == 0 {
                let described = |&(span, name, about)| Described { place: extents.place(span), name, about };
                index.described = notes.described.iter().map(described).collect();
                index.unread =
                    notes.unread.iter().map(|(word, at)| (word.clone(), extents.place(*at))).collect();
            }
        }
        index
    }
}

/// One for each thing that the name is made from, or else one for the name itself.
fn mentions(note: &Note, notes: &Notes, extents: &mut Extents<'_>) -> Vec<Mention> {
    match notes.roots.get(&(note.kind, note.name.clone())) {
        Some(roots) => roots.iter().filter_map(|root| mention(note, Some(root), extents)).collect(),
        None => Vec::from_iter(mention(note, summoned(note).as_ref(), extents)),
    }
}

fn mention(note: &Note, root: Option<&Root>, extents: &mut Extents<'_>) -> Option<Mention> {
    let (kind, name, start) = root.map_or((note.kind, &note.name, 0), |it| (it.kind, &it.name, it.start));
    let (place, notation, prefix) = if note.span.is_built_in() {
        (Place::BuiltIn, note.notation, "")
    } else {
        let found = spelt(extents.text(note.span), &note.name, note.notation, extents.is_cell(note.span))?;
        (extents.place(note.span.part(found.range)), found.notation, found.prefix)
    };
    Some(Mention {
        symbol: Symbol { kind, name: name.clone(), scope: note.scope.clone() },
        place,
        is_definition: note.is_definition && root.is_none(),
        notation,
        affixes: [format!("{prefix}{}", &note.name[..start]).into(), note.name[start + name.len()..].into()],
    })
}

/// The unit that a name such as `wolf#2` is made from.
fn summoned(note: &Note) -> Option<Root> {
    let (unit, number) = note.name.rsplit_once('#').filter(|_| note.kind == SymbolKind::Placed)?;
    number.parse::<u32>().ok().map(|_| Root { kind: SymbolKind::Unit, name: unit.into(), start: 0 })
}
