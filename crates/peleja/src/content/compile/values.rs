//! Readers for the kinds of value that many definitions share.

use std::ops::RangeInclusive;

use super::Compiler;
use crate::content::editing::SymbolKind;
use crate::content::model::{Prefer, Presentation, TagFilter, TagSet};
use crate::content::read::Node;
use crate::content::schema::is_spelling_of;
use crate::formula::{Formula, Visibility};
use crate::limits;
use crate::messages::{Message, message};
use crate::number::{Number, SCALE, Time};
use crate::point::Point;

pub(crate) const ANY_COUNT: RangeInclusive<u32> = 0..=u32::MAX;
pub(crate) const AT_LEAST_ONE: RangeInclusive<u32> = 1..=u32::MAX;

/// What a value must keep to. A formula is held to it at load only if it is constant.
#[derive(Clone, Copy)]
pub(crate) enum Bound {
    Any,
    NotNegative,
    Positive,
    /// From 0 to 1.
    Share,
    /// At most [`limits::COUNT`].
    Count,
    /// At least [`limits::SHORTEST_INTERVAL`].
    Interval,
    /// Not negative, or -1.
    Duration,
}

impl Bound {
    fn broken_by(self, field: &str, value: Number) -> Option<Message> {
        match self {
            Self::NotNegative | Self::Count if value.0 < 0 => Some(message!("negative", field)),
            Self::Share if value.0 < 0 || value > Number::ONE => Some(message!("not_a_share", field)),
            Self::Positive if value.0 <= 0 => Some(message!("not_positive", field)),
            Self::Count if value.whole() > limits::COUNT.into() => Some(message!("count_too_high", field)),
            Self::Interval if value < limits::SHORTEST_INTERVAL => {
                Some(message!("interval_too_short", field))
            }
            Self::Duration if value.0 < 0 && value != Number::MINUS_ONE => {
                Some(message!("negative_duration", field))
            }
            _ => None,
        }
    }
}

