//! Decks in real time.

use super::*;

fn cycling(seconds: f64) -> Scene {
    dealt(realtime(seconds), one_of_each()).resource("a", "energy", json!({"max": 99}))
}

#[test]
fn the_hand_is_four_and_a_played_card_goes_to_the_back() {
    let played =
        cycling(1.0).at(0, "five").at(0.1, "two").at(0.2, "two").at(0.3, "five").play_through_saves();
    same!(played.hits(), [2, 5]);
    same!(played.refusals(), ["not_in_hand", "not_in_hand"]);
    same!(played.pile("hand"), ["one", "three", "four", "two"]);
    same!(played.pile("draw"), ["five"]);
}

#[test]
fn tactics_play_cards_as_they_come_and_can_be_paid_for() {
    let energy = json!({"max": 1, "regen": 1, "every": 1});
    let scene =
        cycling(3.5).resource("a", "energy", energy).tactics("a", json!([{"use": "five"}, {"use": "one"}]));
    same!(scene.play_through_saves().hits(), [1, 5, 1, 5]);
}

#[test]
fn a_card_that_leaves_the_hand_during_its_wind_up_is_not_played() {
    let scene = cycling(2.0).card("one", field("windup", 1)).at(0, "one");
    let played = scene.at(0.5, [effect("discard_cards").set("card", "one")]).play();
    same!(played.refusals(), ["not_in_hand"]);
    same!(played.pile("hand"), ["two", "three", "four", "five"]);
}

#[test]
fn a_change_for_the_turn_lasts_to_the_end_of_the_round() {
    let free = effect("modify_cards").set("set_cost", 0).set("for", "turn");
    let scene = cycling(7.0).at(1, [free]).at(5.9, "one").at(6, "two");
    same!(scene.play_through_saves().some("resource_changed", "amount", "cause", "two"), [-1]);
    let scene =
        cycling(7.0).at(1, [effect("modify_cards").set("set_cost", 0).set("for", "turn")]).at(5.9, "two");
    same!(scene.play().some("resource_changed", "amount", "cause", "two"), [0]);
}
