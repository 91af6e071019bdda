//! Changes to single values, by path.

use std::rc::Rc;

use crate::content::read::{Change, Entry, Node, Span, Value, read_value};
use crate::content::report::{Layout, Report, Source};
use crate::content::schema::{self, Field, Object, Shape};
use crate::limits;
use crate::messages::message;

/// The fields by which a path can name a row of a list, in place of its number.
const ROW_NAMES: [&str; 7] =
    ["id", "unit", "effect_id", "trigger_id", "influence_id", "constraint_id", "bucket_id"];

#[derive(Clone)]
pub(crate) struct Override {
    /// What is left of the path to follow.
    steps: Vec<(Rc<str>, Span)>,
    path: Span,
    value: Node,
}

impl From<Change> for Override {
    fn from(Change { steps, value }: Change) -> Self {
        Self { steps, path: value.span, value }
    }
}

impl Override {
    pub(in crate::content) fn new(path: &str, value: &str, report: &mut Report) -> Self {
        let path = if report.lenient { path.into() } else { crate::content::composed(path) };
        let path = path.trim();
        let value = value.trim();
        let text = format!("{path}={value}").into();
        let whole =
            report.add_source(Source { name: "--set".into(), text, layout: Layout::Override(path.len()) });
        let mut steps = Vec::new();
        let mut start = 0;
        for step in path.splitn(limits::NESTING as usize, '.') {
            steps.push((step.into(), whole.part(start..start + step.len())));
            start += step.len() + 1;
        }
        let value = read_value(value, whole.part(start..start + value.len()), steps.len() as u32, report);
        Self { steps, path: whole.part(0..path.len()), value }
    }

    pub fn step(&self, place: usize) -> Option<&str> {
        self.steps.get(place).map(|(step, _)| &**step)
    }

    pub fn value(&self) -> &Node {
        &self.value
    }

    pub(super) fn span(&self) -> Span {
        self.steps.first().map_or(self.path, |(_, span)| *span)
    }

    pub fn after(&self, steps: usize) -> Self {
        Self { steps: self.steps[steps..].to_vec(), path: self.path, value: self.value.clone() }
    }

    /// The key that the next steps spell, since an id can have dots in it, and the rest of the path.
    pub fn find(&self, exists: impl Fn(&str) -> bool) -> Option<(String, Self)> {
        let steps: Vec<_> = self.steps.iter().map(|(step, _)| &**step).collect();
        (1..=steps.len())
            .map(|taken| (steps[..taken].join("."), taken))
            .find(|(key, _)| exists(key))
            .map(|(key, taken)| (key, self.after(taken)))
    }

    /// The place in `rows` that the next step names.
    pub fn row(&self, rows: &[Node]) -> Option<usize> {
        let step = self.step(0)?;
        let by_name = || rows.iter().position(|row| row_name(row) == Some(step));
        step.parse().ok().filter(|place| *place < rows.len()).or_else(by_name)
    }

    pub(super) fn unknown<'a>(&self, candidates: impl Iterator<Item = &'a str>, report: &mut Report) {
        match self.step(0) {
            Some(step) => drop(report.unknown_as(
                self.span(),
                message!("unknown_path_part", name = step),
                step,
                candidates,
            )),
            None => drop(report.add(self.path, message!("path_too_short"))),
        }
    }

    pub(super) fn field(&self, object: &Object, report: &mut Report) -> Option<&'static Field> {
        let field = self.step(0).and_then(|step| object.field(step));
        if field.is_none() {
            self.unknown(object.fields().map(|field| field.name), report);
        }
        field
    }

    /// Changes `node`, and checks it again.
    pub fn apply(&self, node: &mut Node, shape: &Shape, report: &mut Report) {
        let mut changed = node.clone();
        if self.follow(&mut changed, shape, report).is_some() {
            schema::conform(&mut changed, shape, report);
            *node = changed;
        }
    }

    fn follow(&self, node: &mut Node, shape: &Shape, report: &mut Report) -> Option<()> {
        if self.steps.is_empty() {
            let mut value = self.value.clone();
            schema::conform_part(&mut value, shape, report);
            *node = value.over(node);
            return Some(());
        }
        if node.is_null() && shape.takes(&Node::map(self.span(), Vec::new()).value) {
            *node = Node::map(self.span(), Vec::new());
        }
        match shape.of(node) {
            _ if node.is_faulty() => None,
            Shape::Object(object) | Shape::Abbreviated(object) => self.enter_field(node, object, report),
            Shape::Typed(union) => self.enter_field(node, union.member(node.text_of("type")?)?, report),
            Shape::Definitions(inner) => self.enter_key(node, inner, false, report),
            Shape::References(inner) => self.enter_key(node, inner, true, report),
            Shape::Free if node.is_map() => self.enter_key(node, &Shape::Free, true, report),
            Shape::List(inner) => self.enter_row(node, inner, report),
            Shape::Point if node.is_null() => {
                *node = Node::list(self.span(), vec![Node::word(self.span(), "0"); 2]);
                self.enter_row(node, &Shape::Number, report)
            }
            Shape::Point => self.enter_row(node, &Shape::Number, report),
            _ => report.refuse(self.span(), message!("path_too_long")),
        }
    }

    fn enter_field(&self, node: &mut Node, object: &Object, report: &mut Report) -> Option<()> {
        let field = self.field(object, report)?;
        self.after(1).follow(self.slot(node, field.name)?, &field.shape, report)
    }

    fn enter_key(&self, node: &mut Node, inner: &Shape, may_be_new: bool, report: &mut Report) -> Option<()> {
        let found = self.find(|key| node.entry(key).is_some());
        let Some((key, rest)) = found.or_else(|| self.find(|_| may_be_new)) else {
            self.unknown(node.entries().map(|entry| &*entry.key), report);
            return None;
        };
        rest.follow(self.slot(node, &key)?, inner, report)
    }

    fn enter_row(&self, node: &mut Node, inner: &Shape, report: &mut Report) -> Option<()> {
        let (Some(place), Value::List(rows)) = (self.row(node.items()), &mut node.value) else {
            let message = match node.items().len() {
                0 => message!("list_empty"),
                count => {
                    message!("no_such_row", row = self.step(0)?, last = count - 1)
                }
            };
            let named = node.items().iter().filter_map(row_name);
            report.add(self.span(), message)?.suggestion =
                crate::content::nearest_name(self.step(0)?, named).map(str::to_owned);
            return None;
        };
        self.after(1).follow(&mut Rc::make_mut(rows)[place], inner, report)
    }

    fn slot<'a>(&self, node: &'a mut Node, key: &str) -> Option<&'a mut Node> {
        let entries = node.entries_mut()?;
        let span = self.span();
        let place = entries.iter().position(|entry| &*entry.key == key).unwrap_or_else(|| {
            entries.push(Entry { key: key.into(), key_span: span, node: Node { span, value: Value::Null } });
            entries.len() - 1
        });
        Some(&mut entries[place].node)
    }
}

fn row_name(row: &Node) -> Option<&str> {
    ROW_NAMES.iter().find_map(|key| row.text_of(key))
}
