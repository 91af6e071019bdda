use peleja::Content;
use peleja_lab::{Plan, Tally};

use crate::support::*;

#[test]
fn ranges_of_runs_sent_as_json_merge_in_any_order_into_the_whole() {
    for content in [example("raid.json"), failing_duel(), example("cookbook/raise_skeletons.json")] {
        let lab = lab();
        let plan = Plan::new(90).seed(7);
        let elsewhere = Content::from_sources(&content.sources()).unwrap();
        let parts = [0..1, 1..40, 40..40, 40..90].map(|runs| lab.tally(&elsewhere, plan, runs).unwrap());
        let parts = parts.map(|part| serde_json::to_string(&part).unwrap());
        for order in [[0, 1, 2, 3], [3, 0, 2, 1], [2, 3, 1, 0]] {
            let mut merged = lab.tally(&content, plan, 0..0).unwrap();
            for part in order {
                merged.merge(serde_json::from_str::<Tally>(&parts[part]).unwrap()).unwrap();
            }
            assert_eq!(merged, lab.tally(&content, plan, 0..90).unwrap());
            assert_eq!(merged.report(), lab.simulate(&content, plan).unwrap());
        }
    }
}

#[test]
fn merging_the_next_runs_each_time_stops_where_a_simulation_does() {
    let content = duel(&[]);
    let plan = Plan::new(100_000).precision(0.02);
    let mut tally = lab().tally(&content, plan, 0..0).unwrap();
    assert!(tally.next_runs(Plan::new(0)).is_err());
    while let Some(next) = tally.next_runs(plan).ok().filter(|next| !next.is_empty()) {
        tally.merge(lab().tally(&content, plan, next).unwrap()).unwrap();
    }
    let whole = lab().simulate(&content, plan).unwrap();
    assert!((201..100_000).contains(&tally.runs()));
    assert_eq!((tally.runs(), tally.report().teams), (whole.runs, whole.teams));
}

#[test]
fn a_run_cannot_be_merged_twice() {
    let part = |runs| lab().tally(&duel(&[]), Plan::new(20), runs).unwrap();
    let mut tally = part(0..10);
    assert_eq!(tally.merge(part(9..20)).unwrap_err().to_string(), "run 9 is in both tallies");
    assert_eq!(tally, part(0..10));
}

#[test]
fn tallies_of_other_content_seeds_or_detail_do_not_merge() {
    let plan = Plan::new(20);
    let mut tally = lab().tally(&duel(&[]), plan, 0..10).unwrap();
    for (content, plan) in
        [(duel(&[(RED_AIM, "0.5")]), plan), (duel(&[]), plan.seed(5)), (duel(&[]), plan.brief(true))]
    {
        assert!(tally.merge(lab().tally(&content, plan, 10..20).unwrap()).is_err());
    }
}

#[test]
fn a_tally_does_not_grow_with_the_runs() {
    let size = |runs| {
        serde_json::to_string(&lab().tally(&failing_duel(), Plan::new(runs), 0..runs).unwrap()).unwrap().len()
    };
    assert!(size(20_000) < size(200) * 3 / 2);
}
