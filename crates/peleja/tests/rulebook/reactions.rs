//! Reactions: what fires them, with whom, and in what order.

use crate::harness::*;

/// A status that marks each of these occasions with its number.
fn watching(occasions: &[(&str, i32)]) -> Value {
    triggers(occasions.iter().map(|(occasion, number)| on(occasion, [mark(*number)])).collect::<Value>())
}

#[test]
fn applied_fires_for_a_new_instance_and_for_a_merge() {
    let status = triggers([on("applied", [mark("stacks")])]).set("max_stacks", 2);
    same!(turns(1).status("s", status).first([apply("s"), apply("s"), apply("s")]).play().heals(), [1, 2, 2]);
}

#[test]
fn applied_fires_only_on_the_instance_that_arrived() {
    same!(turns(1).holding("t", "s", watching(&[("applied", 1)])).first([apply("rage")]).play().heals(), []);
}

#[test]
fn running_out_is_expired_and_every_other_end_is_removed() {
    let status = watching(&[("expired", 1), ("removed", 2)]).with(shield(5)).set("default_duration", 1);
    let end = |effect| turns(1).status("s", status.clone()).first([apply("s"), effect]).play().heals();
    same!([damage(1), remove("s"), dispel(), damage(5)].map(end), [[1], [2], [2], [2]]);
}

#[test]
fn expired_and_removed_fire_just_after_the_instance_goes() {
    let read = [mark("holder.might"), mark("stacks")];
    let status = triggers([on("expired", read.clone()), on("removed", read)])
        .with(boost("might", "flat", 5))
        .set("max_stacks", 9);
    same!(
        turns(1)
            .status("s", status)
            .first([stack("s", 3), remove("s"), stack("s", 4).set("duration", 1)])
            .play()
            .heals(),
        [0, 3, 0, 4]
    );
}

#[test]
fn in_a_reaction_to_damage_the_holder_acts_and_other_is_the_other_party() {
    let scene = turns(1)
        .ally("b", 0)
        .stat("b", "might", 4)
        .status("thorns", triggers([on("damage_taken", [damage("other.might").to("other")])]));
    let played = scene.first([apply("thorns")]).first([damage(1)]).by("b").play();
    same!([played.all("damage", "actor"), played.victims(), played.hits()], [["b", "t"], ["t", "b"], [1, 4]]);
}

#[test]
fn the_events_amount_is_what_the_resource_really_lost_or_gained() {
    let status = triggers([
        on("damage_taken", [damage("event.amount").to("other")]),
        on("healed", [damage("event.amount").to("other")]),
    ]);
    let played = turns(1)
        .holding("t", "s", status)
        .holding("t", "ward", shield(6))
        .first([damage(10), heal(50), heal(50)])
        .play();
    same!(played.some("damage", "amount", "target", "a"), [4, 4]);
}

#[test]
fn reactions_wait_until_the_effect_has_reached_all_its_targets() {
    let scene = turns(1)
        .enemy("u", 1)
        .holding("t", "s", watching(&[("damage_taken", 1)]))
        .listing("u", "statuses", "s");
    let played = scene.first([damage(1).to("all_enemies"), damage(1)]).play();
    same!(played.order(&["damage", "heal"]), ["damage", "damage", "heal", "heal", "damage", "heal"]);
}

#[test]
fn each_target_in_turn_has_its_shields_then_taken_then_dealt() {
    for scene in both() {
        let scene = scene.enemy("u", 1).holding("a", "x", watching(&[("damage_dealt", 5), ("hit_dealt", 3)]));
        let scene = scene
            .holding("t", "y", watching(&[("damage_taken", 4), ("hit_taken", 2)]))
            .listing("u", "statuses", "y");
        let scene = scene.holding("t", "ward", shield(1).with(watching(&[("removed", 1)])));
        same!(scene.first([damage(9).to("all_enemies")]).play().heals(), [1, 2, 3, 4, 5, 2, 3, 4, 5]);
    }
}

#[test]
fn a_dead_unit_fires_only_removed_and_death() {
    let scene = turns(1).holding("a", "x", watching(&[("kill", 4), ("damage_dealt", 2)]));
    let scene = scene.holding("t", "y", watching(&[("damage_taken", 9), ("hit_taken", 9), ("death", 3)]));
    same!(
        scene
            .holding("t", "ward", shield(1).with(watching(&[("removed", 1)])))
            .first([slay()])
            .play()
            .heals(),
        [1, 2, 3, 4]
    );
}

#[test]
fn a_dead_killer_gets_no_kill() {
    let scene = turns(1).ally("b", 0).carrying("a", "x", watching(&[("kill", 1)]));
    let played =
        scene.holding("t", "bomb", triggers([on("death", [slay().to("other")])])).first([slay()]).play();
    same!([played.heals(), played.all("died", "target")], [[], ["t", "a"]]);
}

#[test]
fn a_unit_killed_by_an_earlier_reaction_dies_once() {
    let scene =
        turns(1).enemy("u", 1).holding("t", "x", triggers([on("damage_taken", [slay().to("all_allies")])]));
    let played = scene
        .holding("u", "y", watching(&[("damage_taken", 9), ("death", 1)]))
        .first([damage(1).to("all_enemies")])
        .play();
    same!([played.heals(), played.all("died", "target")], [[1], ["t", "u"]]);
}

