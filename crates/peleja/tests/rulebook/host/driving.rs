//! Starting a battle, stepping it and reading its events.

use peleja::{Command, Detail, EventKind, Mode, Outcome, Point, Replay, Setup, Snapshot, Spawn};

use super::*;

fn duel(scene: Scene) -> Scene {
    scene.using("a", "smash", does([damage(400)]).set("cooldown", 1))
}

#[test]
fn content_loads_the_same_from_files_and_from_memory() {
    let from_disk = Content::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/raid.json")).unwrap();
    let from_memory = Content::from_sources(&from_disk.sources()).unwrap();
    let [first, second] =
        [from_disk, from_memory].map(|content| Played::of(&mut Battle::new(&content, 3).unwrap()));
    assert!(first.count("damage") > 0 && first.0 == second.0);
}

#[test]
fn definitions_alone_are_no_scenario() {
    refuses!(Battle::new(&Content::from_json("{}").unwrap(), 1), Error::NoScenario);
}

#[test]
fn a_battle_set_up_in_code_plays_as_its_scenario_does() {
    for (mode, name) in [(Mode::Turns, "turns"), (Mode::Realtime, "realtime")] {
        let scenario = json!({
            "mode": name,
            "abilities": {"bite": {"cooldown": 1, "range": 1, "effects": [damage("2d6 + opponents")]}},
            "units": {"wolf": {"resources": {"health": 60}, "stats": {"move_speed": 2}, "abilities": ["bite"]}},
            "teams": {"north": [{"unit": "wolf", "id": "ash"}], "south": [{"unit": "wolf", "id": "elm", "at": [5, 0]}]},
        });
        let content = Scene(scenario).content();
        let mut coded = Setup::new(mode, ["north", "south"]).start(&content, 9).unwrap();
        coded.spawn(&Spawn::new("wolf", "north").named("ash")).unwrap();
        coded.spawn(&Spawn::new("wolf", "south").named("elm").at(Point::new(5, 0))).unwrap();
        let (coded, written) = (Played::of(&mut coded), Played::of(&mut Battle::new(&content, 9).unwrap()));
        assert!(coded.count("died") == 1 && coded.events() == written.events());
    }
}

#[test]
fn a_setup_needs_teams_with_names_of_their_own() {
    let content = Content::from_json("{}").unwrap();
    refuses!(Setup::new(Mode::Turns, [""; 0]).start(&content, 1), Error::Invalid(_), "not 0");
    refuses!(Setup::new(Mode::Turns, ["x", "x"]).start(&content, 1), Error::Invalid(_), "two teams");
}

#[test]
fn a_setup_has_time_limits() {
    let content = turns(1).define("units", "dummy", dummy(1)).content();
    let setups = [
        Setup::new(Mode::Turns, ["x", "y"]).max_rounds(3),
        Setup::new(Mode::Realtime, ["x", "y"]).max_seconds(12),
    ];
    for setup in setups {
        let mut battle = setup.start(&content, 1).unwrap();
        for team in ["x", "y"] {
            battle.spawn(&Spawn::new("dummy", team)).unwrap();
        }
        same!([battle.run().unwrap(), battle.time()], ["timeout", 12]);
    }
}

#[test]
fn each_step_in_turns_is_one_boundary_or_action() {
    let (mut battle, ..) = start(&duel(turns(1)));
    let mut next =
        || steps(&mut battle, 1).events().iter().map(|event| event["type"].clone()).collect::<Value>();
    same!(
        [next(), next(), next(), next()],
        [["round_started"], ["turn_started"], ["used", "damage"], ["turn_ended"]]
    );
}

#[test]
fn events_are_typed_and_hold_views() {
    let (mut battle, a, t) = start(&duel(realtime(1)));
    battle.step().unwrap();
    let Some(EventKind::Damage { actor, target, amount, damage_type, cause, .. }) =
        battle.events().last().map(|event| event.kind)
    else {
        panic!("the last event should be the hit");
    };
    assert_eq!((actor.id(), target.id()), (a, t));
    same!([amount, target.health(), damage_type.color(), cause.definition], [400, 600, "white", "smash"]);
}

#[test]
fn after_the_end_a_step_does_nothing_and_other_changes_are_refused() {
    for scene in both_for(4) {
        let (mut battle, a, t) = start(&duel(scene));
        assert_eq!(until_stopped(&mut battle), Progress::Ended(Outcome::Win(0)));
        let checksum = battle.checksum();
        assert_eq!(battle.step().unwrap(), Progress::Ended(Outcome::Win(0)));
        refuses!(battle.submit(&Command::new(a, "smash", t)), Error::NotNow(_), "over");
        refuses!(battle.despawn(t), Error::NotNow(_), "over");
        same!([battle.winner(), battle.events().len(), battle.checksum() == checksum], ["blue", 0, true]);
    }
}

#[test]
fn with_detail_off_there_are_no_events() {
    let (mut battle, ..) = start(&duel(realtime(1)));
    battle.set_detail(Detail::Off);
    let played = steps(&mut battle, 1);
    same!([played.events(), played.health("t")], [[], 600]);
}

#[test]
fn a_clone_goes_on_by_itself_with_the_same_handles() {
    let (battle, _, t) = start(&duel(realtime(1)));
    let mut clone = battle.clone();
    clone.step().unwrap();
    same!([battle.unit(t).unwrap().health(), clone.unit(t).unwrap().health()], [1000, 600]);
}

#[test]
fn a_battle_and_all_that_goes_with_it_can_be_shared_between_threads() {
    let (battle, ..) = start(&duel(turns(4)));
    let shared: (Battle, Snapshot, Option<Replay>, Option<Error>) =
        (battle.clone(), battle.snapshot(), None, None);
    let shared = std::sync::Arc::new(shared);
    let outcome = std::thread::spawn(move || shared.0.clone().run()).join().unwrap();
    assert_eq!(outcome.unwrap(), Outcome::Win(0));
}
