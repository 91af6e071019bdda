use peleja::{Battle, Outcome};
use peleja_lab::{Lab, Plan};

use crate::support::*;

#[test]
fn the_interval_covers_the_true_win_rate_95_percent_of_the_time() {
    let lab = lab();
    for aim in [0.3, 0.02] {
        let content = duel(&[(RED_AIM, &aim.to_string())]);
        let truth = red_wins(aim, 0.4);
        assert_covers_95_percent(|seed| {
            let rate = lab.simulate(&content, Plan::new(300).seed(seed).brief(true)).unwrap().teams[0].rate;
            (rate.low..=rate.high).contains(&truth)
        });
    }
}

#[test]
fn a_sure_win_still_has_an_interval() {
    let rate = lab().simulate(&duel(&[(RED_AIM, "1")]), Plan::new(100)).unwrap().teams[0].rate;
    assert_eq!((rate.wins, rate.win_rate, rate.high), (100, 1.0, 1.0));
    assert_near(rate.low, 0.963, 0.0001);
}

#[test]
fn the_duels_length_is_geometric() {
    let length = lab().simulate(&duel(&[]), Plan::new(20_000)).unwrap().length.unwrap();
    let last = ends(0.3, 0.4);
    assert_near(length.mean, 1.0 / last, 0.03);
    assert_near(length.deviation, (1.0 - last).sqrt() / last, 0.04);
    assert_eq!((length.median.length, length.percentile_95), (1.0, 4.0));
    assert_near(length.histogram[1].runs as f64 / 20_000.0, (1.0 - last) * last, 0.01);
    assert_eq!(length.histogram.iter().map(|bin| bin.runs).sum::<u64>(), 20_000);
}

#[test]
fn every_seed_that_it_names_plays_that_battle_again() {
    let content = example("raid.json");
    let simulation = lab().simulate(&content, Plan::new(100).seed(u64::MAX - 2)).unwrap();
    let length = simulation.length.unwrap();
    for sample in [length.shortest, length.median, length.longest] {
        let mut battle = Battle::new(&content, sample.seed).unwrap();
        battle.run().unwrap();
        assert_eq!(f64::from(battle.round()), sample.length);
    }
    for (place, team) in simulation.teams.iter().enumerate() {
        let mut battle = Battle::new(&content, team.winning_seed.unwrap()).unwrap();
        assert_eq!(battle.run().unwrap(), Outcome::Win(place));
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for (file, runs) in [("raid.json", 150), ("arena.json", 8), ("cookbook/raise_skeletons.json", 20)] {
        let on = |threads| Lab::new(threads).unwrap().simulate(&example(file), Plan::new(runs)).unwrap();
        assert_eq!(on(1), on(5), "{file}");
    }
}

#[test]
fn a_brief_plan_has_the_same_outcomes_and_no_units() {
    for (file, runs) in [("raid.json", 100), ("arena.json", 6)] {
        let [full, brief] =
            [false, true].map(|it| lab().simulate(&example(file), Plan::new(runs).brief(it)).unwrap());
        assert_eq!((full.teams, full.length), (brief.teams, brief.length));
        assert!(brief.units.is_empty() && !full.units.is_empty());
    }
}

#[test]
fn a_precision_stops_soon_after_it_is_met_and_at_the_same_run_on_any_threads() {
    let plan = Plan::new(u64::MAX).precision(0.01).brief(true);
    let on = |threads| Lab::new(threads).unwrap().simulate(&duel(&[]), plan).unwrap();
    let simulation = on(1);
    assert!(simulation.teams.iter().all(|team| team.rate.margin() <= 0.01));
    assert!((9_500..10_000).contains(&simulation.runs), "{}", simulation.runs);
    assert_eq!(simulation, on(3));
}

#[test]
fn a_precision_needs_fewer_runs_for_a_lopsided_battle_and_never_passes_the_cap() {
    let runs =
        |aim, cap| lab().simulate(&duel(&[(RED_AIM, aim)]), Plan::new(cap).precision(0.01)).unwrap().runs;
    assert!(runs("1", 10_000) < 1000);
    assert_eq!(runs("0.3", 777), 777);
}

#[test]
fn timeouts_are_nobodys_wins() {
    let simulation = lab().simulate(&duel(&[("max_rounds", "1")]), Plan::new(10_000)).unwrap();
    assert_near(simulation.timeouts as f64 / 10_000.0, 0.7 * 0.6, 0.015);
    assert_near(simulation.teams[0].rate.win_rate, 0.3, 0.015);
}

#[test]
fn a_failed_battle_is_counted_with_a_seed_that_fails_again() {
    let simulation = lab().simulate(&failing_duel(), Plan::new(1000)).unwrap();
    let wins: u64 = simulation.teams.iter().map(|team| team.rate.wins).sum();
    assert!(wins > 0 && !simulation.failures.examples.is_empty());
    assert_eq!(wins + simulation.failures.count, 1000);
    for failed in &simulation.failures.examples {
        let error = Battle::new(&failing_duel(), failed.seed).unwrap().run().unwrap_err();
        assert_eq!(error.to_string(), failed.message);
    }
}

#[test]
fn a_stopped_simulation_is_exactly_that_of_its_first_runs() {
    let mut stopped = stopped_after(500, |lab| lab.simulate(&duel(&[]), Plan::new(u64::MAX)).unwrap());
    assert!(std::mem::take(&mut stopped.interrupted));
    assert_eq!(stopped, lab().simulate(&duel(&[]), Plan::new(stopped.runs)).unwrap());
}

#[test]
fn a_stop_gives_up_a_battle_that_would_not_end_and_counts_none_of_it() {
    let overrides =
        [(RED_AIM, "0"), (BLUE_AIM, "0"), ("max_rounds", "4000000000"), ("rules.max_work", "9000000000000")];
    let lab = lab();
    let monitor = lab.monitor();
    std::thread::spawn(move || {
        while monitor.expected() == 0 {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
        monitor.stop();
    });
    let stopped = lab.simulate(&duel(&overrides), Plan::new(9)).unwrap();
    assert_eq!(
        (stopped.interrupted, stopped.runs, stopped.failures.count, stopped.units.len()),
        (true, 0, 0, 0)
    );
}

#[test]
fn what_cannot_be_counted_is_refused() {
    let refusal = |content, plan| lab().simulate(&content, plan).unwrap_err().to_string();
    assert!(refusal(load("{}"), Plan::new(1)).contains("not a scenario"));
    assert!(refusal(duel(&[("ends", "never")]), Plan::new(1)).contains("never"));
    assert!(refusal(duel(&[]), Plan::new(0)).contains("at least 1"));
    assert!(refusal(duel(&[]), Plan::new(1).precision(f64::NAN)).contains("precision"));
}
