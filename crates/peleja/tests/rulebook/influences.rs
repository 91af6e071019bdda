//! Influences and buckets.

use crate::harness::*;

/// The `might` of a unit whose base is 10, once it is given these statuses in order.
fn might(statuses: &[Value]) -> Value {
    let mut scene = turns(1).stat("t", "might", 10);
    for (index, status) in statuses.iter().enumerate() {
        scene = scene.status(&format!("s{index}"), status.clone()).first([apply(&format!("s{index}"))]);
    }
    scene.play().stat("t", "might")
}

fn part(bucket: &str, value: f64) -> Value {
    boost("might", bucket, value)
}

#[test]
fn buckets_add_then_add_percent_then_multiply() {
    let parts = [
        part("more", 2.0),
        part("increased", 0.25),
        part("flat", 4.0),
        part("more", 3.0),
        part("increased", 0.25),
        part("flat", 6.0),
    ];
    same!(might(&parts), 180);
}

#[test]
fn multipliers_go_in_order_of_instance_id_whatever_their_priority() {
    // 10 × 0.000001 × 0.15 is cut to 0.000001, while 10 × 100 × 0.15 × 0.000001 loses nothing.
    let (tiny, some, huge) =
        (part("more", 0.000001), part("more", 0.15), part("more", 100.0).set("priority", 9));
    same!(might(&[tiny.clone(), some.clone(), huge.clone()]), 0.0001);
    same!(might(&[huge, some, tiny]), 0.00015);
}

#[test]
fn the_override_of_highest_priority_wins_and_the_newest_on_a_tie() {
    same!(might(&[part("override", 1.0), part("override", 2.0), part("flat", 50.0)]), 2);
    same!(might(&[part("override", 1.0).set("priority", 1), part("override", 2.0)]), 1);
    let own = influences([influence("might", "override", 3).set("priority", 0)]).set("priority", 9);
    same!(might(&[part("override", 1.0).set("priority", 1), own]), 1);
}

#[test]
fn a_game_can_order_its_own_buckets() {
    let buckets =
        json!([{"bucket_id": "more", "operation": "multiply"}, {"bucket_id": "late", "operation": "add"}]);
    let status = influences([influence("might", "late", 1), influence("might", "more", 2)]);
    same!(
        turns(1)
            .rule("buckets", buckets)
            .stat("t", "might", 10)
            .holding("t", "s", status)
            .play()
            .stat("t", "might"),
        21
    );
}

#[test]
fn removing_a_status_restores_the_value_exactly() {
    let scene = turns(1).stat("t", "might", 7).status("s", part("more", 0.333333));
    same!(scene.first([apply("s"), damage("target.might"), remove("s")]).play().stat("t", "might"), 7);
}

#[test]
fn dealt_and_taken_influences_share_the_buckets() {
    let scene = turns(1).holding("a", "x", boost("damage_dealt", "increased", 0.5)).holding(
        "t",
        "y",
        boost("damage_taken", "increased", 0.5),
    );
    same!(scene.first([damage(10)]).first([damage(10)]).back().play().hits(), [20, 10]);
}

#[test]
fn dealt_and_taken_overrides_go_by_age_together() {
    let scene = turns(1)
        .status("x", boost("damage_dealt", "override", 1))
        .status("y", boost("damage_taken", "override", 2));
    same!(scene.clone().first([apply("x").to("self"), apply("y"), damage(9)]).play().hits(), [2]);
    same!(scene.first([apply("y"), apply("x").to("self"), damage(9)]).play().hits(), [1]);
}

#[test]
fn a_unit_that_hits_itself_counts_both_channels_once() {
    let status = influences([influence("damage_dealt", "flat", 1), influence("damage_taken", "flat", 2)]);
    same!(turns(1).holding("a", "s", status).first([damage(10).to("self")]).play().hits(), [13]);
}

