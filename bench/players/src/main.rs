//! How well and how fast the searching player plays: on fights whose optimum is known, and in the arena.

mod evolution;

use std::error::Error;
use std::path::{Path, PathBuf};

use cpu_time::ThreadTime;
use itertools::Itertools;
use lexopt::prelude::*;
use peleja::{Battle, Choice, Content, Control, Outcome, Progress, UnitId};
use peleja_lab::{Lab, Plan, Players};
use serde_json::json;

type Fallible<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "\
Usage: peleja-bench-players [--runs N] [--arena-runs N] [FILE=OPTIMUM...]

  FILE=OPTIMUM    a fight, and the percentage that its first team wins with the best play [default: examples/solved]
  --runs N        battles of each fight for each player that searches (1000)
  --arena-runs N  battles of the arena for each side (50)";
const PLAIN_RUNS: u64 = 20_000;
/// Playouts alone are timed between the decisions, so that both meet the same load.
const PLAYOUTS_TIMED_IN_A_BATTLE: u64 = 500;
const OPTIMUM_MARK: &str = "With the best play the heroes win ";

fn examples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")
}

fn solved_examples() -> Fallible<Vec<(PathBuf, f64)>> {
    let paths: Vec<_> = examples().join("solved").read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    let with_optimum = |path: PathBuf| {
        let text = std::fs::read_to_string(&path)?;
        let stated = text.split_once(OPTIMUM_MARK).and_then(|(_, rest)| rest.split_once('%'));
        Ok((path, stated.ok_or("a solved fight does not state its optimum")?.0.parse()?))
    };
    paths.into_iter().sorted().map(with_optimum).collect()
}

fn percent_won(lab: &Lab, content: &Content, team: usize, runs: u64) -> Fallible<f64> {
    Ok(100.0 * lab.simulate(content, Plan::new(runs).brief(true))?.teams[team].rate.win_rate)
}

/// The best that the first team does with each unit's abilities in some one order.
fn best_fixed_order(lab: &Lab, content: &Content) -> Fallible<f64> {
    let battle = Battle::new(content, 0)?;
    let orders_of = |unit: peleja::Unit| {
        let rows: Vec<_> =
            unit.abilities().map(|ability| json!({"use": ability.definition().id()})).collect();
        let path = format!("units.{}.tactics", unit.definition().id());
        rows.iter()
            .permutations(rows.len())
            .map(|order| (path.clone(), json!(order).to_string()))
            .collect_vec()
    };
    let mut best = 0.0_f64;
    for orders in
        battle.units().filter(|unit| unit.team().index() == 0).map(orders_of).multi_cartesian_product()
    {
        let sources =
            orders.into_iter().fold(content.sources(), |sources, (path, rows)| sources.set(path, rows));
        best = best.max(percent_won(lab, &Content::from_sources(&sources)?, 0, PLAIN_RUNS)?);
    }
    Ok(best)
}

/// The percentage that `decide` wins for the first team, and its average decision in budgets of playouts run alone.
fn play(
    content: &Content,
    runs: u64,
    decide: impl Fn(&Battle, UnitId, &[Choice]) -> Fallible<Choice>,
) -> Fallible<[f64; 2]> {
    let team = content.team_names().next().ok_or("the fight has no team")?;
    let mut battle = Battle::new(content, 0)?;
    let mut choices = Vec::new();
    let [mut wins, mut decisions, mut deciding, mut alone] = [0.0; 4];
    for seed in 0..runs {
        let began = ThreadTime::now();
        for playout in 0..PLAYOUTS_TIMED_IN_A_BATTLE {
            battle.reset(seed * PLAYOUTS_TIMED_IN_A_BATTLE + playout)?;
            battle.run()?;
        }
        alone += began.elapsed().as_secs_f64() / (runs * PLAYOUTS_TIMED_IN_A_BATTLE) as f64;
        battle.reset(seed)?;
        battle.set_team_control(team, Control::Host)?;
        while let Progress::Waiting(unit) = battle.run_to_decision()? {
            battle.choices(unit, &mut choices)?;
            let began = ThreadTime::now();
            let choice =
                if choices.len() == 1 { choices[0].clone() } else { decide(&battle, unit, &choices)? };
            deciding += began.elapsed().as_secs_f64();
            decisions += f64::from(choices.len() > 1);
            battle.choose(&choice)?;
        }
        wins += f64::from(battle.outcome() == Some(Outcome::Win(0)));
    }
    Ok([100.0 * wins / runs as f64, deciding / decisions / alone / f64::from(Control::DEFAULT_PLAYOUTS)])
}

fn measure(lab: &Lab, path: &Path, optimum: f64, runs: u64) -> Fallible<[f64; 8]> {
    let content = &Content::load(path)?;
    let budget = Control::DEFAULT_PLAYOUTS;
    let [search, cost] = play(content, runs, |battle, unit, _| {
        let mut copy = battle.clone();
        copy.set_control(unit, Control::SEARCH)?;
        copy.step()?;
        Ok(copy.deliberations().first().and_then(|it| it.choice()).ok_or("nothing was decided")?.clone())
    })?;
    let [evolution, _] =
        play(content, runs, |battle, _, legal| Ok(evolution::decide(battle, legal, budget)?))?;
    let fixed = best_fixed_order(lab, content)?;
    let coached = 100.0 * lab.coach(content, None, Plan::new(PLAIN_RUNS))?.coached.rate.win_rate;
    let tactics = percent_won(lab, content, 0, PLAIN_RUNS)?;
    Ok([
        tactics,
        fixed,
        optimum,
        search,
        evolution,
        cost,
        coached,
        100.0 * (coached - fixed) / (optimum - fixed),
    ])
}

fn print_row(name: &str, [tactics, fixed, optimum, search, evolution, cost, coached, share]: [f64; 8]) {
    println!(
        "| {name} | {tactics:.1}% | {fixed:.1}% | {optimum:.1}% | {search:.1}% | {evolution:.1}% | {cost:.2} × | {coached:.1}% | {share:.0}% |"
    );
}

fn main() -> Fallible<()> {
    let mut runs = 1_000;
    let mut arena_runs = 50;
    let mut fights = Vec::new();
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("runs") => runs = parser.value()?.parse()?,
            Long("arena-runs") => arena_runs = parser.value()?.parse()?,
            Value(fight) => {
                let fight = fight.string()?;
                let (path, optimum) = fight.rsplit_once('=').ok_or(USAGE)?;
                fights.push((PathBuf::from(path), optimum.parse()?));
            }
            _ => {
                eprintln!("{USAGE}");
                std::process::exit(2);
            }
        }
    }
    let fights = if fights.is_empty() { solved_examples()? } else { fights };
    let lab = &Lab::new(0)?;
    println!(
        "| Fight | Tactics | Best fixed order | Optimum | Search | Evolution | A decision | Coached | Of the gap |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let mut average = [0.0; 8];
    for (path, optimum) in &fights {
        let row = measure(lab, path, *optimum, runs)?;
        print_row(&path.file_stem().unwrap_or_default().to_string_lossy(), row);
        average.iter_mut().zip(row).for_each(|(mean, figure)| *mean += figure / fights.len() as f64);
    }
    print_row("average", average);
    let arena = &Content::load(examples().join("arena.json"))?;
    for (place, team) in arena.team_names().enumerate().filter(|_| arena_runs > 0) {
        let searching = lab.with_players(Players::default().team(team, Control::SEARCH));
        println!(
            "\nArena, {team} searching: {:.0}% of {arena_runs}",
            percent_won(&searching, arena, place, arena_runs)?
        );
    }
    Ok(())
}
