//! Choices in the middle of a step: cards to pick, and reactions to accept.

use peleja::{Battle, Command, Control, Effect, Language, Progress, UnitId};

use super::*;

fn id(battle: &Battle, name: &str) -> UnitId {
    battle.unit_named(name).unwrap().id()
}

/// Played up to the first question for `a`.
fn asked(scene: &Scene, seed: u64) -> Battle {
    let mut battle = Battle::new(&scene.content(), seed).unwrap();
    battle.start_recording().unwrap();
    battle.set_team_control("blue", Control::Host).unwrap();
    while battle.question().is_none() {
        if battle.step().unwrap() != Progress::Running {
            battle.end_turn().unwrap();
        }
    }
    battle
}

fn options(battle: &Battle) -> Value {
    battle.question().unwrap().options.iter().map(|option| json!(option.id)).collect()
}

fn discarding(scene: Scene, count: u32) -> Scene {
    let discard = effect("discard_cards").set("count", count);
    dealt(scene, json!({"one": 2, "two": 1, "three": 1})).first([damage(7), discard])
}

/// `t` hits `a` for 5 and then for 50, and `a` can parry once.
fn parrying(scene: Scene) -> Scene {
    let parry = before("damage_taken", [modify("guard", -1).to("self"), effect("cancel")]);
    let parry = parry.set("optional", true).set("condition", "holder.guard > 0");
    let scene =
        scene.resource("a", "guard", 1).resource("a", "health", 20).holding("a", "parry", triggers([parry]));
    scene.first([damage(5), damage(50)]).back()
}

#[test]
fn the_step_waits_for_the_host_and_then_happens_whole() {
    for scene in both() {
        let mut battle = asked(&discarding(scene, 2), 0);
        let a = id(&battle, "a");
        same!(options(&battle), ["one", "two", "three"]);
        assert_eq!(battle.step().unwrap(), Progress::Waiting(a));
        assert_eq!(battle.unit_named("t").unwrap().health(), 1000.into());
        battle.answer(a, 1).unwrap();
        same!(options(&battle), ["one", "three"]);
        battle.answer(a, 1).unwrap();
        assert!(battle.question().is_none());
        let events = events_of(&battle);
        let moved = events.iter().find(|event| event["from"] == "hand").unwrap();
        same!([moved["cards"][0]["ability"].clone(), moved["cards"][1]["ability"].clone()], ["two", "three"]);
        assert_eq!(battle.unit_named("t").unwrap().health(), 993.into());
    }
}

#[test]
fn a_command_can_come_to_a_question_whose_answers_are_then_the_only_choices() {
    let scene = dealt(turns(1), one_of_each())
        .card("one", field("effects", [effect("discard_cards").set("count", 1)]));
    let mut battle = scene.battle();
    let [a, t] = ["a", "t"].map(|name| id(&battle, name));
    battle.set_control(a, Control::Host).unwrap();
    battle.run_to_decision().unwrap();
    assert!(!battle.preview(&Command::new(a, "one", t)).unwrap().exact);
    battle.submit(&Command::new(a, "one", t)).unwrap();
    assert_eq!(
        battle.question().unwrap().text(&battle, Language::English),
        "A chooses a card to discard (One)."
    );
    let checksum = battle.checksum();
    assert!(battle.end_turn().is_err() && battle.submit(&Command::new(a, "two", t)).is_err());
    assert!(
        battle.apply(a, t, &Effect::damage(1, "physical")).is_err()
            && battle.answer(t, 0).is_err()
            && battle.answer(a, 4).is_err()
    );
    assert_eq!(battle.checksum(), checksum);
    let mut choices = Vec::new();
    battle.choices(a, &mut choices).unwrap();
    assert_eq!(choices.len(), 4);
    battle.choose(&choices[3]).unwrap();
    assert_eq!(
        battle.unit(a).unwrap().hand().iter().map(|it| it.ability.id()).collect::<Vec<_>>(),
        ["two", "three", "four"]
    );
}

#[test]
fn a_save_a_snapshot_and_a_replay_taken_while_waiting_resume_there() {
    for scene in both() {
        let mut battle = asked(&discarding(scene, 2), 0);
        battle.answer(id(&battle, "a"), 2).unwrap();
        let snapshot = battle.snapshot();
        let mut loaded = Battle::load(&battle.save()).unwrap();
        assert_eq!((loaded.question(), loaded.checksum()), (battle.question(), battle.checksum()));
        battle.answer(id(&battle, "a"), 0).unwrap();
        battle.restore(&snapshot).unwrap();
        for copy in [&mut battle, &mut loaded] {
            copy.answer(id(copy, "a"), 1).unwrap();
        }
        assert_eq!((events_of(&loaded), loaded.checksum()), (events_of(&battle), battle.checksum()));
        let replay = battle.replay().unwrap();
        let mut playback = replay.play().unwrap();
        while playback.advance().unwrap() {}
        assert_eq!(playback.battle().checksum(), battle.checksum());
    }
}

