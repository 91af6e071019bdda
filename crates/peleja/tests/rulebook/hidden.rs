//! Bookkeeping statuses and resources.

use peleja::Language;

use crate::harness::*;

#[test]
fn their_events_happen_and_have_no_text() {
    let mut battle = realtime(1)
        .status("tally", field("hidden", true))
        .status("glow", plain())
        .resource("t", "combo", json!({"max": 5, "start": 0, "hidden": true}))
        .first([apply("tally"), modify("combo", 1), apply("glow"), dispel()])
        .battle();
    battle.step().unwrap();
    let told: Vec<_> = battle.events().filter_map(|event| event.text(Language::English)).collect();
    assert_eq!((battle.events().len(), told.len()), (4, 2));
    assert!(told.iter().all(|line| line.contains("Glow") && !line.contains("Tally")), "{told:?}");
}
