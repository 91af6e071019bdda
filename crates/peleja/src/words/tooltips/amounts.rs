//! Phrases for amounts, which several kinds of effect share.

use super::formulas::{is_figure, per_stack};
use super::{Writer, phrase, spaced};
use crate::content::model::EffectList;
use crate::formula::{Binary, Formula, Variable};
use crate::ids::ResourceId;

impl Writer<'_> {
    pub fn resource(&self, resource: ResourceId) -> String {
        self.language.resource_name(self.content.resources.name(resource))
    }

    /// `deals 20 fire damage`, or `deals fire damage equal to Strength`.
    pub fn measured(
        &self,
        verb: &str,
        (amount, bonus): (&Formula, &Formula),
        what: String,
        whom: String,
        notes: Vec<Option<String>>,
    ) -> String {
        let amount = self.known(amount);
        let each = per_stack(amount).map(|each| self.known(&each).clone()).filter(is_figure);
        let amount = each.as_ref().unwrap_or(amount);
        let figure = is_figure(amount);
        let (amount, bonus) = self.with_bonus(amount, bonus);
        let each = spaced(each.map(|_| phrase!(self, "for-each-stack")));
        let text = phrase!(self, "measured", verb = phrase!(self, verb), figure, amount, what, each, whom);
        self.noted(text, std::iter::once(bonus).chain(notes))
    }

    /// Setting `what`, whose present value the formula reads as `variable`. `unit` is the message that counts it.
    pub fn adjustment(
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

    /// Bonuses, reduction and shields.
    pub fn ignored(&self, flags: [bool; 3]) -> Option<String> {
        let all = flags.into_iter().zip(["ignored-bonuses", "ignored-reduction", "ignored-shields"]);
        let what = self.all_of(all.filter(|flag| flag.0).map(|(_, message)| phrase!(self, message)));
        flags.contains(&true).then(|| phrase!(self, "ignores", what))
    }

    pub fn penetration(&self, share: &Option<Box<Formula>>) -> Option<String> {
        let share = self.known(share.as_ref()?);
        Some(match share.constant() {
            Some(_) => phrase!(self, "penetration", share = self.share(share)),
            None => phrase!(self, "penetration-by-formula", share = self.value(share)),
        })
    }

    /// An effect's own list sees its named values, and a damage type's does not.
    pub fn on_hit(&self, effects: EffectList, is_own: bool) -> Option<String> {
        if !self.direct {
            return None;
        }
        let mut writer = Self { direct: false, ..self.on_each() };
        if !is_own {
            writer.values.clear();
        }
        let clauses = writer.clauses(effects);
        (!clauses.is_empty()).then(|| phrase!(self, "on-hit", does = self.joined(clauses).text))
    }
}
