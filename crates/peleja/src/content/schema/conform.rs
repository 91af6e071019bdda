//! Checks a tree against the schema, and gives its fields, keywords and names their usual spelling.
//!
//! Whatever does not fit becomes [`Value::Faulty`], so the later stages meet only values of the right kind.

use std::rc::Rc;

use super::{Field, Object, Shape, Union, is_spelling_of, key, listed, spelling};
use crate::content::editing::{Candidate, Notation, Sort};
use crate::content::read::{Entry, Node, Span, Value};
use crate::content::report::{Report, nearest_name};
use crate::messages::{Message, message};

/// Required fields are asked for only inside lists and typed objects: anything else may yet be merged.
pub(crate) fn conform(node: &mut Node, shape: &Shape, report: &mut Report) {
    Checker { report }.value(node, shape, None, false);
}

/// The same, for a part of a file that may be `null`.
pub(crate) fn conform_part(node: &mut Node, shape: &Shape, report: &mut Report) {
    // Anything fits a free part, and only the field around it knows whether it holds names.
    if !node.is_null() && !matches!(shape, Shape::Free) {
        conform(node, shape, report);
    }
}

pub(crate) fn report_missing(node: &Node, object: &Object, report: &mut Report) {
    for field in object.fields().filter(|field| field.is_required && node.is_map() && !node.has(field.name)) {
        if let Some(fault) =
            report.add(node.span, message!("field_missing", object = key(object.name), field = field.name))
        {
            fault.help = cfg!(not(feature = "terse")).then(|| explanation(field));
        }
    }
}

fn explanation(field: &Field) -> Message {
    match field.default {
        Some(default) => {
            message!("help_field_with_default", field = field.name, about = field.about, default)
        }
        None => message!("help_field", field = field.name, about = field.about),
    }
}

struct Checker<'a> {
    report: &'a mut Report,
}

