//! The effects that apply, remove and change statuses.

use super::parties::Whom;
use super::{Writer, phrase, spaced, whole};
use crate::content::model::{
    ApplyStatus, GivenBy, InstanceFilter, ModifyStatus, Removal, RemovalOrder, StatusDef,
};
use crate::formula::{Binary, Formula, Role, Variable};
use crate::number::Number;

/// The message that counts the status's duration.
pub(super) fn duration_unit(status: &StatusDef) -> &'static str {
    if status.counts.is_some() { "rounds" } else { "seconds" }
}

impl Writer<'_> {
    /// In the status's own unit.
    pub(super) fn length(&self, status: &StatusDef, duration: &Formula) -> String {
        self.counted(duration_unit(status), duration)
    }

    pub(super) fn application(&self, apply: &ApplyStatus, whom: &Whom) -> String {
        let status = &self.content.versions[self.content.statuses[apply.status]];
        let stacks = apply.stacks.clone().unwrap_or_else(|| whole(status.default_stacks));
        let mut name = self.status_name(apply.status);
        if stacks != whole(1) || status.max_stacks > 1 {
            name = phrase!(self, "stacks-applied", stacks = self.counted("stacks", &stacks), status = name);
        }
        let lasting =
            apply.duration.clone().or(status.default_duration.map(Formula::Constant)).map(|duration| {
                match duration.constant() {
                    Some(Number::MINUS_ONE) => phrase!(self, "for-good"),
                    _ => phrase!(self, "for-time", time = self.length(status, &duration)),
                }
            });
        let params = apply.params.iter().map(|(param, value)| {
            Some(format!("{} = {}", self.quoted(self.content.params.name(*param)), self.value(value)))
        });
        let text =
            phrase!(self, "applies", status = name, to = self.toward("to", whom), lasting = spaced(lasting));
        self.noted(text, params)
    }

    /// `Poison`, `all statuses tagged “debuff”` or `up to 2 statuses`.
    fn instances(&self, filter: &InstanceFilter, maximum: Option<&Formula>) -> String {
        let named = filter.statuses.as_ref().map(|all| {
            let names = all.iter().map(|&status| self.status_name(status));
            if maximum.is_some() { self.any_of(names) } else { self.all_of(names) }
        });
        let statuses = match (named, maximum) {
            (Some(named), None) => named,
            (Some(named), Some(maximum)) => {
                phrase!(
                    self,
                    "some-instances",
                    instances = self.counted("instances", maximum),
                    statuses = named
                )
            }
            (None, None) => phrase!(self, "all-statuses"),
            (None, Some(maximum)) => self.counted("some-statuses", maximum),
        };
        statuses + &self.tagged(&filter.tags)
    }

    fn given_by(&self, filter: &InstanceFilter) -> Option<String> {
        match filter.given_by {
            GivenBy::Anyone => None,
            GivenBy::Actor => Some(phrase!(self, "given-by", giver = self.who(Role::Actor))),
            GivenBy::Enemies => Some(phrase!(self, "given-by", giver = phrase!(self, "an-enemy"))),
        }
    }

    pub(super) fn removal(&self, removal: &Removal, whom: &Whom) -> String {
        let statuses = self.instances(&removal.filter, removal.maximum.as_ref());
        let order = match removal.order {
            RemovalOrder::Oldest => "oldest",
            RemovalOrder::Newest => "newest",
            RemovalOrder::HighestPriority => "priority",
        };
        let order = removal.maximum.as_ref().map(|_| phrase!(self, "removal-order", order));
        let text =
            phrase!(self, "removes", dispel = removal.dispel, statuses, from = self.toward("from", whom));
        self.noted(text, [self.given_by(&removal.filter), order])
    }

    pub(super) fn modification(&self, modify: &ModifyStatus, whom: &Whom) -> String {
        let subject = match &modify.filter {
            Some(filter) => self.instances(filter, None) + &self.toward("on", whom),
            None => phrase!(self, "this-status"),
        };
        let unit = match modify.filter.as_ref().map(|filter| filter.statuses.as_deref()) {
            None => self.duration_unit,
            Some(Some(&[status])) => duration_unit(&self.content.versions[self.content.statuses[status]]),
            Some(_) => "own-unit",
        };
        let parts = [
            ("its-stacks", Variable::SubjectStacks, &modify.stacks),
            ("its-duration", Variable::SubjectDuration, &modify.duration),
            ("its-shield", Variable::SubjectShield, &modify.shield),
        ];
        let changes = parts.into_iter().filter_map(|(message, variable, formula)| {
            let formula = formula.as_ref()?;
            let subject = subject.clone();
            Some(match formula.constant() {
                Some(Number::ZERO) => phrase!(self, "ends", subject),
                Some(Number::MINUS_ONE) if variable == Variable::SubjectDuration => {
                    phrase!(self, "perpetuates", subject)
                }
                _ => self.adjustment(
                    phrase!(self, message, subject),
                    variable,
                    formula,
                    (variable == Variable::SubjectDuration).then_some(unit),
                ),
            })
        });
        self.noted(self.all_of(changes), [modify.filter.as_ref().and_then(|filter| self.given_by(filter))])
    }

    /// Setting `what`, whose present value the formula reads as `variable`. `unit` is the message that counts it.
    pub(super) fn adjustment(
        &self,
        what: String,
        variable: Variable,
        formula: &Formula,
        unit: Option<&str>,
    ) -> String {
        let present = Formula::Variable(variable);
        let step = match formula {
            Formula::Chain(first, rest) if **first == present && rest.len() == 1 => rest.first(),
            _ => None,
        };
        let (message, amount) = match step {
            Some((Binary::Add, amount)) => ("raises", amount),
            Some((Binary::Subtract, amount)) => ("lowers", amount),
            Some((Binary::Multiply, amount)) => ("multiplies", amount),
            Some((Binary::Divide, amount)) => ("divides", amount),
            Some((Binary::Min, amount)) => ("caps", amount),
            _ => ("sets", formula),
        };
        let unit = unit.filter(|_| !matches!(message, "multiplies" | "divides"));
        let amount = unit.map_or_else(|| self.value(amount), |unit| self.counted(unit, amount));
        phrase!(self, message, what, amount)
    }
}
