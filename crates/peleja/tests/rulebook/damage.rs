//! The damage formula, critical hits, `on_hit`, and healing.

use crate::harness::*;

#[test]
fn damage_takes_buckets_bonus_multiplier_critical_and_reduction_then_rounds_once() {
    for scene in both() {
        let scene = scene.holding("a", "keen", boost("damage_dealt", "flat", 3));
        let scene = scene.stat("a", "damage_multiplier", 1.1).stat("a", "crit_chance", 1);
        let scene = scene.stat("t", "damage_reduction", 0.1).stat("t", "physical_resistance", 0.15);
        // 13 × 1.25 × 1.1 × 1.5 × 0.75 = 20.109375
        let played = scene.first([damage(10).set("bonus", "25%")]).play();
        same!([played.hits(), played.health("t")], [[21], 979]);
    }
}

#[test]
fn decimals_are_exact_where_floats_are_not() {
    same!(
        turns(1).first([damage(100).set("bonus", 0.1), damage("(0.1 + 0.2) * 10")]).play().hits(),
        [110, 3]
    );
}

#[test]
fn rounding_applies_to_damage_healing_and_shields() {
    let under = |rounding: &str| {
        let scene = turns(1).rule("rounding", rounding).status("ward", shield(3.5));
        let played = scene.first([damage(2.4), damage(2.5), heal(1.5), apply("ward"), damage(9)]).play();
        json!([played.hits(), played.heals()[0], played.all("damage", "absorbed")[2]])
    };
    same!(under("ceil"), [[3, 3, 9], 2, 4]);
    same!(under("floor"), [[2, 2, 9], 1, 3]);
    same!(under("round"), [[2, 3, 9], 2, 4]);
    same!(under("none"), [[2.4, 2.5, 9], 1.5, 3.5]);
}

#[test]
fn reduction_is_clamped_by_the_rules() {
    let hit = |scene: Scene, reduction: f64| {
        scene.stat("t", "damage_reduction", reduction).first([damage(50)]).play().hits()
    };
    same!([hit(turns(1), 2.0), hit(turns(1), -1.0)], [[10], [50]]);
    let wide = turns(1).rule("min_damage_reduction", -0.5).rule("max_damage_reduction", 1);
    same!([hit(wide.clone(), 2.0), hit(wide, -1.0)], [[0], [75]]);
}

#[test]
fn each_damage_type_has_its_own_resistance() {
    let scene = turns(1).define("damage_types", "fire", plain()).stat("t", "fire_resistance", "50%");
    same!(scene.first([typed("fire", 40), damage(40), typed("magic", 40)]).play().hits(), [20, 40, 40]);
}

#[test]
fn damage_and_healing_are_never_negative() {
    let played = turns(1).first([damage(100), damage(-5), heal(-5)]).play();
    same!([played.hits(), played.heals(), played.health("t")], [[100, 0], [0], 900]);
}

#[test]
fn the_event_shows_the_whole_amount_even_past_the_last_point() {
    let played = turns(1).first([damage(10), heal(70), damage(1500)]).play();
    same!([played.hits(), played.heals(), played.health("t")], [[10, 1500], [70], 0]);
}

#[test]
fn the_amount_has_two_other_spellings() {
    let effects = [effect("damage").set("formula_value", "2 + 3"), effect("damage").set("flat_value", 7)];
    same!(turns(1).first(effects).play().hits(), [5, 7]);
}

#[test]
fn damage_and_healing_can_name_another_resource() {
    let effects = [damage(80).set("target_resource", "mana"), heal(12).set("target_resource", "mana")];
    let played = turns(1).resource("t", "mana", 50).holding("t", "ward", shield(500)).first(effects).play();
    same!(
        [played.resource("t", "mana"), played.health("t"), played.all("damage", "absorbed")],
        [12, 1000, [0]]
    );
}

#[test]
fn healing_takes_buckets_and_bonus_but_no_multiplier_critical_or_reduction() {
    let scene = turns(1).stat("a", "damage_multiplier", 3).stat("a", "crit_chance", 1).stat(
        "t",
        "damage_reduction",
        0.5,
    );
    let scene = scene.holding("a", "kind", boost("healing_dealt", "increased", 0.2));
    let scene = scene.holding("t", "blessed", boost("healing_taken", "increased", 0.3));
    same!(scene.first([heal(10).set("bonus", 1)]).play().heals(), [30]);
}

#[test]
fn modify_resource_is_applied_as_it_is() {
    let scene = turns(1).stat("t", "damage_reduction", 0.5).holding("t", "ward", shield(99));
    let played = scene.first([modify("health", -10.25), modify("health", 3)]).play();
    same!([played.health("t"), played.hits()], [992.75, []]);
}

#[test]
fn only_direct_hits_are_critical_unless_can_crit_says_otherwise() {
    let burst = triggers([on("applied", [damage(10), damage(20).set("can_crit", true)])]);
    let effects = [damage(2).set("on_hit", [damage(4)]), damage(6).set("can_crit", false), apply("burst")];
    let played = turns(1).stat("a", "crit_chance", 1).status("burst", burst).first(effects).play();
    same!(played.hits(), [3, 4, 6, 10, 30]);
    same!(played.all("damage", "crit"), [true, false, false, false, true]);
}

