use std::path::Path;

use peleja_shared::{Battle, ErrorKind};

fn stored(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

#[test]
fn replays_of_both_format_versions_go_on_from_their_end() {
    for version in [1, 2] {
        let replay = stored(&format!("../../crates/peleja/tests/fixtures/replay-{version}-realtime.bin"));
        let mut battle = Battle::from_replay(&replay).unwrap();
        assert!(battle.standing().steps > 0);
        assert_eq!(Battle::from_replay(&battle.replay().unwrap()).unwrap().checksum(), battle.checksum());
    }
}

/// Ana strikes twice in a turn at an ogre that has no agility, which format version 1's rules allowed.
#[test]
fn a_recorded_call_that_is_no_longer_legal_is_reported() {
    let error = Battle::from_replay(&stored("tests/extra-attack-1.replay")).err().unwrap();
    assert_eq!(error.kind, ErrorKind::Diverged);
    assert!(error.message.contains("the use of \"nip\" by \"ana\""), "{error}");
}
