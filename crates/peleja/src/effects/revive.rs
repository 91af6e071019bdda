//! `revive`.

use super::*;
use crate::state::Life;

const REVIVE: &[Field] =
    &[optional("health", Shape::Formula, "The health that it comes back with; all if absent.")];

#[derive(Clone, Debug)]
pub(crate) struct Revive {
    /// `None` is all of it.
    pub health: Option<Formula>,
}

impl Kind for Revive {
    const FIELDS: Object =
        Object { name: "revive", about: "Brings back a dead unit.", parts: &[COMMON, REVIVE] };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(Self { health: compiler.formula(node, "health", context.visible) })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let health = engine.compute_optional(&self.health, scope)?;
        engine.revive(health, scope)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let whom = whom.name.clone();
        Clause::simple(match &self.health {
            None => phrase!(writer, "revives-fully", whom),
            Some(health) => {
                phrase!(writer, "revives", whom, amount = writer.value(health), figure = is_figure(health))
            }
        })
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.health.iter().collect()
    }

    fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        Some(scope.target.is_somebody() && engine.world.state.units[scope.target].life == Life::Dead)
    }
}