#[test]
fn effect_amount_covers_damage_and_healing_on_the_side_of_its_scope() {
    let status = influences([
        influence("effect_amount", "flat", 1),
        influence("effect_amount", "flat", 5).set("scope", "target"),
    ]);
    let played = turns(1)
        .holding("a", "s", status)
        .first([damage(10), heal(10)])
        .first([damage(10), heal(10)])
        .back()
        .play();
    same!([played.hits(), played.heals()], [[11, 15], [11, 15]]);
}

#[test]
fn tag_filters_need_all_the_required_and_none_of_the_excluded() {
    let filtered =
        influence("damage_dealt", "flat", 1).set("required_tags", ["x", "y"]).set("excluded_tags", ["z"]);
    let tagged = |tags: &[&str]| damage(10).set("tags", tags);
    let effects = [tagged(&["x"]), tagged(&["x", "y"]), tagged(&["x", "y", "z"])];
    same!(turns(1).holding("a", "s", influences([filtered])).first(effects).play().hits(), [10, 11, 10]);
}

#[test]
fn every_stat_that_an_effect_reads_sees_its_tags() {
    let magical = |stat, value: f64| influence(stat, "flat", value).set("required_tags", ["magic"]);
    let scene = turns(1).holding(
        "a",
        "s",
        influences([magical("might", 10.0), magical("crit_chance", 1.0), magical("damage_multiplier", 1.0)]),
    );
    let scene = scene.holding("t", "veil", influences([magical("damage_reduction", 0.5)]));
    let played = scene.first([damage("10 + actor.might"), typed("magic", "10 + actor.might")]).play();
    same!([played.hits(), played.stat("a", "might")], [[10, 30], 0]);
}

#[test]
fn outside_an_effect_there_are_no_tags() {
    same!(might(&[influences([influence("might", "flat", 1).set("excluded_tags", ["damage"])])]), 11);
}

#[test]
fn an_influence_that_reads_actor_or_target_counts_only_inside_an_effect() {
    let scene = turns(1).stat("t", "armour", 6).holding("a", "s", boost("might", "flat", "target.armour"));
    let played = scene.first([damage("actor.might")]).play();
    same!([played.hits(), played.stat("a", "might")], [[6], 0]);
}

#[test]
fn a_condition_is_judged_each_time_the_stat_is_read() {
    let fury =
        influences([influence("might", "flat", 5).set("condition", "holder.health < holder.max_health")]);
    let read = damage("actor.might");
    let effects = [read.clone(), modify("health", -1).to("self"), read.clone(), heal(1).to("self"), read];
    same!(turns(1).holding("a", "fury", fury).first(effects).play().hits(), [0, 5, 0]);
}

#[test]
fn an_influence_follows_its_instances_stacks_duration_and_params() {
    let status =
        boost("might", "flat", "stacks * 100 + params.x").with(json!({"max_stacks": 9, "params": {"x": 1}}));
    let read = damage("target.might");
    let effects = [apply("s"), read.clone(), apply("s").set("params", field("x", 2)), read];
    same!(turns(1).status("s", status).first(effects).play().hits(), [101, 202]);
    let fading = influences([json!({"channel": "might", "bucket": "flat", "formula": "duration"})]);
    same!(realtime(1.5).status("s", fading).first([apply_for("s", 4)]).play().stat("t", "might"), 2.5);
}

#[test]
fn a_stat_follows_the_stats_that_it_reads() {
    let scene = turns(1)
        .holding("t", "x", boost("might", "flat", "holder.armour * 2"))
        .status("y", boost("armour", "flat", 4));
    same!(scene.first([damage("target.might"), apply("y"), damage("target.might")]).play().hits(), [0, 8]);
}

#[test]
fn params_let_a_stat_scale_by_itself() {
    let scene = turns(1)
        .stat("t", "might", 6)
        .status("s", boost("might", "flat", "params.own").set("params", field("own", 0)));
    same!(
        scene.first([apply("s").set("params", field("own", "target.might"))]).play().stat("t", "might"),
        12
    );
}