#[test]
fn a_projectile_keeps_its_hit_direct_or_not() {
    let turret = triggers([on("applied", [homing([damage(20)])])]);
    let scene = realtime(1).stat("a", "crit_chance", 1).status("turret", turret);
    same!(scene.first([homing([damage(10)])]).at(0.5, [apply("turret")]).play().hits(), [15, 20]);
}

#[test]
fn one_critical_draw_serves_all_the_units_of_an_effect() {
    for scene in both() {
        let scene = scene.enemy("u", 1).stat("a", "crit_chance", 0.5);
        let seen = scene.first([area(3, [damage(10)])]).over_seeds(100, Played::hits);
        same!(count(&seen, [10, 10]) + count(&seen, [15, 15]), 100);
        between(count(&seen, [15, 15]), 30, 70);
    }
}

#[test]
fn each_damage_effect_has_its_own_critical_draw() {
    let seen =
        turns(1).stat("a", "crit_chance", 0.5).first([damage(10), damage(10)]).over_seeds(200, Played::hits);
    between(count(&seen, [10, 15]), 25, 75);
}

#[test]
fn the_base_critical_chance_depends_on_mode_and_role() {
    let chances = |scene: Scene| {
        let scene = scene.set("rules", plain()).enemy("u", 1).stat("u", "crit_chance", 0.3);
        let played = scene.unit("t", field("role", "boss")).unit("u", field("role", "boss")).play();
        ["a", "t", "u"].map(|unit| played.stat(unit, "crit_chance"))
    };
    same!(both().map(chances), [[0.02, 0.07, 0.35], [0, 0, 0.3]]);
}

#[test]
fn on_hit_runs_after_the_reactions() {
    let scene = turns(1).holding("t", "wince", triggers([on("damage_taken", [mark(1)])]));
    same!(scene.first([damage(5).set("on_hit", [mark(2)]), mark(3)]).play().heals(), [1, 2, 3]);
}

#[test]
fn on_hit_runs_even_if_nothing_was_lost() {
    let played =
        realtime(0.2).holding("t", "ward", shield(50)).first([typed("frost", 5), typed("shock", 0)]).play();
    same!(played.held("t"), ["ward", "slow", "stun"]);
}

#[test]
fn on_hit_needs_a_direct_hit_and_a_living_target() {
    let scene = realtime(0.2).status("chill", triggers([on("applied", [typed("frost", 1)])]));
    let played = scene.first([apply("chill"), damage(1).set("on_hit", [typed("shock", 1)])]).play();
    same!([played.count("damage"), played.held("t")], [3, ["chill"]]);
    same!(turns(1).first([slay().set("on_hit", [mark(1)])]).play().heals(), []);
}

#[test]
fn an_effects_own_on_hit_takes_the_place_of_its_types() {
    let effects =
        [typed("frost", 1).set("on_hit", json!([])), typed("shock", 1).set("on_hit", [apply("rage")])];
    same!(realtime(0.2).first(effects).play().held("t"), ["rage"]);
}

#[test]
fn true_damage_ignores_what_its_flags_say() {
    for scene in both() {
        let scene = scene.stat("a", "damage_multiplier", 2).stat("t", "damage_reduction", 0.5);
        let scene = scene.holding("t", "ward", shield(900).with(boost("damage_taken", "flat", 10)));
        let scene =
            scene.define("damage_types", "pure", json!({"ignores_reduction": true, "ignores_shields": true}));
        let ignoring = |flag| damage(10).set(flag, true);
        let effects = [
            ignoring("ignores_reduction"),
            ignoring("ignores_shields"),
            ignoring("ignores_bonuses"),
            typed("pure", 10),
        ];
        let played = scene.first(effects).play();
        same!([played.hits(), played.all("damage", "absorbed")], [[40, 20, 5, 40], [40, 0, 5, 0]]);
    }
}

#[test]
fn an_effect_can_bring_its_own_critical_chance() {
    let effects = [damage(10).set("crit_chance", 0), damage(10).set("crit_chance", "actor.crit_chance * 2")];
    same!(
        turns(1).stat("a", "crit_chance", 0.5).first(effects).over_seeds(20, Played::hits),
        vec![[10, 15]; 20]
    );
}

#[test]
fn penetration_ignores_a_share_of_the_reduction_and_none_of_a_weakness() {
    let scene = turns(1).stat("a", "might", 0.5).define(
        "damage_types",
        "pierce",
        field("penetration", "actor.might"),
    );
    let hits = [
        damage(100).set("penetration", "25%"),
        typed("pierce", 100),
        typed("pierce", 100).set("penetration", 0.5),
    ];
    let scene = scene.first(hits).rule("min_damage_reduction", -1);
    same!(scene.clone().stat("t", "damage_reduction", 0.4).play().hits(), [70, 80, 90]);
    same!(scene.stat("t", "damage_reduction", -0.4).play().hits(), [140, 140, 140]);
}
