//! `draw_cards`, `discard_cards` and `move_cards`.

use super::card_pick::{AT, CARD_PICK, CardPick, FROM};
use super::*;
use crate::rules::Destination;

const DRAW_CARDS: &[Field] = &[optional("count", Shape::Formula, "How many.").or("1")];
const MOVE_CARDS: &[Field] = &[FROM, required("to", Shape::Text, "The pile that they go to."), AT];

#[derive(Clone, Debug)]
pub(crate) struct DrawCards {
    count: Formula,
}

impl Kind for DrawCards {
    const FIELDS: Object = Object {
        name: "draw_cards",
        about: "Draws cards. Its default `target` is `self`.",
        parts: &[COMMON, DRAW_CARDS],
    };
    const ACTS_ON_ONESELF: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(Self { count: compiler.bounded(node, "count", context.visible, Bound::Count).unwrap_or(ONE) })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let count = engine.compute(&self.count, scope)?.count();
        engine.draw_cards(Deed::of(scope), count)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        writer.on_cards_of(whom, phrase!(writer, "draws-cards", cards = writer.counted("cards", &self.count)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        vec![&self.count]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MoveCards {
    cards: CardPick,
    to: Destination,
}

impl MoveCards {
    fn topic(&self) -> Topic {
        match self.to.pile {
            PileId::DISCARD => Topic::Discard,
            PileId::EXHAUST => Topic::Exhaust,
            _ => Topic::Move,
        }
    }
}

impl Kind for MoveCards {
    const FIELDS: Object = Object {
        name: "move_cards",
        about: "Moves cards from one pile to another. Its default `target` is `self`.",
        parts: &[COMMON, MOVE_CARDS, CARD_PICK, TAG_FILTER],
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
        self.cards.for_each(
            engine,
            scope,
            self.topic(),
            |_| true,
            |engine, card| engine.move_card(Deed::of(scope), card, self.to),
        )
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let cards = self.cards.describe(writer);
        let does = match self.to.pile {
            PileId::DISCARD => phrase!(writer, "discards-cards", cards),
            PileId::EXHAUST => phrase!(writer, "exhausts-cards", cards),
            _ => phrase!(writer, "moves-cards", cards, to = writer.destination(self.to)),
        };
        writer.on_cards_of(whom, does)
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.cards.formulas()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DiscardCards(MoveCards);

impl Kind for DiscardCards {
    const FIELDS: Object = Object {
        name: "discard_cards",
        about: "Discards cards from the hand. Its default `target` is `self`.",
        parts: &[COMMON, CARD_PICK, TAG_FILTER],
    };
    const ACTS_ON_ONESELF: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(Self(MoveCards { cards: compiler.card_pick(node, context), to: PileId::DISCARD.into() }))
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        draw: &mut SharedDraw,
    ) -> Fallible {
        self.0.run(engine, scope, draw)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        self.0.describe(writer, whom)
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.0.formulas()
    }
}
