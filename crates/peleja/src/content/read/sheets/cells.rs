//! Turns a cell's text into a value of the shape that its column has.

use std::collections::BTreeSet;

use super::columns::Column;
use super::doubts;
use super::grid::{Cell, CellKind, Flaw, Grid, plain};
use super::numbers::{Reading, reading, scientific, without_noise};
use crate::content::read::{Node, Value, read_value};
use crate::content::report::Report;
use crate::content::schema::Shape;
use crate::messages::{Message, message};

const YES: [&str; 7] = ["true", "yes", "1", "x", "verdadeiro", "sim", "y"];
const NO: [&str; 7] = ["false", "no", "0", "falso", "não", "nao", "n"];

pub(super) fn is_numeric(shape: &Shape) -> bool {
    matches!(shape, Shape::Number | Shape::Whole | Shape::Time | Shape::Formula | Shape::TimeFormula)
}

/// Why the cell has nothing to read. In prose, `n/a` is a text like any other.
pub(super) fn objection(grid: &Grid, cell: &Cell, is_prose: bool) -> Option<Message> {
    let text = grid.text(cell);
    match cell.kind {
        CellKind::Unreadable(flaw) => Some(flaw.message()),
        _ if grid.is_lenient => None,
        _ if doubts::is_error(text) => Some(Flaw::Error.message()),
        _ if is_prose => None,
        _ => doubts::about_a_value(text),
    }
}

pub(super) struct CellReader<'a> {
    grid: &'a Grid,
    /// The one that all the sheet's other numbers use.
    shown_mark: Option<char>,
    /// Those with a number that surely has decimals.
    decimal_columns: BTreeSet<u32>,
}

impl<'a> CellReader<'a> {
    pub fn new(grid: &'a Grid, numbers: impl Iterator<Item = &'a Cell>) -> Self {
        let mut marks = BTreeSet::new();
        let mut decimal_columns = BTreeSet::new();
        let may_show = |cell: &&Cell| cell.kind == CellKind::Text && grid.text(cell).contains(['.', ',']);
        for cell in numbers.filter(may_show) {
            if let Some(Reading::Certain(_, Some(mark))) = reading(grid.text(cell)) {
                marks.insert(mark);
                decimal_columns.extend(grid.text(cell).contains(mark).then_some(cell.column));
            }
        }
        Self { grid, shown_mark: marks.pop_first().filter(|_| marks.is_empty()), decimal_columns }
    }

    /// Among whole numbers, `1,240` is as likely a habit from another language as a decimal.
    fn is_decimal(&self, cell: &Cell, mark: char) -> bool {
        (self.grid.is_lenient && mark == '.' && self.grid.has_commas)
            || (self.shown_mark == Some(mark) && self.decimal_columns.contains(&cell.column))
    }

    pub fn value(&self, cell: &Cell, column: &Column, report: &mut Report) -> Node {
        let text = self.grid.text(cell);
        let span = cell.span;
        let shape = column.shape;
        if let Some(objection) = objection(self.grid, cell, column.is_prose()) {
            report.add(span, objection);
            return Node { span, value: Value::Faulty };
        }
        let value = match (cell.kind, shape) {
            _ if text.eq_ignore_ascii_case("null") => Some(Value::Null),
            (_, Shape::Text) => Some(Value::Text(text.into())),
            (_, Shape::Keyword(_)) => Some(Value::Text(text.replace(' ', "_").into())),
            (_, Shape::Flag) if YES.contains(&plain(text).as_str()) => Some(Value::Flag(true)),
            (_, Shape::Flag) if NO.contains(&plain(text).as_str()) => Some(Value::Flag(false)),
            (CellKind::Number, _) if is_numeric(shape) => Some(Value::Number(text.into())),
            _ if is_numeric(shape) => self.number(cell, report),
            (_, Shape::List(Shape::Text)) if !text.starts_with('[') => return names(cell, text),
            _ => return read_value(text, span, column.path.len() as u32, report),
        };
        Node { span, value: value.unwrap_or(Value::Faulty) }
    }

    /// Or a formula, which is left as it is.
    fn number(&self, cell: &Cell, report: &mut Report) -> Option<Value> {
        let text = self.grid.text(cell);
        let number = match reading(text) {
            None if self.grid.is_lenient => text.into(),
            None => match (scientific(text), doubts::about_a_formula(text)) {
                (Some(number), _) => number,
                (None, Some(doubt)) => return report.refuse(cell.span, doubt),
                (None, None) => return Some(Value::Text(text.into())),
            },
            Some(Reading::Certain(number, _)) => number,
            Some(Reading::Doubtful(mark)) => match self.shown_mark {
                Some(shown) if shown != mark => text.replace(mark, ""),
                _ if self.is_decimal(cell, mark) => text.replace(mark, "."),
                _ => {
                    let (digits, percent) = text.split_at(text.trim_end_matches(['%', ' ']).len());
                    let thousands = text.replace(mark, "");
                    let decimal = format!("{digits}0{percent}");
                    return report
                        .refuse(cell.span, message!("cell_ambiguous_number", text, thousands, decimal));
                }
            },
        };
        Some(Value::Text(if self.grid.is_lenient { number } else { without_noise(&number) }.into()))
    }
}

fn names(cell: &Cell, text: &str) -> Node {
    let mut items = Vec::new();
    let mut start = 0;
    for part in text.split([',', ';', '|', '\n']) {
        let name = part.trim();
        let at = start + part.len() - part.trim_start().len();
        items.extend((!name.is_empty()).then(|| Node::word(cell.span.part(at..at + name.len()), name)));
        start += part.len() + 1;
    }
    Node::list(cell.span, items)
}