#[test]
fn tactics_discard_what_they_list_last_and_take_what_they_list_first() {
    let scene =
        dealt(turns(1), one_of_each()).resource("a", "energy", 0).deck(json!({"draw": 3, "keep_hand": true}));
    let rows: Value = ["five", "one", "three", "two", "four"].map(|card| field("use", card)).into();
    let tutor = effect("move_cards").set("from", "draw").set("to", "hand").set("count", 1);
    let played = scene.tactics("a", rows).first([effect("discard_cards").set("count", 1), tutor]).play();
    same!(played.pile("hand"), ["one", "three", "five"]);
}

#[test]
fn handing_the_unit_to_its_tactics_answers_for_it() {
    let mut battle = asked(&discarding(turns(1), 2).without("a", "tactics"), 0);
    battle.set_control(id(&battle, "a"), Control::Tactics).unwrap();
    same!(Played::of(&mut battle).moved("hand", "discard")[0].clone(), ["three", "two"]);
}

#[test]
fn one_of_three_is_offered_and_a_fork_keeps_the_offer_but_not_what_follows() {
    let discover =
        effect("create_cards").set("one_of", ["one", "two", "three", "four", "five"]).set("among", 3);
    let scene = dealt(turns(1), json!({})).first([discover, damage("1d100")]);
    let offers: Value = (0..20).map(|seed| options(&asked(&scene, seed))).collect();
    assert!(
        items(&offers).iter().all(|offer| items(offer).len() == 3 && count(offer, offer[0].clone()) == 1)
    );
    assert!(count(&offers, offers[0].clone()) < 10);
    let battle = asked(&scene, 0);
    let mut rolls = std::collections::BTreeSet::new();
    for salt in 0..20 {
        let mut fork = Battle::load(&battle.fork(salt).save()).unwrap();
        fork.answer(id(&fork, "a"), 2).unwrap();
        same!(fork.unit_named("a").unwrap().hand()[0].ability.id(), offers[0][2].clone());
        rolls.insert(fork.unit_named("t").unwrap().health());
    }
    assert!(rolls.len() > 10);
}

#[test]
fn cards_that_were_looked_at_stay_on_top_and_an_optional_pick_can_stop() {
    let scry =
        effect("move_cards").with(json!({"from": "draw", "to": "discard", "among": 3, "optional": true}));
    let scene = dealt(turns(1), one_of_each()).deck(json!({"shuffle": true, "draw": 0, "keep_hand": true}));
    let mut battle = asked(&scene.first([scry, effect("draw_cards").set("count", 2)]), 3);
    let a = id(&battle, "a");
    let seen = options(&battle);
    assert!(seen[3].is_null());
    battle.answer(a, 1).unwrap();
    battle.answer(a, 2).unwrap();
    let hand: Value = battle.unit(a).unwrap().hand().iter().map(|card| card.ability.id()).collect();
    same!(hand, [seen[0].clone(), seen[2].clone()]);
}

#[test]
fn an_optional_reaction_waits_for_its_holder_in_anothers_turn() {
    for scene in both() {
        let mut battle = asked(&parrying(scene), 0);
        let a = id(&battle, "a");
        assert_eq!(
            battle.question().unwrap().text(&battle, Language::Portuguese),
            "A pode reagir com Parry (T, 5)."
        );
        battle.answer(a, 1).unwrap();
        assert_eq!(battle.question().unwrap().amount, 50.into());
        battle.answer(a, 0).unwrap();
        assert_eq!(battle.unit(a).unwrap().health(), 15.into());
    }
}

#[test]
fn tactics_accept_a_reaction_unless_told_when_and_search_saves_it_for_the_blow_that_kills() {
    for scene in both().map(parrying) {
        same!(scene.clone().play().health("a"), 0);
        let mut careful = scene.clone();
        careful.0["statuses"]["parry"]["triggers"][0]["accept_if"] = "event.amount >= holder.health".into();
        same!(careful.play().health("a"), 15);

        let strike_back = scene.using("a", "slay", does([slay()]).set("condition", "actor.guard == 0"));
        let mut battle = strike_back.stat("t", "agility", 150).battle();
        battle.set_team_control("blue", Control::Search { playouts: 40 }).unwrap();
        same!(Played::of(&mut battle).health("a"), 15);
    }
}

#[test]
fn an_answer_that_fails_gives_up_the_step() {
    let scene =
        discarding(turns(1), 1).holding("a", "curse", triggers([on("card_discarded", [fault().to("self")])]));
    let mut battle = asked(&scene, 0);
    assert!(matches!(battle.answer(id(&battle, "a"), 0), Err(peleja::Error::Failed(_))));
    assert!(battle.question().is_none());
    assert_eq!(battle.unit_named("t").unwrap().health(), 1000.into());
}
