//! `modify_cards`: upgrades, and changes of cost.

use super::card_pick::{CARD_PICK, CardPick, FROM};
use super::*;
use crate::state::{Card, CostChange};

keywords! {
    FOR_THE_TURN: bool { "battle" => false, "turn" => true }
}

const MODIFY_CARDS: &[Field] = &[
    FROM,
    optional("upgrade", Shape::Flag, "Each becomes its ability's `upgrade`.").or("false"),
    optional("set_cost", Shape::Formula, "What each takes of the first resource in its `cost`."),
    optional("add_cost", Shape::Formula, "A change to that, after `set_cost`."),
    optional("for", FOR_THE_TURN.shape(), "How long the change of cost lasts.").or("\"battle\""),
];

#[derive(Clone, Debug)]
pub(crate) struct ModifyCards {
    cards: CardPick,
    upgrades: bool,
    set_cost: Option<Formula>,
    add_cost: Option<Formula>,
    for_the_turn: bool,
}

impl Kind for ModifyCards {
    const FIELDS: Object = Object {
        name: "modify_cards",
        about: "Upgrades cards, or changes what they cost. Its default `target` is `self`.",
        parts: &[COMMON, MODIFY_CARDS, CARD_PICK, TAG_FILTER],
    };
    const ACTS_ON_ONESELF: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        compiler.need_any(node, "modify_cards", &["upgrade", "set_cost", "add_cost"]);
        Some(Self {
            cards: compiler.card_pick(node, context),
            upgrades: node.is_set("upgrade"),
            set_cost: compiler.bounded(node, "set_cost", context.visible, Bound::NotNegative),
            add_cost: compiler.formula(node, "add_cost", context.visible),
            for_the_turn: FOR_THE_TURN.of(node, "for").unwrap_or(false),
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let change = CostChange {
            set: engine.compute_optional(&self.set_cost, scope)?,
            add: engine.compute_optional(&self.add_cost, scope)?.unwrap_or_default(),
        };
        let reprices = change != CostChange::default();
        let can_change = |ability: &AbilityDef| {
            (self.upgrades && ability.card.upgrade.is_some()) || (reprices && !ability.cost.is_empty())
        };
        self.cards.for_each(engine, scope, Topic::Modify, can_change, |engine, place| {
            self.modify(engine, Deed::of(scope), place, change)
        })
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let cards = || self.cards.describe(writer);
        let turn = self.for_the_turn;
        let upgrade = self.upgrades.then(|| phrase!(writer, "upgrades-cards", cards = cards()));
        let set = self
            .set_cost
            .as_ref()
            .map(|cost| phrase!(writer, "sets-cost", cards = cards(), amount = writer.value(cost), turn));
        let add = self.add_cost.as_ref().map(|change| {
            let less = negated(change);
            let amount = writer.value(less.as_ref().unwrap_or(change));
            phrase!(writer, "adds-cost", cards = cards(), amount, less = less.is_some(), turn)
        });
        writer.on_cards_of(whom, writer.all_of([upgrade, set, add].into_iter().flatten()))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.cards.formulas().into_iter().chain(&self.set_cost).chain(&self.add_cost).collect()
    }
}

impl ModifyCards {
    fn modify<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        deed: Deed,
        place: u32,
        change: CostChange,
    ) -> Fallible {
        let owner = deed.target;
        let old = *engine.world.state.card(owner, place);
        let upgrade = engine.content.abilities[old.ability].card.upgrade.filter(|_| self.upgrades);
        let ability = upgrade.unwrap_or(old.ability);
        engine.admit_card(owner, ability)?;
        let cost = if self.for_the_turn { old.cost } else { old.cost.followed_by(change) };
        // The change is public, and so tells which card is in the hand.
        let is_seen = old.is_seen || old.pile == PileId::HAND;
        engine.world.state.replace_card(owner, place, Card { ability, cost, is_seen, ..old });
        if self.for_the_turn {
            let this_turn = engine.card_this_turn(owner, place);
            this_turn.cost = this_turn.cost.followed_by(change);
        }
        engine.wake_up(owner);
        engine.record(|engine| {
            let cost =
                engine.view().cost_of_card(owner, engine.world.state.card(owner, place)).ok().flatten();
            Record::CardChanged { deed, card: (place, ability), was: old.ability, cost }
        });
        Ok(())
    }
}
