//! What the effects on cards share: which cards they take, and where they put them.

use super::*;
use crate::content::compile::names::{ABILITY, PILE};
use crate::rules::{Destination, Placing, Which};
use crate::state::Card;

keywords! {
    WHICH: Which { "first" => Which::First, "last" => Which::Last, "random" => Which::Random }
    PLACING: Placing { "top" => Placing::Top, "bottom" => Placing::Bottom, "shuffled" => Placing::Shuffled }
}

pub(super) const FROM: Field =
    optional("from", Shape::Text, "The pile that the cards are in.").or("\"hand\"");
pub(super) const AT: Field =
    optional("at", PLACING.shape(), "Where they go in the draw pile.").or("\"shuffled\"");
pub(super) const CARD_PICK: &[Field] = &[
    optional("card", Shape::Text, "It takes only the cards of this ability."),
    optional("count", Shape::Formula, "How many it takes; all if absent."),
    optional("pick", WHICH.shape(), "Which it takes, if not all.").or("\"first\""),
];

#[derive(Clone, Debug)]
pub(crate) struct CardPick {
    pub from: PileId,
    card: Option<AbilityId>,
    tags: TagFilter,
    pub count: Option<Formula>,
    which: Which,
}

impl Compiler<'_> {
    pub(super) fn card_pick(&mut self, node: &Node, context: Context<'_>) -> CardPick {
        CardPick {
            from: node.get("from").and_then(|name| self.refer(PILE, name)).unwrap_or(PileId::HAND),
            card: node.get("card").and_then(|name| self.refer(ABILITY, name)),
            tags: self.tag_filter(node),
            count: self.bounded(node, "count", context.visible, Bound::Count),
            which: WHICH.of(node, "pick").unwrap_or(Which::First),
        }
    }

    /// `to` and `at`. The hand, if they are absent.
    pub(super) fn card_destination(&mut self, node: &Node) -> Destination {
        let usual = Destination::from(self.destination(node, "to").unwrap_or(PileId::HAND));
        if usual.pile == PileId::DRAW {
            return Destination { placing: PLACING.of(node, "at").unwrap_or(usual.placing), ..usual };
        }
        self.forbid(node, &["at"], |field| message!("placing_outside_draw_pile", field));
        usual
    }
}

impl CardPick {
    /// Picks among the target's cards that `suits` accepts, and acts on each.
    pub(super) fn for_each<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        suits: impl Fn(&AbilityDef) -> bool,
        action: impl FnMut(&mut Engine<C, S>, u32) -> Fallible,
    ) -> Fallible {
        let owner = scope.target;
        let count = engine.compute_optional(&self.count, scope)?.map_or(u32::MAX, Number::count);
        let abilities = &engine.content.abilities;
        let from = engine.gather_cards(owner, self.from, |card: &Card| {
            let ability = &abilities[card.ability];
            self.card.is_none_or(|wanted| wanted == card.ability)
                && self.tags.accepts(&ability.tags)
                && suits(ability)
        });
        engine.keep_cards(owner, from, count, self.which)?;
        engine.for_each_card(owner, from, self.from, action)?;
        engine.refill_hand(owner)
    }

    /// `2 cards at random from the hand`.
    #[cfg(feature = "words")]
    pub(super) fn describe(&self, writer: &Writer) -> String {
        if self.from == PileId::PLAY {
            return phrase!(writer, "card-in-play") + &writer.tagged(&self.tags);
        }
        let cards = match &self.count {
            Some(count) => writer.counted("cards", count),
            None => phrase!(writer, "all-cards"),
        };
        let named =
            self.card.map(|card| phrase!(writer, "cards-named", card = writer.name(Defined::Ability(card))));
        let cards = cards + &spaced(named) + &writer.tagged(&self.tags);
        let which = if self.count.is_some() { WHICH.word(self.which) } else { "all" };
        phrase!(writer, "cards-picked", cards, which, pile = writer.pile(self.from))
    }
}
