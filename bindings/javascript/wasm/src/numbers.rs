//! JavaScript's numbers, checked. The glue would quietly keep the low bits of a count that does not fit.

use peleja_shared::{Error, Number, Result, number};

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const LARGEST_SAFE: u64 = (1 << 53) - 1;

pub fn exact(value: f64) -> Result<Number> {
    number::from_f64(value).map(Number::from_millionths)
}

pub fn whole<T: TryFrom<u64>>(value: f64, name: &str) -> Result<T> {
    let is_whole = value.fract() == 0.0 && (0.0..=LARGEST_SAFE as f64).contains(&value);
    let fitting = T::try_from(value as u64).ok().filter(|_| is_whole);
    fitting.ok_or_else(|| Error::invalid(format!("{name} cannot be {value}: it is a whole number from 0")))
}
