//! Numbers, shares and lengths of time.

use super::{Language, Plural, Text, say};
use crate::number::Number;
use crate::point::Point;

impl Number {
    /// Its exact digits, with a decimal comma in Portuguese.
    pub fn text(self, language: Language) -> String {
        match language {
            Language::English => self.to_string(),
            Language::Portuguese => self.to_string().replace('.', ","),
        }
    }

    pub(super) fn to_hundredths(self) -> Self {
        Self(self.0.saturating_add(5_000).div_euclid(10_000) * 10_000)
    }

    pub(super) fn magnitude(self) -> Self {
        Self(self.0.saturating_abs())
    }
}

impl Language {
    /// 0.35 is `35%`.
    pub(super) fn percent(self, share: Number) -> String {
        share.0.checked_mul(100).map_or_else(|| share.text(self), |scaled| Number(scaled).text(self) + "%")
    }

    pub(super) fn number(self, value: Number, is_share: bool) -> String {
        if is_share { self.percent(value) } else { value.text(self) }
    }

    pub(super) fn signed(self, value: Number, is_share: bool) -> String {
        format!("{}{}", if value < Number::ZERO { "" } else { "+" }, self.number(value, is_share))
    }

    /// `message` shows `$amount`, and agrees with `$count`.
    pub(super) fn counted(self, message: &str, count: impl Into<Number>) -> Text<'static> {
        let count = count.into();
        say!(self, message, amount = count.text(self), count = Plural(count))
    }

    /// By the name of its cell, where cells are counted.
    pub(super) fn place(self, battle: &crate::Battle, point: Point) -> Text<'static> {
        let map = battle.map().filter(|_| battle.mode() == crate::Mode::Turns);
        match map.and_then(|map| map.cell_name(point)) {
            Some(name) => say!(self, "cell", name),
            None => self.point(point),
        }
    }

    fn point(self, point: Point) -> Text<'static> {
        // Units walk to millionths, which nobody reads.
        let short = |value: Number| value.to_hundredths().text(self);
        say!(self, "point", x = short(point.x), y = short(point.y))
    }
}
