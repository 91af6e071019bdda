//! Units, resources, items and death.

use crate::harness::*;

#[test]
fn built_in_stats_have_their_defaults() {
    let played = realtime(0.2).without("t", "stats").define("stats", "luck", 7).play();
    let names = [
        "damage_multiplier",
        "damage_reduction",
        "frost_resistance",
        "crit_multiplier",
        "agility",
        "move_speed",
        "attack_speed",
        "radius",
        "luck",
        "max_health",
    ];
    same!(names.map(|name| played.stat("t", name)), [1, 0, 0, 1.5, 0, 0, 1, 0, 7, 1000]);
}

#[test]
fn a_users_stat_replaces_the_built_in_one() {
    same!(turns(1).define("stats", "damage_multiplier", 2).first([damage(4)]).play().hits(), [8]);
}

#[test]
fn a_unit_starts_full_after_its_items_and_statuses_are_on() {
    let scene = turns(1).carrying("t", "belt", boost("max_health", "flat", 200));
    same!(scene.holding("t", "giant", boost("max_health", "more", 2)).play().health("t"), 2400);
}

#[test]
fn a_rising_maximum_does_not_fill_and_a_falling_one_drains() {
    let scene = turns(1)
        .status("big", boost("max_health", "flat", 500))
        .status("small", boost("max_health", "flat", -300));
    same!(scene.clone().first([apply("big")]).play().health("t"), 1000);
    same!(scene.clone().first([apply("big"), heal(900), remove("big")]).play().health("t"), 1000);
    same!(scene.first([apply("small"), remove("small")]).play().health("t"), 700);
}

#[test]
fn a_maximum_that_depends_on_the_moment_still_bounds_its_resource() {
    for scene in both_for(3) {
        let scene = scene.holding("t", "wasting", boost("max_health", "flat", "-100 * round"));
        same!(scene.play().health("t"), 700);
    }
}

#[test]
fn a_maximum_that_depends_on_another_unit_still_bounds_its_resource() {
    let scene = turns(1)
        .status("link", boost("max_health", "flat", "-source.might"))
        .status("up", boost("might", "flat", 400));
    same!(scene.first([apply("link"), apply("up").to("self")]).play().health("t"), 600);
}

#[test]
fn a_unit_whose_maximum_health_falls_to_zero_dies() {
    let played = turns(1).status("doom", boost("max_health", "more", 0)).first([apply("doom")]).play();
    same!([played.all("died", "target"), played.ending()], [["t"], ["win", "blue"]]);
}

#[test]
fn a_resource_stays_between_zero_and_its_maximum() {
    let after = |amount| {
        turns(1).resource("t", "mana", 30).first([modify("mana", amount)]).play().resource("t", "mana")
    };
    same!([-99, 99].map(after), [0, 30]);
}

#[test]
fn items_and_starting_statuses_are_put_on_silently() {
    let loud = triggers([on("applied", [mark(1)])]);
    let played = turns(1).holding("t", "aura", loud.clone()).carrying("t", "bell", loud).play();
    same!([played.heals(), played.count("status_applied"), played.held("t")], [[], 0, ["aura"]]);
}

#[test]
fn teams_put_on_their_statuses_in_an_order_drawn_from_the_seed() {
    let scene = turns(1).holding("a", "s", plain()).holding("t", "s", plain());
    between(count(&scene.over_seeds(100, |played| played.instances("a", "instance_id")), [1]), 30, 70);
}

#[test]
fn an_item_acts_as_a_status_that_nothing_removes() {
    let ring = triggers([boundary("end_round", [damage("holder.might")])]).with(boost("might", "flat", 4));
    same!(turns(1).carrying("t", "ring", ring).first([dispel()]).play().hits(), [4]);
}

