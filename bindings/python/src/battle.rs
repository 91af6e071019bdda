//! A battle. PyO3 wants a class's methods in one block, so this one is long.

use peleja_shared::{self as shared, Setup, Spawn, UnitHandle, keyword, number};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};

use crate::content::Content;
use crate::effect::Effect;
use crate::orders::{Order, Target, Unit, handles};
use crate::rows::{list, list_of, one};
use crate::values::{Object, Result, decoded, exact, position, refuse_keyword};
use crate::waiting::interruptibly;

/// One battle, in turns or in real time: the content's scenario, with its own seed unless one is given.
///
/// A unit is given by its id or its name. A call that raises has changed nothing, except that `run` keeps the
/// steps before one that fails.
#[pyclass(module = "peleja")]
pub struct Battle(shared::Battle);

/// A copy of a battle's state, for `Battle.restore`.
#[pyclass(module = "peleja", frozen)]
pub struct Snapshot(shared::Snapshot);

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

    /// Sets how much the battle tells of what happens. It never changes a result.
    fn set_detail(&mut self, detail: &str) -> Result<()> {
        self.0.set_detail(keyword(detail)?);
        Ok(())
    }

    /// Plays one tick in real time, and one boundary or action in turns.
    fn step<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        self.0.step()?;
        self.standing(py)
    }

    /// Plays to the end, with no events and with the GIL released. Ctrl-C leaves the battle as it was.
    fn run<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        let mut copy = self.0.clone();
        let (standing, played) = interruptibly(py, move || (copy.run(), copy))?;
        self.0 = played;
        one(py, &self.0, &standing?)
    }

    /// A unit's abilities. Each has a row with no target, which tells whether it is legal on anything, and then
    /// one for each unit of the side that it is meant for.
    fn actions<'py>(&mut self, py: Python<'py>, unit: Unit) -> Result<Vec<Object<'py>>> {
        list_of(py, &mut self.0, unit, shared::Battle::actions)
    }

    /// Whether an order is legal now. A refusal is in the answer's `reason`, `status` and `text`.
    fn check<'py>(&mut self, py: Python<'py>, order: Order) -> Result<Object<'py>> {
        let verdict = order.give(&mut self.0, shared::Battle::check)?;
        one(py, &self.0, &verdict)
    }

    /// Has a unit use an ability: now in turns, and in the next tick in real time. A refusal raises.
    fn submit(&mut self, order: Order) -> Result<()> {
        order.give(&mut self.0, shared::Battle::submit)
    }

    /// In real time: gives an order that only the next tick judges, which suits a button that is held down.
    fn queue(&mut self, order: Order) -> Result<()> {
        order.give(&mut self.0, shared::Battle::queue)
    }

    /// What an order would do: `exact`, and `units`, each with `damage`, `healing`, `death_chance` and `statuses`.
    fn preview<'py>(&mut self, py: Python<'py>, order: Order) -> Result<Object<'py>> {
        let json = order.give(&mut self.0, |battle, order| py.detach(|| battle.preview_json(order)))?;
        Ok(decoded(py, &json)?)
    }

    /// Ends the turn under way.
    fn end_turn(&mut self) -> Result<()> {
        Ok(self.0.end_turn()?)
    }

    /// Runs an effect on a unit or a place now, as a direct action of `actor`.
    fn apply(&mut self, actor: Unit, target: Target, effect: &Effect) -> Result<()> {
        Ok(self.0.apply(actor.within(&self.0)?, target.within(&self.0)?, &effect.0)?)
    }

    /// Adds a unit of the definition `unit`, perhaps with a name and base stats of its own.
    #[pyo3(signature = (unit, team, *, at = None, name = None, stats = None))]
    fn spawn(
        &mut self,
        unit: &str,
        team: &str,
        at: Option<[f64; 2]>,
        name: Option<&str>,
        stats: Option<&Bound<PyMapping>>,
    ) -> Result<UnitHandle> {
        let mut spawn = Spawn::new(unit, team).at(position(at.unwrap_or_default())?.into());
        spawn = name.into_iter().fold(spawn, Spawn::named);
        if let Some(stats) = stats {
            for (stat, value) in stats.items()?.extract::<Vec<(String, f64)>>()? {
                spawn = spawn.stat(&stat, exact(value)?);
            }
        }
        Ok(self.0.spawn(&spawn)?)
    }

    /// Takes a unit out of the battle, with no reactions. Its id goes stale.
    fn despawn(&mut self, unit: Unit) -> Result<()> {
        Ok(self.0.despawn(unit.within(&self.0)?)?)
    }

    /// Puts a unit somewhere.
    fn place(&mut self, unit: Unit, at: [f64; 2]) -> Result<()> {
        Ok(self.0.place(unit.within(&self.0)?, position(at)?)?)
    }

    /// Says that a projectile has hit a unit, by the game's own collisions. Its effects run now.
    fn report_hit(&mut self, projectile: u64, unit: Unit) -> Result<()> {
        Ok(self.0.report_hit(projectile, unit.within(&self.0)?)?)
    }

    /// Sets who decides what a unit does. In turns, the battle waits at the turn of a unit of the host's.
    fn set_control(&mut self, unit: Unit, control: &str) -> Result<()> {
        Ok(self.0.set_control(unit.within(&self.0)?, keyword(control)?)?)
    }

    /// Gives a unit its own base value of a stat.
    fn set_base_stat(&mut self, unit: Unit, stat: &str, value: f64) -> Result<()> {
        Ok(self.0.set_base_stat(unit.within(&self.0)?, stat, number::from_f64(value)?)?)
    }

    /// Stops everything that a unit has set going, which is the way past a step that it makes fail.
    fn halt(&mut self, unit: Unit) -> Result<()> {
        Ok(self.0.halt(unit.within(&self.0)?)?)
    }

    /// In turns: sets who is still to act in this round, and in what order.
    fn set_initiative(&mut self, order: Vec<Unit>) -> Result<()> {
        Ok(self.0.set_initiative(&handles(&order, &self.0)?)?)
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

    /// What happened in the last step, or in the last other call that ran rules.
    fn events<'py>(&mut self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        list(py, &mut self.0, shared::Battle::events)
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

    /// The living, the dead, and reinforcements on their way.
    fn units<'py>(&mut self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        list(py, &mut self.0, shared::Battle::units)
    }

    /// The projectiles in flight, oldest first.
    fn projectiles<'py>(&mut self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        list(py, &mut self.0, shared::Battle::projectiles)
    }

    /// The zones, oldest first.
    fn zones<'py>(&mut self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        list(py, &mut self.0, shared::Battle::zones)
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

    /// A unit's resources, health first.
    fn resources<'py>(&mut self, py: Python<'py>, unit: Unit) -> Result<Vec<Object<'py>>> {
        list_of(py, &mut self.0, unit, shared::Battle::resources)
    }

    /// A unit's status instances, oldest first, suppressed ones included.
    fn statuses<'py>(&mut self, py: Python<'py>, unit: Unit) -> Result<Vec<Object<'py>>> {
        list_of(py, &mut self.0, unit, shared::Battle::statuses)
    }

    /// A unit's abilities, with their cooldowns and charges.
    fn abilities<'py>(&mut self, py: Python<'py>, unit: Unit) -> Result<Vec<Object<'py>>> {
        list_of(py, &mut self.0, unit, shared::Battle::abilities)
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
        Snapshot(self.0.engine().snapshot())
    }

    /// Goes back to a snapshot.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        Ok(self.0.restore(&snapshot.0)?)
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

    /// Records every call that changes the battle from now on, in place of any earlier recording.
    fn start_recording(&mut self) -> Result<()> {
        Ok(self.0.start_recording()?)
    }

    /// What has been recorded so far, as a file for `peleja replay` or `from_replay`.
    fn replay(&self) -> Result<Vec<u8>> {
        Ok(self.0.replay()?)
    }

    /// The battle as a recording left it, still recording.
    #[staticmethod]
    fn from_replay(py: Python, replay: &[u8]) -> Result<Self> {
        let replay = replay.to_vec();
        Ok(Self(interruptibly(py, move || shared::Battle::from_replay(&replay))??))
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
