//! What an action would do. Each figure here is derived in the comment above it.

mod against_play;

use peleja::{Command, Spread};

use super::*;

fn figures(spread: Spread) -> [Number; 3] {
    [spread.least, spread.most, spread.expected]
}

/// For each unit that `a` using this on `t` might affect: its name, damage, healing, death chance and statuses.
fn forecast(scene: Scene, ability: Value) -> Value {
    let (battle, a, t) = start(&scene.knowing("a", "it", ability));
    let preview = battle.preview(&Command::new(a, "it", t)).unwrap();
    assert!(preview.exact);
    let row = |each: &peleja::Forecast| {
        json!({
            "unit": battle.unit(each.unit).unwrap(), "damage": figures(each.damage), "healing": figures(each.healing),
            "death": each.death_chance, "statuses": each.statuses,
        })
    };
    preview.units.iter().map(row).collect()
}

#[test]
fn dice_give_a_range_and_a_mean() {
    for scene in both() {
        same!(forecast(scene, does([damage("2d6 + 3")]))[0]["damage"], [5, 15, 10]);
    }
}

#[test]
fn a_critical_hit_counts_by_its_chance_after_reduction_and_rounding() {
    // 101 × 0.5 = 50.5, so 51; critical, 75.75, so 76. 0.8 × 51 + 0.2 × 76 = 56.
    let scene = turns(1).stat("a", "crit_chance", 0.2).stat("t", "damage_reduction", 0.5);
    same!(forecast(scene, does([damage(101)]))[0]["damage"], [51, 76, 56]);
}

#[test]
fn the_mean_is_of_the_rounded_hits() {
    // Half of 1, 2, 3 and 4 rounds up to 1, 1, 2 and 2.
    same!(forecast(turns(1), does([damage("1d4 / 2")]))[0]["damage"], [1, 2, 1.5]);
}

#[test]
fn the_chance_of_a_kill_is_that_of_the_rolls_that_kill() {
    // Of the 36 ways for two dice to fall, 6 make 10 or more.
    same!(forecast(turns(1).resource("t", "health", 10), does([damage("2d6")]))[0]["death"], 0.166667);
}

#[test]
fn statuses_come_with_their_chances() {
    // It hits on 11 to 20, half the time, and a hit stuns 3 times in 10.
    let attack = around("group", [typed("frost", 10), apply("stun").set("chance", 0.3)])
        .set("let", field("roll", "1d20"))
        .set("condition", "roll > 10");
    let found = forecast(turns(1), does([attack]));
    same!([found[0]["damage"], found[0]["statuses"]], [[0, 10, 5], [["slow", 0.5], ["stun", 0.15]]]);
}

#[test]
fn reactions_and_areas_reach_other_units() {
    let scene = realtime(1).enemy("near", 2).enemy("far", 9).holding(
        "t",
        "thorns",
        triggers([on("damage_taken", [damage(7).to("other").set("chance", 0.5)])]),
    );
    let found = forecast(scene, does([area(2, [damage(20)]), heal("1d3").to("self")]));
    let rows: Value =
        items(&found).iter().map(|row| json!([row["unit"], row["damage"], row["healing"]])).collect();
    same!(
        rows,
        [["a", [0, 7, 3.5], [1, 3, 2]], ["t", [20, 20, 20], [0, 0, 0]], ["near", [20, 20, 20], [0, 0, 0]]]
    );
}

#[test]
fn a_wind_up_a_channel_and_its_projectiles_are_played_through() {
    for scene in both() {
        let volley =
            does([homing([damage(10)])]).with(json!({"windup": 2, "channel": {"interval": 1, "pulses": 3}}));
        let (battle, a, t) = start(&scene.place("t", 30, 0).knowing("a", "it", volley));
        same!(figures(battle.preview(&Command::new(a, "it", t)).unwrap().units[0].damage), [30, 30, 30]);
    }
}

#[test]
fn an_action_that_takes_time_is_not_exact() {
    let hit = || does([damage(10)]);
    let abilities = [
        hit(),
        hit().set("channel", json!({"interval": 1, "pulses": 2})),
        does([damage(10), delay(1, [damage(50)]).set("chance", 0.01)]),
        hit().set("windup", 1),
        does([homing([damage(10)])]),
    ];
    let exact = |scene: Scene| {
        abilities.clone().map(|ability| {
            let (battle, a, t) = start(&scene.clone().knowing("a", "it", ability));
            battle.preview(&Command::new(a, "it", t)).unwrap().exact
        })
    };
    // In turns, wind-ups and flights take no time.
    same!(both().map(exact), [[true, false, false, true, true], [true, false, false, false, false]]);
}

#[test]
fn a_preview_is_not_exact_while_the_triggers_of_the_start_are_to_come() {
    for scene in both() {
        let scene = scene.holding("t", "ready", triggers([on("battle_start", [apply("slow")])]));
        let (mut battle, a, t) = start(&scene.knowing("a", "it", does([damage(10)])));
        let exact = |battle: &Battle| battle.preview(&Command::new(a, "it", t)).unwrap().exact;
        assert!(!exact(&battle));
        battle.step().unwrap();
        assert!(exact(&battle));
    }
}

