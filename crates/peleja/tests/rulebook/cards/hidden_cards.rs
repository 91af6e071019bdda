//! What a fork and the searching player cannot know.

use peleja::{Battle, Control, Progress};

use super::*;

/// `a` has a little health and must guess. It can `flip` its top card, which wins if that is `five` and loses if not; or it
/// can `guard` against one of the two cards that `t` may be holding.
fn guessing_game() -> Scene {
    let flip = does([
        effect("draw_cards"),
        slay().set("condition", "cards_in(actor, hand, five)").set("else", [slay().to("self")]),
    ]);
    let guard = |card: &str| {
        does([slay()
            .set("condition", format!("cards_in(target, hand, {card})"))
            .set("else", [slay().to("self")])])
    };
    let scene = dealt(turns(1), json!({"one": 2, "five": 1})).deck(json!({"shuffle": true, "draw": 0}));
    let scene = scene.knowing("a", "flip", flip).knowing("a", "guess_one", guard("one")).knowing(
        "a",
        "guess_two",
        guard("two"),
    );
    let deck = json!({"cards": {"one": 1, "two": 3}, "draw": 1, "keep_hand": true});
    scene.unit("t", field("deck", deck)).stat("t", "agility", 150)
}

fn at_the_guess(seed: u64) -> Battle {
    let mut battle = Battle::new(&guessing_game().content(), seed).unwrap();
    battle.set_team_control("blue", Control::Host).unwrap();
    assert!(matches!(battle.run_to_decision().unwrap(), Progress::Waiting(_)));
    battle
}

fn hand_of(battle: &Battle, unit: &str) -> Value {
    battle.unit_named(unit).unwrap().hand().iter().map(|card| card.ability.id()).collect()
}

#[test]
fn a_fork_deals_other_teams_hands_again_and_keeps_its_own() {
    let battle = at_the_guess(0);
    let t = battle.unit_named("t").unwrap().id();
    between(count(&(0..400).map(|salt| hand_of(&battle.fork(salt), "t")).collect(), ["one"]), 75, 125);
    assert!((0..50).all(|salt| hand_of(&battle.fork_for(t, salt).unwrap(), "t") == hand_of(&battle, "t")));
}

#[test]
fn a_card_that_everyone_saw_go_to_a_hand_stays_there_in_a_fork() {
    let scene = guessing_game().first([effect("create_cards").set("card", "five")]).back();
    let mut battle = scene.battle();
    battle.set_team_control("blue", Control::Host).unwrap();
    battle.run_to_decision().unwrap();
    assert!((0..50).all(|salt| hand_of(&battle.fork(salt), "t")[1] == "five"));
}

#[test]
fn search_gives_the_same_advice_whatever_is_on_top_of_its_pile_or_in_the_other_hand() {
    let mut truths = std::collections::BTreeSet::new();
    let mut advice = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let battle = at_the_guess(seed);
        let [a, t] = ["a", "t"].map(|name| battle.unit_named(name).unwrap().id());
        let mut flipped = battle.clone();
        flipped.submit(&peleja::Command::new(a, "flip", t)).unwrap();
        truths.insert((hand_of(&battle, "t").to_string(), hand_of(&flipped, "a").to_string()));
        let suggestion = battle.suggest(a, 400).unwrap();
        let chances: Vec<_> = suggestion.considered.iter().map(|it| (it.playouts, it.win_chance)).collect();
        advice.insert((suggestion.choice().unwrap().ability.clone(), chances));
    }
    assert_eq!(truths.len(), 4);
    assert_eq!(advice.len(), 1);
    let (ability, chances) = advice.pop_first().unwrap();
    assert_eq!(ability.as_deref(), Some("guess_two"));
    assert!((0.6..0.9).contains(&chances[0].1.to_f64()), "{chances:?}");
}

#[test]
fn search_plays_its_cards_in_the_order_that_wins() {
    // The finisher is listed first, so tactics waste it.
    let finisher = does([damage("10 * cards_played(actor)")]).set("cost", field("energy", 1));
    let scene = dealt(turns(1), json!({"finisher": 1, "one": 4})).define("abilities", "finisher", finisher);
    let scene = scene.without("a", "tactics").resource("t", "health", 22);
    same!(scene.clone().play().health("t"), 20);
    let mut battle = scene.battle();
    battle.set_team_control("blue", Control::Search { playouts: 200 }).unwrap();
    same!(Played::of(&mut battle).hits(), [1, 1, 20]);
}