impl Compiler<'_> {
    /// The field `key` of `node`. `round` is what `1 round` is worth there.
    pub fn bounded_in(
        &mut self,
        node: &Node,
        key: &str,
        visible: Visibility,
        round: Option<Number>,
        bound: Bound,
    ) -> Option<Formula> {
        let field = node.get(key)?;
        let formula = self.formula_in(field, visible, round)?;
        match formula.constant().and_then(|value| bound.broken_by(key, value)) {
            Some(complaint) => self.report.refuse(field.span, complaint),
            None => Some(formula),
        }
    }

    pub fn bounded(&mut self, node: &Node, key: &str, visible: Visibility, bound: Bound) -> Option<Formula> {
        self.bounded_in(node, key, visible, None, bound)
    }

    pub fn formula(&mut self, node: &Node, key: &str, visible: Visibility) -> Option<Formula> {
        self.bounded(node, key, visible, Bound::Any)
    }

    pub fn formula_or_zero(&mut self, node: &Node, key: &str, visible: Visibility) -> Formula {
        self.formula(node, key, visible).unwrap_or(Formula::ZERO)
    }

    pub fn seconds(&mut self, node: &Node, key: &str, visible: Visibility, bound: Bound) -> Option<Formula> {
        self.bounded_in(node, key, visible, Some(self.out.rules.round_seconds), bound)
    }

    /// What `1 round` is worth in the duration of a status.
    pub fn round_of(&self, counts_a_boundary: bool) -> Option<Number> {
        Some(if counts_a_boundary { Number::ONE } else { self.out.rules.round_seconds })
    }

    pub fn constant(&mut self, node: &Node) -> Option<Number> {
        let formula = self.formula_in(node, Visibility::FIXED, None)?;
        self.fixed(&formula, node)
    }

    pub fn number_in(
        &mut self,
        node: &Node,
        key: &str,
        round: Option<Number>,
        bound: Bound,
    ) -> Option<Number> {
        let formula = self.bounded_in(node, key, Visibility::FIXED, round, bound)?;
        self.fixed(&formula, node.get(key)?)
    }

    pub fn number(&mut self, node: &Node, key: &str, bound: Bound) -> Option<Number> {
        self.number_in(node, key, None, bound)
    }

    pub fn time(&mut self, node: &Node, key: &str, bound: Bound) -> Option<Time> {
        self.number_in(node, key, Some(self.out.rules.round_seconds), bound)
    }

    pub fn whole<T>(&mut self, node: &Node, key: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: Copy + Into<i64> + TryFrom<i64>,
    {
        let value = self.number(node, key, Bound::Any)?;
        let (least, most): (i64, i64) = ((*range.start()).into(), (*range.end()).into());
        let complaint = match value.whole() {
            _ if value.0 % SCALE != 0 => message!("not_whole", field = key),
            whole if whole < least => message!("too_low", field = key, limit = grouped(least)),
            whole if whole > most => message!("too_high", field = key, limit = grouped(most)),
            whole => return whole.try_into().ok(),
        };
        self.report.refuse(node.get(key)?.span, complaint)
    }

    pub fn point(&mut self, node: &Node) -> Option<Point> {
        let [x, y] = node.items() else { return None };
        let x = self.constant(x);
        let y = self.constant(y);
        self.on_the_field(Point { x: x?, y: y? }, node)
    }

    pub fn on_the_field(&mut self, point: Point, node: &Node) -> Option<Point> {
        if point.is_on_the_field() {
            Some(point)
        } else {
            self.report.refuse(node.span, message!("off_the_field"))
        }
    }

    pub fn tags(&mut self, node: &Node, key: &str) -> TagSet {
        let tag = |name: &Node| {
            self.report.note_use_in(SymbolKind::Tag, Some(name));
            Some(self.out.tags.intern(name.text()?))
        };
        let mut tags: Vec<_> = node.items_of(key).iter().filter_map(tag).collect();
        tags.sort_unstable();
        tags.into_iter().collect()
    }

    pub fn tag_filter(&mut self, node: &Node) -> TagFilter {
        TagFilter { required: self.tags(node, "required_tags"), excluded: self.tags(node, "excluded_tags") }
    }

    pub fn prefer(&mut self, node: &Node, visible: Visibility) -> Prefer {
        match node.text_of("prefer") {
            Some(word) if is_spelling_of(word, "random") && self.names.formulas.get(word).is_none() => {
                Prefer::Random
            }
            _ => self.formula(node, "prefer", visible).map_or(Prefer::Default, Prefer::Highest),
        }
    }

    /// The one of `keys` that `node` gives. `object` is a variant of the message of that name.
    pub fn one_of(&mut self, node: &Node, object: &str, keys: &[&'static str]) -> Option<&'static str> {
        let mut given = keys.iter().copied().filter(|key| node.has(key));
        match (given.next(), given.next()) {
            (Some(only), None) => Some(only),
            _ if !node.is_map() => None,
            (None, _) => self.report.refuse(node.span, message!("needs_one_of", object, fields = keys)),
            (_, Some(second)) => self
                .report
                .refuse(node.entry(second)?.key_span, message!("takes_only_one_of", object, fields = keys)),
        }
    }

    /// Reports each of `keys` that `node` gives.
    pub fn forbid(&mut self, node: &Node, keys: &[&str], reason: impl Fn(&str) -> Message) {
        for entry in node.entries().filter(|entry| keys.contains(&&*entry.key) && !entry.node.is_faulty()) {
            self.report.add(entry.key_span, reason(&entry.key));
        }
    }

    /// Reports a `node` that gives none of `keys`.
    pub fn need_any(&mut self, node: &Node, object: &str, keys: &[&str]) {
        if node.is_map() && !keys.iter().any(|key| node.has(key)) {
            self.report.add(node.span, message!("needs_any_of", object, fields = keys));
        }
    }
}

pub(crate) fn text(node: &Node, key: &str) -> Option<Box<str>> {
    node.text_of(key).map(Into::into)
}

pub(crate) fn presentation(node: &Node) -> Box<Presentation> {
    Box::new(Presentation {
        display_name: text(node, "display_name"),
        description: text(node, "description"),
        color: text(node, "color"),
        icon: text(node, "icon"),
        metadata: node.get("metadata").map(Node::to_json),
    })
}

/// With commas between the thousands.
fn grouped(number: i64) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), (number % 1_000).abs()),
    }
}