#[test]
fn units_that_share_a_critical_draw_each_have_their_own_chance() {
    // Only a critical hit, of 150, kills.
    for (scene, chances) in
        both().into_iter().flat_map(|it| [(it.clone(), [1.0, 0.1, 0.6]), (it, [0.1, 0.6, 0.0])])
    {
        let scene = ["t", "u", "v"]
            .iter()
            .zip(chances)
            .fold(scene.enemy("u", 1).enemy("v", 1), |scene, (unit, chance)| {
                scene.stat(unit, "might", chance).resource(unit, "health", 120)
            });
        let found = forecast(scene, does([damage(100).to("all_enemies").set("crit_chance", "target.might")]));
        let deaths: Vec<_> = items(&found).iter().map(|row| row["death"].as_f64().unwrap()).collect();
        assert_eq!(deaths, chances);
    }
}

#[test]
fn a_chance_too_near_0_or_1_for_six_places_is_still_neither() {
    // Twenty dice all show 1, or all show 6, once in 6 to the power of 20.
    let death = |health| {
        forecast(turns(1).resource("t", "health", health), does([damage("20d6")]))[0]["death"].clone()
    };
    same!([20, 21, 120, 121].map(death), [1, 0.999999, 0.000001, 0]);
}

#[test]
fn what_follows_at_the_end_of_the_step_is_in_the_preview() {
    for scene in both() {
        let withering = field("auras", [json!({"status_id": "frail", "affects": "enemies"})]);
        let scene = scene.status("frail", boost("max_health", "flat", -1000)).status("withering", withering);
        let found = forecast(scene, does([apply("withering").to("self")]));
        same!([found[1]["unit"], found[1]["death"]], ["t", 1]);
    }
}

#[test]
fn an_action_is_previewed_though_it_is_out_of_range_and_cannot_be_paid_for() {
    for cost in [field("mana", 9), field("health", 1000), field("rage", 1)] {
        let scene = realtime(1).place("t", 30, 0).resource("a", "mana", 1).resource("t", "rage", 1);
        let found = forecast(scene, does([damage(10)]).set("range", 1).set("cost", cost));
        same!([items(&found).len(), found[0]["unit"], found[0]["damage"]], [1, "t", [10, 10, 10]]);
    }
}

#[test]
fn too_many_ways_are_sampled_and_the_extremes_are_still_exact() {
    let (battle, a, t) = start(&turns(1).knowing("a", "it", does([damage("1d6").set("repeat", 10)])));
    let preview = battle.preview(&Command::new(a, "it", t)).unwrap();
    let [least, most, expected] = figures(preview.units[0].damage);
    same!([preview.exact, least, most], [false, 10, 60]);
    // The mean is 35, and that of 2,048 samples has a standard deviation of 0.12.
    assert!((number("34.5")..number("35.5")).contains(&expected), "{expected}");
}

#[test]
fn a_wrong_target_or_an_action_that_could_fail_is_an_error() {
    let (battle, a, t) = start(&turns(1).knowing("a", "it", does([fault().set("chance", 0.01)])));
    assert_eq!(reason(battle.preview(&Command::new(a, "it", a))), Reason::BadTarget);
    assert_eq!(reason(battle.preview(&Command::new(t, "it", a))), Reason::UnknownAbility);
    refuses!(battle.preview(&Command::new(a, "it", t)), Error::Failed(_), "division by zero");
}

#[test]
fn a_preview_touches_nothing_and_the_real_action_falls_inside_it() {
    let mut compared = 0;
    for (seed, mut battle) in meddler::battles().filter(|(_, battle)| battle.mode() == peleja::Mode::Turns) {
        for call in 0..40 {
            meddler::meddle(&mut battle, seed, call);
            let Some(actor) = battle.acting() else { continue };
            let Some(action) = battle
                .actions(actor.id())
                .unwrap_or_default()
                .into_iter()
                .find(|action| action.refusal.is_none())
            else {
                continue;
            };
            let target = action.targets.iter().find(|target| target.1.is_none()).unwrap().0;
            let (command, before) = (Command::new(actor.id(), action.ability.id(), target), now(&battle).0);
            let Ok(preview) = battle.preview(&command) else { continue };
            assert_eq!(now(&battle).0, before, "seed {seed}, call {call}");
            let mut real = battle.clone();
            // A channel's later pulses are in the preview, and not in this step.
            if !preview.exact
                || real.submit(&command).is_err()
                || real.acting().is_none_or(|unit| unit.activity().is_some())
            {
                continue;
            }
            for forecast in &preview.units {
                let taken = real.events().filter_map(|event| match event.kind {
                    peleja::EventKind::Damage { target, amount, resource: "health", .. }
                        if target.id() == forecast.unit =>
                    {
                        Some(amount.millionths())
                    }
                    _ => None,
                });
                let taken = Number::from_millionths(taken.sum());
                assert!(
                    (forecast.damage.least..=forecast.damage.most).contains(&taken),
                    "seed {seed}, call {call}: {taken} in {forecast:?}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 30, "only {compared} were compared");
}

#[test]
fn kept_exploding_and_computed_dice_are_weighed_exactly() {
    let spread = |dice| forecast(turns(1).stat("a", "might", 3), does([damage(dice)]))[0]["damage"].clone();
    // 15,869 / 1,296; the sum of k² / 400 for k to 20; 3.5 × 6/5; and 3 × 3.5.
    same!(spread("4d6kh3"), [3, 18, 12.244599]);
    same!(spread("2d20kl1"), [1, 20, 7.175]);
    same!(spread("1d6!"), [1, 126, 4.2]);
    same!(spread("(actor.might)d6"), [3, 18, 10.5]);
}
