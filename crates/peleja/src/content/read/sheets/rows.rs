//! Turns each row of a grid into a definition.

use std::collections::BTreeMap;

use super::cells::{CellReader, is_numeric, objection};
use super::columns::{Column, Known, Step, holds_abilities};
use super::grid::{Cell, Grid};
use crate::content::read::{Change, Entry, Node, Span, Value};
use crate::content::report::Report;
use crate::messages::message;

/// One cell's value, and where in its definition it goes.
struct Part {
    path: Vec<Step>,
    heading: Span,
    value: Node,
}

/// A file with one section. `changes` gets the cells that change a row of an inherited list.
pub(super) fn definitions(
    grid: &Grid,
    known: &Known,
    changes: &mut Vec<Change>,
    report: &mut Report,
) -> Node {
    let is_ability = holds_abilities(grid, known);
    let section = if is_ability { "abilities" } else { "units" };
    let id_heading = &grid.headings[grid.id_heading];
    let is_read = |heading: &Cell| heading.column != id_heading.column && !grid.is_note(heading);
    let mut columns = BTreeMap::new();
    for heading in &grid.headings {
        let column = is_read(heading).then(|| match objection(grid, heading, true) {
            Some(objection) if !grid.is_lenient => report.refuse(heading.span, objection),
            _ => Column::new(grid.text(heading), heading.span, is_ability, known, report),
        });
        columns.insert(heading.column, column.flatten());
    }
    let column = |cell: &Cell| columns.get(&cell.column).map(Option::as_ref);
    // A column that could not be read may hold what a row then seems to lack.
    let is_partial =
        grid.headings.iter().any(|heading| is_read(heading) && column(heading).flatten().is_none());
    let is_passed_over = |row: &&Vec<Cell>| {
        let repeats_headings =
            row.iter().map(|cell| grid.text(cell)).eq(grid.headings.iter().map(|cell| grid.text(cell)));
        let is_note = |cell: &Cell| cell.column == id_heading.column && grid.is_note(cell);
        let is_all_notes =
            row.iter().all(|cell| cell.column != id_heading.column && matches!(column(cell), Some(None)));
        repeats_headings || is_all_notes || row.iter().any(is_note)
    };
    let cells = grid.rows.iter().filter(|row| grid.is_lenient || !is_passed_over(row)).flatten();
    let numbers = cells.filter(|cell| column(cell).flatten().is_some_and(|it| is_numeric(it.shape)));
    let reader = CellReader::new(grid, numbers);
    let mut entries = Vec::new();
    for row in grid.rows.iter().filter(|row| !is_passed_over(row)) {
        let Some(id) = row_id(grid, row, report) else { continue };
        let mut parts = Vec::new();
        for cell in row {
            match column(cell) {
                Some(Some(column)) => add_parts(column, reader.value(cell, column, report), &mut parts),
                Some(None) => {}
                None => drop(report.add(cell.span, message!("cell_without_heading"))),
            }
        }
        for part in take_inherited(&mut parts).into_iter().filter(|_| !is_partial) {
            let steps = part.path.iter().map(|step| match step {
                Step::Key(key) => (key.clone(), part.value.span),
                Step::Row(row) => (row.to_string().into(), part.value.span),
            });
            let start = [(section.into(), id.span), (grid.text(id).into(), id.span)];
            changes
                .push(Change { steps: start.into_iter().chain(steps).collect(), value: part.value.clone() });
        }
        parts.sort_by(|one, other| one.path.cmp(&other.path));
        let mut node =
            if parts.is_empty() { Node::map(id.span, Vec::new()) } else { build(&parts, 0, report) };
        node.span = id.span;
        if is_partial {
            node = node.over(&stand_ins(id.span, is_ability));
        }
        entries.push(Entry { key: grid.text(id).into(), key_span: id.span, node });
    }
    Node::object(id_heading.span, [(section, Node::map(id_heading.span, entries))])
}

/// For what a definition must have, so that it is not reported as missing.
fn stand_ins(span: Span, is_ability: bool) -> Node {
    let faulty = Node { span, value: Value::Faulty };
    if is_ability {
        Node::object(span, [("catalyst", faulty)])
    } else {
        Node::object(span, [("resources", Node::object(span, [("health", faulty)]))])
    }
}

fn row_id<'a>(grid: &Grid, row: &'a [Cell], report: &mut Report) -> Option<&'a Cell> {
    let Some(id) = row.iter().find(|cell| cell.column == grid.headings[grid.id_heading].column) else {
        return report.refuse(row.first()?.span, message!("row_without_id"));
    };
    objection(grid, id, false).map_or(Some(id), |objection| report.refuse(id.span, objection))
}

fn add_parts(column: &Column, value: Node, parts: &mut Vec<Part>) {
    if let Some(name) = column.effect_type {
        let path = vec![Step::Key("effects".into()), Step::Row(0), Step::Key("type".into())];
        parts.push(Part { path, heading: column.heading, value: Node::word(value.span, name) });
    }
    parts.push(Part { path: column.path.clone(), heading: column.heading, value });
}

/// In a row that extends another, a list is the row's own only if the row says what its first items are.
fn take_inherited(parts: &mut Vec<Part>) -> Vec<Part> {
    let is = |step: &Step, names: &[&str]| matches!(step, Step::Key(key) if names.contains(&&**key));
    if !parts.iter().any(|part| is(&part.path[0], &["extends"])) {
        return Vec::new();
    }
    let starts_a_list =
        |part: &&Part| matches!(&part.path[..], [_, Step::Row(_), last] if is(last, &["type", "use"]));
    let mut own: Vec<_> = parts.iter().filter(starts_a_list).map(|part| part.path[0].clone()).collect();
    own.sort();
    own.dedup();
    let is_inherited =
        |part: &mut Part| matches!(&part.path[..], [list, Step::Row(_), _, ..] if !own.contains(list));
    parts.extract_if(.., is_inherited).collect()
}

/// `parts` are sorted, not empty, and share their first `depth` steps.
fn build(parts: &[Part], depth: usize, report: &mut Report) -> Node {
    let first = &parts[0];
    if first.path.len() == depth {
        if let Some(second) = parts.get(1) {
            report.clash(second.value.span, message!("cell_given_twice"), "column", first.value.span);
        }
        return first.value.clone();
    }
    let mut items = Vec::new();
    let mut entries = Vec::new();
    for group in parts.chunk_by(|one, next| one.path[depth] == next.path[depth]) {
        let node = build(group, depth + 1, report);
        match &group[0].path[depth] {
            Step::Key(key) => entries.push(Entry { key: key.clone(), key_span: group[0].heading, node }),
            Step::Row(_) => items.push(node),
        }
    }
    if items.is_empty() { Node::map(first.value.span, entries) } else { Node::list(first.value.span, items) }
}
