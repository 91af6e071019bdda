//! Interleaved rounds.

use std::num::NonZeroUsize;
use std::time::Instant;

use cpu_time::ProcessTime;

use super::row::Run;
use super::{Goal, Meter, Role, Row, Work, heap};

/// What one contender measured.
pub struct Figure {
    pub name: &'static str,
    pub role: Role,
    /// The cost of one of the row's unit, in each round.
    pub rounds: Vec<f64>,
    /// What it did in the last round.
    pub work: Work,
}

impl Figure {
    pub fn median(&self) -> f64 {
        let mut sorted = self.rounds.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
    }
}

pub struct RowResult {
    pub name: String,
    pub unit: &'static str,
    pub meter: Meter,
    pub goal: Goal,
    pub figures: Vec<Figure>,
    /// Empty if all contenders did the same work in every round.
    pub mismatches: Vec<String>,
}

impl RowResult {
    pub fn best(&self, role: Role) -> Option<&Figure> {
        let figures = self.figures.iter().filter(|figure| figure.role == role);
        figures.min_by(|a, b| a.median().total_cmp(&b.median()))
    }

    /// The number that the goal speaks of, if the contenders that it needs were run.
    pub fn score(&self) -> Option<f64> {
        let cost = |role| self.best(role).map(Figure::median);
        match self.goal {
            Goal::TimesFaster { .. } => Some(cost(Role::Baseline)? / cost(Role::Subject)?),
            Goal::TimesCost { .. } => Some(cost(Role::Subject)? / cost(Role::Baseline)?),
            Goal::Cost { .. } => cost(Role::Subject),
        }
    }
}

/// Runs every contender once in each round, so that a slow spell of the machine falls on all alike.
pub fn measure(row: Row, rounds: NonZeroUsize) -> RowResult {
    let Row { name, unit, meter, goal, contenders } = row;
    // Sizes do not vary from round to round.
    let rounds = if meter == Meter::PeakHeap { 1 } else { rounds.get() };
    let (mut figures, mut runs, mut mismatches) = (Vec::new(), Vec::new(), Vec::new());
    for contender in contenders {
        let work = Work { count: 0, facts: Vec::new() };
        figures.push(Figure { name: contender.name, role: contender.role, rounds: Vec::new(), work });
        runs.push((contender.load)());
    }
    for round in 0..rounds {
        for turn in 0..runs.len() {
            let index = (round + turn) % runs.len();
            let (work, cost) = read_meter(meter, &mut runs[index]);
            figures[index].rounds.push(cost / work.count as f64);
            figures[index].work = work;
        }
        if mismatches.is_empty() {
            mismatches = find_mismatches(&figures);
        }
    }
    RowResult { name, unit, meter, goal, figures, mismatches }
}

fn read_meter(meter: Meter, run: &mut Run) -> (Work, f64) {
    match meter {
        Meter::CpuTime => {
            let start = ProcessTime::now();
            (run(), start.elapsed().as_nanos() as f64)
        }
        Meter::WallTime => {
            let start = Instant::now();
            (run(), start.elapsed().as_nanos() as f64)
        }
        Meter::PeakHeap => {
            let (work, bytes) = heap::peak_during(run);
            (work, bytes as f64)
        }
    }
}

fn find_mismatches(figures: &[Figure]) -> Vec<String> {
    let mut mismatches = Vec::new();
    for (index, figure) in figures.iter().enumerate() {
        if figure.work.count == 0 {
            mismatches.push(format!("{} did no work", figure.name));
        }
        for other in &figures[index + 1..] {
            for difference in figure.work.differences(&other.work) {
                mismatches.push(format!("{} and {} differ: {difference}", figure.name, other.name));
            }
        }
    }
    mismatches
}
