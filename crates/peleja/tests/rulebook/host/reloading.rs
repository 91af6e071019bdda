//! Revising the content of a battle under way.

use peleja::{Command, Effect, Spawn};

use super::meddler::{CALLS, battles, meddle};
use super::*;

fn burning(amount: i32) -> Scene {
    let burn = triggers([every(1, [damage(amount)])])
        .set("default_duration", 3)
        .set("display_name", format!("Burn {amount}"));
    realtime(9).enemy("u", 2).status("burn", burn)
}

#[track_caller]
fn reload(battle: &mut Battle, scene: &Scene) {
    battle.reload(&battle.content().revise(&scene.sources()).unwrap()).unwrap();
}

fn burn(battle: &mut Battle, name: &str) {
    battle.apply(id(battle, "a"), id(battle, name), &Effect::apply_status("burn", None, None)).unwrap();
}

#[test]
fn a_live_instance_keeps_its_definition_and_revision_and_a_new_one_takes_the_latest() {
    let mut battle = burning(5).battle();
    burn(&mut battle, "t");
    reload(&mut battle, &burning(50));
    burn(&mut battle, "u");
    for mut battle in [Battle::load(&battle.save()).unwrap(), battle] {
        let held = ["t", "u"].map(|name| battle.unit_named(name).unwrap().status("burn").unwrap());
        same!(
            held.map(|status| (status.revision(), status.definition().display_name())),
            [[1, "Burn 5"], [2, "Burn 50"]]
        );
        let played = Played::of(&mut battle);
        same!([played.health("t"), played.health("u")], [985, 850]);
    }
}

#[test]
fn applying_it_again_merges_into_the_old_instance() {
    let mut battle = burning(5).battle();
    burn(&mut battle, "t");
    reload(&mut battle, &burning(50));
    burn(&mut battle, "t");
    same!(Played::of(&mut battle).hits(), [5, 5, 5]);
}

#[test]
fn an_instance_outlives_the_removal_of_its_definition() {
    let mut battle = burning(5).battle();
    burn(&mut battle, "t");
    reload(&mut battle, &realtime(9));
    same!(Played::of(&mut Battle::load(&battle.save()).unwrap()).hits(), [5, 5, 5]);
}

#[test]
fn a_projectile_in_flight_lands_as_it_was_launched() {
    let archer = |amount: i32| {
        realtime(3).place("t", 10, 0).using(
            "a",
            "shot",
            does([homing([damage(amount)])]).set("cooldown", 1.5),
        )
    };
    let mut battle = archer(5).battle();
    steps(&mut battle, 5);
    reload(&mut battle, &archer(50));
    let played = Played::of(&mut battle);
    same!([played.hits(), played.hit_times()], [[5, 50], [1, 2.5]]);
}

#[test]
fn units_take_their_new_definitions_and_keep_their_handles_resources_and_cooldowns() {
    let slam = does([damage(10)]).set("cooldown", "2 rounds");
    let (mut battle, a, t) = in_hand(&turns(3).knowing("a", "slam", slam.clone()));
    battle.submit(&Command::new(a, "slam", t)).unwrap();
    let next = turns(3)
        .define("stats", "luck", 3)
        .define("units", "imp", dummy(5))
        .knowing("a", "rest", does([heal(1)]).to("self").set("slot", "utility"))
        .knowing("a", "slam", slam)
        .unit("a", json!({"stats": {"might": 8}, "resources": {"health": 400, "mana": 30}}))
        .resource("t", "health", 2000);
    reload(&mut battle, &next);
    let state = now(&battle);
    same!([state.unit("a")["resources"], state.health("t")], [{"health": 400, "mana": 30}, 990]);
    same!([state.stat("a", "might"), state.stat("t", "luck")], [8, 3]);
    assert_eq!(reason(battle.check(&Command::new(a, "slam", t))), Reason::OnCooldown);
    battle.submit(&Command::new(a, "rest", a)).unwrap();
    battle.spawn(&Spawn::new("imp", "red")).unwrap();
}

#[test]
fn a_wind_up_of_an_ability_that_the_unit_loses_is_dropped() {
    let mut battle = realtime(2).using("a", "slam", does([damage(10)]).set("windup", 1)).battle();
    steps(&mut battle, 5);
    reload(&mut battle, &realtime(2));
    same!(Played::of(&mut battle).hits(), []);
}

#[test]
fn a_revision_that_does_not_load_or_cannot_apply_leaves_the_battle_as_it_was() {
    let scene =
        burning(5).stat("t", "might", 1).holding("t", "odd", boost("max_health", "flat", "1 / holder.might"));
    let mut battle = scene.battle();
    battle.start_recording().unwrap();
    burn(&mut battle, "t");
    let (before, content) = ((battle.save(), events_of(&battle)), battle.content().clone());
    let revise = |scene: Scene| content.revise(&scene.sources());

    assert!(content.revise(&Sources::memory("content.json", "{\"units\": ")).is_err());
    assert!(revise(scene.clone().listing("a", "statuses", "nothing")).is_err());
    let cannot_apply = [
        (revise(scene.clone().rule("tick_rate", 30)).unwrap(), "`tick_rate`"),
        (revise(scene.clone().rule("round_seconds", 3)).unwrap(), "`round_seconds`"),
        (revise(scene.clone().rule("buckets", json!([{"bucket_id": "flat", "operation": "add"}, {"bucket_id": "more", "operation": "multiply"}]))).unwrap(), "`buckets`"),
        (revise(scene.clone().stat("t", "might", 0)).unwrap(), "division by zero"),
    ];
    for (revision, why) in cannot_apply {
        refuses!(battle.reload(&revision), Error::Invalid(_) | Error::Failed(_), why);
        assert!(
            (battle.save(), events_of(&battle)) == before && battle.replay().unwrap().calls() == 1,
            "{why}"
        );
    }
    same!(Played::of(&mut battle).hits(), [5, 5, 5]);
}

#[test]
fn a_revision_of_the_same_files_loaded_elsewhere_applies() {
    let mut loaded = Battle::load(&burning(5).battle().save()).unwrap();
    loaded.reload(&burning(5).content().revise(&burning(6).sources()).unwrap()).unwrap();
    burn(&mut loaded, "t");
    same!(Played::of(&mut loaded).hits(), [6, 6, 6]);
}

#[test]
fn reloading_the_same_content_changes_nothing() {
    for (seed, mut battle) in battles() {
        let mut twin = battle.clone();
        for call in 0..CALLS {
            // A stat that the host has made unreadable refuses the reload, which changes nothing either.
            twin.reload(&twin.content().revise(&twin.content().sources()).unwrap()).ok();
            let seen = [&mut twin, &mut battle].map(|battle| meddle(battle, seed, call));
            assert_eq!(seen[0], seen[1], "seed {seed}, call {call}: {:?}", twin.difference(&battle));
        }
    }
}
