//! Builds formula nodes, working out whatever is constant.
//!
//! An operation that fails is left as it is, so that it fails the step that reaches it, and no other.

use super::{Binary, Formula, Unary};

impl Formula {
    pub(super) fn unary(operator: Unary, inner: Self) -> Self {
        match inner.constant().map(|value| operator.apply(value)) {
            Some(Ok(value)) => Self::Constant(value),
            _ => Self::Unary(operator, Box::new(inner)),
        }
    }

    pub(super) fn chain(mut first: Self, rest: impl IntoIterator<Item = (Binary, Self)>) -> Self {
        let mut rest = rest.into_iter().peekable();
        while let (Some(left), Some((operator, right))) = (first.constant(), rest.peek()) {
            let settled = operator.short_circuit(left);
            let Some(value) = settled.or_else(|| operator.apply(left, right.constant()?).ok()) else { break };
            first = Self::Constant(value);
            rest.next();
        }
        if rest.peek().is_none() { first } else { Self::Chain(Box::new(first), rest.collect()) }
    }

    pub(super) fn choice(condition: Self, then: Self, otherwise: Self) -> Self {
        match condition.constant() {
            Some(value) if value.is_true() => then,
            Some(_) => otherwise,
            None => Self::If(Box::new([condition, then, otherwise])),
        }
    }
}
