//! The native core of `peleja.env`. A batch has many episodes, and each of the other environments has one.

mod actions;
mod cast;
mod columns;
mod episode;
mod game;
mod observing;
mod pacing;
mod slots;

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use peleja_shared::{Error, ErrorKind};
use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;

use crate::battle::Battle;
use crate::content::Content;
use crate::values::Result;
use crate::waiting::interruptibly;
use episode::Episode;
use game::{Game, Options};

const MOST_EPISODES: usize = 100_000;
/// Episodes times their actions and columns.
const MOST_IN_A_FRAME: usize = 500_000_000;
const LEFT_OUT: &std::ffi::CStr =
    c"a unit or a choice has no place among the columns and the actions: give the environment more `newcomers`";

/// For each episode: what its agent sees, its mask, every agent's reward, its ending or 0, and its agent.
type Frame<'py> = (
    Bound<'py, PyArray2<f32>>,
    Bound<'py, PyArray2<i8>>,
    Bound<'py, PyArray2<f32>>,
    Bound<'py, PyArray1<u8>>,
    Bound<'py, PyArray1<usize>>,
);

#[pyclass(module = "peleja._native")]
pub struct Episodes {
    game: Game,
    episodes: Vec<Episode>,
    /// False until a reset, and after a call that stopped halfway.
    is_ready: bool,
    has_warned: bool,
}

impl Episodes {
    /// Changes each episode with the GIL released, and writes its part of the frame while it is in the cache.
    fn play<'py>(
        &mut self,
        py: Python<'py>,
        change: impl Fn(&Game, usize, &mut Episode) -> std::result::Result<(), peleja::Error> + Sync,
    ) -> Result<Frame<'py>> {
        let Self { game, episodes, .. } = self;
        let count = episodes.len();
        let (columns, actions, agents) = (game.columns.len, game.actions.len, game.agents.len());
        self.is_ready = false;
        let played = interruptibly(py, || {
            let (mut values, mut masks) = (vec![0.0; count * columns], vec![0; count * actions]);
            let mut rewards = Vec::with_capacity(count * agents);
            let mut leaves_out = false;
            for (place, episode) in episodes.iter_mut().enumerate() {
                change(game, place, episode).map_err(|error| with_seed(error, episode.battle.seed()))?;
                episode.observe(game, episode.agent, &mut values[place * columns..][..columns]);
                episode.write_mask(&mut masks[place * actions..][..actions]);
                rewards.extend((0..agents).map(|agent| episode.reward(game, agent)));
                leaves_out |= episode.leaves_something_out();
            }
            Ok::<_, Error>((values, masks, rewards, leaves_out))
        });
        let (values, masks, rewards, leaves_out) = played??;
        self.is_ready = true;
        if leaves_out && !std::mem::replace(&mut self.has_warned, true) {
            PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), LEFT_OUT, 1)?;
        }
        Ok((
            values.into_pyarray(py).reshape([count, columns])?,
            masks.into_pyarray(py).reshape([count, actions])?,
            rewards.into_pyarray(py).reshape([count, agents])?,
            PyArray1::from_iter(py, episodes.iter().map(|it| it.ending().map_or(0, |ending| ending as u8))),
            PyArray1::from_iter(py, episodes.iter().map(|episode| episode.agent)),
        ))
    }

    fn require_one_each(&self, what: &str, given: usize) -> Result<()> {
        match self.episodes.len() {
            count if count == given => Ok(()),
            count => Err(Error::invalid(format!("there are {count} battles and {given} {what}")).into()),
        }
    }

    fn episode(&self, place: usize) -> Result<&Episode> {
        let missing = || Error::invalid(format!("there is no battle {place} among {}", self.episodes.len()));
        Ok(self.episodes.get(place).ok_or_else(missing)?)
    }
}

fn with_seed(error: peleja::Error, seed: u64) -> Error {
    let mut error = Error::from(error);
    error.message += &format!(" (in the battle with the seed {seed})");
    error
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        py: Python,
        content: &Content,
        count: usize,
        teams: Option<Vec<String>>,
        players: Vec<(Option<String>, String)>,
        options: Options,
    ) -> Result<Self> {
        Ok(py.detach(|| {
            let game = Game::new(content.0.engine(), teams, &players, options)?;
            let most = MOST_EPISODES.min(MOST_IN_A_FRAME / (game.columns.len + game.actions.len));
            if !(1..=most).contains(&count) {
                return Err(Error::invalid(format!("a batch of this scenario has from 1 to {most} battles")));
            }
            let episodes = vec![Episode::new(&game); count];
            Ok(Self { game, episodes, is_ready: false, has_warned: false })
        })?)
    }

    /// The team of each agent.
    fn teams(&self) -> Vec<&str> {
        self.game.agents.iter().map(|&team| &*self.game.cast.teams[team]).collect()
    }

    /// How many columns and how many actions there are.
    fn sizes(&self) -> (usize, usize) {
        (self.game.columns.len, self.game.actions.len)
    }

    fn columns(&self) -> Vec<String> {
        let Game { columns, battle, cast, slots, .. } = &self.game;
        columns.names(battle, cast, slots)
    }

    fn action_names(&self) -> Vec<String> {
        let Game { actions, battle, cast, slots, .. } = &self.game;
        actions.names(battle, cast, slots)
    }

    /// An episode that is given no seed gets the one that follows from its last.
    fn reset<'py>(&mut self, py: Python<'py>, seeds: Vec<Option<u64>>) -> Result<Frame<'py>> {
        self.require_one_each("seeds", seeds.len())?;
        self.play(py, |game, place, episode| episode.start(game, seeds[place].unwrap_or(episode.next_seed())))
    }

    /// An episode that has ended starts again, whatever its action.
    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<i64>) -> Result<Frame<'py>> {
        if !self.is_ready {
            return Err(Error::new(ErrorKind::NotNow, "the environment needs a reset").into());
        }
        let actions = actions.as_array().to_vec();
        self.require_one_each("actions", actions.len())?;
        let count = self.game.actions.len as i64;
        if let Some(action) = actions.iter().find(|action| !(0..count).contains(action)) {
            return Err(
                Error::invalid(format!("there is no action {action}: the last is {}", count - 1)).into()
            );
        }
        self.play(py, |game, place, episode| match episode.ending() {
            Some(_) => episode.start(game, episode.next_seed()),
            None => episode.act(game, actions[place] as usize),
        })
    }

    fn observe<'py>(&self, py: Python<'py>, place: usize, agent: usize) -> Result<Bound<'py, PyArray1<f32>>> {
        if agent >= self.game.agents.len() {
            return Err(Error::invalid(format!("there is no agent {agent}")).into());
        }
        let mut values = vec![0.0; self.game.columns.len];
        self.episode(place)?.observe(&self.game, agent, &mut values);
        Ok(values.into_pyarray(py))
    }

    /// A copy, which has events from here on.
    fn battle(&self, place: usize) -> Result<Battle> {
        let mut battle = self.episode(place)?.battle.clone();
        battle.set_detail(peleja::Detail::Events);
        Ok(Battle(battle.into()))
    }
}
