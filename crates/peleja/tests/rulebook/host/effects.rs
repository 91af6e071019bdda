//! Applying effects directly, and adding and removing units.

use peleja::{Effect, Point, Spawn};

use super::*;

#[test]
fn direct_damage_goes_through_every_rule() {
    for scene in both() {
        let scene = scene
            .holding(
                "a",
                "cold",
                influences([influence("damage_dealt", "flat", 20).set("required_tags", ["frost"])]),
            )
            .holding("t", "thorns", triggers([on("damage_taken", [damage(3).to("other")])]))
            .stat("t", "frost_resistance", 0.5);
        let (mut battle, a, t) = start(&scene);
        battle.apply(a, t, &Effect::damage(100, "frost")).unwrap();
        same!([now(&battle).hits(), now(&battle).held("t")], [[60, 3], ["thorns", "slow"]]);
    }
}

#[test]
fn the_host_changes_resources_and_revives() {
    let (mut battle, a, t) = start(&turns(1).resource("t", "mana", 50));
    let mut after = |effect| {
        battle.apply(a, t, &effect).unwrap();
        now(&battle).unit("t")["resources"].clone()
    };
    same!(after(Effect::modify_resource("mana", -20)), {"health": 1000, "mana": 30});
    same!(after(Effect::modify_resource("health", -1000))["health"], 0);
    same!(after(Effect::heal(5))["health"], 0);
    same!(after(Effect::revive(Some(70.into())))["health"], 70);
    same!(after(Effect::heal(5))["health"], 75);
}

#[test]
fn the_host_applies_changes_and_removes_statuses() {
    let (mut battle, a, t) = start(&realtime(9));
    let mut after = |effect| {
        battle.apply(a, t, &effect).unwrap();
        [now(&battle).instances("t", "stacks"), now(&battle).instances("t", "duration")]
    };
    same!(after(Effect::apply_status("stacking_poison", Some(3), Some(2.into()))), [[3], [2]]);
    same!(after(Effect::modify_status("stacking_poison", Some(7), None)), [[7], [2]]);
    same!(after(Effect::modify_status("stacking_poison", None, Some((-1).into()))), [[7], [-1]]);
    same!(after(Effect::remove_status("stacking_poison")), [[], []]);
}

#[test]
fn an_abilitys_effects_are_free_of_its_legality_and_cost() {
    let bomb = does([area(1, [damage(30)])]).to("point").set("range", 1).set("cost", field("health", 5000));
    let (mut battle, a, _) = start(&realtime(1).place("t", 9, 0).define("abilities", "bomb", bomb));
    battle.apply(a, Point::new(9, 1), &Effect::ability("bomb")).unwrap();
    same!([now(&battle).health("a"), now(&battle).health("t")], [1000, 970]);
}

#[test]
fn a_direct_effect_can_end_the_battle() {
    let (mut battle, a, t) = start(&realtime(1));
    battle.step().unwrap();
    battle.apply(a, t, &Effect::damage(1000, "magic")).unwrap();
    same!([now(&battle).ending(), now(&battle).count("ended")], [["win", "blue"], 1]);
}

#[test]
fn a_bad_effect_is_named_and_changes_nothing() {
    let (mut battle, a, t) = start(&realtime(1).resource("a", "mana", 5));
    let checksum = battle.checksum();
    refuses!(battle.apply(a, t, &Effect::damage(1, "frots")), Error::UnknownName(_), "\"frost\"?");
    refuses!(battle.apply(a, t, &Effect::remove_status("rag")), Error::UnknownName(_), "\"rage\"?");
    refuses!(battle.apply(a, t, &Effect::modify_resource("mana", 1)), Error::Failed(_), "lacks");
    refuses!(battle.apply(a, Point::new(0, 0), &Effect::heal(1)), Error::Invalid(_), "point");
    assert_eq!(battle.checksum(), checksum);
}

