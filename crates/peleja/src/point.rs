//! Positions on the ground, in exact arithmetic.

use std::num::NonZeroU64;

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

    #[inline]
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

    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn is_within(self, reach: Number, other: Self) -> bool {
        const NARROW: u64 = 1 << 31;
        let (x, y) = ((self.x.0 - other.x.0).unsigned_abs(), (self.y.0 - other.y.0).unsigned_abs());
        match reach.0 as u64 {
            reach if reach < NARROW => x <= reach && y <= reach && x * x + y * y <= reach * reach,
            _ => self.is_within_far(reach, other),
        }
    }

    #[cold]
    fn is_within_far(self, reach: Number, other: Self) -> bool {
        reach.0 >= 0 && self.squared_distance(other) <= square(reach.0)
    }

    /// [`Self::toward`] where `whole` is the distance and `part` is less, so that little can overflow.
    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn between(self, other: Self, part: Number, whole: Number) -> Self {
        const NARROW: i64 = 1 << 31;
        if !(1..NARROW).contains(&whole.0) {
            return self.toward(other, part, whole);
        }
        let along = |from: Number, to: Number| Number(from.0 + (to.0 - from.0) * part.0 / whole.0);
        Self { x: along(self.x, other.x), y: along(self.y, other.y) }
    }

    /// Where it is once turned around `center`, so that what lay along the x axis points away from `behind`.
    pub(crate) fn turned_about(self, center: Self, behind: Self) -> Self {
        let from = |start: Self, end: Self| [end.x.0 - start.x.0, end.y.0 - start.y.0].map(i128::from);
        let ([x, y], [cosine, sine]) = (from(center, self), from(behind, center));
        let length = i128::from(behind.distance(center).0.max(1));
        let part = |scaled: i128| (scaled / length).clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        center.offset(part(x * cosine - y * sine), part(x * sine + y * cosine))
    }

    /// The point `part / whole` of the way to `other`, cut toward `self`. It may be off the field.
    #[inline]
    pub(crate) fn toward(self, other: Self, part: Number, whole: Number) -> Self {
        if whole.0 <= 0 {
            return self;
        }
        let x = Number(other.x.0 - self.x.0).checked_scale(part.0, whole.0);
        let y = Number(other.y.0 - self.y.0).checked_scale(part.0, whole.0);
        self.offset(x.unwrap_or(Number::NEVER).0, y.unwrap_or(Number::NEVER).0)
    }
}

#[inline]
pub(crate) fn square(length: i64) -> u128 {
    (i128::from(length) * i128::from(length)) as u128
}

/// The length whose square this is, rounded up.
#[inline]
pub(crate) fn root(squared: u128) -> Number {
    match u64::try_from(squared).ok().and_then(NonZeroU64::new) {
        Some(narrow) => narrow_root(narrow),
        None => wide_root(squared),
    }
}

#[cfg_attr(for_speed, inline(always))]
pub(crate) fn narrow_root(squared: NonZeroU64) -> Number {
    let near = root_or_one_more(squared) as u64;
    Number((near + u64::from(near.checked_mul(near).is_some_and(|square| square < squared.get()))) as i64)
}

#[cold]
pub(crate) fn wide_root(squared: u128) -> Number {
    let near = squared.isqrt() as i64;
    Number(near + i64::from(square(near) < squared))
}

/// The roots of the multiples of 2⁵⁵.
static ROOTS: [u32; 513] = {
    let mut roots = [u32::MAX; 513];
    let mut index = 0;
    while index < 512 {
        roots[index] = ((index as u64) << 55).isqrt() as u32;
        index += 1;
    }
    roots
};

/// The root rounded down, or for some numbers that are not squares, up. It takes a third of the time of
/// `isqrt`, and every walking unit needs one in each tick: the table gives 19 bits, and a step of Newton's method
/// doubles them.
#[inline]
fn root_or_one_more(value: NonZeroU64) -> i64 {
    let shift = value.leading_zeros() & !1;
    let value = value.get();
    let index = (value << shift >> 55) as usize;
    let fraction = (value << shift >> 39) & 0xffff;
    let low = u64::from(ROOTS[index]);
    let high = u64::from(ROOTS[index + 1]);
    let guess = (low + (((high - low) * fraction) >> 16)) >> (shift / 2);
    let guess = guess + 1;
    ((guess + value / guess) / 2) as i64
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

/// The point `part / whole` of the way round a circle, from straight along x. Bhaskara's approximation of
/// the sine needs only whole numbers, and the result is then scaled onto the circle.
pub(crate) fn circle_point(center: Point, radius: Number, part: u32, whole: u32) -> Point {
    const HALF_TURN: i64 = 1 << 16;
    let sine = |angle: i64| {
        let product = (angle % HALF_TURN) * (HALF_TURN - angle % HALF_TURN);
        let size = 16 * product * 100_000_000 / (5 * HALF_TURN * HALF_TURN - 4 * product);
        if (angle / HALF_TURN) % 2 == 0 { size } else { -size }
    };
    let angle = 2 * HALF_TURN * i64::from(part) / i64::from(whole);
    let heading = center.offset(sine(angle + HALF_TURN / 2), sine(angle));
    center.toward(heading, radius, center.distance(heading))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_within_the_distance_is_cut_like_any_other() {
        for draw in 0..20_000_u64 {
            let number = |which: u64| Number(crate::state::mix(4 * draw + which) as i64 >> (26 + draw % 36));
            let from = Point::default();
            let to = Point { x: number(0), y: number(1) };
            let whole = from.distance(to);
            let part = Number((number(2).0.abs() >> (draw % 7)) % whole.0.max(1));
            assert_eq!(from.between(to, part, whole), from.toward(to, part, whole), "{to:?} by {part}");
        }
    }

    #[test]
    fn a_root_is_the_least_length_whose_square_is_enough() {
        let drawn = (0..200_000).map(|draw| crate::state::mix(draw) >> (draw % 64));
        let around_squares = drawn
            .clone()
            .map(|value| (value >> 32).pow(2))
            .flat_map(|exact| [exact.saturating_sub(1), exact, exact + 1]);
        for squared in (0..70_000)
            .chain(drawn)
            .chain(around_squares)
            .chain([u64::MAX])
            .map(u128::from)
            .chain([1 << 64, 3 << 80])
        {
            let length = root(squared).0;
            assert!(square(length) >= squared && (length == 0 || square(length - 1) < squared), "{squared}");
        }
    }
}
