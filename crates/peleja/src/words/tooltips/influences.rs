//! What a status does to its holder's numbers.

use super::formulas::{negated, per_stack};
use super::parties::Party;
use super::{Writer, phrase, spaced};
use crate::content::model::{Channel, Influence, Operation};
use crate::formula::Formula;
use crate::number::Number;

impl Writer<'_> {
    /// Neighbours that differ only in their channel share a sentence.
    pub fn influences(&self, influences: &[Influence]) -> Vec<String> {
        let alike = |one: &Influence, other: &Influence| {
            (one.bucket, &one.value, &one.condition) == (other.bucket, &other.value, &other.condition)
                && (&one.tags.required, &one.tags.excluded) == (&other.tags.required, &other.tags.excluded)
                && self.is_share(one.channel) == self.is_share(other.channel)
                && !one.needs_effect
        };
        influences.chunk_by(alike).map(|alike| self.influence(&alike[0], alike)).collect()
    }

    fn is_share(&self, channel: Channel) -> bool {
        matches!(channel, Channel::Stat(stat) if self.content.is_share(stat))
    }

    fn influence(&self, influence: &Influence, alike: &[Influence]) -> String {
        let (actor, reached) = match influence.channel {
            Channel::DamageDealt | Channel::HealingDealt => (Party::Holder, Party::Target),
            Channel::DamageTaken => (Party::Attacker, Party::Holder),
            Channel::HealingTaken => (Party::Healer, Party::Holder),
            Channel::Stat(_) => (Party::Acting, Party::Target),
        };
        let writer = Self { actor, reached, ..self.clone() };
        let channels =
            |bare| self.all_of(alike.iter().map(|influence| self.channel(influence.channel, bare)));
        let change = writer.change(influence, channels);
        let tagged = self.tagged(&influence.tags);
        let tagged = (!tagged.is_empty()).then(|| phrase!(self, "for-effects", tagged));
        let condition = influence.condition.as_ref().map(|condition| {
            phrase!(
                self,
                if influence.needs_effect { "if" } else { "while" },
                condition = writer.condition(condition)
            )
        });
        change + &spaced(tagged) + &spaced(condition)
    }

    /// `bare` leaves out the article.
    fn channel(&self, channel: Channel, bare: bool) -> String {
        let message = match channel {
            Channel::Stat(stat) => return self.language.stat_name(self.content, stat),
            Channel::DamageDealt => "channel-damage-dealt",
            Channel::DamageTaken => "channel-damage-taken",
            Channel::HealingDealt => "channel-healing-dealt",
            Channel::HealingTaken => "channel-healing-taken",
        };
        phrase!(self, message, bare)
    }

    fn change(&self, influence: &Influence, channels: impl Fn(bool) -> String) -> String {
        let language = self.language;
        let is_share = self.is_share(influence.channel);
        let operation = self.content.rules.buckets[usize::from(influence.bucket)].operation;
        let adds = matches!(operation, Operation::Add | Operation::AddPercent);
        let each = per_stack(&influence.value).filter(|each| adds && self.known(each).constant().is_some());
        let value = self.known(each.as_ref().unwrap_or(&influence.value));
        let less = negated(value);
        let what = channels(false);
        let by = if less.is_some() { "lowers" } else { "raises" };
        let size: &Formula = less.as_ref().unwrap_or(value);
        let text = match (operation, value.constant()) {
            (Operation::Add, Some(amount)) => {
                phrase!(self, "flat", amount = language.signed(amount, is_share), what = channels(true))
            }
            (Operation::Add, None) => phrase!(self, by, what, amount = self.value(size)),
            (Operation::AddPercent, Some(_)) => phrase!(self, by, what, amount = self.share(size)),
            (Operation::AddPercent, None) => {
                phrase!(self, by, what, amount = format!("{} × 100%", self.operand(size)))
            }
            (Operation::Multiply, Some(factor)) if factor > Number::ZERO => {
                let share = language.percent(factor.saturating_sub(Number::ONE).magnitude());
                phrase!(self, "more", share, more = factor >= Number::ONE, what = channels(true))
            }
            (Operation::Multiply, Some(Number::ZERO)) => phrase!(self, "zeroes", what),
            (Operation::Multiply, _) => phrase!(self, "multiplies", what, amount = self.value(value)),
            (Operation::Override, Some(amount)) => {
                phrase!(self, "sets", what, amount = language.number(amount, is_share))
            }
            (Operation::Override, None) => phrase!(self, "sets", what, amount = self.value(value)),
        };
        text + &spaced(each.as_ref().map(|_| phrase!(self, "for-each-stack")))
    }
}
