//! Formulas as conditions.

use super::{Writer, phrase};
use crate::formula::{Binary, Formula, Reading, Unary, Variable};

pub(crate) fn gives_truth(operator: Binary) -> bool {
    use Binary::{Add, Divide, Max, Min, Modulo, Multiply, Power, Subtract};
    !matches!(operator, Add | Subtract | Multiply | Divide | Min | Max | Modulo | Power)
}

/// Whether the formula says yes or no, rather than how much.
pub(crate) fn is_truth(formula: &Formula) -> bool {
    match formula {
        Formula::Chain(_, rest) => rest.last().is_some_and(|step| gives_truth(step.0)),
        Formula::Variable(variable) => {
            matches!(variable, Variable::Realtime | Variable::EventCrit | Variable::EventDirect)
        }
        Formula::Unary(Unary::Not, _)
        | Formula::HasTag(..)
        | Formula::HasItem(..)
        | Formula::EventHasTag(_)
        | Formula::Same(..)
        | Formula::Allied(..)
        | Formula::IsA(..)
        | Formula::Ground(Reading::StandsIn(..) | Reading::Sees(..) | Reading::Flanks(..))
        | Formula::IsAlive(_) => true,
        _ => false,
    }
}

/// The first operand with the steps that follow it.
fn chained(first: &Formula, rest: &[(Binary, Formula)]) -> Formula {
    if rest.is_empty() { first.clone() } else { Formula::Chain(Box::new(first.clone()), rest.into()) }
}

impl Writer<'_> {
    /// Fits after `if` and `while`.
    pub fn condition(&self, formula: &Formula) -> String {
        self.claim(formula, true, false)
    }

    /// That the formula holds, or that it does not. Inside another claim, `and` and `or` need parentheses.
    fn claim(&self, formula: &Formula, holds: bool, nested: bool) -> String {
        if let Some(name) = self.call(formula) {
            return phrase!(self, "is-true", holds, name);
        }
        match *formula {
            Formula::Unary(Unary::Not, ref inner) => self.claim(inner, !holds, nested),
            Formula::Chain(ref first, ref rest) if is_truth(formula) => {
                self.relation(first, rest, holds, nested)
            }
            Formula::Variable(Variable::Realtime) => phrase!(self, "is-realtime", holds),
            Formula::Variable(Variable::EventCrit) => phrase!(self, "is-critical", holds),
            Formula::Variable(Variable::EventDirect) => phrase!(self, "is-direct", holds),
            Formula::Ground(reading) if is_truth(formula) => self.reading(reading, holds),
            Formula::HasTag(unit, tag) => {
                phrase!(self, "has-tag", holds, who = self.who(unit), tag = self.tag(tag))
            }
            Formula::HasItem(unit, item) => {
                let item = self.name(crate::content::Defined::Version(self.content.items[item]));
                phrase!(self, "has-status", holds, who = self.who(unit), status = item)
            }
            Formula::EventHasTag(tag) => {
                phrase!(self, "has-tag", holds, who = phrase!(self, "the-effect"), tag = self.tag(tag))
            }
            Formula::Same(one, other) => {
                phrase!(self, "is-same", holds, who = self.who(one), other = self.who(other))
            }
            Formula::Allied(one, other) => {
                phrase!(self, "is-allied", holds, who = self.who(one), other = self.who(other))
            }
            Formula::IsA(unit, kind) => {
                phrase!(
                    self,
                    "is-same",
                    holds,
                    who = self.who(unit),
                    other = self.name(crate::content::Defined::Unit(kind))
                )
            }
            Formula::IsAlive(unit) => phrase!(self, "is-alive", holds, who = self.who(unit)),
            Formula::StacksOf { unit, status, source: None } => {
                phrase!(self, "has-status", holds, who = self.who(unit), status = self.status_name(status))
            }
            Formula::Value(_) => phrase!(self, "is-true", holds, name = self.value(formula)),
            _ => format!("{} {} 0", self.value(formula), if holds { "≠" } else { "=" }),
        }
    }

    fn relation(&self, first: &Formula, rest: &[(Binary, Formula)], holds: bool, nested: bool) -> String {
        let Some(((operator, right), before)) = rest.split_last() else {
            return self.claim(first, holds, nested);
        };
        if matches!(operator, Binary::And | Binary::Or) {
            let start = rest.iter().rposition(|step| step.0 != *operator).map_or(0, |place| place + 1);
            let head = chained(first, &rest[..start]);
            let parts = std::iter::once(&head).chain(rest[start..].iter().map(|step| &step.1));
            let parts = parts.map(|part| self.claim(part, holds, true));
            let text =
                if (*operator == Binary::And) == holds { self.all_of(parts) } else { self.any_of(parts) };
            return if nested { format!("({text})") } else { text };
        }
        let left = chained(first, before);
        if matches!(left, Formula::StacksOf { source: None, .. }) && *right == Formula::ZERO {
            match operator {
                Binary::Greater | Binary::NotEqual => return self.claim(&left, holds, nested),
                Binary::Equal => return self.claim(&left, !holds, nested),
                _ => {}
            }
        }
        let (sign, opposite) = match operator {
            Binary::Less => ("<", "≥"),
            Binary::LessOrEqual => ("≤", ">"),
            Binary::Greater => (">", "≤"),
            Binary::GreaterOrEqual => ("≥", "<"),
            Binary::Equal => ("=", "≠"),
            _ => ("≠", "="),
        };
        format!("{} {} {}", self.value(&left), if holds { sign } else { opposite }, self.value(right))
    }
}