impl Checker<'_> {
    fn value(&mut self, node: &mut Node, shape: &Shape, field: Option<&Field>, is_whole: bool) {
        if !shape.takes(&node.value) {
            if let (Shape::Flag, Some(typed)) = (shape, node.text()) {
                let flags = ["true", "false"].into_iter().map(|flag| Candidate::new(Sort::Flag, flag));
                self.report.offer(typed, Notation::Text, flags);
            }
            let message = message!("wrong_shape", expected = shape.description(), found = kind(&node.value));
            if let Some(fault) = self.report.add(node.span, message) {
                fault.help = field.map(explanation);
            }
            node.value = Value::Faulty;
        }
        if shape.can_be_listed() && matches!(node.value, Value::List(_)) {
            *node = listed::by_id(node, self.report);
        }
        let composes = !self.report.lenient && !field.is_some_and(|field| field.is_verbatim);
        if composes && (node.text().is_some() || matches!(shape, Shape::Free)) {
            spelling::compose_all(node, self.report);
        }
        match (shape.of(node), &mut node.value) {
            (_, Value::Faulty) => {}
            (Shape::Keyword(words), Value::Text(text)) => {
                match words.iter().find(|word| is_spelling_of(text, word)) {
                    Some(word) if **word == **text => {}
                    Some(word) => *text = (*word).into(),
                    None => {
                        let keywords = words.iter().map(|word| Candidate::new(Sort::Keyword, word));
                        self.report.offer(text, Notation::Text, keywords);
                        let message = match field {
                            Some(field) => message!("unknown_value", field = field.name, name = text),
                            None => message!("unknown_name", kind = "keyword", name = text),
                        };
                        self.report.unknown_as(node.span, message, text, words.iter().copied());
                        node.value = Value::Faulty;
                    }
                }
            }
            (Shape::Point, Value::List(items)) => self.items(items, &Shape::Number, field),
            (Shape::List(inner), Value::List(items)) => self.items(items, inner, field),
            (Shape::Definitions(inner) | Shape::References(inner), Value::Map(entries)) => {
                let entries = Rc::make_mut(entries);
                if composes {
                    spelling::compose_keys(entries, self.report);
                }
                for entry in entries.iter_mut().filter(|entry| !entry.node.is_null()) {
                    self.value(&mut entry.node, inner, None, is_whole);
                }
            }
            (Shape::Abbreviated(object), Value::Number(_) | Value::Text(_)) => {
                *node = Node::object(node.span, [(object.parts[0][0].name, node.clone())]);
            }
            (Shape::Object(object) | Shape::Abbreviated(object), _) => self.object(node, object, is_whole),
            (Shape::Typed(union), _) => match self.member(node, union) {
                Some(object) => self.object(node, object, true),
                None => node.value = Value::Faulty,
            },
            _ => {}
        }
    }

    fn items(&mut self, items: &mut Rc<Vec<Node>>, shape: &Shape, field: Option<&Field>) {
        Rc::make_mut(items).iter_mut().for_each(|item| self.value(item, shape, field, true));
    }

    fn member(&mut self, node: &mut Node, union: &Union) -> Option<&'static Object> {
        let span = node.span;
        let names = union.members.iter().map(|member| member.name);
        let Some(entry) = node.entries_mut()?.iter_mut().find(|entry| is_spelling_of(&entry.key, "type"))
        else {
            for entry in node.entries() {
                let only = std::iter::once_with(|| Candidate::new(Sort::Field, "type"));
                self.report.offer(&entry.key, Notation::Text, only);
            }
            let fault = self.report.add(span, message!("type_missing", kind = key(union.name)))?;
            fault.help = Some(message!("expected_one_of", choices = names.collect::<Vec<_>>()));
            return None;
        };
        self.value(&mut entry.node, &Shape::Text, None, true);
        let written = entry.node.text()?;
        let Some(member) = union.member(written) else {
            let types = union.members.iter().map(|it| Candidate::described(Sort::Keyword, it.name, it.about));
            self.report.offer(written, Notation::Text, types);
            let message = message!("unknown_type", kind = key(union.name), name = written);
            self.report.unknown_as(entry.node.span, message, written, names);
            return None;
        };
        self.report.note_description(entry.node.span, member.name, member.about);
        entry.node.value = Value::Text(member.name.into());
        Some(member)
    }

    fn object(&mut self, node: &mut Node, object: &Object, is_whole: bool) {
        let Some(entries) = node.entries_mut() else { return };
        let mut strays = Vec::new();
        let mut known: Vec<Entry> = Vec::with_capacity(entries.len());
        for mut entry in entries.drain(..) {
            let Some(field) = object.field(&entry.key) else {
                strays.push(entry);
                continue;
            };
            if let Some(first) = written_at(&known, field) {
                let message = message!("duplicate_field", field = field.name);
                self.report.clash(entry.key_span, message, "first", first);
                continue;
            }
            self.report.note_description(entry.key_span, field.name, field.about);
            if *entry.key != *field.name {
                entry.key = field.name.into();
            }
            if !entry.node.is_null() {
                // A team entry is in a list, but is merged with its unit.
                let is_whole = is_whole && !matches!(field.shape, Shape::Definitions(_));
                self.value(&mut entry.node, &field.shape, Some(field), is_whole);
            }
            known.push(entry);
        }
        strays.into_iter().for_each(|stray| self.stray(stray, object, &mut known));
        *entries = known;
        if is_whole {
            report_missing(node, object, self.report);
        }
    }

    /// An unknown field takes the place of the one that was meant, so that it is not also reported as missing.
    fn stray(&mut self, mut stray: Entry, object: &Object, known: &mut Vec<Entry>) {
        let lacking = object.fields().filter(|field| written_at(known, field).is_none());
        let lacking = lacking.map(|field| Candidate::described(Sort::Field, field.name, field.about));
        self.report.offer(&stray.key, Notation::Text, lacking);
        let names = || object.fields().map(|field| field.name);
        let mut meant = nearest_name(&stray.key, names()).and_then(|name| object.field(name));
        let is_health = meant.is_none() && nearest_name(&stray.key, ["health"].into_iter()).is_some();
        self.report.unknown(stray.key_span, "field", &stray.key, names());
        if let Some(resources) = object.field("resources").filter(|_| is_health) {
            self.report.advise(message!("health_outside_resources"));
            (meant, stray.node.value) = (Some(resources), Value::Faulty);
        }
        let Some(field) = meant.filter(|field| written_at(known, field).is_none()) else { return };
        if matches!(field.shape, Shape::Definitions(_)) && field.shape.takes(&stray.node.value) {
            // What it defines is kept, or every reference to that would be a fault too.
            self.value(&mut stray.node, &field.shape, Some(field), false);
        } else {
            stray.node.value = Value::Faulty;
        }
        known.push(Entry { key: field.name.into(), ..stray });
    }
}

fn written_at(entries: &[Entry], field: &Field) -> Option<Span> {
    entries.iter().find(|entry| *entry.key == *field.name).map(|entry| entry.key_span)
}

fn kind(value: &Value) -> Message {
    match value {
        Value::Null | Value::Faulty => message!("found_null"),
        Value::Flag(flag) => message!("found_flag", flag),
        Value::Number(_) => message!("found_number"),
        Value::Text(_) => message!("found_text"),
        Value::List(items) => message!("found_list", length = items.len()),
        Value::Map(_) => message!("found_object"),
    }
}
