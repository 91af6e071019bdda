//! The operators' arithmetic, shared by constant folding and evaluation.

use super::powers::{power, square_root};
use crate::number::Number;

/// Why an operator has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Overflow,
    DivisionByZero,
    NegativeRoot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    Not,
    Abs,
    Floor,
    Ceil,
    Round,
    SquareRoot,
}

/// `clamp(x, low, high)` is `Max` then `Min`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Min,
    Max,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
}

impl Unary {
    #[inline]
    pub fn apply(self, value: Number) -> Result<Number, Arithmetic> {
        match self {
            Self::Negate => Number::ZERO.checked_sub(value),
            Self::Not => Some(Number::truth(!value.is_true())),
            Self::Abs => value.0.checked_abs().map(Number),
            Self::Floor => value.floor(),
            Self::Ceil => value.ceil(),
            Self::Round => value.round(),
            Self::SquareRoot => return square_root(value),
        }
        .ok_or(Arithmetic::Overflow)
    }
}

impl Binary {
    /// The result, if the left side alone settles it.
    #[cfg_attr(for_speed, inline(always))]
    pub fn short_circuit(self, left: Number) -> Option<Number> {
        match self {
            Self::And if !left.is_true() => Some(Number::ZERO),
            Self::Or if left.is_true() => Some(Number::ONE),
            _ => None,
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn apply(self, left: Number, right: Number) -> Result<Number, Arithmetic> {
        let truth = |holds| Some(Number::truth(holds));
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide | Self::Modulo if right == Number::ZERO => return Err(Arithmetic::DivisionByZero),
            Self::Divide => left.checked_div(right),
            Self::Modulo => Some(modulo(left, right)),
            Self::Power => return power(left, right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Less => truth(left < right),
            Self::LessOrEqual => truth(left <= right),
            Self::Greater => truth(left > right),
            Self::GreaterOrEqual => truth(left >= right),
            Self::Equal => truth(left == right),
            Self::NotEqual => truth(left != right),
            Self::And => truth(left.is_true() && right.is_true()),
            Self::Or => truth(left.is_true() || right.is_true()),
        }
        .ok_or(Arithmetic::Overflow)
    }
}

/// It has the sign of the divisor, so that a cycle goes on below 0.
fn modulo(value: Number, divisor: Number) -> Number {
    let remainder = value.0.wrapping_rem(divisor.0);
    Number(if remainder != 0 && (remainder < 0) != (divisor.0 < 0) {
        remainder + divisor.0
    } else {
        remainder
    })
}
