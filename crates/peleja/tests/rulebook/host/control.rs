//! Units that a person plays.

use peleja::{Command, Effect};

use super::*;

fn armed(scene: Scene) -> Scene {
    scene.using("a", "hit", does([damage(10)]).set("cooldown", 1))
}

#[test]
fn turns_wait_for_the_hosts_unit_however_often_it_asks() {
    let (mut battle, a, _) = start(&armed(turns(2)));
    battle.start_recording().unwrap();
    battle.set_control(a, Control::Host).unwrap();
    until_stopped(&mut battle);
    let before = (battle.checksum(), battle.replay().unwrap().calls());
    for _ in 0..3 {
        assert_eq!(battle.step().unwrap(), Progress::Waiting(a));
    }
    assert_eq!((battle.checksum(), battle.replay().unwrap().calls()), before);
    refuses!(battle.run(), Error::NotNow(_), "waiting");
}

#[test]
fn a_command_in_turns_is_played_at_once_and_spends_an_action() {
    let (mut battle, a, t) = in_hand(&armed(turns(2)));
    same!(battle.actions_left(), {"main": 1, "utility": 1});
    battle.submit(&Command::new(a, "hit", t)).unwrap();
    same!([now(&battle).hits(), battle.actions_left()], [[10], {"main": 0, "utility": 1}]);
    assert_eq!(reason(battle.submit(&Command::new(a, "hit", t))), Reason::NoActionLeft);
    assert_eq!(battle.step().unwrap(), Progress::Waiting(a));
}

#[test]
fn the_host_ends_the_turn_and_is_waited_for_in_the_next_round() {
    let (mut battle, a, _) = in_hand(&armed(turns(2)));
    battle.end_turn().unwrap();
    same!(now(&battle).all("turn_ended", "actor"), ["a"]);
    refuses!(battle.end_turn(), Error::NotNow(_), "nobody's turn");
    assert_eq!((until_stopped(&mut battle), battle.round()), (Progress::Waiting(a), 2));
    same!(now(&battle).health("t"), 1000);
}

#[test]
fn tactics_take_over_a_turn_that_is_handed_back() {
    let (mut battle, a, _) = in_hand(&armed(turns(1)));
    battle.set_control(a, Control::Tactics).unwrap();
    same!(Played::of(&mut battle).hits(), [10]);
}

#[test]
fn nobody_waits_for_a_unit_that_dies_or_leaves_in_its_turn() {
    for leaves in [false, true] {
        let (mut battle, a, t) = in_hand(&armed(turns(2)).ally("b", 0));
        if leaves { battle.despawn(a) } else { battle.apply(t, a, &Effect::damage(1000, "magic")) }.unwrap();
        same!(Played::of(&mut battle).all("turn_started", "actor"), ["t", "b", "t", "b"]);
    }
}

#[test]
fn the_host_can_reorder_the_rest_of_a_round() {
    let (mut battle, a, t) = in_hand(&turns(2).enemy("u", 2));
    let u = id(&battle, "u");
    refuses!(battle.set_initiative(&[u, u]), Error::Invalid(_), "twice");
    battle.set_initiative(&[u, t]).unwrap();
    same!(battle.upcoming().collect::<Vec<_>>(), ["u", "t"]);
    battle.set_control(a, Control::Tactics).unwrap();
    same!(Played::of(&mut battle).all("turn_started", "actor"), ["u", "t", "a", "t", "u"]);
}

#[test]
fn a_game_master_gives_the_dice_the_critical_and_the_area() {
    let scene = turns(1).enemy("u", 2).enemy("v", 3).knowing("a", "blast", does([area(9, [damage("2d6")])]));
    let (mut battle, a, t) = in_hand(&scene);
    let blast = Command::new(a, "blast", t);
    refuses!(battle.submit(&blast.clone().rolls([13])), Error::Failed(_), "dice can show");
    battle.submit(&blast.rolls([12]).critical(true).reaching([t, id(&battle, "v")])).unwrap();
    same!([now(&battle).hits(), now(&battle).victims()], [[18, 18], ["t", "v"]]);
}

#[test]
fn in_real_time_the_hosts_unit_does_only_what_it_is_told_in_the_next_tick() {
    let (mut battle, a, t) = in_hand(&armed(realtime(5)));
    same!(steps(&mut battle, 10).hits(), []);
    battle.submit(&Command::new(a, "hit", t)).unwrap();
    same!(now(&battle).health("t"), 1000);
    same!(steps(&mut battle, 60).hit_times(), [0.5]);
}

#[test]
fn the_tick_judges_a_command_again() {
    let (mut battle, a, t) = in_hand(&armed(realtime(5)));
    battle.submit(&Command::new(a, "hit", t)).unwrap();
    battle.apply(t, a, &Effect::apply_status("stun", None, None)).unwrap();
    let played = steps(&mut battle, 30);
    same!([played.refusals(), played.hits()], [["constrained"], []]);
}

#[test]
fn a_button_held_down_strikes_as_often_as_tactics_do() {
    for cooldown in [1.0, 0.33] {
        let scene =
            realtime(3).using("a", "hit", does([damage(1)]).set("cooldown", cooldown).set("windup", 0.12));
        let (mut battle, a, t) = in_hand(&scene);
        let mut times = Vec::new();
        while battle.queue(&Command::new(a, "hit", t)).is_ok() {
            times.extend_from_slice(items(&steps(&mut battle, 1).hit_times()));
        }
        assert_eq!(times.len(), scene.play().count("damage"), "{times:?}");
    }
}

#[test]
fn calls_of_the_other_mode_are_errors() {
    let (mut battle, a, t) = in_hand(&armed(realtime(1)));
    refuses!(battle.end_turn(), Error::NotNow(_));
    refuses!(battle.set_initiative(&[a]), Error::NotNow(_));
    refuses!(battle.submit(&Command::new(a, "hit", t).critical(true)), Error::NotNow(_), "turn mode");
    let (mut battle, a, t) = in_hand(&armed(turns(1)));
    refuses!(battle.queue(&Command::new(a, "hit", t)), Error::NotNow(_), "real time");
}
