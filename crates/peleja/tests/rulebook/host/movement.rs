//! A game that moves the units and finds the hits.

use peleja::{Effect, Mover, Point};

use super::*;

fn hosted(seconds: i32) -> Scene {
    realtime(seconds).set("movement", "host").place("t", 10, 0)
}

fn chaser() -> Scene {
    let hit = does([damage(10)]).set("range", 2).set("cooldown", 9);
    hosted(5).stat("a", "move_speed", 5).stat("t", "radius", 0.5).using("a", "hit", hit)
}

/// `a` has launched this at `t`.
fn launched(scene: Scene, projectile: Value) -> (Battle, u64, UnitId) {
    let (mut battle, _, t) = start(&scene.first([projectile]));
    battle.step().unwrap();
    let projectile = battle.projectiles().next().unwrap().id;
    (battle, projectile, t)
}

#[test]
fn units_stand_where_they_are_put_and_strike_when_that_is_in_range() {
    let (mut battle, a, _) = start(&chaser());
    let played = steps(&mut battle, 20);
    same!([played.position("a"), played.hits()], [[0, 0], []]);
    battle.place(a, Point::from_f64(7.5, 0.0).unwrap()).unwrap();
    same!(steps(&mut battle, 1).hit_times(), [1]);
}

#[test]
fn a_unit_tells_whom_it_would_walk_toward_and_how_near() {
    let (mut battle, a, t) = start(&chaser());
    battle.step().unwrap();
    same!(battle.unit(a).unwrap().approach(), ["t", 2.5]);
    battle.place(a, Point::new(8, 0)).unwrap();
    same!(battle.unit(a).unwrap().approach(), null);
    battle.place(a, Point::new(0, 0)).unwrap();
    battle.apply(t, a, &Effect::apply_status("stun", None, None)).unwrap();
    same!([battle.unit(a).unwrap().approach(), battle.unit(a).unwrap().can_move()], [null, false]);
}

#[test]
fn placing_leaves_the_events_and_refuses_a_point_off_the_field() {
    let (mut battle, a, _) = start(&hosted(1).first([damage(1)]));
    battle.step().unwrap();
    battle.place(a, Point::new(-1_000_000, 4)).unwrap();
    refuses!(battle.place(a, Point::new(0, 1_000_001)), Error::Invalid(_), "coordinates");
    same!([now(&battle).hits(), now(&battle).position("a")], [[1], [-1_000_000, 4]]);
    assert_eq!(Point::from_f64(f64::NAN, 0.0), None);
}

#[test]
fn areas_find_units_where_they_were_put_even_in_a_crowd() {
    let crowd = hosted(1).enemy("u", 100).unit("u", json!({"count": 150, "spacing": [1, 0]}));
    let (mut battle, a, _) = start(&crowd.define("abilities", "nova", does([area(1, [damage(1)])])));
    for name in ["u_7", "u_149", "u_60"] {
        let spot = Point::new(-50, id(&battle, name).number() * 3);
        battle.place(id(&battle, name), spot).unwrap();
        battle.apply(a, spot, &Effect::ability("nova")).unwrap();
        same!(now(&battle).victims(), [name]);
    }
}

#[test]
fn a_homing_projectile_follows_a_unit_that_the_host_moves() {
    let (mut battle, _, t) = launched(hosted(5), homing([damage(5)]));
    battle.place(t, Point::new(0, 2)).unwrap();
    same!(Played::of(&mut battle).hit_times(), [0.2]);
}

#[test]
fn a_reported_hit_lands_now_and_spends_the_projectile() {
    for projectile in [homing([damage(5)]), linear("first", [damage(5)]), linear("none", [damage(5)])] {
        let (mut battle, projectile, _) = launched(hosted(5).enemy("u", -9), projectile);
        let u = id(&battle, "u");
        battle.report_hit(projectile, u).unwrap();
        same!([now(&battle).victims(), now(&battle).all("impact", "last")], [["u"], [true]]);
        refuses!(battle.report_hit(projectile, u), Error::StaleHandle);
        same!(Played::of(&mut battle).hits(), []);
    }
}

