//! A unit's cards, as text.

use peleja::{Card, Unit};

use super::words::Words;

/// Such as `Strike (1) ×2`, where 1 is its cost.
fn label(card: &Card, copies: usize, words: Words) -> String {
    let cost = card.cost.map(|cost| format!(" ({})", words.number(cost))).unwrap_or_default();
    let copies = if copies > 1 { format!(" ×{copies}") } else { String::new() };
    card.ability.name(words.0) + &cost + &copies
}

/// An ability's name, or for one that is in the hand, the label of the card that would be played.
pub fn action_label(action: &peleja::Action, actor: Unit, words: Words) -> String {
    let mut copies = actor.hand();
    copies.retain(|card| card.ability.id() == action.ability.id());
    let cheapest = copies.iter().min_by_key(|card| card.cost);
    cheapest.map_or_else(|| action.ability.name(words.0), |card| label(card, copies.len(), words))
}

/// A line for each pile that has cards, with equal cards together.
pub fn piles(unit: Unit, words: Words) -> Vec<String> {
    let mut cards = unit.cards();
    let line = |pile: &mut [Card]| {
        pile.sort_by_key(|card| (card.ability.id(), card.cost));
        let equals =
            pile.chunk_by(|one, other| (one.ability.id(), one.cost) == (other.ability.id(), other.cost));
        let labels: Vec<_> = equals.map(|equal| label(&equal[0], equal.len(), words)).collect();
        format!("{}: {}", words.0.pile_name(pile[0].pile), labels.join(", "))
    };
    cards.chunk_by_mut(|one, other| one.pile == other.pile).map(line).collect()
}

/// Such as `Draw pile 4 · Hand 5`, if it has cards.
pub fn sizes(unit: Unit, words: Words) -> Option<String> {
    let cards = unit.cards();
    let piles = cards.chunk_by(|one, other| one.pile == other.pile);
    let sizes: Vec<_> =
        piles.map(|pile| format!("{} {}", words.0.pile_name(pile[0].pile), pile.len())).collect();
    (!sizes.is_empty()).then(|| sizes.join(" · "))
}