#[test]
fn a_hit_that_shields_take_whole_is_a_hit_but_no_damage_taken() {
    let status = triggers([
        on("damage_taken", [mark(99)]),
        on("hit_taken", [mark("event.absorbed"), mark("event.amount")]),
    ]);
    same!(
        turns(1).holding("t", "s", status).holding("t", "ward", shield(50)).first([damage(8)]).play().heals(),
        [8, 0]
    );
}

#[test]
fn losing_any_resource_to_damage_is_damage_taken() {
    let scene = turns(1).resource("t", "mana", 5).holding(
        "t",
        "s",
        triggers([on("damage_taken", [mark("event.amount")])]),
    );
    same!(scene.first([damage(9).set("target_resource", "mana").set("repeat", 2)]).play().heals(), [5]);
}

#[test]
fn modify_resource_causes_only_death_and_kill() {
    let all = watching(&[
        ("damage_taken", 9),
        ("damage_dealt", 9),
        ("healed", 9),
        ("hit_taken", 9),
        ("death", 1),
        ("kill", 2),
    ]);
    let scene = turns(1).holding("t", "s", all).listing("a", "statuses", "s");
    same!(
        scene.first([modify("health", -5), modify("health", 2), modify("health", -5000)]).play().heals(),
        [1, 2]
    );
}

#[test]
fn tag_filters_see_the_effect_that_caused_the_reaction() {
    let status = triggers([
        on("damage_taken", [mark(1)]).set("required_tags", ["magic"]),
        on("damage_taken", [mark(2)]).set("excluded_tags", ["magic"]),
    ]);
    same!(turns(1).holding("t", "s", status).first([damage(1), typed("magic", 1)]).play().heals(), [2, 1]);
    let status = triggers([on("removed", [mark(1)]).set("required_tags", ["holy"])]);
    same!(
        turns(1)
            .status("s", status)
            .first([apply("s"), dispel(), apply("s"), dispel().set("tags", ["holy"])])
            .play()
            .heals(),
        [1]
    );
}

#[test]
fn a_trigger_does_not_fire_while_it_is_still_running() {
    let scene = turns(1).holding("t", "echo", triggers([on("damage_taken", [damage(1).to("self")])]));
    same!(scene.first([damage(9), damage(8)]).play().hits(), [9, 1, 8, 1]);
}

#[test]
fn another_trigger_of_a_running_instance_still_fires() {
    let status = triggers([on("damage_taken", [heal(1).to("self")]), on("healed", [damage(2).to("self")])]);
    same!(turns(1).holding("t", "s", status).first([damage(9)]).play().hits(), [9, 2]);
}

#[test]
fn a_reaction_knows_whether_the_hit_was_critical_direct_or_tagged() {
    let read = on("damage_taken", [mark("event.crit * 100 + event.direct * 10 + has_tag(event, magic)")]);
    let scene = turns(1).stat("a", "crit_chance", 1).holding("t", "s", triggers([read]));
    same!(scene.first([damage(1).set("on_hit", [typed("magic", 1)])]).play().heals(), [110, 1]);
}

#[test]
fn battle_start_fires_when_the_holder_enters() {
    for scene in both_for(2) {
        let arrival = if scene.in_turns() { field("arrives_round", 2) } else { field("arrives_at", 6) };
        let scene = scene.enemy("u", 1).unit("u", arrival).holding(
            "t",
            "s",
            triggers([on("battle_start", [damage(1)])]),
        );
        let played = scene.listing("u", "statuses", "s").play();
        same!([played.victims(), played.hit_times()], [["t", "u"], [0, 6]]);
    }
}

#[test]
fn ability_used_follows_the_effects_and_sees_the_abilitys_tags() {
    for scene in both_for(3) {
        let status = triggers([on("ability_used", [damage(2).to("other")]).set("required_tags", ["song"])]);
        let scene = scene
            .holding("a", "s", status)
            .knowing("a", "x", does([damage(1)]).set("tags", ["song"]))
            .knowing("a", "y", does([damage(3)]));
        let scene = scene.knowing("a", "z", does([mark(1)]).set("tags", ["song"]).set("target", "point"));
        let played = scene.first("x").round(2, "y").round(3, "z").on([5, 5]).play();
        same!([played.hits(), played.victims()], [[1, 2, 3, 2], ["t", "t", "t", "a"]]);
    }
}

#[test]
fn a_dodge_fires_dodged_and_then_missed() {
    for scene in both() {
        let scene = scene.holding("a", "x", triggers([on("missed", [damage(2).to("other")])])).holding(
            "t",
            "y",
            triggers([on("dodged", [damage(1).to("other")])]),
        );
        let played = scene.first([effect("dodge")]).play();
        same!(
            [played.all("dodged", "actor"), played.all("dodged", "target"), played.victims()],
            [["a"], ["t"], ["a", "t"]]
        );
    }
}

#[test]
fn in_removed_the_other_party_is_whoever_removed_it() {
    let status = triggers([on("removed", [damage(7).set("target", "other")])]).with(shield(5));
    same!(turns(1).holding("t", "s", status).first([damage(5)]).play().health("a"), 993);
}
