//! Decks, piles, and abilities as cards.

use super::{Clause, Whom, Writer, phrase, spaced, whole};
use crate::content::Defined;
use crate::content::model::{AbilityDef, CardRules, DeckDef};
use crate::formula::{CardCount, Counted};
use crate::ids::{AbilityId, DenseId, PileId};
use crate::rules::{Destination, Placing};

impl Writer<'_> {
    /// `the hand`.
    pub fn pile(&self, pile: PileId) -> String {
        let which = PileId::FIXED.get(pile.index()).copied().unwrap_or("other");
        phrase!(self, "pile", which, name = self.quoted(self.content.piles.name(pile)))
    }

    pub fn destination(&self, to: Destination) -> String {
        match to.placing {
            Placing::Top => phrase!(self, "pile-top", pile = self.pile(to.pile)),
            Placing::Bottom if to.pile == PileId::DRAW => {
                phrase!(self, "pile-bottom", pile = self.pile(to.pile))
            }
            _ => self.pile(to.pile),
        }
    }

    /// Says whose cards they are, unless they are the reader's own.
    pub fn on_cards_of(&self, whom: &Whom, does: String) -> Clause {
        let is_anothers = whom.name != self.called(self.owner);
        Clause::simple(
            self.noted(does, [is_anothers.then(|| phrase!(self, "cards-of", whom = whom.name.clone()))]),
        )
    }

    pub fn card_count(&self, count: &CardCount) -> String {
        let only = count.only.map(|only| match only {
            (_, Some(card)) => phrase!(self, "cards-named", card = self.name(Defined::Ability(card))),
            (tag, None) => phrase!(self, "tagged", required = self.tag(tag)),
        });
        let only = spaced(only);
        let unit = self.who(count.unit);
        match count.counted {
            Counted::In(pile) => phrase!(self, "cards-in", only, unit, pile = self.pile(pile)),
            counted => phrase!(self, "cards-played", only, unit, turn = counted == Counted::PlayedThisTurn),
        }
    }

    /// Whether units have it only as a card, so that it takes no action.
    pub fn is_only_a_card(&self, id: AbilityId, ability: &AbilityDef) -> bool {
        let kinds = || self.content.kinds.iter().map(|(_, kind)| kind);
        let has_decks = kinds().any(|kind| kind.deck.is_some());
        (has_decks || ability.card != CardRules::default())
            && !kinds().any(|kind| kind.own_abilities().contains(&id))
    }

    pub fn card_rules(&self, card: &CardRules) -> impl Iterator<Item = String> {
        let flags =
            [(card.innate, "card-innate"), (card.retain, "card-retain"), (card.ethereal, "card-ethereal")];
        let flags = flags.map(|(is_set, message)| is_set.then(|| phrase!(self, message)));
        let played_to = card.played_to.map(|pile| phrase!(self, "card-played-to", pile = self.pile(pile)));
        let upgrade =
            card.upgrade.map(|next| phrase!(self, "card-upgrade", card = self.name(Defined::Ability(next))));
        flags.into_iter().chain([played_to, upgrade]).flatten()
    }

    pub fn deck(&self, deck: &DeckDef) -> impl Iterator<Item = String> {
        let copies =
            |&(card, copies): &(AbilityId, u32)| format!("{copies} × {}", self.name(Defined::Ability(card)));
        let names = self.all_of(deck.cards.iter().map(copies));
        let has_turns = self.has_turns();
        let clauses = [
            (!names.is_empty()).then(|| phrase!(self, "unit-deck", names)),
            has_turns.then(|| {
                phrase!(
                    self,
                    "deck-draws",
                    cards = self.counted("cards", &deck.draw),
                    keeps = deck.keeps_hand
                )
            }),
            self.is_timed_in_seconds()
                .then(|| phrase!(self, "deck-cycles", cards = self.counted("cards", &whole(deck.hand)))),
        ];
        clauses.into_iter().flatten()
    }
}
