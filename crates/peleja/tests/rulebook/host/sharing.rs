//! A replay for passing round holds only what its battle can reach.

use peleja::{Effect, Replay, Section, Spawn};

use super::meddler::{CALLS, battles, meddle};
use super::*;

const GAME: &str = r#"{
  "mode": "turns", "max_rounds": 2,
  "constants": {"BITE": 4, "SLOWING": "30%", "SECRET_NUMBER": 9},
  "formulas": {"bite": "BITE + lookup(curve, 1) + target.souls", "secret_formula": "SECRET_NUMBER"},
  "tables": {"curve": [1], "secret_table": [2]},
  "damage_types": {"void": {"description": "A secret kind", "on_hit": [{"type": "apply_status", "status_id": "secret_status"}]}},
  "effects": {"slow": {"type": "slow", "duration": 9, "speed_reduction": "SLOWING"}},
  "statuses": {"secret_status": {}, "gift": {}},
  "items": {"secret_item": {}, "collar": {}},
  "abilities": {
    "maul": {"effects": [{"type": "damage", "amount": "bite", "damage_type": "frost"}]},
    "damage": {"description": "A secret, with the name of a keyword"}
  },
  "units": {
    "beast": {"resources": {"health": 50}, "abilities": ["maul"]},
    "wolf": {"extends": "beast"},
    "imp": {"resources": {"health": 5}},
    "secret_boss": {"resources": {"health": 900, "souls": 3}, "items": ["secret_item"], "abilities": ["damage"]}
  },
  "teams": {"red": [{"unit": "wolf"}], "blue": [{"unit": "beast"}]},
  "expect": [{"description": "A secret hope", "winner": "red"}]
}"#;

fn recorded(host: impl FnOnce(&mut Battle)) -> Battle {
    let sources = Sources::memory("game.json", GAME)
        .set("units.wolf.items", r#"["collar"]"#)
        .set("units.secret_boss.description", "A secret override");
    let mut battle = Battle::new(&Content::from_sources(&sources).unwrap(), 1).unwrap();
    battle.start_recording().unwrap();
    host(&mut battle);
    battle.run().unwrap();
    battle
}

/// Through its bytes, verified to its end.
#[track_caller]
fn shared(battle: &Battle) -> Battle {
    let replay = Replay::from_bytes(&battle.replay().unwrap().for_sharing().unwrap().to_bytes()).unwrap();
    let mut playback = replay.play().unwrap();
    while playback.advance().unwrap() {}
    playback.into_battle()
}

#[test]
fn it_gives_away_nothing_that_the_battle_cannot_reach() {
    let battle = recorded(|battle| battle.bookmark("A secret note"));
    let text = |replay: Replay| tampering::unpacked(&replay.to_bytes()).to_string().to_lowercase();
    let cut_down = text(battle.replay().unwrap().for_sharing().unwrap());
    assert!(!cut_down.contains("secret"), "{cut_down}");
    assert!(text(battle.replay().unwrap()).contains("secret_boss"));
    assert_eq!(state_of(&shared(&battle)).to_string(), state_of(&battle).to_string());
}

#[test]
fn what_the_host_brought_in_is_part_of_the_battle() {
    let battle = recorded(|battle| {
        let imp = battle.spawn(&Spawn::new("imp", "red")).unwrap();
        battle.apply(imp, imp, &Effect::apply_status("gift", None, None)).unwrap();
        battle.despawn(imp).unwrap();
    });
    let content = shared(&battle).content().clone();
    assert!(
        content.definition(Section::Unit, "imp").is_some()
            && content.definition(Section::Status, "gift").is_some()
    );
    assert!(content.definition(Section::Unit, "secret_boss").is_none());
}

#[test]
fn a_shared_replay_of_any_calls_verifies_and_ends_in_the_same_state() {
    for (seed, mut battle) in battles() {
        (0..seed % 3 * 10).for_each(|call| drop(meddle(&mut battle, !seed >> 32, call)));
        battle.start_recording().unwrap();
        (0..CALLS / 2).for_each(|call| drop(meddle(&mut battle, seed, call)));
        assert_eq!(state_of(&shared(&battle)), state_of(&battle), "seed {seed}");
    }
}
