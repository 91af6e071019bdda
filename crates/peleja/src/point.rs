//! Positions on the ground, in exact arithmetic.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::number::Number;

/// A position. It is written `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[Number; 2]", into = "[Number; 2]")]
pub struct Point {
    /// The first coordinate.
    pub x: Number,
    /// The second coordinate.
    pub y: Number,
}

impl Point {
    /// The point at `x`, `y`.
    pub fn new(x: impl Into<Number>, y: impl Into<Number>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// The nearest point to floats from the game, or `None` if one is not finite or too large.
    pub fn from_f64(x: f64, y: f64) -> Option<Self> {
        Some(Self { x: Number::from_f64(x)?, y: Number::from_f64(y)? })
    }

    /// The nearest floats, for drawing.
    pub fn to_f64(self) -> [f64; 2] {
        [self.x.to_f64(), self.y.to_f64()]
    }

    /// Every point in a battle is, which is why the arithmetic below cannot overflow.
    pub(crate) fn is_on_the_field(self) -> bool {
        let field = -limits::COORDINATE.0..=limits::COORDINATE.0;
        field.contains(&self.x.0) && field.contains(&self.y.0)
    }

    pub(crate) fn offset(self, x: i64, y: i64) -> Self {
        Self { x: self.x.saturating_add(Number(x)), y: self.y.saturating_add(Number(y)) }
    }

    #[inline]
    pub(crate) fn squared_distance(self, other: Self) -> u128 {
        square(self.x.0 - other.x.0) + square(self.y.0 - other.y.0)
    }

    /// Rounded up, so that `distance <= reach` is exactly [`Self::is_within`].
    #[inline]
    pub(crate) fn distance(self, other: Self) -> Number {
        root(self.squared_distance(other))
    }

    #[inline]
    pub(crate) fn is_within(self, reach: Number, other: Self) -> bool {
        reach.0 >= 0 && self.squared_distance(other) <= square(reach.0)
    }

    /// The point `part / whole` of the way to `other`, cut toward `self`. It may be off the field.
    #[inline]
    pub(crate) fn toward(self, other: Self, part: Number, whole: Number) -> Self {
        if whole.0 == 0 {
            return self;
        }
        let along = |from: Number, to: Number| {
            Number(to.0 - from.0).checked_scale(part.0, whole.0).unwrap_or(Number::NEVER).0
        };
        self.offset(along(self.x, other.x), along(self.y, other.y))
    }
}

#[inline]
pub(crate) fn square(length: i64) -> u128 {
    (i128::from(length) * i128::from(length)) as u128
}

/// The length whose square this is, rounded up.
#[inline]
pub(crate) fn root(squared: u128) -> Number {
    let floor =
        u64::try_from(squared).map_or_else(|_| squared.isqrt() as i64, |narrow| narrow.isqrt() as i64);
    Number(floor + i64::from(square(floor) < squared))
}

impl From<[Number; 2]> for Point {
    fn from([x, y]: [Number; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [Number; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}
