//! Numbers as a reader wants them, in the language that is spoken.

use std::fmt::Display;

use indicatif::HumanCount;
use peleja::{Language, Number};
use peleja_lab::{Change, Weight, WinRate};

use crate::language::{message, say, spoken, word};

/// A number as Rust writes it, with the language's marks: `1,234.5` is `1.234,5` in Portuguese.
pub fn marked(number: impl ToString) -> String {
    let swapped = |sign| match sign {
        '.' => ',',
        ',' => '.',
        other => other,
    };
    let english = number.to_string();
    if spoken() == Language::Portuguese { english.chars().map(swapped).collect() } else { english }
}

pub fn whole(number: u64) -> String {
    marked(HumanCount(number))
}

/// `noun` names a message, as `battle` does `count-battle`.
pub fn counted(number: u64, noun: &str) -> String {
    message(&format!("count-{noun}"), &[("count", number.to_string()), ("figure", whole(number))])
}

pub fn range(low: impl Display, high: impl Display) -> String {
    say!("range", low, high)
}

/// What is not quite never or always is not rounded to look so.
pub fn percent(fraction: f64) -> String {
    match fraction * 100.0 {
        percent if percent > 0.0 && percent < 0.05 => marked("<0.1%"),
        percent if (99.95..100.0).contains(&percent) => marked(">99.9%"),
        percent => marked(format!("{percent:.1}%")),
    }
}

/// The same, with no decimals.
pub fn rough_percent(fraction: f64) -> String {
    match fraction * 100.0 {
        percent if percent > 0.0 && percent < 1.0 => "<1%".to_owned(),
        percent if percent > 99.0 && percent < 100.0 => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

/// A percentage that the user gave, with just the digits that it has.
pub fn given_percent(fraction: f64) -> String {
    marked(format!("{}%", (fraction * 1e6).round() / 1e4))
}

/// A value of a weighed stat: as a percentage where a point is 1%.
pub fn stat_value(weight: &Weight, value: Number) -> String {
    if weight.point == Number::ONE { marked(value) } else { given_percent(value.to_f64()) }
}

pub fn interval(rate: &WinRate) -> String {
    between(rate.low, rate.high)
}

pub fn between(low: f64, high: f64) -> String {
    // A tight interval needs another digit for its ends to differ.
    let places = if high - low < 0.005 { 2 } else { 1 };
    let [low, high] = [low, high].map(|end| marked(format!("{:.places$}%", end * 100.0)));
    range(low, high)
}

/// An average: whole from 100 up, and with at least two digits below that.
pub fn amount(number: f64) -> String {
    let size = number.abs();
    let sign = if number < 0.0 { "-" } else { "" };
    match size {
        0.0 => "0".to_owned(),
        ..0.095 => {
            marked(format!("{number:.places$}", places = (1.0 - size.log10().floor()).min(6.0) as usize))
        }
        ..0.995 => marked(format!("{number:.2}")),
        ..99.95 => marked(format!("{number:.1}")),
        _ => format!("{sign}{}", whole(size.round() as u64)),
    }
}

/// `text` for a figure that is there, and a dash for one that is 0 or has no meaning.
pub fn or_dash(figure: impl Into<Option<f64>>, text: fn(f64) -> String) -> String {
    figure.into().filter(|&figure| figure != 0.0).map_or_else(|| "-".to_owned(), text)
}

/// A bar `width` columns long at a `fraction` of 1, in eighths of a column.
pub fn bar(fraction: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (fraction.clamp(0.0, 1.0) * (width * 8) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

pub fn signed_amount(number: f64) -> String {
    format!("{}{}", if number > 0.0 { "+" } else { "" }, amount(number))
}

/// A difference between two rates, in percentage points.
pub fn points(fraction: f64) -> String {
    format!("{} {}", signed_amount(fraction * 100.0), say!("points"))
}

/// The interval of a change, with its ends written by `end`.
pub fn span(change: &Change, end: fn(f64) -> String) -> String {
    let unit = format!(" {}", say!("points"));
    if !change.low.is_finite() {
        return word("unknown");
    }
    let [low, high] = [change.low, change.high].map(end);
    range(low.trim_end_matches(&unit), high.trim_end_matches(&unit))
}

/// What a table says beside a change.
pub fn noise_mark(change: &Change) -> String {
    if change.noise { word("noise") } else { String::new() }
}

pub fn widest_margin(rates: impl Iterator<Item = WinRate>) -> f64 {
    rates.map(|rate| rate.margin()).fold(0.0, f64::max)
}

pub fn margin(rates: impl Iterator<Item = WinRate>) -> String {
    say!("margin", amount = amount(widest_margin(rates) * 100.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rough_rate_is_never_or_always_only_if_it_is() {
        assert_eq!(
            [0.0, 0.003, 0.5, 0.997, 1.0].map(super::rough_percent),
            ["0%", "<1%", "50%", ">99%", "100%"]
        );
    }
}
