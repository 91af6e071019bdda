//! The balance lab, under `peleja.simulate` and `peleja.sweep`. Reports go to Python as the command line's JSON.

use peleja_lab::{self as lab, Failing};
use peleja_shared::{Control, Error, message_language};
use pyo3::prelude::*;

use crate::content::Content;
use crate::values::{Result, internal};
use crate::waiting::{ask, in_the_background};

/// A `peleja._plan.Plan`.
#[derive(FromPyObject)]
pub struct Plan {
    runs: u64,
    seed: Option<u64>,
    precision: Option<f64>,
    brief: bool,
    players: Vec<(Option<String>, String)>,
}

/// Such as `random` or `search:100`.
pub fn player_named(name: &str) -> peleja_shared::Result<Control> {
    Control::player(name).map_err(|error| Error::invalid(error.text(message_language())))
}

impl Plan {
    fn players(&self) -> Result<lab::Players> {
        self.players.iter().try_fold(lab::Players::default(), |players, (team, player)| {
            let player = player_named(player)?;
            Ok(match team {
                Some(team) => players.team(team, player),
                None => players.everyone(player),
            })
        })
    }
}

impl From<&Plan> for lab::Plan {
    fn from(given: &Plan) -> Self {
        let plan = Self::new(given.runs).brief(given.brief);
        let plan = given.seed.map_or(plan, |seed| plan.seed(seed));
        given.precision.map_or(plan, |margin| plan.precision(margin))
    }
}

/// As many of the plan's runs as suit the cost of its players, for each of so many figures.
#[pyfunction]
pub fn affordable_runs(py: Python, content: &Content, plan: Plan, figures: u64) -> Result<u64> {
    let content = content.0.engine().clone();
    ask(py, 1, plan.players()?, move |lab| Ok(lab.affordable_runs(&content, plan.runs, figures)))
}

#[pyfunction]
pub fn simulate(py: Python, content: &Content, plan: Plan, threads: usize) -> Result<String> {
    let content = content.0.engine().clone();
    let simulation = ask(py, threads, plan.players()?, move |lab| lab.simulate(&content, (&plan).into()))?;
    json(simulation)
}

fn json(mut answer: impl Failing + serde::Serialize) -> Result<String> {
    answer.word_failures_in(message_language());
    Ok(serde_json::to_string(&answer).map_err(internal)?)
}

#[pyclass(module = "peleja._native")]
pub struct Tally(lab::Tally);

impl Tally {
    fn simulation(&self, plan: &Plan) -> lab::Simulation {
        let mut simulation = self.0.report();
        simulation.precision = plan.precision;
        simulation
    }
}

#[pymethods]
impl Tally {
    #[new]
    fn new(py: Python, content: &Content, plan: Plan, start: u64, stop: u64, threads: usize) -> Result<Self> {
        let content = content.0.engine().clone();
        ask(py, threads, plan.players()?, move |lab| lab.tally(&content, (&plan).into(), start..stop))
            .map(Self)
    }

    fn pack(&self) -> Result<Vec<u8>> {
        Ok(postcard::to_allocvec(&self.0).map_err(internal)?)
    }

    fn merge(&mut self, packed: &[u8]) -> Result<()> {
        Ok(self.0.merge(postcard::from_bytes(packed).map_err(internal)?)?)
    }

    fn next_runs(&self, plan: Plan) -> Result<(u64, u64)> {
        let next = self.0.next_runs((&plan).into())?;
        Ok((next.start, next.end))
    }

    fn report(&self, plan: Plan) -> Result<String> {
        json(self.simulation(&plan))
    }
}

#[pyclass(module = "peleja._native", frozen)]
pub struct Grid(lab::Grid);

#[pymethods]
impl Grid {
    #[new]
    fn new(py: Python, content: &Content, axes: Vec<(String, String)>) -> Result<Self> {
        let read = |(path, values): &(String, String)| {
            let axis = format!("{path}={values}").parse::<lab::Axis>();
            axis.map_err(|error| Error::invalid(format!("{path}: {}", error.text(message_language()))))
        };
        let axes = axes.iter().map(read).collect::<peleja_shared::Result<Vec<lab::Axis>>>()?;
        let content = content.0.engine().clone();
        Ok(Self(in_the_background(py, move || lab::Grid::new(&content, &axes, None))??))
    }

    fn cells(&self) -> usize {
        self.0.cells()
    }

    fn content(&self, py: Python, cell: usize) -> Result<Content> {
        Ok(Content(py.detach(|| self.0.content(cell))?.into()))
    }

    fn sweep(&self, py: Python, plan: Plan, threads: usize) -> Result<String> {
        let grid = self.0.clone();
        let sweep = ask(py, threads, plan.players()?, move |lab| lab.sweep(&grid, (&plan).into()))?;
        json(sweep)
    }

    fn report(&self, tallies: Vec<PyRef<Tally>>, plan: Plan) -> Result<String> {
        let sweep = self.0.report(tallies.iter().map(|tally| tally.simulation(&plan)));
        json(sweep)
    }
}
