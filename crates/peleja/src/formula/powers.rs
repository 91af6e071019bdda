//! `pow` and `sqrt`, in whole numbers alone. Like a product, each result is cut toward zero at six places.

use super::Arithmetic;
use crate::number::{Number, SCALE};

pub(super) fn square_root(value: Number) -> Result<Number, Arithmetic> {
    let millionths = u128::try_from(value.0).map_err(|_| Arithmetic::NegativeRoot)?;
    Ok(Number((millionths * SCALE as u128).isqrt() as i64))
}

#[inline(never)]
pub(super) fn power(base: Number, exponent: Number) -> Result<Number, Arithmetic> {
    if base.0 < 0 && !exponent.is_whole() {
        return Err(Arithmetic::NegativeRoot);
    } else if base.0 == 0 {
        return if exponent.0 < 0 {
            Err(Arithmetic::DivisionByZero)
        } else {
            Ok(Number::truth(exponent.0 == 0))
        };
    }
    let size =
        i64::try_from(size_of_power(base.0.unsigned_abs(), exponent)).map_err(|_| Arithmetic::Overflow)?;
    Ok(Number(if base.0 < 0 && exponent.whole() % 2 != 0 { -size } else { size }))
}

/// With the exponent as p/q, it is the greatest r for which r^q ≤ base^p. Finding that takes only products.
/// Both `base` and the result are in millionths.
fn size_of_power(base: u64, exponent: Number) -> u64 {
    let scale = SCALE.unsigned_abs();
    let common = greatest_common_divisor(exponent.0.unsigned_abs(), scale);
    let p = exponent.0.unsigned_abs() / common;
    let q = scale / common;
    let (above, below) = if exponent.0 < 0 { (scale, base) } else { (base, scale) };
    let divisor = Wide::of(below.into()).raised(p);
    // Each product loses its last bits. The margin covers that, so that a power such as 1.1² is not a millionth short.
    let margin = Wide { digits: Wide::ONE.digits + (u128::from(p + q) << 6), ..Wide::ONE };
    let bound = Wide::of(above.into()).raised(p).times(Wide::of(scale.into()).raised(q)).times(margin);
    let fits = |result: u64| Wide::of(result.into()).raised(q).times(divisor) <= bound;
    (0..u64::BITS)
        .rev()
        .fold(0, |result, bit| if fits(result | 1 << bit) { result | 1 << bit } else { result })
}

fn greatest_common_divisor(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { greatest_common_divisor(second, first % second) }
}

/// `digits` × 2^(`shift` − 127), with the top bit of `digits` set. The order of the fields is that of the numbers.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Wide {
    shift: i128,
    digits: u128,
}

impl Wide {
    const ONE: Self = Self::of(1);

    /// `whole` is not 0.
    const fn of(whole: u128) -> Self {
        Self { shift: whole.ilog2() as i128, digits: whole << whole.leading_zeros() }
    }

    fn times(self, other: Self) -> Self {
        let halves = |digits: u128| (digits >> 64, digits & u128::from(u64::MAX));
        let (high, low) = halves(self.digits);
        let (other_high, other_low) = halves(other.digits);
        let top = high * other_high + ((high * other_low) >> 64) + ((low * other_high) >> 64);
        let spare = top.leading_zeros();
        Self { shift: self.shift + other.shift + 1 - i128::from(spare), digits: top << spare }
    }

    fn raised(self, exponent: u64) -> Self {
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(Self::ONE, |result, bit| {
            let squared = result.times(result);
            if exponent >> bit & 1 == 1 { squared.times(self) } else { squared }
        })
    }
}
