//! Turns a cell's text into a value of the shape that its column has.

use std::collections::BTreeSet;

use super::grid::{Cell, CellKind, Grid, plain};
use crate::content::read::{Node, Value, read_value};
use crate::content::report::{Quoted, Report};
use crate::content::schema::Shape;

const YES: [&str; 7] = ["true", "yes", "1", "x", "verdadeiro", "sim", "y"];
const NO: [&str; 7] = ["false", "no", "0", "falso", "não", "nao", "n"];

/// How a text reads as a number.
enum Reading {
    /// In the form that content uses, and the decimal mark that it shows its author to use.
    Certain(String, Option<char>),
    /// Like `1.200`, with its mark.
    Doubtful(char),
}

fn reading(text: &str) -> Option<Reading> {
    let text = text.replace('−', "-");
    let number = text.trim_end_matches('%').trim_end();
    let (digits, percent) = (number.trim_start_matches(['-', '+']), &text[number.len()..]);
    let sign = &number[..number.len() - digits.len()];
    let is_space = |character: char| character.is_whitespace() || matches!(character, '\'' | '’');
    if !digits
        .chars()
        .all(|character| character.is_ascii_digit() || matches!(character, '.' | ',') || is_space(character))
    {
        return None;
    }
    let is_grouped = |whole: &str, mark: char| {
        let mut groups = whole.split(|character| character == mark || is_space(character));
        let (first, is_digits) =
            (groups.next().unwrap_or(""), |group: &str| group.bytes().all(|byte| byte.is_ascii_digit()));
        is_digits(first)
            && (first.len() == whole.len()
                || ((1..=3).contains(&first.len())
                    && !first.starts_with('0')
                    && groups.all(|group| group.len() == 3 && is_digits(group))))
    };
    let under = |decimal: char, thousands: char| {
        let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, "0"));
        let is_valid = is_grouped(whole, thousands) && fraction.bytes().all(|byte| byte.is_ascii_digit());
        let whole: String = whole.chars().filter(char::is_ascii_digit).collect();
        (is_valid && digits.contains(|character: char| character.is_ascii_digit()))
            .then(|| format!("{sign}{whole}.{fraction}{percent}"))
    };
    match (under('.', ','), under(',', '.')) {
        (Some(one), Some(other)) if one == other => Some(Reading::Certain(one, None)),
        (Some(_), Some(_)) => Some(Reading::Doubtful(if digits.contains('.') { '.' } else { ',' })),
        (Some(number), None) => Some(Reading::Certain(number, Some('.'))),
        (None, Some(number)) => Some(Reading::Certain(number, Some(','))),
        (None, None) => None,
    }
}

pub(super) fn is_numeric(shape: &Shape) -> bool {
    matches!(shape, Shape::Number | Shape::Whole | Shape::Time | Shape::Formula | Shape::TimeFormula)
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
        let (mut marks, mut decimal_columns) = (BTreeSet::new(), BTreeSet::new());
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
        (mark == '.' && self.grid.has_commas)
            || (self.shown_mark == Some(mark) && self.decimal_columns.contains(&cell.column))
    }

    pub fn value(&self, cell: &Cell, shape: &Shape, depth: u32, report: &mut Report) -> Node {
        let (text, span) = (self.grid.text(cell), cell.span);
        let value = match (cell.kind, shape) {
            (CellKind::Unreadable(reason), _) => report.refuse(span, reason),
            _ if text.eq_ignore_ascii_case("null") => Some(Value::Null),
            (_, Shape::Text) => Some(Value::Text(text.into())),
            (_, Shape::Keyword(_)) => Some(Value::Text(text.replace(' ', "_").into())),
            (_, Shape::Flag) if YES.contains(&plain(text).as_str()) => Some(Value::Flag(true)),
            (_, Shape::Flag) if NO.contains(&plain(text).as_str()) => Some(Value::Flag(false)),
            (CellKind::Number, _) if is_numeric(shape) => Some(Value::Number(text.into())),
            _ if is_numeric(shape) => self.number(cell, report),
            (_, Shape::List(Shape::Text)) if !text.starts_with('[') => return names(cell, text),
            _ => return read_value(text, span, depth, report),
        };
        Node { span, value: value.unwrap_or(Value::Faulty) }
    }

    /// Or a formula, which is left as it is.
    fn number(&self, cell: &Cell, report: &mut Report) -> Option<Value> {
        let text = self.grid.text(cell);
        let number = match reading(text) {
            None => return Some(Value::Text(text.into())),
            Some(Reading::Certain(number, _)) => number,
            Some(Reading::Doubtful(mark)) => match self.shown_mark {
                Some(shown) if shown != mark => text.replace(mark, ""),
                _ if self.is_decimal(cell, mark) => text.replace(mark, "."),
                _ => {
                    let advice =
                        format!("write `{}`, or give the decimal a fourth place", text.replace(mark, ""));
                    return report.refuse(
                        cell.span,
                        format!("{} could be thousands or a decimal: {advice}", Quoted(text)),
                    );
                }
            },
        };
        Some(Value::Text(number.into()))
    }
}

fn names(cell: &Cell, text: &str) -> Node {
    let (mut items, mut start) = (Vec::new(), 0);
    for part in text.split([',', ';', '|', '\n']) {
        let (name, at) = (part.trim(), start + part.len() - part.trim_start().len());
        items.extend((!name.is_empty()).then(|| Node::word(cell.span.part(at..at + name.len()), name)));
        start += part.len() + 1;
    }
    Node::list(cell.span, items)
}
