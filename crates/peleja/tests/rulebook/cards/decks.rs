//! Drawing, playing and discarding, turn by turn.

use peleja::{Command, Control, Language};

use super::*;

#[test]
fn a_unit_draws_as_its_turn_starts_plays_what_it_can_pay_for_and_discards_the_rest() {
    let scene = dealt(turns(1), json!({"two": 2, "one": 4})).without("a", "tactics");
    let played = scene.play_through_saves();
    same!(played.moved("draw", "hand"), json!([["two", "two", "one", "one", "one"]]));
    same!(played.hits(), [2, 2, 1]);
    same!(played.moved("hand", "discard"), json!([["one", "one"]]));
    same!(played.pile("draw"), ["one"]);
}

#[test]
fn a_card_takes_no_action_and_so_leaves_it_for_an_ability() {
    let scene = dealt(turns(1), field("one", 5)).tactics("a", json!([{"use": "one"}]));
    same!(scene.using("a", "kick", does([damage(9)])).play().hits(), [1, 1, 1, 9]);
}

#[test]
fn the_discards_are_shuffled_in_only_when_the_pile_runs_out() {
    let scene = dealt(turns(2), one_of_each()).deck(field("draw", 3));
    same!(
        scene.clone().play().moved("draw", "hand"),
        json!([["one", "two", "three"], ["four", "five"], ["one"]])
    );
    let without = scene.deck(field("reuse_discards", false)).play();
    same!(without.moved("draw", "hand"), json!([["one", "two", "three"], ["four", "five"]]));
}

#[test]
fn every_order_of_a_shuffled_deck_is_as_likely() {
    let scene = dealt(turns(1), json!({"one": 1, "two": 1, "three": 1})).deck(field("shuffle", true));
    let orders = scene.over_seeds(600, |played| played.moved("draw", "hand"));
    let distinct: std::collections::BTreeSet<_> = items(&orders).iter().map(Value::to_string).collect();
    assert_eq!(distinct.len(), 6);
    items(&orders).iter().for_each(|order| between(count(&orders, order.clone()), 70, 130));
}

#[test]
fn the_order_in_which_a_shuffled_deck_is_written_changes_no_draw() {
    let draws = |cards| dealt(turns(3), cards).deck(field("shuffle", true)).play().moved("draw", "hand");
    assert_eq!(draws(json!({"one": 4, "two": 4})), draws(json!({"two": 4, "one": 4})));
}

#[test]
fn a_card_that_is_not_in_the_hand_is_refused() {
    let scene = dealt(turns(1), one_of_each()).deck(field("draw", 1)).first("one").first("one").first("two");
    same!(scene.play().refusals(), ["not_in_hand", "not_in_hand"]);
}

#[test]
fn equal_cards_are_one_choice_and_the_host_plays_by_the_same_rules() {
    let mut battle = dealt(turns(1), json!({"one": 3, "two": 2, "three": 1})).battle();
    let [a, t] = ["a", "t"].map(|name| battle.unit_named(name).unwrap().id());
    battle.set_control(a, Control::Host).unwrap();
    battle.run_to_decision().unwrap();
    let mut choices = Vec::new();
    battle.choices(a, &mut choices).unwrap();
    assert_eq!(
        choices.iter().map(|it| it.ability.as_deref()).collect::<Vec<_>>(),
        [Some("one"), Some("two"), None]
    );
    assert!(battle.check(&Command::new(a, "three", t)).is_err());
    assert!(battle.preview(&Command::new(a, "three", t)).unwrap().exact);
    (0..3).for_each(|_| battle.submit(&Command::new(a, "one", t)).unwrap());
    assert_eq!(battle.unit(a).unwrap().hand().len(), 2);
    battle.choices(a, &mut choices).unwrap();
    assert_eq!(choices.len(), 1);
}

#[test]
fn exhaust_retain_ethereal_and_innate() {
    let scene = dealt(turns(1), one_of_each()).deck(field("draw", 4));
    let scene = scene.card("one", field("exhaust", true)).card("two", field("retain", true));
    let played =
        scene.card("three", field("ethereal", true)).card("five", field("innate", true)).first("one").play();
    same!(played.pile("exhaust"), ["one", "three"]);
    same!(played.pile("hand"), ["two"]);
    same!(played.pile("discard"), ["five"]);
}

#[test]
fn a_kept_hand_stops_drawing_at_its_limit_and_a_new_card_is_then_discarded() {
    let scene = dealt(turns(3), one_of_each()).deck(json!({"draw": 2, "keep_hand": true, "hand_limit": 3}));
    let played = scene.round(3, [effect("create_cards").set("card", "one")]).play();
    same!(played.pile("hand"), ["one", "two", "three"]);
    same!(played.pile("draw"), ["four", "five"]);
    same!(played.pile("discard"), ["one"]);
}

#[test]
fn a_summon_gets_its_own_deck() {
    let imp = json!({"resources": {"health": 1, "energy": 2}, "deck": {"cards": {"two": 3}}});
    for scene in both_for(2) {
        let scene = dealt(scene, json!({})).define("units", "imp", imp.clone());
        same!(scene.first([effect("summon").set("unit", "imp")]).play_through_saves().hits(), [2, 2]);
    }
}

#[test]
fn a_bad_deck_is_refused_with_its_place() {
    for (scene, words) in [
        (dealt(turns(1), field("sixx", 1)), "unknown ability"),
        (dealt(turns(1), json!({"one": 600, "two": 600})), "1,000 cards"),
        (dealt(turns(1), field("one", 1.5)), "whole"),
        (dealt(turns(1), one_of_each()).card("one", field("played_to", "hnad")), "unknown pile"),
        (
            dealt(turns(1), one_of_each()).card("one", json!({"retain": true, "ethereal": true})),
            "does not go with",
        ),
        (turns(1).first([effect("move_cards").set("to", "play")]), "being played"),
        (turns(1).first([effect("move_cards").set("to", "discard").set("at", "top")]), "goes only with"),
    ] {
        let error = scene.refused_at_load();
        assert!(error.contains(words) && error.contains(":1:"), "{error}");
    }
}

#[test]
fn the_log_tells_of_a_hand_in_one_sentence() {
    let mut battle = dealt(turns(1), json!({"one": 2, "two": 1})).battle();
    battle.step().and_then(|_| battle.step()).unwrap();
    let told =
        [Language::English, Language::Portuguese].map(|it| battle.events().last().unwrap().text(it).unwrap());
    assert_eq!(told, ["A draws One ×2 and Two.", "A compra One ×2 e Two."]);
}
