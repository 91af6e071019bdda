//! Exact decimals with six places.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) const SCALE: i64 = 1_000_000;

/// A decimal with six places. Every amount, stat, time and coordinate is one.
///
/// ```
/// let bonus: peleja::Number = "110%".parse()?;
/// assert_eq!(bonus.checked_mul(100.into()), Some(110.into()));
/// # Ok::<(), peleja::ParseNumberError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(pub(crate) i64);

/// Seconds.
pub(crate) type Time = Number;

impl Number {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(SCALE);
    pub(crate) const MINUS_ONE: Self = Self(-SCALE);
    /// Later than any time that a battle reaches.
    pub(crate) const NEVER: Self = Self(i64::MAX);

    /// The number that is this many millionths.
    #[inline]
    pub const fn from_millionths(millionths: i64) -> Self {
        Self(millionths)
    }

    /// This number as a count of millionths, which is exact.
    #[inline]
    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// The nearest number to a float from the game, or `None` if it is not finite or too large.
    pub fn from_f64(value: f64) -> Option<Self> {
        let millionths = (value * SCALE as f64).round();
        (millionths.abs() < i64::MAX as f64).then_some(Self(millionths as i64))
    }

    /// The nearest float, for drawing and statistics.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }

    /// The sum, or `None` on overflow.
    #[inline]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    /// The difference, or `None` on overflow.
    #[inline]
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// The product cut toward zero, or `None` on overflow.
    #[cfg_attr(for_speed, inline(always))]
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        self.checked_scale(other.0, SCALE)
    }

    /// The quotient cut toward zero, or `None` on overflow or division by zero.
    #[cfg_attr(for_speed, inline(always))]
    pub fn checked_div(self, other: Self) -> Option<Self> {
        self.checked_scale(SCALE, other.0)
    }

    /// `self × numerator ÷ denominator`, cut once.
    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn checked_scale(self, numerator: i64, denominator: i64) -> Option<Self> {
        #[cold]
        fn wide(value: i64, numerator: i64, denominator: i64) -> Option<i64> {
            (i128::from(value) * i128::from(numerator)).checked_div(denominator.into())?.try_into().ok()
        }
        match self.0.checked_mul(numerator) {
            Some(product) => product.checked_div(denominator),
            None => wide(self.0, numerator, denominator),
        }
        .map(Self)
    }

    /// For times, where a sum too large to hold means never.
    #[inline]
    pub(crate) fn saturating_add(self, other: Self) -> Self {
        self.checked_add(other).unwrap_or_else(|| self.extreme())
    }

    #[inline]
    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        self.checked_sub(other).unwrap_or_else(|| self.extreme())
    }

    /// Where an overflow from this number stops. As a rare branch it costs a third of what the library's does.
    #[cold]
    #[inline]
    fn extreme(self) -> Self {
        Self(if self.0 < 0 { i64::MIN } else { i64::MAX })
    }

    /// The whole part, cut toward zero.
    #[inline]
    pub(crate) const fn whole(self) -> i64 {
        self.0 / SCALE
    }

    #[inline]
    pub(crate) fn is_whole(self) -> bool {
        self.0 % SCALE == 0
    }

    #[inline]
    pub(crate) fn is_true(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub(crate) fn truth(value: bool) -> Self {
        Self(i64::from(value) * SCALE)
    }

    #[inline]
    pub(crate) fn floor(self) -> Option<Self> {
        self.0.checked_sub(self.0.rem_euclid(SCALE)).map(Self)
    }

    #[inline]
    pub(crate) fn ceil(self) -> Option<Self> {
        self.checked_add(Self(SCALE - 1))?.floor()
    }

    /// Halves go up.
    #[inline]
    pub(crate) fn round(self) -> Option<Self> {
        self.checked_add(Self(SCALE / 2))?.floor()
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        Self(i64::from(whole) * SCALE)
    }
}

impl From<u32> for Number {
    fn from(whole: u32) -> Self {
        Self(i64::from(whole) * SCALE)
    }
}

/// Why a text is not a [`Number`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseNumberError {
    /// It is not written like `12`, `-0.5`, `1e3` or `35%`.
    #[error("not a number such as 12, -0.5 or 35%")]
    Malformed,
    /// It does not fit.
    #[error("outside the range of numbers, about ±9.2 trillion")]
    OutOfRange,
}

impl FromStr for Number {
    type Err = ParseNumberError;

    /// Reads `12`, `-0.5`, `1e3` or `35%`. Places past the sixth are cut.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use ParseNumberError::{Malformed, OutOfRange};
        let text = text.trim();
        let (text, places) = text.strip_suffix('%').map_or((text, 6), |rest| (rest.trim_end(), 4));
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let text = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i32 = exponent.parse().map_err(|_| Malformed)?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits = whole.bytes().chain(fraction.bytes());
        if whole.len() + fraction.len() == 0 || !digits.clone().all(|digit| digit.is_ascii_digit()) {
            return Err(Malformed);
        }
        let kept = usize::try_from(whole.len() as i64 + i64::from(exponent) + places).unwrap_or(0);
        // Twenty zeros overflow anything but 0, so a huge exponent needs no more of them.
        let mut padded = digits.chain(std::iter::repeat_n(b'0', 20)).take(kept);
        padded
            .try_fold(0_i64, |sum, digit| sum.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0')))
            .map(Self)
            .ok_or(OutOfRange)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let text = format!("{}.{:06}", size / SCALE as u64, size % SCALE as u64);
        formatter.pad_integral(self.0 >= 0, "", text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// A plain number in text formats, and a count of millionths in binary ones.
impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// Up to fifteen digits, a float prints as exactly the decimal that it came from.
        const EXACT_AS_FLOAT: u64 = 10_u64.pow(15);
        if !serializer.is_human_readable() {
            serializer.serialize_i64(self.0)
        } else if self.0 % SCALE == 0 {
            serializer.serialize_i64(self.whole())
        } else if self.0.unsigned_abs() < EXACT_AS_FLOAT {
            serializer.serialize_f64(self.to_f64())
        } else {
            let text = serde_json::value::RawValue::from_string(self.to_string());
            text.map_err(serde::ser::Error::custom)?.serialize(serializer)
        }
    }
}

/// In text formats a number, or a string such as `"35%"`.
impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return i64::deserialize(deserializer).map(Self);
        }
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        }
        .map_err(serde::de::Error::custom)
    }
}
