//! A host can stop a long call, and the battle is none the worse for it.

use peleja::{Control, Error, Progress, Replay, interruptible};

use crate::harness::*;

/// Says to stop once it has been asked so many times.
fn after(mut looks: u32) -> impl FnMut() -> bool {
    move || {
        looks = looks.checked_sub(1).expect("it is not asked again after saying so");
        looks == 0
    }
}

fn long_fight(scene: Scene) -> Scene {
    let flurry = does([modify("health", "1d2 - 1d2").set("repeat", 200)]).set("cooldown", 6);
    scene.using("a", "flurry", flurry).using("a", "mend", does([heal(1)]).to("self").set("cooldown", 6))
}

#[test]
fn a_run_that_is_interrupted_goes_on_to_the_same_end_and_its_replay_shows_nothing() {
    for scene in both_for(30).map(long_fight) {
        let mut whole = scene.battle();
        whole.run().unwrap();
        let mut battle = scene.battle();
        battle.start_recording().unwrap();
        assert!(matches!(interruptible(after(2), || battle.run()), (Err(Error::Interrupted), true)));
        assert!(battle.outcome().is_none());
        battle.run().unwrap();
        assert_eq!((battle.checksum(), battle.work()), (whole.checksum(), whole.work()));

        let replay = Replay::from_bytes(&battle.replay().unwrap().to_bytes()).unwrap();
        assert_eq!(replay.calls() as u64, whole.steps());
        let mut playback = replay.play().unwrap();
        let mut play_on = || loop {
            if !playback.advance()? {
                return Ok(());
            }
        };
        assert!(matches!(interruptible(after(1), &mut play_on).0, Err(Error::Interrupted)));
        play_on().unwrap();
        assert_eq!(playback.battle().checksum(), whole.checksum());
    }
}

#[test]
fn a_search_that_is_interrupted_decides_nothing() {
    for scene in both_for(30).map(long_fight) {
        let mut battle = scene.battle();
        battle.set_team_control("blue", Control::Search { playouts: 1_000_000 }).unwrap();
        let (result, _) = interruptible(after(3), || battle.run());
        assert!(matches!(result, Err(Error::Interrupted)));
        assert!(battle.steps() < 5 && battle.deliberations().is_empty());

        let a = battle.unit_named("a").unwrap().id();
        battle.set_team_control("blue", Control::Host).unwrap();
        assert_eq!(battle.run_to_decision().unwrap(), Progress::Waiting(a));
        let (result, _) = interruptible(after(3), || battle.suggest(a, 1_000_000));
        assert!(matches!(result, Err(Error::Interrupted)));
    }
}
