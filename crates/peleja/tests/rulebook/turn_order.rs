//! Rolled initiative, gauges, and effects on turns.

use crate::harness::*;

/// Who had each turn, with a space between rounds.
fn order(played: &Played) -> String {
    let letters = played.events().iter().filter_map(|event| match event["type"].as_str() {
        Some("round_started") => Some(" "),
        Some("turn_started") => event["actor"].as_str(),
        _ => None,
    });
    letters.collect::<String>().trim_start().to_owned()
}

fn four(rounds: u32) -> Scene {
    turns(rounds).ally("b", 0).enemy("u", 1)
}

fn change(how: &str) -> Value {
    effect("modify_turn").set("how", how)
}

#[test]
fn initiative_is_rolled_each_round_or_once() {
    let scene = four(8).rule("initiative", "1d20");
    for (turn_order, rolls, is_steady) in [("each_round", 32, false), ("once", 4, true)] {
        let played = scene.clone().rule("turn_order", turn_order).play_through_saves();
        let order = order(&played);
        same!(
            [played.count("rolled"), order.split(' ').all(|round| order.starts_with(round))],
            [rolls, is_steady]
        );
    }
}

#[test]
fn the_highest_initiative_goes_first() {
    same!(order(&four(1).rule("initiative", "1d1 - actor.agility").play()), "ubta");
}

#[test]
fn a_gauge_gives_turns_in_proportion_and_in_the_order_that_they_are_earned() {
    let scene = turns(3).rule("turn_order", "gauge").stat("a", "agility", 210).stat("t", "agility", 80);
    // `t` fills at 1.25 and 2.5 rounds, and `a` at each 0.476. The script runs in only one of its turns.
    let played = scene.first([damage(1)]).play_through_saves();
    same!([order(&played), played.hits()], ["aa taa ata", [1]]);
}

#[test]
fn a_turn_that_is_still_to_come_moves_in_this_round() {
    same!(order(&four(2).first([change("delay")]).play_through_saves()), "abut atbu");
    same!(order(&four(1).first([change("delay").set("count", 1)]).play()), "abtu");
    same!(order(&four(1).first([change("hasten")]).on("u").play()), "autb");
    same!(
        order(
            &four(1)
                .first([
                    slay().to(json!({"side": "allies", "where": "target.agility == 98"})),
                    change("delay").set("count", 1)
                ])
                .play()
        ),
        "aut"
    );
}

#[test]
fn one_that_has_been_taken_moves_in_the_next() {
    same!(
        order(&four(3).first([change("delay").set("count", 2)]).back().play_through_saves()),
        "atbu tbau atbu"
    );
}

#[test]
fn turns_are_skipped_and_granted() {
    same!(order(&four(3).first([change("skip").set("count", 2)]).play_through_saves()), "abu abu atbu");
    let played = four(2).first([change("grant").to("self")]).play_through_saves();
    same!([order(&played), played.all("turn_changed", "how")], ["aatbu atbu", ["grant"]]);
}

#[test]
fn a_turn_granted_between_rounds_opens_the_next() {
    let eager = triggers([boundary("end_round", [change("grant")])]);
    same!(order(&four(2).holding("u", "eager", eager).play_through_saves()), "atbu uatbu");
}

#[test]
fn a_round_cannot_go_on_for_ever() {
    turns(1)
        .holding("a", "loop", triggers([boundary("end_activation", [change("grant")])]))
        .fails(&["turns in one round"]);
    turns(1).rule("turn_order", "gauge").rule("gauge_size", 0.001).fails(&["turns in one round"]);
}

#[test]
fn in_real_time_a_skip_is_a_pause_and_a_grant_ends_cooldowns() {
    let scene = realtime(8).using("t", "cut", does([damage(1)]).set("cooldown", 5).set("tags", ["attack"]));
    same!(scene.clone().at(1, [change("skip")]).play_through_saves().hit_times(), [0, 7]);
    same!(scene.at(1, [change("grant")]).play().hit_times(), [0, 1, 6]);
}

#[test]
fn in_real_time_delay_and_hasten_move_the_next_action_by_a_second_a_place() {
    let cut = does([damage(1)]).set("cooldown", 5);
    let hits = |cut: &Value, how: Value| {
        realtime(11).using("t", "cut", cut.clone()).at(1, [how]).play_through_saves().hit_times()
    };
    same!(hits(&cut, change("delay").set("count", 2)), [0, 7]);
    same!(hits(&cut, change("hasten").set("count", 2)), [0, 3, 8]);
    same!(hits(&cut, change("delay")), [0, 11]);
    same!(hits(&cut, change("hasten")), [0, 1, 6, 11]);
    let slow = does([damage(1)]).set("windup", 4).set("charges", 1);
    same!(hits(&slow, change("delay").set("count", 2)), [6]);
    same!(hits(&slow, change("hasten").set("count", 2)), [2]);
    same!(hits(&slow, change("hasten")), [1]);
}

#[test]
fn a_turn_that_will_be_skipped_is_not_upcoming() {
    let skipping = |effects: Value| {
        let mut battle = four(2).first(effects).battle();
        while !events_of(&battle).iter().any(|event| event["type"] == "turn_changed") {
            battle.step().unwrap();
        }
        battle
    };
    let upcoming = |battle: &peleja::Battle| battle.upcoming().map(|unit| unit.name()).collect::<String>();
    assert_eq!(upcoming(&skipping([change("skip"), change("grant")].into())), "tbu");
    let mut battle = skipping([change("skip")].into());
    assert_eq!((upcoming(&battle), battle.initiative().count()), ("bu".to_owned(), 3));

    // A host that reorders the rest does not make the unit lose a second turn.
    let mut order: Vec<_> = battle.upcoming().map(|unit| unit.id()).collect();
    order.reverse();
    battle.set_initiative(&order).unwrap();
    while battle.round() < 2 {
        battle.step().unwrap();
    }
    assert_eq!(upcoming(&battle), "atbu");
}
