//! `modify_turn`. What it does is up to the clock.

use super::*;
use crate::rules::TurnChange;

keywords! {
    HOW: TurnChange {
        "delay" => TurnChange::Delay, "hasten" => TurnChange::Hasten, "skip" => TurnChange::Skip, "grant" => TurnChange::Grant,
    }
}

const MODIFY_TURN: &[Field] = &[
    required(
        "how",
        HOW.shape(),
        "Whether its next turn comes later, sooner or not at all, or it gets another.",
    ),
    optional(
        "count",
        Shape::Formula,
        "The places to move it (in real time, seconds), all the way if absent; or the turns, 1 if absent.",
    ),
];

#[derive(Clone, Debug)]
pub(crate) struct ModifyTurn {
    how: TurnChange,
    count: Option<Formula>,
}

impl Kind for ModifyTurn {
    const FIELDS: Object = Object {
        name: "modify_turn",
        about: "Delays, hastens, skips or grants turns.",
        parts: &[COMMON, MODIFY_TURN],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let count = compiler.bounded(node, "count", context.visible, Bound::Count);
        Some(Self { how: HOW.of(node, "how")?, count })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let how = self.how;
        let usual = if matches!(how, TurnChange::Delay | TurnChange::Hasten) { u32::MAX } else { 1 };
        let count = engine.compute_optional(&self.count, scope)?.map_or(usual, Number::count);
        if count > 0 {
            C::change_turn(engine, scope.target, how, count)?;
            engine.record(|_| Record::TurnChanged { deed: Deed::of(scope), how });
        }
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let whom = whom.name.clone();
        let turns = writer.counted("turn-count", self.count.as_ref().unwrap_or(&ONE));
        let places = match &self.count {
            None => phrase!(writer, "all-the-way"),
            Some(count) if writer.has_turns() => writer.counted("by-places", count),
            Some(count) => phrase!(writer, "by-time", time = writer.time(count)),
        };
        Clause::simple(match self.how {
            TurnChange::Delay => phrase!(writer, "delays-turn", whom, places),
            TurnChange::Hasten => phrase!(writer, "hastens-turn", whom, places),
            TurnChange::Skip => phrase!(writer, "skips-turns", whom, turns),
            TurnChange::Grant => phrase!(writer, "grants-turns", whom, turns),
        })
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.count.iter().collect()
    }
}
