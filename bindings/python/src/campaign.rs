//! A party's way through a campaign's battles.

use peleja_shared::{self as shared, keyword};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::battle::Battle;
use crate::content::Content;
use crate::values::{Object, Result, decoded, refuse_keyword};
use crate::waiting::interruptibly;

/// One run through content that has `battles`, with the content's own seed unless one is given.
#[pyclass(module = "peleja")]
pub struct Campaign(shared::Campaign);

#[pymethods]
impl Campaign {
    #[new]
    // `peleja._keywords` cannot wrap a constructor, so this one checks its own keywords.
    #[pyo3(signature = (content, *, seed = None, **others), text_signature = "(content, *, seed=None)")]
    fn new(content: &Content, seed: Option<u64>, others: Option<&Bound<PyDict>>) -> Result<Self> {
        if let Some((keyword, _)) = others.into_iter().flatten().next() {
            refuse_keyword("Campaign", &keyword.to_string(), vec!["content".into(), "seed".into()])?;
        }
        Ok(Self(shared::Campaign::new(&content.0, seed.unwrap_or(content.0.engine().seed()))?))
    }

    /// Goes on from what `save` gave.
    #[staticmethod]
    fn load(content: &Content, save: &str) -> Result<Self> {
        Ok(Self(shared::Campaign::load(&content.0, save)?))
    }

    /// Where it stands, without the content or a battle that is under way.
    fn save(&self) -> String {
        self.0.save()
    }

    /// Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions.
    fn set_team_control(&mut self, team: &str, control: &str) -> Result<()> {
        Ok(self.0.set_team_control(team, keyword(control)?)?)
    }

    /// Goes on to the next thing that happens. Its `type` is `battle`, `camped`, `chose`, `waiting` or `ended`.
    fn step<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        // A searching party can take long over a decision.
        let mut copy = self.0.clone();
        let step = interruptibly(py, || copy.step_json())?;
        self.0 = copy;
        Ok(decoded(py, &step?)?)
    }

    /// A copy of the battle that the last step gave. At any other time it is the party alone, to read.
    fn battle(&self) -> Result<Battle> {
        Ok(Battle(self.0.battle()?))
    }

    /// Takes the party out of the battle that was due, once that is over.
    fn finish_battle(&mut self, battle: &Battle) -> Result<()> {
        Ok(self.0.finish_battle(&battle.0)?)
    }

    /// Takes the option at this place in the decision that the campaign is waiting for.
    fn decide(&mut self, option: u32) -> Result<()> {
        Ok(self.0.decide(option)?)
    }

    /// The place of the option that this player would take.
    #[pyo3(signature = (player = "search"))]
    fn suggest(&self, py: Python, player: &str) -> Result<u32> {
        let player = keyword(player)?;
        Ok(interruptibly(py, || self.0.suggest(player))??)
    }

    /// `battles_won`, `won`, `lost`, the open `decision` if any, and the `party`, each with `name` and `alive`.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        decoded(py, &self.0.state_json())
    }
}