#[test]
fn a_piercing_projectile_reaches_a_reported_unit_once() {
    let (mut battle, projectile, t) = launched(hosted(5), linear("pierce", [damage(5)]));
    battle.report_hit(projectile, t).unwrap();
    battle.report_hit(projectile, t).unwrap();
    assert_eq!(battle.projectiles().count(), 1);
    same!(Played::of(&mut battle).health("t"), 995);
}

#[test]
fn a_hit_on_the_untargetable_is_refused_and_the_projectile_flies_on() {
    let scene = hosted(5).enemy("ghost", -9).holding("ghost", "fog", field("untargetable", true));
    let (mut battle, projectile, _) = launched(scene, homing([damage(5)]));
    assert_eq!(reason(battle.report_hit(projectile, id(&battle, "ghost"))), Reason::BadTarget);
    same!(Played::of(&mut battle).victims(), ["t"]);
}

#[test]
fn the_host_can_move_one_unit_and_leave_the_rest_to_the_engine() {
    let bite = does([damage(1)]).set("range", 1).set("cooldown", 9);
    let scene = chaser().set("movement", "engine").stat("t", "move_speed", 5).using("t", "bite", bite);
    let (mut battle, a, t) = start(&scene);
    battle.set_mover(a, Mover::Host).unwrap();
    let mut battle = Battle::load(&battle.save()).unwrap();
    let played = steps(&mut battle, 40);
    same!([played.position("a"), played.position("t"), played.victims()], [[0, 0], [1, 0], ["t", "a"]]);
    let [a, t] = [a, t].map(|unit| battle.unit_numbered(unit.number()).unwrap().id());
    assert_eq!([a, t].map(|unit| battle.unit(unit).unwrap().mover()), [Mover::Host, Mover::Engine]);
    battle.place(a, Point::new(-9, 0)).unwrap();
    battle.set_mover(t, Mover::Host).unwrap();
    battle.set_mover(a, Mover::Engine).unwrap();
    same!(steps(&mut battle, 40).position("a"), [-1.5, 0]);
}

#[test]
fn a_faster_unit_catches_one_that_the_host_moves_away() {
    let (mut battle, _, t) = start(&chaser().set("movement", "engine"));
    battle.set_mover(t, Mover::Host).unwrap();
    for tick in 0..100 {
        battle.place(t, Point::from_f64(10.0 + f64::from(tick) / 10.0, 0.0).unwrap()).unwrap();
        battle.step().unwrap();
    }
    same!(now(&battle).health("t"), 990);
}

#[test]
fn a_crowd_gives_way_to_a_unit_that_the_host_moves() {
    let scene = realtime(1).rule("solid_units", true);
    let solid = |scene: Scene, unit| scene.stat(unit, "radius", 1).stat(unit, "move_speed", 1);
    let (mut battle, a, _) = start(&solid(solid(scene, "a"), "t"));
    battle.set_mover(a, Mover::Host).unwrap();
    let played = steps(&mut battle, 1);
    same!([played.position("a"), played.position("t")], [[0, 0], [2.000003, 0]]);
}

#[test]
fn no_unit_goes_back_to_the_engine_where_the_host_moves_them_all() {
    let (mut battle, a, _) = start(&chaser());
    refuses!(battle.set_mover(a, Mover::Engine), Error::Invalid(_), "every unit");
}

#[test]
fn a_unit_tells_where_its_footwork_would_take_it() {
    let (mut battle, a, _) =
        start(&chaser().unit("a", json!({"footwork": [{"move": "go_to", "to": [0, 7]}]})));
    same!(steps(&mut battle, 1).position("a"), [0, 0]);
    assert_eq!(battle.unit(a).unwrap().destination(), Some(Point::new(0, 7)));
}

#[test]
fn positions_are_read_and_written_in_bulk_all_or_none() {
    let (mut battle, a, t) = start(&chaser());
    let places = [(a, Point::new(1, 2)), (t, Point::new(3, 4))];
    battle.place_all(&places).unwrap();
    refuses!(battle.place_all(&[(a, Point::new(9, 9)), (t, Point::new(0, 1_000_001))]), Error::Invalid(_));
    assert_eq!(battle.positions().collect::<Vec<_>>(), places);
}
