//! What happens as one or two values change.

use std::collections::BTreeSet;

use peleja::Content;
use serde::Serialize;

use crate::axis::{Span, Values, changed};
use crate::error::chosen_team;
use crate::scale::{ONE, round_step};
use crate::wording::wording;
use crate::{Axis, Error, Failures, Lab, Lineup, Plan, Players, Simulation, Tally, Value};

const MOST_CELLS: usize = 10_000;
/// For a range with no step.
const USUAL_STEPS: i128 = 10;

/// Every combination of the values of one or two axes.
///
/// [`Lab::sweep`] plays it. To play it elsewhere, simulate each [`Self::content`] with a brief plan, and give
/// the results to [`Self::report`].
#[derive(Clone, Debug)]
pub struct Grid {
    content: Content,
    axes: Vec<SweptAxis>,
    team: String,
    /// Those of all the cells, since a value may add one.
    teams: BTreeSet<String>,
}

/// An axis with its values written out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SweptAxis {
    /// What is changed.
    pub path: String,
    /// What it is changed to.
    pub values: Vec<Value>,
    /// The text of each value.
    pub labels: Vec<String>,
}

/// A simulation for each cell of a [`Grid`], all on the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    /// The team to show where there is room for only one.
    pub team: String,
    /// Who played each team.
    pub players: Lineup,
    /// One or two.
    pub axes: Vec<SweptAxis>,
    /// With the last axis changing fastest.
    pub cells: Vec<Cell>,
    /// Whether it was stopped, and so lacks its last cells or some runs.
    pub interrupted: bool,
    /// Of all the cells.
    #[serde(flatten)]
    pub failures: Failures,
}

/// One combination of values, and what it came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// One for each axis.
    pub values: Vec<Value>,
    /// Outcomes and lengths.
    #[serde(flatten)]
    pub simulation: Simulation,
}

impl Grid {
    /// `team` is for [`Sweep::team`], and is the first team if it is `None`.
    ///
    /// # Errors
    /// Unless there are one or two different paths and at most 10,000 cells, each a scenario that loads and ends.
    pub fn new(content: &Content, axes: &[Axis], team: Option<&str>) -> Result<Self, Error> {
        match axes {
            [one, other] if one.path == other.path => {
                return Err(Error::Invalid(wording!("same-axis", path = one.path)));
            }
            [_] | [_, _] => {}
            _ => return Err(Error::Invalid(wording!("axes", axes = axes.len()))),
        }
        let axes = axes.iter().map(written_out).collect::<Result<_, _>>()?;
        let team = chosen_team(content, team)?;
        let mut grid = Self { content: content.clone(), axes, team, teams: BTreeSet::new() };
        if grid.cells() > MOST_CELLS {
            return Err(too_many(grid.cells()));
        }
        // A value that cannot be used is better known now than after the others have been played.
        for cell in 0..grid.cells() {
            let blank = Tally::blank(&grid.content(cell)?, Plan::new(1), &Players::default())?;
            grid.teams.extend(blank.frame.teams);
        }
        Ok(grid)
    }

    /// How many combinations there are.
    pub fn cells(&self) -> usize {
        self.axes.iter().map(|axis| axis.values.len()).product()
    }

    /// The content of a cell, from 0. It has only the definitions that its scenario can reach.
    ///
    /// # Errors
    /// If there is no such cell.
    pub fn content(&self, cell: usize) -> Result<Content, Error> {
        if cell >= self.cells() {
            return Err(Error::Invalid(wording!("no-cell", cell, cells = self.cells())));
        }
        changed(&self.content, &self.overrides(cell))
    }

    /// Joins the simulations of the cells, given in order. With too few, the sweep is `interrupted`.
    pub fn report(&self, simulations: impl IntoIterator<Item = Simulation>) -> Sweep {
        let mut cells = Vec::new();
        let mut failures = Failures::default();
        for (cell, simulation) in (0..self.cells()).zip(simulations) {
            failures.add(&simulation.failures, &self.overrides(cell));
            cells.push(Cell { values: self.values(cell).cloned().collect(), simulation });
        }
        let interrupted = cells.len() < self.cells() || cells.iter().any(|cell| cell.simulation.interrupted);
        let players = cells.iter().flat_map(|cell| cell.simulation.players.clone()).collect();
        Sweep { team: self.team.clone(), players, axes: self.axes.clone(), cells, interrupted, failures }
    }

    fn values(&self, cell: usize) -> impl Iterator<Item = &Value> {
        let mut stride = self.cells();
        self.axes.iter().map(move |axis| {
            stride /= axis.values.len();
            &axis.values[cell / stride % axis.values.len()]
        })
    }

    fn overrides(&self, cell: usize) -> Vec<(String, String)> {
        let pairs = self.axes.iter().zip(self.values(cell));
        pairs.map(|(axis, value)| (axis.path.clone(), value.text().to_owned())).collect()
    }
}

fn too_many(cells: impl std::fmt::Display) -> Error {
    Error::Invalid(wording!("too-many-values", cells))
}

fn written_out(axis: &Axis) -> Result<SweptAxis, Error> {
    let values = match &axis.values {
        Values::List(values) => values.clone(),
        Values::Span(span) => steps_of(span)?,
    };
    let labels = values.iter().map(|value| value.text().to_owned()).collect();
    Ok(SweptAxis { path: axis.path.clone(), values, labels })
}

fn steps_of(span: &Span) -> Result<Vec<Value>, Error> {
    let is_whole = span.from % ONE == 0 && span.to % ONE == 0 && span.width() > ONE;
    let step = span
        .step
        .unwrap_or_else(|| round_step((span.width() / USUAL_STEPS).max(if is_whole { ONE } else { 1 })));
    let steps = span.width() / step;
    if steps >= MOST_CELLS as i128 {
        return Err(too_many(steps + 1));
    }
    let mut numbers: Vec<_> = (0..=steps).map(|taken| span.after(taken, step)).collect();
    if span.step.is_none() && numbers.last() != Some(&span.to) {
        numbers.push(span.to);
    }
    Ok(numbers.into_iter().map(|number| span.value(number)).collect())
}

impl Lab {
    /// Simulates each cell of the grid by the plan, briefly.
    ///
    /// # Errors
    /// If the plan has no runs or an impossible precision.
    pub fn sweep(&self, grid: &Grid, plan: Plan) -> Result<Sweep, Error> {
        self.players.check_among(&grid.teams.iter().map(String::as_str).collect::<Vec<_>>())?;
        let plan = self.fitted(plan, &grid.content(grid.cells() / 2)?, grid.cells() as u64);
        let mut simulations = Vec::new();
        for cell in (0..grid.cells()).take_while(|_| !self.monitor.is_stopped()) {
            let later = (grid.cells() - cell - 1) as u64;
            simulations.push(self.simulate_before(&grid.content(cell)?, plan.brief(true), later)?);
        }
        simulations.retain(|simulation| simulation.runs > 0);
        Ok(grid.report(simulations))
    }
}
