//! One route at a time: against A*, and against published lengths.

use std::error::Error;
use std::path::Path;

use peleja::{Battle, Content, Point};
use serde_json::json;

use crate::harness::{Contender, Fact, Goal, Meter, Role, Row, Work};
use crate::maze::{Cell, Maze};

const ROUTES: usize = 20;
const STRAIGHT: u32 = 2_378;
const DIAGONAL: u32 = 3_363;

/// One unit on a map, whose graph is built already.
fn scout_on(rows: &[String], at: Cell) -> Result<Battle, Box<dyn Error>> {
    let unit = |id| json!([{"id": id, "resources": {"health": 1}, "stats": {"radius": 0.3}, "at": at}]);
    let scenario = json!({"mode": "realtime", "map": {"rows": rows}, "teams": {"blue": unit("scout"), "red": unit("post")}});
    let mut battle = Battle::new(&Content::from_json(&scenario.to_string())?, 0)?;
    battle.waypoints(battle.unit_named("scout")?.id(), Point::new(at.0, at.1))?;
    Ok(battle)
}

/// It is found on a copy, which knows the graph and nothing of earlier routes.
fn length_of_route(scout: &Battle, from: Cell, to: Cell) -> Result<f64, Box<dyn Error>> {
    let mut battle = scout.clone();
    let unit = battle.unit_named("scout")?.id();
    let from = Point::new(from.0, from.1);
    battle.place(unit, from)?;
    let points = battle.waypoints(unit, Point::new(to.0, to.1))?.ok_or("no route")?;
    let legs = [from].into_iter().chain(points.iter().copied()).zip(&points);
    Ok(legs.map(|(from, to)| (from.to_f64(), to.to_f64())).map(|([x, y], [u, v])| (x - u).hypot(y - v)).sum())
}

fn length_by_a_star(maze: &Maze, from: Cell, to: Cell) -> f64 {
    let steps = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let neighbours = |&(x, y): &Cell| {
        let is_open = move |&(u, v): &Cell| {
            [(x + u, y + v), (x + u, y), (x, y + v)].iter().all(|&it| maze.is_floor(it))
        };
        let step = move |(u, v): Cell| ((x + u, y + v), if u * v == 0 { STRAIGHT } else { DIAGONAL });
        steps.into_iter().filter(is_open).map(step)
    };
    let least = |&(x, y): &Cell| {
        let (across, down) = (x.abs_diff(to.0), y.abs_diff(to.1));
        across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
    };
    let found = pathfinding::prelude::astar(&from, neighbours, least, |&cell| cell == to);
    f64::from(found.expect("a maze is connected").1) / f64::from(STRAIGHT)
}

pub fn row(corridor: i32) -> Row {
    let trips = |maze: &Maze| -> Vec<(Cell, Cell)> {
        let mut dice = fastrand::Rng::with_seed(2);
        (0..ROUTES)
            .map(|_| (maze.draw(&mut dice, 0..maze.side), maze.draw(&mut dice, 0..maze.side)))
            .collect()
    };
    // At its best, a route at any angle is 8% shorter than one over the grid.
    let work =
        |length: f64| Work { count: ROUTES as u64, facts: vec![Fact::near("length", length as u64, 0.08)] };
    let ours = Contender::new("peleja", Role::Subject, move || {
        let maze = Maze::new(512, corridor);
        let (scout, trips) = (scout_on(&maze.rows(), (0, 0)).expect("a battle"), trips(&maze));
        move || {
            work(trips.iter().map(|&(from, to)| length_of_route(&scout, from, to).expect("a route")).sum())
        }
    });
    let theirs = Contender::new("pathfinding", Role::Baseline, move || {
        let maze = Maze::new(512, corridor);
        let trips = trips(&maze);
        move || work(trips.iter().map(|&(from, to)| length_by_a_star(&maze, from, to)).sum())
    });
    Row {
        name: format!("route-{corridor}"),
        unit: "route",
        meter: Meter::CpuTime,
        goal: Goal::TimesFaster { must: 3.0, aim: Some(20.0) },
        contenders: vec![ours, theirs],
    }
}

/// Compares with each length in a Moving AI `.scen` file, whose map lies beside it. Tells whether none is exceeded.
pub fn check_published(path: &Path) -> Result<bool, Box<dyn Error>> {
    let mut scout = None;
    let mut shares = Vec::new();
    for line in std::fs::read_to_string(path)?.lines().skip(1) {
        let [_, map, _, _, x, y, u, v, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("{line:?} does not have nine fields").into());
        };
        let (from, to) = ((x.parse()?, y.parse()?), (u.parse()?, v.parse()?));
        let scout = match &scout {
            Some(scout) => scout,
            None => {
                let map = std::fs::read_to_string(
                    path.with_file_name(Path::new(map).file_name().ok_or("no map")?),
                )?;
                let cell = |cell| if matches!(cell, '.' | 'G' | 'S') { '.' } else { '#' };
                let rows: Vec<String> =
                    map.lines().skip(4).map(|row| row.chars().map(cell).collect()).collect();
                &*scout.insert(scout_on(&rows, from)?)
            }
        };
        if from != to {
            shares.push(length_of_route(scout, from, to)? / length.parse::<f64>()?);
        }
    }
    let kept = shares.iter().filter(|&&share| share <= 1.000_01).count();
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    println!(
        "{kept} of {} routes are no longer than published, and they average {:.1}% of it",
        shares.len(),
        100.0 * mean
    );
    Ok(kept == shares.len())
}
