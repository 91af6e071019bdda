//! Decks, cards and the effects on them.

mod cycles;
mod decks;
mod effects;
mod hidden_cards;
mod questions;

use crate::harness::*;

/// `a` has these cards, drawn in the order written, and 3 energy each turn. Each card deals its number and costs 1.
fn dealt(mut scene: Scene, cards: Value) -> Scene {
    for (id, amount) in [("one", 1), ("two", 2), ("three", 3), ("four", 4), ("five", 5)] {
        scene = scene.define("abilities", id, does([damage(amount)]).set("cost", field("energy", 1)));
    }
    let energy = json!({"max": 3, "regen": 3, "every": "1 round"});
    scene.resource("a", "energy", energy).unit("a", field("deck", json!({"cards": cards, "shuffle": false})))
}

fn one_of_each() -> Value {
    json!({"one": 1, "two": 1, "three": 1, "four": 1, "five": 1})
}

impl Scene {
    /// Merges fields into the deck of `a`.
    fn deck(self, fields: Value) -> Self {
        self.unit("a", field("deck", fields))
    }

    /// Merges fields into an ability.
    fn card(mut self, id: &str, fields: Value) -> Self {
        merge(&mut self.0["abilities"][id], fields);
        self
    }

    fn refused_at_load(self) -> String {
        peleja::Content::from_json(&self.0.to_string()).unwrap_err().to_string()
    }
}

impl Played {
    /// The cards of `a` that ended in a pile, in its order.
    fn pile(&self, pile: &str) -> Value {
        let cards = items(&self.unit("a")["cards"]).iter().filter(|card| card["pile"] == pile);
        cards.map(|card| card["ability"].clone()).collect()
    }

    /// The cards of each event that moved some from one pile to another.
    fn moved(&self, from: impl Into<Value>, to: &str) -> Value {
        let from = from.into();
        let moves = self.events().iter().filter(|event| event["from"] == from && event["to"] == to);
        let names = |event: &Value| {
            items(&event["cards"]).iter().map(|card| card["ability"].clone()).collect::<Value>()
        };
        moves.map(names).collect()
    }
}
