//! What the effects on cards share: which cards they take, and where they put them.

use super::*;
use crate::content::compile::names::{ABILITY, PILE};
use crate::rules::{Destination, Placing, Query, Which, World};
use crate::state::Card;

keywords! {
    /// `None` leaves it to the owner.
    WHICH: Option<Which> {
        "chosen" => None, "first" => Some(Which::First), "last" => Some(Which::Last), "random" => Some(Which::Random),
    }
    PLACING: Placing { "top" => Placing::Top, "bottom" => Placing::Bottom, "shuffled" => Placing::Shuffled }
}

pub(super) const FROM: Field =
    optional("from", Shape::Text, "The pile that the cards are in.").or("\"hand\"");
pub(super) const AT: Field =
    optional("at", PLACING.shape(), "Where they go in the draw pile.").or("\"shuffled\"");
pub(super) const CARD_PICK: &[Field] = &[
    optional("card", Shape::Text, "It takes only the cards of this ability."),
    optional("count", Shape::Formula, "How many it takes; all if absent."),
    optional("pick", WHICH.shape(), "Which it takes, if not all; their owner chooses by default.")
        .or("\"chosen\""),
    optional("among", Shape::Formula, "It looks only at so many from the start of the pile."),
    optional("optional", Shape::Flag, "Their owner, who chooses, may take fewer or none.").or("false"),
];

#[derive(Clone, Debug)]
pub(crate) struct CardPick {
    pub from: PileId,
    card: Option<AbilityId>,
    tags: TagFilter,
    count: Option<Formula>,
    among: Option<Formula>,
    which: Option<Which>,
    is_optional: bool,
}

impl Compiler<'_> {
    pub(super) fn card_pick(&mut self, node: &Node, context: Context<'_>) -> CardPick {
        let which = WHICH.of(node, "pick").flatten();
        let is_optional = node.is_set("optional");
        if is_optional && which.is_some() {
            self.forbid(node, &["pick"], |field| message!("does_not_go_with", field, other = "optional"));
        }
        self.out.asks_questions |= which.is_none() && (is_optional || node.has("count"));
        CardPick {
            from: node.get("from").and_then(|name| self.refer(PILE, name)).unwrap_or(PileId::HAND),
            card: node.get("card").and_then(|name| self.refer(ABILITY, name)),
            tags: self.tag_filter(node),
            count: self.bounded(node, "count", context.visible, Bound::Count),
            among: self.bounded(node, "among", context.visible, Bound::Count),
            which,
            is_optional,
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
        topic: Topic,
        suits: impl Fn(&AbilityDef) -> bool,
        action: impl FnMut(&mut Engine<C, S>, u32) -> Fallible,
    ) -> Fallible {
        let owner = scope.target;
        let count = engine.compute_optional(&self.count, scope)?.map_or(u32::MAX, Number::count);
        let abilities = &engine.content.abilities;
        let among = engine.compute_optional(&self.among, scope)?;
        let is_wanted = |card: &Card| {
            let ability = &abilities[card.ability];
            self.card.is_none_or(|wanted| wanted == card.ability)
                && self.tags.accepts(&ability.tags)
                && suits(ability)
        };
        let from = engine.gather_cards(owner, self.from, |card| among.is_some() || is_wanted(card));
        if let Some(among) = among {
            engine.keep_cards(owner, from, among.count(), Which::First)?;
            if self.from == PileId::DRAW {
                engine.keep_on_top(owner, from);
            }
            let World { state, work, .. } = &mut *engine.world;
            work.cards.extract_if(from.., |place| !is_wanted(state.card(owner, *place))).for_each(drop);
        }
        let takes_all = !self.is_optional && count as usize >= engine.world.work.cards.len() - from;
        match self.which {
            None if !takes_all => engine.keep_chosen_cards(
                Query::about_cards(engine, topic, scope),
                from,
                count,
                self.is_optional,
            )?,
            which => engine.keep_cards(owner, from, count, which.unwrap_or(Which::First))?,
        }
        engine.for_each_card(owner, from, self.from, action)?;
        engine.refill_hand(owner)
    }

    pub(super) fn formulas(&self) -> Vec<&Formula> {
        self.count.iter().chain(&self.among).collect()
    }

    /// `2 cards at random from the hand`.
    #[cfg(feature = "words")]
    pub(super) fn describe(&self, writer: &Writer) -> String {
        if self.from == PileId::PLAY {
            return phrase!(writer, "card-in-play") + &writer.tagged(&self.tags);
        }
        let cards = match &self.count {
            Some(count) if self.is_optional => {
                phrase!(writer, "up-to-cards", cards = writer.counted("cards", count))
            }
            Some(count) => writer.counted("cards", count),
            None if self.is_optional => phrase!(writer, "any-cards"),
            None => phrase!(writer, "all-cards"),
        };
        let named =
            self.card.map(|card| phrase!(writer, "cards-named", card = writer.name(Defined::Ability(card))));
        let cards = cards + &spaced(named) + &writer.tagged(&self.tags);
        let which = if self.count.is_some() { WHICH.word(self.which) } else { "all" };
        let pile = writer.pile(self.from);
        let pile = match &self.among {
            Some(among) => phrase!(writer, "first-of-pile", amount = writer.operand(among), pile),
            None => pile,
        };
        phrase!(writer, "cards-picked", cards, which, pile)
    }
}
