//! What happens to cards, as sentences.

use super::{Language, Text, say};
use crate::battle::{Cause, Dealt, Unit};
use crate::content::{Definition, title_of};
use crate::number::Number;

impl Language {
    /// What a pile of cards is called, such as `Discard pile` for `discard`.
    pub fn pile_name(self, pile: &str) -> String {
        self.word(&format!("pile-name-{pile}")).unwrap_or_else(|| title_of(pile))
    }

    /// `None` for the way that every played card goes.
    pub(super) fn cards_moved<'a>(
        self,
        target: Unit<'a>,
        cards: &[Dealt<'a>],
        (from, to): (Option<&str>, &str),
        cause: Cause,
    ) -> Option<Text<'a>> {
        let cards = self.tally_of(cards.iter().map(|card| card.ability));
        let is_by_rule = cause.definition.is_none();
        Some(match (from, to) {
            (None, _) => say!(self, "cards-created", target, cards, to = self.pile_name(to)),
            (_, "exhaust") => say!(self, "cards-exhausted", target, cards),
            (_, "play") => return None,
            (Some("play"), "discard" | "draw") if is_by_rule => return None,
            (Some("discard"), "draw") if is_by_rule => say!(self, "cards-shuffled", target),
            (Some("draw"), "hand") => say!(self, "cards-drawn", target, cards),
            (Some("hand"), "discard") => say!(self, "cards-discarded", target, cards),
            (Some(from), _) => {
                say!(self, "cards-moved", target, cards, from = self.pile_name(from), to = self.pile_name(to))
            }
        })
    }

    pub(super) fn card_changed<'a>(
        self,
        target: Unit<'a>,
        card: Definition<'a>,
        was: Definition<'a>,
        cost: Option<Number>,
    ) -> Text<'a> {
        if card.id() != was.id() {
            return say!(self, "card-upgraded", target, was = self.mention(was), card = self.mention(card));
        }
        say!(
            self,
            "card-repriced",
            target,
            card = self.mention(card),
            cost = cost.unwrap_or_default().text(self)
        )
    }
}
