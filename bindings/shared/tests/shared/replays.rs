use std::path::Path;

use peleja_shared::Battle;

fn stored(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

#[test]
fn replays_of_both_format_versions_go_on_from_their_end() {
    for version in [1, 2] {
        let replay = stored(&format!("../../crates/peleja/tests/fixtures/replay-{version}-turns.bin"));
        let mut battle = Battle::from_replay(&replay).unwrap();
        assert!(battle.standing().steps > 0);
        assert_eq!(Battle::from_replay(&battle.replay().unwrap()).unwrap().checksum(), battle.checksum());
    }
}
