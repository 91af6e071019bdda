//! The tree that every file is read into. Each part knows where it was written.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use crate::number::Number;

/// Bytes of one of the report's sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub source: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// For what is built in, and is written nowhere.
    pub const BUILT_IN: Self = Self { source: 0, start: 0, end: 0 };

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start as u32, end: self.start + range.end as u32, ..self }
    }

    /// The built-in content is always the first source.
    pub fn is_built_in(self) -> bool {
        self.source == 0
    }
}

/// Cloning shares what is under it.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Flag(bool),
    /// As it was written.
    Number(Rc<str>),
    Text(Rc<str>),
    List(Rc<Vec<Node>>),
    Map(Rc<Vec<Entry>>),
    /// Stands for a value whose fault has been reported, so that nothing else is said about it.
    Faulty,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Rc<str>,
    pub key_span: Span,
    pub node: Node,
}

impl Node {
    pub fn list(span: Span, items: Vec<Node>) -> Self {
        Self { span, value: Value::List(Rc::new(items)) }
    }

    pub fn map(span: Span, entries: Vec<Entry>) -> Self {
        Self { span, value: Value::Map(Rc::new(entries)) }
    }

    pub fn object<const N: usize>(span: Span, fields: [(&str, Node); N]) -> Self {
        Self::map(span, fields.map(|(key, node)| Entry { key: key.into(), key_span: span, node }).into())
    }

    pub fn word(span: Span, text: &str) -> Self {
        Self { span, value: Value::Text(text.into()) }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn is_faulty(&self) -> bool {
        matches!(self.value, Value::Faulty)
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// With those that are `null`.
    pub fn all_entries(&self) -> &[Entry] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// A `null` stands for what is left out.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.all_entries().iter().filter(|entry| !entry.node.is_null())
    }

    /// Even if it is `null`.
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.all_entries().iter().find(|entry| &*entry.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.node).filter(|node| !node.is_null())
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    pub fn flag_of(&self, key: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.get(key)?.value { Some(flag) } else { None }
    }

    pub fn is_set(&self, key: &str) -> bool {
        self.flag_of(key) == Some(true)
    }

    pub fn items_of(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Self::items)
    }

    pub fn entries_of(&self, key: &str) -> impl Iterator<Item = &Entry> + Clone {
        self.get(key).map_or(&[][..], Self::all_entries).iter().filter(|entry| !entry.node.is_null())
    }

    pub fn entries_mut(&mut self) -> Option<&mut Vec<Entry>> {
        if let Value::Map(entries) = &mut self.value { Some(Rc::make_mut(entries)) } else { None }
    }

    /// This, laid over `base`: maps merge, and anything else replaces.
    pub fn over(&self, base: &Self) -> Self {
        let (Value::Map(own), Value::Map(inherited)) = (&self.value, &base.value) else {
            return self.clone();
        };
        let places: HashMap<_, _> =
            inherited.iter().enumerate().map(|(at, entry)| (&*entry.key, at)).collect();
        let mut merged = inherited.to_vec();
        for entry in own.iter() {
            match places.get(&*entry.key) {
                Some(&at) => {
                    merged[at] = Entry { node: entry.node.over(&inherited[at].node), ..entry.clone() }
                }
                None => merged.push(entry.clone()),
            }
        }
        Self::map(self.span, merged)
    }

    /// A measure of the work and memory that compiling it takes.
    pub fn weight(&self) -> usize {
        1 + match &self.value {
            Value::Number(text) | Value::Text(text) => text.len() / 16,
            Value::List(items) => items.iter().map(Self::weight).sum(),
            Value::Map(entries) => {
                entries.iter().map(|entry| entry.key.len() / 16 + entry.node.weight()).sum()
            }
            _ => 0,
        }
    }

    /// Whether the two say the same, however their numbers are spelt and their fields ordered.
    pub fn agrees_with(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            (Value::Faulty, _) | (_, Value::Faulty) | (Value::Null, Value::Null) => true,
            (Value::Flag(one), Value::Flag(other)) => one == other,
            (Value::Number(one) | Value::Text(one), Value::Number(other) | Value::Text(other)) => {
                one == other || one.parse::<Number>().is_ok_and(|one| other.parse() == Ok(one))
            }
            (Value::List(one), Value::List(other)) => {
                one.len() == other.len()
                    && one.iter().zip(other.iter()).all(|(one, other)| one.agrees_with(other))
            }
            (Value::Map(one), Value::Map(others)) => {
                let is_matched = |one: &Entry| {
                    other.entry(&one.key).is_some_and(|other| one.node.agrees_with(&other.node))
                };
                one.len() == others.len() && one.iter().all(is_matched)
            }
            _ => false,
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Null | Value::Faulty => serde_json::Value::Null,
            Value::Flag(flag) => (*flag).into(),
            Value::Number(text) => text.parse().map_or_else(|_| (**text).into(), serde_json::Value::Number),
            Value::Text(text) => (**text).into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Map(entries) => entries.iter().map(|entry| (&*entry.key, entry.node.to_json())).collect(),
        }
    }
}
