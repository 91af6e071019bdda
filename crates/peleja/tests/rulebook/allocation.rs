//! A battle with no map that has been played once has all the memory that it needs to be played again.

use peleja::{Battle, Content, Detail, Progress};

use crate::generator::has_map;
use crate::properties::CONTENTS;

/// The allocations of a second playing. A battle that fails has none to report, as its error is text.
fn warm_allocations(content: &Content, seed: u64, detail: Detail) -> Option<u64> {
    let mut battle = Battle::new(content, seed).ok()?;
    battle.set_detail(detail);
    while matches!(battle.step().ok()?, Progress::Running) {}
    let counted = allocation_counter::measure(|| {
        battle.reset(seed).unwrap();
        while matches!(battle.step().unwrap(), Progress::Running) {}
    });
    Some(counted.count_total)
}

#[test]
fn the_counter_sees_a_cold_battle_allocate() {
    let content = crate::harness::turns(1).content();
    assert!(allocation_counter::measure(|| assert!(Battle::new(&content, 1).is_ok())).count_total > 0);
}

#[test]
fn the_examples_allocate_nothing_when_warm() {
    for name in ["raid", "arena"] {
        let content =
            Content::load(format!("{}/../../examples/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for detail in [Detail::Off, Detail::Events] {
            assert_eq!(warm_allocations(&content, 1, detail), Some(0), "{name}");
        }
    }
}

#[test]
fn generated_content_allocates_nothing_when_warm() {
    let counts: Vec<_> = CONTENTS
        .iter()
        .filter(|(seed, _)| !has_map(*seed))
        .filter_map(|(seed, content)| Some((seed, warm_allocations(content, *seed, Detail::Off)?)))
        .collect();
    let allocating: Vec<_> = counts.iter().filter(|(_, count)| *count > 0).collect();
    assert!(
        counts.len() * 5 / 2 > CONTENTS.len() && allocating.is_empty(),
        "seeds and allocations: {allocating:?}"
    );
}
