//! Intervals that are formulas.

use crate::harness::*;

#[test]
fn an_interval_is_worked_out_at_the_application_and_at_each_firing() {
    // The holder has 1,000, 1,000, 750 and 500 health when those come.
    let status =
        triggers([every("params.x * holder.health / 1000", [damage(250)])]).set("params", field("x", 9));
    let application = apply("s").set("params", field("x", 2));
    let played = realtime(6).status("s", status.clone()).first([application.clone()]).play_through_saves();
    same!(played.hit_times(), [2, 4, 5.5]);
    same!(turns(1).status("s", status).first([application]).play_through_saves().hits(), [250, 250, 250]);
}

#[test]
fn a_starting_status_reads_its_holder_with_everything_on() {
    let scene = realtime(5).holding("t", "s", triggers([every("holder.might", [damage(1)])]));
    same!(scene.holding("t", "strong", boost("might", "flat", 2)).play().hit_times(), [2, 4]);
}

#[test]
fn an_items_interval_starts_again_at_a_revival() {
    let scene = realtime(6).enemy("u", 2).stat("t", "might", 2);
    let scene = scene.carrying("t", "charm", triggers([every("holder.might", [heal(1)])]));
    same!(scene.at(1, [slay()]).at(3, [effect("revive")]).play().all("heal", "time"), [5]);
}

#[test]
fn zones_and_channels_compute_theirs_too() {
    let scene = realtime(5).stat("a", "might", 1.5);
    let zone = around("zone", [damage(1)]).set("radius", 1).set("duration", 4).set("interval", "actor.might");
    same!(scene.clone().first([zone]).play_through_saves().hit_times(), [1.5, 3]);
    let beam = does([damage(1)]).set("channel", json!({"interval": "actor.might", "pulses": 3}));
    same!(scene.knowing("a", "beam", beam).first("beam").play().hit_times(), [0, 1.5, 3]);
}

#[test]
fn an_interval_under_a_millisecond_fails_the_step() {
    turns(1).status("s", triggers([every("holder.might", [damage(1)])])).first([apply("s")]).fails(&["1 ms"]);
}
