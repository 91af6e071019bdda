//! A battle. `calls.g.rs` and `players.rs` have the rest of its methods.

use peleja_shared::{self as shared, Setup, Spawn, UnitHandle, keyword, number};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};

use crate::content::Content;
use crate::orders::{Order, Unit};
use crate::rows::one;
use crate::snapshot::{Kept, Snapshot};
use crate::values::{Object, Result, decoded, encoded, exact, position, refuse_keyword};
use crate::waiting::{hearing_signals, interruptibly};

/// One battle, in turns or in real time: the content's scenario, with its own seed unless one is given.
///
/// A unit is given by its id or its name. A call that raises has changed nothing, except that a run keeps the
/// steps before one that fails.
#[pyclass(module = "peleja")]
pub struct Battle(pub shared::Battle);

#[pymethods]
impl Battle {
    #[new]
    // `peleja._keywords` cannot wrap a constructor, so this one checks its own keywords.
    #[pyo3(signature = (content, *, seed = None, **others), text_signature = "(content, *, seed=None)")]
    fn new(content: &Content, seed: Option<u64>, others: Option<&Bound<PyDict>>) -> Result<Self> {
        if let Some((keyword, _)) = others.into_iter().flatten().next() {
            refuse_keyword("Battle", &keyword.to_string(), vec!["content".into(), "seed".into()])?;
        }
        Ok(Self(shared::Battle::new(&content.0, seed.unwrap_or(content.0.engine().seed()))?))
    }

    /// A battle with no units yet, to fill with `spawn`.
    ///
    /// With `host_moves`, units stay where they are placed. If it is `endless`, nobody wins.
    #[staticmethod]
    #[pyo3(signature = (
        content, *, mode, teams, seed, max_rounds = None, max_seconds = None, host_moves = false, endless = false
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn empty(
        content: &Content,
        mode: &str,
        teams: Vec<String>,
        seed: u64,
        max_rounds: Option<u32>,
        max_seconds: Option<f64>,
        host_moves: bool,
        endless: bool,
    ) -> Result<Self> {
        let mut setup = Setup::new(keyword(mode)?, teams);
        setup = max_rounds.into_iter().fold(setup, Setup::max_rounds);
        setup = max_seconds.map(exact).transpose()?.into_iter().fold(setup, Setup::max_seconds);
        setup = if host_moves { setup.host_moves() } else { setup };
        setup = if endless { setup.endless() } else { setup };
        Ok(Self(shared::Battle::empty(&content.0, &setup, seed)?))
    }

    /// Starts over with another seed. Old unit ids are then foreign to it.
    fn reset(&mut self, seed: u64) -> Result<()> {
        Ok(self.0.reset(seed)?)
    }