#[test]
fn a_base_stat_of_its_own_lies_under_a_units_influences() {
    let (mut battle, a, _) = start(&turns(1).holding("a", "strong", boost("might", "more", 2)));
    battle.set_base_stat(a, "might", 7).unwrap();
    battle.set_base_stat(a, "max_health", 300).unwrap();
    same!([now(&battle).stat("a", "might"), now(&battle).health("a")], [14, 300]);
}

#[test]
fn a_spawned_unit_has_its_name_place_stats_and_starting_statuses() {
    for scene in both() {
        let scene = scene.status("stout", boost("max_health", "flat", 5)).define(
            "units",
            "imp",
            dummy(10).set("statuses", ["stout"]),
        );
        let (mut battle, ..) = start(&scene);
        battle.spawn(&Spawn::new("imp", "red")).unwrap();
        battle
            .spawn(&Spawn::new("imp", "blue").named("pet").at(Point::new(2, 3)).stat("max_health", 40))
            .unwrap();
        let state = now(&battle);
        same!(state.roster(), ["a", "t", "imp#1", "pet"]);
        same!([state.health("imp#1"), state.health("pet"), state.position("pet")], [15, 45, [2, 3]]);
        same!(state.all("spawned", "team"), ["blue"]);
    }
}

#[test]
fn a_bad_spawn_is_named_and_changes_nothing() {
    let broken = json!({"resources": {"health": {"max": 9, "start": "1 / actor.might"}}});
    let (mut battle, ..) =
        start(&turns(1).define("units", "imp", dummy(10)).define("units", "broken", broken));
    let (checksum, imp) = (battle.checksum(), Spawn::new("imp", "red"));
    refuses!(battle.spawn(&Spawn::new("imps", "red")), Error::UnknownName(_), "\"imp\"?");
    refuses!(battle.spawn(&Spawn::new("imp", "reds")), Error::UnknownName(_), "\"red\"?");
    refuses!(battle.spawn(&imp.clone().stat("mite", 1)), Error::UnknownName(_), "mite");
    refuses!(battle.spawn(&imp.clone().named("t")), Error::Invalid(_), "taken");
    refuses!(battle.spawn(&imp.clone().at(Point::new(1_000_001, 0))), Error::Invalid(_), "coordinates");
    refuses!(battle.spawn(&Spawn::new("broken", "red").named("x")), Error::Failed(_), "division by zero");
    assert_eq!(battle.checksum(), checksum);
    battle.spawn(&imp).unwrap();
    same!(now(&battle).roster(), ["a", "t", "imp#1"]);
}

#[test]
fn a_unit_spawned_in_turns_acts_from_the_next_round() {
    let (mut battle, ..) = start(&turns(2).define("units", "imp", dummy(10)));
    battle.step().unwrap();
    battle.spawn(&Spawn::new("imp", "red")).unwrap();
    same!(Played::of(&mut battle).some("turn_started", "round", "actor", "imp#1"), [2]);
}

#[test]
fn a_name_that_comes_back_has_new_luck() {
    let scene =
        realtime(9).define("units", "imp", dummy(10)).define("abilities", "roll", does([heal("1d1000000")]));
    let (mut battle, a, _) = start(&scene);
    let mut life = || {
        let hero = battle.spawn(&Spawn::new("imp", "blue").named("hero")).unwrap();
        battle.apply(hero, a, &Effect::ability("roll")).unwrap();
        let rolled = now(&battle).heals();
        battle.despawn(hero).unwrap();
        battle.step().unwrap();
        rolled
    };
    assert_ne!(life(), life());
}

#[test]
fn a_despawned_unit_leaves_with_no_reactions_and_what_it_gave_stays() {
    let scene =
        realtime(2).ally("b", 0).holding("a", "bomb", triggers([on("death", [slay().to("all_enemies")])]));
    let (mut battle, a, t) = start(&scene);
    battle.apply(a, t, &Effect::apply_status("poison", None, None)).unwrap();
    battle.despawn(a).unwrap();
    same!([now(&battle).all("despawned", "target"), now(&battle).roster()], [["a"], ["b", "t"]]);
    let played = Played::of(&mut battle);
    same!([played.hits(), played.all("damage", "actor")], [[20, 20], ["a", "a"]]);
}
