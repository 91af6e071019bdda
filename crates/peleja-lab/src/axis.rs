//! A value of the content, and what to try for it.

use std::str::FromStr;

use peleja::{Content, Number};
use serde::{Serialize, Serializer};

use crate::Error;
use crate::wording::wording;

/// A path and the values to try there, read from text.
///
/// | Text | Values |
/// |---|---|
/// | `PATH=10..20:5` | 10, 15 and 20, in exact decimals |
/// | `PATH=0%..50%` | a range whose step is left to the question |
/// | `PATH=1,2,5` | a list, of anything that [`Sources::set`](peleja::Sources::set) takes |
/// | `PATH=0,5;1,5` | a list with decimal commas |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    pub(crate) path: String,
    pub(crate) values: Values,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Values {
    Span(Span),
    List(Vec<Value>),
}

/// In millionths. `from` may be above `to`, and the step is positive either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub from: i128,
    pub to: i128,
    pub step: Option<i128>,
    in_percent: bool,
}

/// One value that is tried. In JSON it is a number if it is one, and else its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    text: String,
    number: Option<Number>,
}

impl Value {
    /// As it would be written in an override, such as `35%`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number, if it is one.
    pub fn number(&self) -> Option<Number> {
        self.number
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number {
            Some(number) => number.serialize(serializer),
            None => self.text.serialize(serializer),
        }
    }
}

impl Span {
    pub fn width(&self) -> i128 {
        (self.to - self.from).abs()
    }

    /// `steps` from the start, toward the end.
    pub fn after(&self, steps: i128, step: i128) -> i128 {
        self.from + steps * step * (self.to - self.from).signum()
    }

    /// For a number within the span.
    pub fn value(&self, millionths: i128) -> Value {
        let number = Number::from_millionths(millionths as i64);
        let percent = number.checked_mul(100.into()).filter(|_| self.in_percent);
        Value {
            text: percent.map_or(number.to_string(), |percent| format!("{percent}%")),
            number: Some(number),
        }
    }

    fn parse(from: &str, rest: &str) -> Result<Self, Error> {
        let (to, step) = rest.split_once(':').map_or((rest, None), |(to, step)| (to, Some(step)));
        let parts = [Some(from), Some(to), step].into_iter().flatten();
        let in_percent = parts.clone().any(|part| part.contains('%'));
        let read = |text: &str| {
            let number = typed_number(text)?.ok_or_else(|| {
                Error::Invalid(wording!("not-a-number", text = format!("{:?}", text.trim())))
            })?;
            if in_percent && !text.contains('%') && number.millionths().unsigned_abs() >= 1_000_000 {
                let text = text.trim();
                return Err(Error::Invalid(wording!("range-in-percent", text)));
            }
            Ok(i128::from(number.millionths()))
        };
        let span = Self { from: read(from)?, to: read(to)?, step: step.map(read).transpose()?, in_percent };
        match span.step {
            Some(0) => Err(Error::Invalid(wording!("step-of-zero"))),
            Some(..0) if span.from < span.to => Err(Error::Invalid(wording!("step-below-zero"))),
            step => Ok(Self { step: step.map(i128::abs), ..span }),
        }
    }
}

/// A number with a decimal point or a decimal comma; `None` if it is neither.
pub(crate) fn typed_number(text: &str) -> Result<Option<Number>, Error> {
    let text = text.trim();
    let Ok(number) = text.replace(',', ".").parse::<Number>() else { return Ok(None) };
    match text.split_once(',') {
        Some((whole, part))
            if part.len() == 3 && !part.contains('%') && whole.parse::<i32>().is_ok_and(|it| it != 0) =>
        {
            Err(Error::Invalid(wording!("ambiguous-comma", text, whole, part)))
        }
        _ => Ok(Some(number)),
    }
}

/// Splits at each `separator` that is outside quotes and brackets.
fn split_outside(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0_u32;
    let mut quote = None;
    let mut is_escaped = false;
    let parts = text.split(|letter| {
        match (quote, letter) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if open == letter => quote = None,
            (None, '"') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == separator && depth == 0 && quote.is_none()
    });
    parts.map(str::trim).collect()
}

fn parse_list(text: &str) -> Result<Vec<Value>, Error> {
    let by_semicolon = split_outside(text, ';');
    let items = if by_semicolon.len() > 1 { by_semicolon } else { split_outside(text, ',') };
    let mut values: Vec<Value> = Vec::new();
    for item in items.into_iter().filter(|item| !item.is_empty()) {
        let number = typed_number(item)?;
        let text = if number.is_some() { item.replace(',', ".") } else { item.to_owned() };
        if values.iter().any(|earlier| earlier.text == text) {
            return Err(Error::Invalid(wording!("listed-twice", text)));
        }
        values.push(Value { text, number });
    }
    if values.is_empty() {
        return Err(Error::Invalid(wording!("no-values")));
    }
    Ok(values)
}

impl FromStr for Axis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (path, values) = text
            .split_once('=')
            .filter(|(path, _)| !path.trim().is_empty())
            .ok_or_else(|| Error::Invalid(wording!("not-an-axis")))?;
        let values = match values.split_once("..").filter(|(from, _)| !from.contains(['"', '[', '{'])) {
            Some((_, rest)) if rest.starts_with('.') => {
                return Err(Error::Invalid(wording!("three-dots")));
            }
            Some((from, rest)) => Values::Span(Span::parse(from, rest)?),
            None => Values::List(parse_list(values)?),
        };
        Ok(Self { path: path.trim().to_owned(), values })
    }
}

/// What the scenario can reach of the content, with more overrides. It reads no files, so every variant is of the same ones.
pub(crate) fn changed(content: &Content, overrides: &[(String, String)]) -> Result<Content, Error> {
    if let Ok(variant) = content.variant(overrides) {
        return Ok(variant);
    }
    // Only the whole content can point at a fault in its files, and suggest any of its names.
    let sources = overrides.iter().fold(content.sources(), |sources, (path, value)| sources.set(path, value));
    Ok(Content::from_sources(&sources)?)
}
