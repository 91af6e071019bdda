//! What stops a projectile.

use super::*;

fn shot_over(rows: &[&str], projectile: Value) -> Played {
    on(2, rows).first([projectile]).play_through_saves()
}

#[test]
fn a_wall_stops_homing_and_colliding_shots_and_water_does_not() {
    for shot in [homing([damage(1)]), linear("first", [damage(1)]), linear("pierce", [damage(1)])] {
        let stopped = shot_over(&["a..#..t"], shot.clone().set("speed", 7));
        same!([stopped.hits(), stopped.all("fizzled", "at")], [[], [[2.499, 0]]]);
        same!(shot_over(&["a..~..t"], shot.clone()).hits(), [1]);
        same!(shot_over(&["a..#..t"], shot.set("ignores_walls", true)).hits(), [1]);
    }
}

#[test]
fn a_lobbed_shot_flies_over_a_wall() {
    same!(shot_over(&["a..#..t"], linear("none", [area(1, [damage(1)])])).hits(), [1]);
}

#[test]
fn a_piercing_shot_reaches_those_before_the_wall_at_any_tick_rate() {
    for tick_rate in [1, 7, 60] {
        let scene = on(2, &["a.u#v.t"]).rule("tick_rate", tick_rate);
        same!(scene.first([linear("pierce", [damage(1)]).set("speed", 900)]).play().victims(), ["u"]);
    }
}

#[test]
fn a_wall_that_rises_ahead_of_a_shot_stops_it_and_one_behind_it_does_not() {
    for shot in [homing([damage(1)]), linear("first", [damage(1)])] {
        let hits = |x| {
            let wall = effect("set_terrain").set("terrain", "wall").set("at", [x, 0]);
            on(2, &["a.......t"]).first([shot.clone()]).at(0.4, [wall]).play().hits()
        };
        same!([hits(6), hits(2)], [[], [1]]);
    }
}