    /// Plays one tick in real time, and one boundary or action in turns.
    fn step<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        hearing_signals(py, || self.0.step())??;
        self.standing(py)
    }

    /// Plays to the end, with no events and with the GIL released. Ctrl-C leaves the battle as it was.
    fn run<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        let before = self.0.engine().snapshot();
        let standing = interruptibly(py, || self.0.run()).inspect_err(|_| drop(self.0.restore(&before)))?;
        one(py, &self.0, &standing?)
    }

    /// Whether an order is legal now. A refusal is in the answer's `reason`, `status` and `text`.
    fn check<'py>(&mut self, py: Python<'py>, order: Order) -> Result<Object<'py>> {
        let verdict = self.0.check(&order.within(&self.0)?)?;
        one(py, &self.0, &verdict)
    }

    /// What an order would do: `exact`, and `units`, each with `damage`, `healing`, `death_chance` and `statuses`.
    fn preview<'py>(&mut self, py: Python<'py>, order: Order) -> Result<Object<'py>> {
        let order = order.within(&self.0)?;
        let json = py.detach(|| self.0.preview_json(&order))?;
        Ok(decoded(py, &json)?)
    }

    /// Adds a unit of the definition `unit`, perhaps with a name, base stats of its own and a loadout.
    #[pyo3(signature = (unit, team, *, at = None, name = None, stats = None, loadout = None))]
    fn spawn(
        &mut self,
        unit: &str,
        team: &str,
        at: Option<[f64; 2]>,
        name: Option<&str>,
        stats: Option<&Bound<PyMapping>>,
        loadout: Option<&Bound<PyAny>>,
    ) -> Result<UnitHandle> {
        let mut spawn = Spawn::new(unit, team).at(position(at.unwrap_or_default())?.into());
        spawn = name.into_iter().fold(spawn, Spawn::named);
        if let Some(stats) = stats {
            for (stat, value) in crate::values::named_numbers(stats)? {
                spawn = spawn.stat(&stat, value);
            }
        }
        if let Some(loadout) = loadout {
            spawn = shared::with_loadout(spawn, &encoded(loadout)?)?;
        }
        Ok(self.0.spawn(&spawn)?)
    }

    /// What a unit would take to another battle, for `spawn`. It is plain JSON, to store between battles.
    fn loadout<'py>(&self, py: Python<'py>, unit: Unit) -> Result<Object<'py>> {
        Ok(decoded(py, &self.0.loadout_json(unit.within(&self.0)?)?)?)
    }

    /// The content that the battle is playing by.
    #[getter]
    fn content(&self) -> Content {
        Content(self.0.content())
    }

    /// Goes on under other content. Statuses applied in play keep their old definitions, unless they are upgraded.
    #[pyo3(signature = (content, *, upgrade_statuses = false))]
    fn reload(&mut self, content: &Content, upgrade_statuses: bool) -> Result<()> {
        Ok(self.0.reload(&content.0, upgrade_statuses)?)
    }

    /// Where the battle stands.
    #[getter]
    fn standing<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        let standing = self.0.standing();
        one(py, &self.0, &standing)
    }

    /// The same events as JSON has them, with explanations if the detail asks for those.
    fn events_in_full<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        decoded(py, &self.0.events_json())
    }

    /// The same events as lines for a combat log.
    #[pyo3(signature = (language = "en"))]
    fn narrate(&self, language: &str) -> Result<Vec<String>> {
        Ok(self.0.narrate(language)?.lines().map(str::to_owned).collect())
    }

    /// The teams' names, as written.
    fn teams(&self) -> Vec<String> {
        self.0.engine().teams().map(|team| team.name().to_owned()).collect()
    }

    /// In turns: the living units in this round's order.
    fn initiative(&self) -> Vec<UnitHandle> {
        let mut order = Vec::new();
        self.0.initiative(&mut order);
        order
    }

    /// One unit as it is now.
    fn unit<'py>(&mut self, py: Python<'py>, unit: Unit) -> Result<Object<'py>> {
        let row = self.0.unit(unit.within(&self.0)?)?;
        one(py, &self.0, &row)
    }

    /// The id of the unit with this name.
    fn unit_named(&self, name: &str) -> Result<UnitHandle> {
        Ok(self.0.unit_named(name)?)
    }

    /// The id of the unit with this number.
    fn unit_numbered(&self, number: u32) -> Result<UnitHandle> {
        Ok(self.0.unit_numbered(number)?)
    }

    /// A unit's id in the scenario, the name that it was spawned with, or one like `wolf#3`.
    fn name_of(&self, unit: Unit) -> Result<String> {
        Ok(self.0.unit_name(unit.within(&self.0)?)?.into())
    }

    /// What to call a unit in front of people, such as `Knight` or `Imp 2`.
    fn label_of(&self, unit: Unit) -> Result<String> {
        Ok(self.0.unit_label(unit.within(&self.0)?)?.into())
    }

    /// In real time: where a unit's tactics would take it.
    fn approach<'py>(&self, py: Python<'py>, unit: Unit) -> Result<Object<'py>> {
        one(py, &self.0, &self.0.approach(unit.within(&self.0)?)?)
    }

    /// The current value of a unit's stat.
    fn stat(&self, unit: Unit, stat: &str) -> Result<f64> {
        Ok(number::to_f64(self.0.stat(unit.within(&self.0)?, stat)?))
    }

    /// The steps by which that value comes about.
    fn explain<'py>(&self, py: Python<'py>, unit: Unit, stat: &str) -> Result<Object<'py>> {
        Ok(decoded(py, &self.0.explain_json(unit.within(&self.0)?, stat)?)?)
    }

    /// Whether the tag is on a unit or on one of its active statuses.
    fn has_tag(&self, unit: Unit, tag: &str) -> Result<bool> {
        Ok(self.0.has_tag(unit.within(&self.0)?, tag)?)
    }

    /// The whole state: what `peleja run --json` prints, without `events`.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        decoded(py, &self.0.state_json())
    }

    /// A hash of the whole state in 16 hexadecimal digits, the same on every platform.
    fn checksum(&self) -> String {
        format!("{:016x}", self.0.checksum())
    }

    /// A copy of the state, to go back to.
    fn snapshot(&self) -> Snapshot {
        Snapshot(Kept::State(Box::new(self.0.engine().snapshot())))
    }

    /// Goes back to a snapshot.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        Ok(match &snapshot.0 {
            Kept::State(snapshot) => self.0.restore(snapshot),
            Kept::Save(save) => self.0.restore_save(save),
        }?)
    }

    /// The battle and its content as bytes that load on every platform.
    fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    /// A saved battle. It has unit ids of its own: find its units by name or by number.
    #[staticmethod]
    fn load(py: Python, save: &[u8]) -> Result<Self> {
        Ok(Self(py.detach(|| shared::Battle::load(save))?))
    }

    /// Loads a save under the game's present content, so that a patch reaches it. It is `load`, and then `reload`.
    #[staticmethod]
    #[pyo3(signature = (save, content, *, upgrade_statuses = false))]
    fn load_with(py: Python, save: &[u8], content: &Content, upgrade_statuses: bool) -> Result<Self> {
        Ok(Self(py.detach(|| shared::Battle::load_with(save, &content.0, upgrade_statuses))?))
    }

    /// What has been recorded so far, as a file for `peleja replay` or `from_replay`.
    fn replay(&self) -> Result<Vec<u8>> {
        Ok(self.0.replay()?)
    }

    /// The battle as a recording left it, still recording.
    #[staticmethod]
    fn from_replay(py: Python, replay: &[u8]) -> Result<Self> {
        Ok(Self(interruptibly(py, || shared::Battle::from_replay(replay))??))
    }

    /// A battle that goes on independently. The unit ids given until now work in both.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: Object) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(),)))
    }
}
