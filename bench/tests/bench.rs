use std::hint::black_box;
use std::num::NonZeroUsize;

use peleja_bench::harness::{
    Contender, Fact, Goal, Meter, Role, Row, RowResult, Sample, Work, measure, report,
};
use peleja_bench::{arena, churn, definitions, raid};
use serde_json::Value;

fn once(row: Row) -> RowResult {
    measure(row, NonZeroUsize::MIN)
}

/// A row whose subject holds 1,000 bytes for each unit, and whose baselines hold 4,000 and 3,000.
fn toy(goal: Goal, ours: fn() -> Fact, theirs: fn() -> Fact) -> RowResult {
    let contender = |role, bytes: usize, fact: fn() -> Fact| {
        Contender::new("toy", role, move || {
            move || {
                drop(black_box(vec![0_u8; bytes * 10]));
                Work { count: 10, facts: vec![fact()] }
            }
        })
    };
    let contenders = vec![
        contender(Role::Subject, 1_000, ours),
        contender(Role::Baseline, 4_000, theirs),
        contender(Role::Baseline, 3_000, theirs),
    ];
    once(Row { name: "toy".into(), unit: "unit", meter: Meter::PeakHeap, goal, contenders })
}

fn agree(ours: fn() -> Fact, theirs: fn() -> Fact) -> bool {
    toy(Goal::Cost { must: 1.0, aim: None }, ours, theirs).mismatches.is_empty()
}

fn win_rate(wins: u32) -> Fact {
    let mut sample = Sample::default();
    (0..10_000).for_each(|battle| sample.add(u32::from(battle < wins)));
    Fact::mean("wins", &sample)
}

#[test]
fn work_that_differs_by_more_than_its_margin_is_a_mismatch() {
    assert!(!agree(|| Fact::exact("damage", 100), || Fact::exact("damage", 101)));
    assert!(!agree(|| Fact::exact("damage", 100), || Fact::exact("healing", 100)));
    assert!(agree(|| Fact::near("damage", 100, 0.03), || Fact::near("damage", 102, 0.03)));
    assert!(!agree(|| Fact::near("damage", 100, 0.03), || Fact::near("damage", 104, 0.03)));
    assert!(agree(|| win_rate(5_000), || win_rate(5_200)));
    assert!(!agree(|| win_rate(5_000), || win_rate(5_400)));
}

#[test]
fn a_goal_is_judged_against_the_cheapest_baseline() {
    for (goal, score, reached) in [
        (Goal::TimesFaster { must: 2.0, aim: Some(4.0) }, 3.0, "must"),
        (Goal::TimesCost { must: 0.25, aim: None }, 1.0 / 3.0, "no"),
        (Goal::Cost { must: 2_000.0, aim: Some(1_000.0) }, 1_000.0, "aim"),
    ] {
        let json = report::json(&[toy(goal, || win_rate(1), || win_rate(1))]);
        assert_eq!(json["rows"][0]["result"], score);
        assert_eq!(json["rows"][0]["reached"], reached);
    }
}

#[test]
fn a_word_names_a_row_or_its_family() {
    let matches = |word| peleja_bench::rows().iter().filter(|row| row.answers_to(word)).count();
    assert_eq!([matches("arena"), matches("arena-500"), matches("are")], [3, 1, 0]);
}

#[test]
fn all_versions_of_a_workload_do_the_same_work() {
    for row in [
        raid::row(200),
        churn::row(churn::Crowd { units: 50, seconds: 12 }),
        arena::row(arena::Series { side: 40, battles: 2 }),
    ] {
        assert_eq!(once(row).mismatches, [""; 0]);
    }
}

#[test]
fn generated_content_has_the_size_asked_for() {
    let parse = |text: String| serde_json::from_str::<Value>(&text).unwrap();
    let file = parse(definitions::content(2_000));
    let sections = ["statuses", "effects", "items", "abilities", "units"];
    assert_eq!(sections.map(|section| file[section].as_object().unwrap().len()), [400; 5]);
    let crowd = parse(churn::Crowd { units: 7, seconds: 1 }.scenario());
    assert_eq!(crowd["teams"]["crowd"].as_array().unwrap().len(), 7);
    let pile = parse(arena::Layout::one_point(9).scenario(1));
    assert_eq!(pile["teams"]["east"].as_array().unwrap().len(), 9);
}
