//! Decks, piles, and the fields of an ability that count when it is a card.

use super::Compiler;
use super::names::{ABILITY, PILE};
use super::unit::Repertoire;
use super::values::Bound;
use crate::content::editing::SymbolKind;
use crate::content::model::{CardRules, DeckDef, USUAL_HAND_LIMIT};
use crate::content::read::{Node, Value};
use crate::formula::{Formula, Visibility};
use crate::ids::{AbilityId, PileId};
use crate::limits;
use crate::messages::message;
use crate::number::Number;
use crate::sorting::SortStably;

const USUAL_DRAW: u32 = 5;
const USUAL_HAND: u32 = 4;

fn is_switched_off(node: &Node, key: &str) -> bool {
    node.get(key).is_some_and(|flag| matches!(flag.value, Value::Flag(false)))
}

impl Compiler<'_> {
    pub(super) fn declare_piles(&mut self, rules: &Node) {
        PileId::FIXED.iter().for_each(|name| self.report.note_built_in(SymbolKind::Pile, name));
        for (name, at) in rules.items_of("piles").iter().filter_map(|pile| Some((pile.text()?, pile.span))) {
            self.report.note_definition(SymbolKind::Pile, name, at);
        }
        let own = rules.items_of("piles").iter().filter_map(Node::text);
        self.names.piles = PileId::FIXED
            .into_iter()
            .chain(own)
            .map(|name| (name.into(), self.out.piles.intern(name)))
            .collect();
    }

    /// A pile that cards can be put in.
    pub fn destination(&mut self, node: &Node, key: &str) -> Option<PileId> {
        let name = node.get(key)?;
        match self.refer(PILE, name)? {
            PileId::PLAY => self.report.refuse(name.span, message!("cards_to_play")),
            pile => Some(pile),
        }
    }

    pub(super) fn card_rules(&mut self, node: &Node) -> CardRules {
        for (flag, other) in [("exhaust", "played_to"), ("retain", "ethereal")] {
            if node.is_set(flag) && !is_switched_off(node, other) {
                self.forbid(node, &[other], |field| message!("does_not_go_with", field, other = flag));
            }
        }
        CardRules {
            played_to: self
                .destination(node, "played_to")
                .filter(|&pile| pile != PileId::DISCARD)
                .or(node.is_set("exhaust").then_some(PileId::EXHAUST)),
            retain: node.is_set("retain"),
            innate: node.is_set("innate"),
            ethereal: node.is_set("ethereal"),
            upgrade: node.get("upgrade").and_then(|name| self.refer(ABILITY, name)),
        }
    }

    /// Adds the deck's cards to `abilities`.
    pub(super) fn deck(&mut self, unit: &Node, abilities: &mut Repertoire) -> Option<Box<DeckDef>> {
        let node = unit.get("deck")?;
        let first_card = abilities.ids.len();
        let mut cards = Vec::new();
        if let Some(list) = node.get("cards") {
            for entry in list.entries().filter(|entry| !entry.node.is_null()) {
                let card = self.refer_by_key(ABILITY, entry);
                cards.extend(card.zip(self.whole(list, &entry.key, 0..=limits::COUNT)));
            }
            if cards.iter().map(|card| u64::from(card.1)).sum::<u64>() > limits::COUNT.into() {
                self.report.add(list.span, message!("too_many_cards"));
            }
        }
        cards.retain(|card| card.1 > 0);
        for &(card, _) in &cards {
            abilities.place_for(card);
        }
        let shuffles = !is_switched_off(node, "shuffle");
        if shuffles {
            cards.sort_stably(|card| self.out.abilities.name(card.0));
        }
        let draw = self.bounded(node, "draw", Visibility::ACTOR, Bound::Count);
        let draw = draw.unwrap_or(Formula::Constant(USUAL_DRAW.into()));
        let hand = self.whole(node, "hand", 0..=limits::COUNT).unwrap_or(USUAL_HAND);
        let roomy = USUAL_HAND_LIMIT.max(hand).max(draw.constant().map_or(0, Number::count));
        Some(Box::new(DeckDef {
            cards: cards.into(),
            first_card,
            draw,
            hand,
            hand_limit: self.whole(node, "hand_limit", 1..=limits::COUNT).unwrap_or(roomy),
            keeps_hand: node.is_set("keep_hand"),
            shuffles,
            reuses_discards: !is_switched_off(node, "reuse_discards"),
        }))
    }

    /// What a card becomes with one upgrade, with two, and so on.
    pub(super) fn upgrades_of(&self, card: AbilityId) -> Vec<AbilityId> {
        let mut upgrades = Vec::new();
        let mut last = card;
        while let Some(next) = self.out.abilities[last].card.upgrade
            && next != card
            && !upgrades.contains(&next)
            && upgrades.len() < limits::NESTING as usize
        {
            upgrades.push(next);
            last = next;
        }
        upgrades
    }
}
