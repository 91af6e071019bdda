//! A saved battle goes on exactly as it would have.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use peleja::{Mode, Setup, Spawn};

use super::meddler::{assert_crowded_twins_agree, assert_twins_agree};
use super::*;

#[track_caller]
fn saved_and_loaded(battle: &Battle, context: &str) -> Battle {
    let loaded = Battle::load(&battle.save()).unwrap_or_else(|error| panic!("{context}: {error}"));
    assert!(loaded.checksum() == battle.checksum(), "{context}: {:?}", loaded.difference(battle));
    loaded
}

#[test]
fn saving_and_loading_at_any_step_changes_no_later_checksum_or_event() {
    assert_twins_agree(|twin, seed, call| {
        if call % 7 == seed % 7 {
            let (context, before) = (format!("seed {seed}, call {call}"), state_of(twin));
            *twin = saved_and_loaded(twin, &context);
            assert_eq!(state_of(twin), before, "{context}");
        }
    });
}

#[test]
fn so_it_is_in_a_crowd_whose_units_come_and_go() {
    assert_crowded_twins_agree(|twin, seed, call| {
        if call % 3 == 0 {
            *twin = saved_and_loaded(twin, &format!("seed {seed}, call {call}"));
        }
    });
}

#[test]
fn so_it_is_at_every_step_of_a_battle_of_summons() {
    for mode in showcase::MODES {
        let battle = showcase::battle(mode);
        let swarm = battle
            .content()
            .sources()
            .set("abilities.call.effects.0.count", "20")
            .set("units.wolf.resources.health", "3");
        let mut battle =
            Battle::new(&Content::from_sources(&swarm.set("rules.tick_rate", "5")).unwrap(), 1).unwrap();
        let (mut twin, mut left) = (battle.clone(), 0);
        while battle.outcome().is_none() && left < 70 {
            twin = saved_and_loaded(&twin, "summons");
            let [ours, theirs] =
                [&mut battle, &mut twin].map(|battle| battle.step().map(|_| events_of(battle)).unwrap());
            assert_eq!(ours, theirs);
            left += ours.iter().filter(|event| event["type"] == "despawned").count();
        }
        assert!(left >= 70, "only {left} summons left");
    }
}

#[test]
fn a_save_keeps_the_setup_the_names_and_the_turn_that_is_waited_for() {
    let content = turns(1).define("units", "imp", dummy(5)).content();
    let mut battle = Setup::new(Mode::Turns, ["são", "mãe"]).endless().start(&content, 4).unwrap();
    let hero = battle.spawn(&Spawn::new("imp", "mãe").named("João")).unwrap();
    battle.set_control(hero, Control::Host).unwrap();
    until_stopped(&mut battle);
    let mut loaded = Battle::load(&battle.save()).unwrap();
    assert_eq!(loaded.step().unwrap(), Progress::Waiting(id(&loaded, "João")));
    same!([loaded.unit_numbered(hero.number()).unwrap().team(), loaded.seed()], ["mãe", 4]);
    refuses!(loaded.run(), Error::NotNow(_), "never");
}

#[test]
fn a_battle_that_is_over_loads_as_over() {
    for mode in showcase::MODES {
        let mut battle = showcase::battle(mode);
        let outcome = battle.run().unwrap();
        assert_eq!(saved_and_loaded(&battle, "over").outcome(), Some(outcome));
    }
}

fn digest(mut battle: Battle) -> String {
    let played = Played::of(&mut battle);
    assert!(played.count("damage") > 0);
    format!("digest {:x}", xxhash_rust::xxh3::xxh3_64(played.0.to_string().as_bytes()))
}

/// The test runs itself again, and that process is given the save on its standard input.
#[test]
fn a_save_goes_on_identically_in_another_process() {
    const IS_CHILD: &str = "PELEJA_TEST_CHILD";
    if std::env::var_os(IS_CHILD).is_some() {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).unwrap();
        return println!("{}", digest(Battle::load(&bytes).unwrap()));
    }
    for battle in showcase::MODES.map(showcase::under_way) {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_save_goes_on_identically_in_another_process", "--nocapture"])
            .env(IS_CHILD, "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(&battle.save()).unwrap();
        let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(printed.contains(&digest(battle)), "{printed}");
    }
}
