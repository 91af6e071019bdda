//! What a load writes down for an editor. In any other load, each of these calls does nothing.

use std::rc::Rc;

use foldhash::HashMap;

use super::{Candidate, Notation, Sort};
use crate::content::mentions::words;
use crate::content::read::{Node, Span};
use crate::content::report::Report;

/// Stands in the text where a completion is wanted. It is for private use, and a formula takes it as a letter.
pub(crate) const CURSOR: char = '\u{10fffd}';

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SymbolKind {
    /// A stat.
    Stat,
    /// A resource, or a kind of action.
    Resource,
    /// A constant, or a named formula.
    Formula,
    /// A curve or a chart.
    Table,
    /// A damage type.
    DamageType,
    /// A status, or a terrain.
    Status,
    /// An item.
    Item,
    /// An ability.
    Ability,
    /// One of the `units`.
    Unit,
    /// A pile of cards.
    Pile,
    /// A bucket.
    Bucket,
    /// A team.
    Team,
    /// A unit of a team, by its own `id`.
    Placed,
    /// A rest or a reward.
    Rest,
    /// A battle of a campaign.
    Battle,
    /// A tag, a spot or a region.
    Tag,
    /// A param of a status or an item.
    Param,
    /// A name from `let` or `let_each`.
    Value,
}

pub(super) struct Note {
    pub kind: SymbolKind,
    pub name: Rc<str>,
    /// What a param or a value belongs to.
    pub scope: Option<Rc<str>>,
    pub span: Span,
    pub notation: Notation,
    pub is_definition: bool,
}

/// What a name such as `max_mana` is made from.
#[derive(PartialEq)]
pub(super) struct Root {
    pub kind: SymbolKind,
    pub name: Rc<str>,
    /// Where it starts in the longer name.
    pub start: usize,
}

/// What could stand at the [`CURSOR`].
pub(super) struct Offer {
    /// What is written there, with the cursor in it.
    pub typed: String,
    pub notation: Notation,
    pub candidates: Vec<Candidate>,
}

#[derive(Default)]
pub(crate) struct Notes {
    pub(super) names: Vec<Note>,
    /// A tag can stand for both a damage type and a terrain.
    pub(super) roots: HashMap<(SymbolKind, Rc<str>), Vec<Root>>,
    /// Fields and types, each with its name and description in the schema.
    pub(super) described: Vec<(Span, &'static str, &'static str)>,
    /// The words of texts that the load did not resolve in full.
    pub(super) unread: Vec<(String, Span)>,
    /// The owners of the params and of the values that are in sight.
    scopes: HashMap<SymbolKind, Rc<str>>,
    pub(super) offer: Option<Offer>,
}

impl Report {
    fn note(&mut self, kind: SymbolKind, name: &str, span: Span, notation: Notation, is_definition: bool) {
        let Some(notes) = &mut self.notes else { return };
        let scope = notes.scopes.get(&kind).cloned();
        notes.names.push(Note { kind, name: name.into(), scope, span, notation, is_definition });
    }

    #[inline]
    pub fn note_definition(&mut self, kind: SymbolKind, name: &str, span: Span) {
        self.note(kind, name, span, Notation::Text, true);
    }

    /// A name that the engine itself gives a meaning.
    pub fn note_built_in(&mut self, kind: SymbolKind, name: &str) {
        self.note_definition(kind, name, Span::BUILT_IN);
    }

    #[inline]
    pub fn note_use(&mut self, kind: SymbolKind, name: &str, span: Span) {
        self.note(kind, name, span, Notation::Text, false);
    }

    /// The same, if `node` is a text.
    #[inline]
    pub fn note_use_in(&mut self, kind: SymbolKind, node: Option<&Node>) {
        if let Some((name, span)) = node.and_then(|node| Some((node.text()?, node.span))) {
            self.note_use(kind, name, span);
        }
    }

    pub fn note_use_in_formula(&mut self, kind: SymbolKind, name: &str, span: Span) {
        self.note(kind, name, span, Notation::Formula, false);
    }

    /// A use of a param of a status, from outside it.
    pub fn note_param_of(&mut self, status: &str, name: &str, span: Span) {
        self.note_use(SymbolKind::Param, name, span);
        if let Some(note) = self.notes.as_mut().and_then(|notes| notes.names.last_mut()) {
            note.scope = Some(status.into());
        }
    }

    /// From here on, the names of this kind belong to `owner`.
    pub fn note_scope(&mut self, kind: SymbolKind, owner: impl std::fmt::Display) {
        if let Some(notes) = &mut self.notes {
            notes.scopes.insert(kind, owner.to_string().into());
        }
    }

    /// `name` is `prefix`, the name of `root`, and perhaps more. So it changes when that does.
    pub fn note_derived(&mut self, kind: SymbolKind, name: &str, prefix: &str, root: (SymbolKind, &str)) {
        if let Some(notes) = &mut self.notes {
            let root = Root { kind: root.0, name: root.1.into(), start: prefix.len() };
            let roots = notes.roots.entry((kind, name.into())).or_default();
            if !roots.contains(&root) {
                roots.push(root);
            }
        }
    }

    #[inline]
    pub fn note_description(&mut self, span: Span, name: &'static str, about: &'static str) {
        if let Some(notes) = &mut self.notes {
            notes.described.push((span, name, about));
        }
    }

    /// Any word in `node` may be a name that no other note tells of.
    pub fn note_unread(&mut self, node: &Node) {
        let Some(notes) = &mut self.notes else { return };
        notes.unread.extend(node.text().into_iter().flat_map(words).map(|word| (word.to_owned(), node.span)));
    }

    /// Whether a completion is wanted in `typed`.
    #[inline]
    pub fn has_cursor(&self, typed: &str) -> bool {
        self.notes.is_some() && typed.contains(CURSOR)
    }

    /// If the cursor is in `typed`, these could stand there. The first offer counts.
    pub fn offer(&mut self, typed: &str, notation: Notation, candidates: impl Iterator<Item = Candidate>) {
        let Some(notes) = self.notes.as_mut().filter(|_| typed.contains(CURSOR)) else { return };
        notes.offer.get_or_insert_with(|| Offer {
            typed: typed.into(),
            notation,
            candidates: candidates.collect(),
        });
    }

    /// The same, for names that are written as they are.
    pub fn offer_names<'a>(&mut self, typed: &str, names: impl Iterator<Item = &'a str>) {
        self.offer(typed, Notation::Text, names.map(|name| Candidate::new(Sort::Name, name)));
    }
}