#[test]
fn a_permanent_starting_status_is_never_dispelled_but_can_be_removed() {
    let scene =
        realtime(0.2).holding("t", "mastery", plain()).holding("t", "blessing", field("default_duration", 9));
    same!(scene.clone().first([dispel()]).play().held("t"), ["mastery"]);
    same!(scene.first([remove("mastery")]).play().held("t"), ["blessing"]);
}

#[test]
fn at_death_its_triggers_run_and_then_statuses_go_without_firing() {
    for scene in both() {
        let last_words = triggers([
            on("death", [mark("holder.might")]),
            on("removed", [mark(2)]),
            on("expired", [mark(3)]),
        ]);
        let played =
            scene.holding("t", "s", last_words.with(boost("might", "flat", 7))).first([slay()]).play();
        same!([played.heals(), played.held("t"), played.unit("t")["alive"]], [[7], [], false]);
    }
}

#[test]
fn effects_pass_the_dead_by() {
    let played = turns(1)
        .enemy("u", 1)
        .first([slay(), damage(1), heal(5), modify("health", 5), apply("rage"), fault()])
        .play();
    same!([played.count("damage"), played.heals(), played.health("t"), played.held("t")], [1, [], 0, []]);
}

#[test]
fn formulas_read_a_dead_units_stats_with_its_items_and_passives() {
    let scene = turns(2).ally("b", 0).carrying("a", "ring", boost("might", "flat", 5)).holding(
        "a",
        "s",
        boost("might", "flat", 100),
    );
    let scene = scene.status("curse", triggers([boundary("end_round", [damage("source.might")])]));
    same!(
        scene
            .first([apply("curse")])
            .round(2, [slay()])
            .back()
            .play()
            .some("damage", "amount", "target", "t"),
        [105, 105]
    );
}

#[test]
fn a_dead_units_items_fire_no_triggers() {
    let ring = triggers([boundary("end_round", [mark(1)]), every(1, [mark(2)])]);
    for scene in both_for(3) {
        same!(scene.enemy("u", 1).carrying("t", "ring", ring.clone()).first([slay()]).play().heals(), []);
    }
}

#[test]
fn a_resource_can_start_below_its_maximum() {
    for scene in both() {
        let scene = scene.stat("t", "might", 3).resource(
            "t",
            "energy",
            json!({"max": 10, "start": "actor.might + 1"}),
        );
        let played = scene.resource("a", "energy", json!({"max": 10, "start": 50})).play();
        same!([played.resource("t", "energy"), played.resource("a", "energy")], [4, 10]);
    }
}

#[test]
fn regeneration_is_smooth_in_real_time_at_any_tick_rate() {
    let energy = json!({"max": 10, "start": 0, "regen": 1, "every": 2.5});
    let after = |seconds: i32, rate: i32| {
        realtime(seconds)
            .rule("tick_rate", rate)
            .resource("t", "energy", energy.clone())
            .play()
            .resource("t", "energy")
    };
    same!([after(1, 20), after(5, 7), after(5, 30), after(40, 20)], [0.4, 2, 2, 10]);
}

#[test]
fn regeneration_gives_a_rounds_worth_before_each_turn() {
    let scene =
        turns(2).resource("a", "energy", json!({"max": 99, "start": 1, "regen": "actor.might", "every": 3}));
    let scene = scene.stat("a", "might", 2).holding(
        "a",
        "s",
        triggers([boundary("start_activation", [mark("holder.energy")])]),
    );
    same!(scene.play().heals(), [5, 9]);
}

#[test]
fn regeneration_causes_no_events_or_reactions_but_a_death() {
    for scene in both_for(3) {
        let watch =
            triggers([on("damage_taken", [mark(1)]), on("healed", [mark(2)]), on("death", [mark(3)])]);
        let played =
            scene.resource("t", "health", json!({"max": 10, "regen": -1})).holding("t", "s", watch).play();
        same!(
            [played.heals(), played.hits(), played.count("resource_changed"), played.all("died", "target")],
            [[3], [], 0, ["t"]]
        );
    }
}
