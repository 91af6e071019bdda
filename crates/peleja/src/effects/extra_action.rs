//! `extra_action`. What it gives is up to the clock.

use super::*;

const EXTRA_ACTION: &[Field] = &[
    optional("main", Shape::Formula, "Main actions to give; 1 if neither kind is given."),
    optional("utility", Shape::Formula, "Utility actions to give.").or("0"),
];

#[derive(Clone, Debug)]
pub(crate) struct ExtraAction {
    pub main: Formula,
    pub utility: Formula,
}

impl Kind for ExtraAction {
    const FIELDS: Object = Object {
        name: "extra_action",
        about: "Gives more actions in turns, and ends cooldowns in real time.",
        parts: &[COMMON, EXTRA_ACTION],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let [main, utility] =
            ["main", "utility"].map(|key| compiler.bounded(node, key, context.visible, Bound::Count));
        let main = main.unwrap_or(if utility.is_some() { Formula::ZERO } else { ONE });
        Some(Self { main, utility: utility.unwrap_or(Formula::ZERO) })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let main = engine.compute(&self.main, scope)?.count();
        let utility = engine.compute(&self.utility, scope)?.count();
        if main.max(utility) > limits::COUNT {
            return Err(Limit::Actions.into());
        }
        C::grant_actions(engine, scope.target, Actions { main: main as u16, utility: utility as u16 });
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let kinds = [("extra-main", &self.main), ("extra-utility", &self.utility)];
        let actions = kinds.map(|(message, count)| Some(writer.counted(message, nonzero(count)?)));
        let actions = writer.all_of(actions.into_iter().flatten());
        Clause::simple(phrase!(writer, "grants-actions", actions, to = writer.toward("to", whom)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        vec![&self.main, &self.utility]
    }
}
