//! Turning a point about another, in whole numbers. A turn one way is the exact mirror of the same turn the other way.

use crate::number::{Number, SCALE};
use crate::point::Point;

const QUARTER: i64 = 90 * SCALE;
pub(crate) const FULL_TURN: Number = Number(4 * QUARTER);
/// Sines have fifteen places.
const ONE: i128 = 1_000_000_000_000_000;
const HALF_PI: i128 = 1_570_796_326_794_897;

/// Of an angle in millionths of a degree, by Taylor's series.
fn sine(angle: i64) -> i128 {
    let angle = angle.rem_euclid(4 * QUARTER);
    let acute = QUARTER - (angle % (2 * QUARTER) - QUARTER).abs();
    let radians = HALF_PI * i128::from(acute) / i128::from(QUARTER);
    let squared = radians * radians / ONE;
    let series =
        (1..=10).rev().fold(ONE, |rest, term| ONE - rest * squared / ONE / (2 * term * (2 * term + 1)));
    let size = series * radians / ONE;
    if angle < 2 * QUARTER { size } else { -size }
}

impl Point {
    /// Turned about `center`, to the nearest millionth. A positive angle turns from the x axis toward the y axis.
    pub(crate) fn turned(self, center: Self, degrees: Number) -> Self {
        let angle = degrees.0 % FULL_TURN.0;
        let (sine, cosine) = (sine(angle), sine(angle + QUARTER));
        let (x, y) = (i128::from(self.x.0 - center.x.0), i128::from(self.y.0 - center.y.0));
        let rounded = |value: i128| ((value + value.signum() * ONE / 2) / ONE) as i64;
        center.offset(rounded(x * cosine - y * sine), rounded(x * sine + y * cosine))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_right_to_the_last_place_and_the_same_in_a_mirror() {
        for tenths in -4_000..4_000 {
            let degrees = Number(tenths * SCALE / 10);
            let turned = Point::new(1_000, 0).turned(Point::default(), degrees);
            let (sine, cosine) = degrees.to_f64().to_radians().sin_cos();
            let [x, y] = turned.to_f64();
            assert!((x - 1_000.0 * cosine).abs().max((y - 1_000.0 * sine).abs()) < 6e-7, "{degrees}");
            let mirrored = Point::new(-1_000, 0).turned(Point::default(), Number(-degrees.0));
            assert_eq!(mirrored, Point { x: Number(-turned.x.0), ..turned });
        }
    }
}
