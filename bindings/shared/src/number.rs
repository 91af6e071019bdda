//! Between exact millionths and the floats and texts that hosts have.

use peleja::{Number, Point};

use crate::{Error, Millionths, Position, Result};

/// 1.
pub const ONE: Millionths = Number::ONE.millionths();

/// Stands for a duration or a deadline that never ends: -1, as in content.
pub const NEVER: Millionths = -ONE;

/// The nearest float.
pub fn to_f64(value: Millionths) -> f64 {
    Number::from_millionths(value).to_f64()
}

/// The nearest millionths. It is an error if the float is not finite or is too large.
pub fn from_f64(value: f64) -> Result<Millionths> {
    let number = Number::from_f64(value).map(Number::millionths);
    number.ok_or_else(|| Error::invalid(format!("{value:?} is not a number that the rules can hold")))
}

/// Reads a number as content writes it, such as `1.5` or `35%`.
pub fn parse(text: &str) -> Result<Millionths> {
    text.parse().map(Number::millionths).map_err(|error| Error::invalid(format!("{text:?}: {error}")))
}

pub(crate) fn or_never(time: Option<Number>) -> Millionths {
    time.map_or(NEVER, Number::millionths)
}

impl Position {
    /// The nearest position, with the errors of [`from_f64`].
    pub fn from_f64(x: f64, y: f64) -> Result<Self> {
        Ok(Self { x: from_f64(x)?, y: from_f64(y)? })
    }

    /// The nearest floats: x, and then y.
    pub fn to_f64(self) -> [f64; 2] {
        [self.x, self.y].map(to_f64)
    }

    /// From x, y, x, y and so on, each of which `exact` turns into millionths.
    pub fn from_pairs<T: Copy>(
        coordinates: &[T],
        exact: impl Fn(T) -> Result<Millionths>,
    ) -> Result<Vec<Self>> {
        let (pairs, []) = coordinates.as_chunks::<2>() else {
            return Err(Error::invalid("coordinates come in pairs, and this count is odd"));
        };
        pairs.iter().map(|&[x, y]| Ok(Self { x: exact(x)?, y: exact(y)? })).collect()
    }
}

impl From<Point> for Position {
    fn from(point: Point) -> Self {
        Self { x: point.x.millionths(), y: point.y.millionths() }
    }
}

impl From<Position> for Point {
    fn from(Position { x, y }: Position) -> Self {
        Self::new(Number::from_millionths(x), Number::from_millionths(y))
    }
}
