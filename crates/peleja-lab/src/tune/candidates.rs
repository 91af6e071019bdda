//! The values that a search may try, each known by a place on a line.

use peleja::Content;

use crate::axis::{Span, Values, changed};
use crate::scale::{ONE, power_within, roundest_between};
use crate::{Axis, Value};

/// A range with no step is cut into at least this many parts.
const FINEST_PARTS: i128 = 1000;

/// How the paths to a unit's health end. It is kept whole where damage and healing are.
const HEALTH_PATHS: [&str; 3] = [".resources.health", ".resources.health.max", ".stats.max_health"];

pub(super) enum Candidates<'a> {
    /// Places are those in the list.
    Listed(&'a [Value]),
    /// Places count steps.
    Stepped(Span, i128),
    /// Places are the numbers themselves: the ends, and the multiples of a power of ten.
    Free(Span, i128),
}

impl<'a> Candidates<'a> {
    pub fn of(axis: &'a Axis, content: &Content) -> Self {
        let span = match &axis.values {
            Values::List(values) => return Self::Listed(values),
            Values::Span(span) => *span,
        };
        if let Some(step) = span.step {
            return Self::Stepped(span, step);
        }
        let grain = power_within(span.width() / FINEST_PARTS).min(ONE);
        let is_health = HEALTH_PATHS.iter().any(|ending| axis.path.ends_with(ending));
        if is_health && content.rounds_amounts() && span.width() > ONE {
            return Self::Free(span, ONE);
        }
        // Only the content knows that a value, such as a count, must be whole.
        let fraction = span.value(span.after(1, grain));
        let takes_it = changed(content, &[(axis.path.clone(), fraction.text().to_owned())]).is_ok();
        Self::Free(span, if takes_it { grain } else { ONE })
    }

    /// The places to start from, in order.
    pub fn ends(&self) -> Vec<i128> {
        let mut ends = match *self {
            Self::Listed(values) => (0..values.len() as i128).collect(),
            Self::Stepped(span, step) => vec![0, span.width() / step],
            Self::Free(span, _) => vec![span.from.min(span.to), span.from.max(span.to)],
        };
        ends.dedup();
        ends
    }

    /// A place near the middle of two others, if there is any between them.
    pub fn between(&self, low: i128, high: i128) -> Option<i128> {
        match *self {
            Self::Free(_, grain) => roundest_between(low, high, grain),
            _ => (high - low > 1).then_some((low + high) / 2),
        }
    }

    /// The first, middle and last fractions that could be tried between two places, if those are neighbouring
    /// whole numbers within a wider range.
    pub fn fractions_between(&self, low: i128, high: i128) -> Option<[i128; 3]> {
        let Self::Free(span, grain) = *self else { return None };
        let has_them = grain < ONE && span.width() > ONE && low % ONE == 0 && high - low == ONE;
        has_them.then_some([low + grain, low + ONE / 2, high - grain])
    }

    pub fn value(&self, place: i128) -> Value {
        match *self {
            Self::Listed(values) => values[place as usize].clone(),
            Self::Stepped(span, step) => span.value(span.after(place, step)),
            Self::Free(span, _) => span.value(place),
        }
    }
}
