//! `create_cards` and `copy_cards`.

use super::card_pick::{AT, CARD_PICK, CardPick, FROM};
use super::*;
use crate::content::compile::names::ABILITY;
use crate::rules::{Destination, Query};
use crate::state::Card;

const TO: Field = optional("to", Shape::Text, "The pile that the new cards go to.").or("\"hand\"");
const CREATE_CARDS: &[Field] = &[
    optional("card", Shape::Text, "The ability to make cards of."),
    optional("one_of", NAMES, "In place of `card`: abilities, of which each card is one at random."),
    optional(
        "among",
        Shape::Formula,
        "So many of `one_of` are drawn for each card, and its owner chooses one.",
    ),
    optional("count", Shape::Formula, "How many.").or("1"),
    optional("optional", Shape::Flag, "Their owner may take fewer or none.").or("false"),
    TO,
    AT,
];

#[derive(Clone, Debug)]
pub(crate) struct CreateCards {
    /// Never empty.
    one_of: Box<[AbilityId]>,
    among: Option<Formula>,
    count: Formula,
    is_optional: bool,
    to: Destination,
}

impl CreateCards {
    /// Draws so many from the list, and has the target choose one.
    fn discover<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        among: u32,
    ) -> Fallible<Option<AbilityId>> {
        let all = self.one_of.len();
        let offered = all.min(among as usize);
        engine.spend(all as u32 / limits::LOOKS_FOR_ONE_WORK)?;
        let from = engine.world.work.cards.len();
        engine.world.work.cards.extend(0..all as u32);
        for next in (0..offered).filter(|_| offered < all) {
            let drawn = engine.luck_of_the_cards(scope.target, all - next);
            engine.world.work.cards.swap(from + next, from + next + drawn);
        }
        let card_at = |engine: &Engine<C, S>, option: usize| {
            let card = Card {
                ability: self.one_of[engine.world.work.cards[from + option] as usize],
                ..Card::default()
            };
            (card.ability, engine.view().cost_of_card(scope.target, &card).ok().flatten())
        };
        let chosen = engine.choose_card(
            Query::about_cards(engine, Topic::Create, scope),
            offered,
            self.is_optional,
            card_at,
        )?;
        let ability = chosen.map(|option| card_at(engine, option).0);
        engine.world.work.cards.truncate(from);
        Ok(ability)
    }
}

impl Kind for CreateCards {
    const FIELDS: Object = Object {
        name: "create_cards",
        about: "Makes new cards, for this battle. Its default `target` is `self`.",
        parts: &[COMMON, CREATE_CARDS],
    };
    const ACTS_ON_ONESELF: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let count = compiler.bounded(node, "count", context.visible, Bound::Count).unwrap_or(ONE);
        let among = compiler.bounded(node, "among", context.visible, Bound::Count);
        let is_optional = node.is_set("optional");
        compiler.out.asks_questions |= among.is_some() || is_optional;
        let to = compiler.card_destination(node);
        let list = node.get(compiler.one_of(node, "create_cards", &["card", "one_of"])?)?;
        let names = if node.has("card") { std::slice::from_ref(list) } else { list.items() };
        if names.is_empty() && !list.is_faulty() {
            compiler.report.add(list.span, message!("no_cards_listed"));
        }
        let one_of: Box<[_]> = names.iter().filter_map(|name| compiler.refer(ABILITY, name)).collect();
        (!one_of.is_empty()).then_some(Self { one_of, among, count, is_optional, to })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let among = engine.compute_optional(&self.among, scope)?.map_or(1, Number::count);
        for _ in 0..engine.compute(&self.count, scope)?.count() {
            let Some(ability) = self.discover(engine, scope, among)? else { break };
            engine.create_card(Deed::of(scope), Card { ability, ..Card::default() }, self.to)?;
        }
        engine.refill_hand(scope.target)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let card = writer.any_of(self.one_of.iter().map(|&card| writer.name(Defined::Ability(card))));
        let cards =
            format!("{} {}", writer.counted("cards", &self.count), phrase!(writer, "cards-named", card));
        let cards = if self.is_optional { phrase!(writer, "up-to-cards", cards) } else { cards };
        let how = match &self.among {
            Some(among) => Some(phrase!(writer, "chosen-among", amount = writer.operand(among))),
            None => (self.one_of.len() > 1).then(|| phrase!(writer, "cards-at-random")),
        };
        let cards = writer.noted(cards, [how]);
        writer.on_cards_of(whom, phrase!(writer, "creates-cards", cards, to = writer.destination(self.to)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.among.iter().chain([&self.count]).collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CopyCards {
    cards: CardPick,
    to: Destination,
}

impl Kind for CopyCards {
    const FIELDS: Object = Object {
        name: "copy_cards",
        about: "Makes copies of cards, with the changes to their costs. Its default `target` is `self`.",
        parts: &[COMMON, &[FROM, TO, AT], CARD_PICK, TAG_FILTER],
    };
    const ACTS_ON_ONESELF: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(Self { cards: compiler.card_pick(node, context), to: compiler.card_destination(node) })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let copy = |engine: &mut Engine<C, S>, card| {
            engine.create_card(Deed::of(scope), *engine.world.state.card(scope.target, card), self.to)
        };
        self.cards.for_each(engine, scope, Topic::Copy, |_| true, copy)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let cards = self.cards.describe(writer);
        writer.on_cards_of(whom, phrase!(writer, "copies-cards", cards, to = writer.destination(self.to)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.cards.formulas()
    }
}
