//! Decks, effects on cards, and intents.

use super::{ABILITIES, Generator};
use crate::harness::*;

const CARDS: [&str; 4] = ["c0", "c1", "c2", "c3"];
const PILES: [&str; 4] = ["draw", "hand", "discard", "exhaust"];
const OCCASIONS: [&str; 6] =
    ["card_drawn", "card_played", "card_discarded", "card_exhausted", "card_created", "deck_shuffled"];

impl Generator {
    pub(super) fn add_cards(&mut self, scenario: &mut Value) {
        for id in CARDS {
            let mut card = self.ability();
            card["effects"].as_array_mut().unwrap().push(self.card_effect());
            self.maybe_word(2, &mut card, "upgrade", &CARDS);
            self.maybe_flags(6, &mut card, &["exhaust", "innate"]);
            let lingering = self.pick(&["retain", "ethereal"]);
            self.maybe_flags(3, &mut card, &[lingering]);
            scenario["abilities"][id] = card;
        }
        let occasion = self.pick(&OCCASIONS);
        let hears = on(
            occasion,
            [self.card_effect(), heal("cards_in(holder, hand) + cards_played(holder)").to("self")],
        );
        scenario["items"]["charm"] = triggers([hears.set("optional", self.one_in(2))]);
        self.add_deck(&mut scenario["units"]["minion"]);
        for team in scenario["teams"].as_object_mut().unwrap().values_mut() {
            self.add_deck(&mut team[0]);
        }
    }

    fn add_deck(&mut self, unit: &mut Value) {
        let cards = json!({"c0": self.int(1, 3), "c1": self.int(0, 2), "c2": self.int(1, 2)});
        unit["deck"] =
            json!({"cards": cards, "draw": self.int(1, 4), "hand": self.int(1, 4), "hand_limit": 5});
        self.maybe_flags(4, &mut unit["deck"], &["keep_hand"]);
        self.maybe_flags(3, unit, &["shows_intent"]);
        self.maybe(2, unit, "items", &mut |_| ["staff", "charm"].into());
        if let Some(rows) = unit.get_mut("tactics").and_then(Value::as_array_mut) {
            rows.splice(..0, CARDS[..3].iter().map(|card| field("use", *card)));
        }
    }

    fn card_effect(&mut self) -> Value {
        let mut made = match self.rng.u32(0..7) {
            0 => return effect("draw_cards").set("count", self.int(1, 2)),
            1 => {
                return effect("create_cards")
                    .set("one_of", ["c3", self.pick(&ABILITIES)])
                    .set("to", self.word(&PILES));
            }
            2 => effect("discard_cards"),
            3 => effect("move_cards").set("from", self.word(&PILES)).set("to", self.word(&PILES)),
            4 => effect("copy_cards")
                .set("from", self.word(&PILES))
                .set("to", "draw")
                .set("at", self.word(&["top", "bottom"])),
            5 => effect("modify_cards").set("upgrade", true),
            _ => effect("modify_cards")
                .set("add_cost", self.int(-3, 3))
                .set("for", self.word(&["turn", "battle"])),
        };
        self.maybe_word(2, &mut made, "pick", &["first", "last", "random"]);
        self.maybe_word(5, &mut made, "target", &["all_enemies"]);
        made.set("count", self.int(1, 2))
    }
}
