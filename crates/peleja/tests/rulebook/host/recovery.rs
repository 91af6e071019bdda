//! After a failed step, the host removes the cause and goes on.

use peleja::{Command, Effect, Outcome};

use super::*;

#[track_caller]
fn goes_on(battle: &mut Battle) {
    loop {
        match until_stopped(battle) {
            Progress::Waiting(_) => battle.end_turn().unwrap(),
            ended => return assert_eq!(ended, Progress::Ended(Outcome::Timeout)),
        }
    }
}

#[track_caller]
fn remove_the_status(battle: &mut Battle, failure: &Failure) {
    let holder = failure.holder().expect("a holder");
    battle.apply(holder, holder, &Effect::remove_status(failure.definition().unwrap())).unwrap();
}

#[test]
fn a_failure_names_the_definition_the_effect_and_the_units() {
    for scene in both() {
        let (mut battle, a, t) =
            start(&scene.using("a", "smite", does([damage(5), fault().set("effect_id", "oops")])));
        let failure = until_failure(&mut battle);
        same!([failure.definition(), failure.effect(), now(&battle).health("t")], ["smite", "oops", 1000]);
        assert_eq!([failure.actor(), failure.unit(), failure.holder()], [Some(a), Some(t), None]);
    }
}

#[test]
fn a_status_whose_trigger_fails_is_removed() {
    for trigger in
        [every(1, [fault()]), boundary("end_round", [fault()]), on("damage_taken", [fault().to("other")])]
    {
        for scene in both_for(3) {
            let (mut battle, ..) =
                start(&scene.holding("t", "curse", triggers([trigger.clone()])).first([damage(1)]));
            let failure = until_failure(&mut battle);
            remove_the_status(&mut battle, &failure);
            goes_on(&mut battle);
        }
    }
}

#[test]
fn a_status_whose_influence_fails_is_removed_from_whichever_side_holds_it() {
    for (holder, channel) in [("a", "damage_dealt"), ("t", "damage_taken"), ("t", "damage_reduction")] {
        for scene in both() {
            let scene = scene.holding(holder, "curse", boost(channel, "flat", "1 / holder.might"));
            let (mut battle, ..) = start(&scene.first([damage(1)]));
            let failure = until_failure(&mut battle);
            assert_eq!(failure.holder(), Some(id(&battle, holder)), "{failure}");
            remove_the_status(&mut battle, &failure);
            goes_on(&mut battle);
            same!(now(&battle).health("t"), 999);
        }
    }
}

#[test]
fn a_status_whose_constraint_fails_is_removed() {
    for scene in both() {
        let curse = json!({"action_constraints": [{"required_action_tags": ["action"], "condition": "1 / holder.might"}]});
        let (mut battle, ..) =
            start(&scene.holding("a", "curse", curse).using("a", "hit", does([damage(1)])));
        let failure = until_failure(&mut battle);
        remove_the_status(&mut battle, &failure);
        goes_on(&mut battle);
    }
}

#[test]
fn whatever_a_unit_set_going_is_halted() {
    let cloud = around("zone", [fault()]).set("radius", 1).set("duration", 9);
    let late = does([damage("1 / (1 - pulse)")]).set("channel", json!({"interval": 1, "pulses": 3}));
    let abilities = [
        does([fault()]),
        does([fault()]).set("windup", 1),
        does([homing([fault()])]),
        does([delay(1, [fault()])]),
        does([cloud]),
        does([damage(1)]).set("condition", "1 / actor.might"),
        does([around("group", [heal(1).set("repeat", 1000)]).set("repeat", 1000)]),
        late,
    ];
    for ability in abilities {
        for scene in both_for(3) {
            let scripted = scene.clone().knowing("a", "bad", ability.clone()).first("bad").round(2, "bad");
            for scene in [scripted, scene.using("a", "bad", ability.clone())] {
                let (mut battle, a, _) = start(&scene);
                assert_eq!(until_failure(&mut battle).actor(), Some(a), "{ability}");
                battle.halt(a).unwrap();
                goes_on(&mut battle);
            }
        }
    }
}

#[test]
fn a_command_that_fails_in_its_tick_is_halted() {
    let (mut battle, a, t) = in_hand(&realtime(1).knowing("a", "bad", does([fault()])));
    battle.submit(&Command::new(a, "bad", t)).unwrap();
    until_failure(&mut battle);
    battle.halt(a).unwrap();
    goes_on(&mut battle);
}

#[test]
fn a_unit_that_has_left_can_still_be_halted() {
    let (mut battle, a, _) = start(&realtime(2).ally("b", 0).first([delay(1, [fault()])]));
    battle.step().unwrap();
    battle.despawn(a).unwrap();
    let failure = until_failure(&mut battle);
    battle.halt(failure.actor().unwrap()).unwrap();
    goes_on(&mut battle);
}

#[test]
fn a_unit_whose_item_regeneration_or_arrival_fails_is_despawned() {
    for scene in both_for(3) {
        let scene = scene.enemy("u", 2);
        let arrives = if scene.in_turns() { "arrives_round" } else { "arrives_at" };
        let scenes = [
            scene.clone().carrying("u", "idol", triggers([every(1, [fault()])])),
            scene.clone().resource("u", "mana", json!({"max": 9, "regen": "1 / actor.might"})),
            scene
                .holding("u", "curse", triggers([on("battle_start", [fault()])]))
                .unit("u", field(arrives, 2)),
        ];
        for scene in scenes {
            let (mut battle, ..) = start(&scene);
            let failure = until_failure(&mut battle);
            battle.despawn(failure.unit().unwrap()).unwrap();
            goes_on(&mut battle);
            same!(now(&battle).roster(), ["a", "t"]);
        }
    }
}

#[test]
fn a_stat_or_the_content_is_put_right_and_the_step_is_played_in_full() {
    for scene in both() {
        let (mut battle, _, t) =
            start(&scene.knowing("a", "smite", does([damage(5), fault()])).first("smite"));
        until_failure(&mut battle);
        let mut other = battle.clone();
        battle.set_base_stat(t, "might", 1).unwrap();
        other.reload(&revised(&other, "abilities.smite.effects.1.amount", "1")).unwrap();
        same!([Played::of(&mut battle).hits(), Played::of(&mut other).hits()], [[5, 1], [5, 1]]);
    }
}
