//! `create_cards` and `copy_cards`.

use super::card_pick::{AT, CARD_PICK, CardPick, FROM};
use super::*;
use crate::content::compile::names::ABILITY;
use crate::rules::Destination;
use crate::state::Card;

const TO: Field = optional("to", Shape::Text, "The pile that the new cards go to.").or("\"hand\"");
const CREATE_CARDS: &[Field] = &[
    optional("card", Shape::Text, "The ability to make cards of."),
    optional("one_of", NAMES, "In place of `card`: abilities, of which each card is one at random."),
    optional("count", Shape::Formula, "How many.").or("1"),
    TO,
    AT,
];

#[derive(Clone, Debug)]
pub(crate) struct CreateCards {
    /// Never empty.
    one_of: Box<[AbilityId]>,
    count: Formula,
    to: Destination,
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
        let to = compiler.card_destination(node);
        let list = node.get(compiler.one_of(node, "create_cards", &["card", "one_of"])?)?;
        let names = if node.has("card") { std::slice::from_ref(list) } else { list.items() };
        if names.is_empty() && !list.is_faulty() {
            compiler.report.add(list.span, message!("no_cards_listed"));
        }
        let one_of: Box<[_]> = names.iter().filter_map(|name| compiler.refer(ABILITY, name)).collect();
        (!one_of.is_empty()).then_some(Self { one_of, count, to })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        for _ in 0..engine.compute(&self.count, scope)?.count() {
            let ability = self.one_of[engine.luck_of_the_cards(scope.target, self.one_of.len())];
            engine.create_card(Deed::of(scope), Card { ability, ..Card::default() }, self.to)?;
        }
        engine.refill_hand(scope.target)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let card = writer.any_of(self.one_of.iter().map(|&card| writer.name(Defined::Ability(card))));
        let cards =
            format!("{} {}", writer.counted("cards", &self.count), phrase!(writer, "cards-named", card));
        let cards =
            writer.noted(cards, [(self.one_of.len() > 1).then(|| phrase!(writer, "cards-at-random"))]);
        writer.on_cards_of(whom, phrase!(writer, "creates-cards", cards, to = writer.destination(self.to)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        vec![&self.count]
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
        self.cards.for_each(engine, scope, |_| true, copy)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let cards = self.cards.describe(writer);
        writer.on_cards_of(whom, phrase!(writer, "copies-cards", cards, to = writer.destination(self.to)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.cards.count.iter().collect()
    }
}
