//! `delay`. Its end is a timer, in `rules/effects/deferral.rs`.

use super::*;
use crate::state::TimedEffect;

const DELAY: &[Field] = &[required("seconds", Shape::TimeFormula, "How long it waits."), AT, INNER];

#[derive(Clone, Debug)]
pub(crate) struct Delay {
    pub seconds: Formula,
    pub effects: EffectList,
}

impl Kind for Delay {
    const FIELDS: Object = Object { name: "delay", about: "Runs effects later.", parts: &[COMMON, DELAY] };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let seconds = compiler.seconds(node, "seconds", context.visible, Bound::NotNegative);
        let effects = compiler.effects(node, "effects", context.later());
        Some(Self { seconds: seconds?, effects })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        if engine.is_cut_short(self.effects, scope) {
            return Ok(());
        }
        let seconds = engine.compute(&self.seconds, scope)?;
        let due = engine.world.work.now.saturating_add(seconds.max(Time::ZERO));
        let deferred = engine.defer(scope, scope.center);
        engine.add_timed_effect(TimedEffect {
            deferred,
            point: scope.point,
            beat: due,
            ends: due,
            ..TimedEffect::default()
        })
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let lead = phrase!(writer, "delay", time = writer.time(&self.seconds));
        match whom.implied {
            true => Clause::compound(format!("{lead}, {}", writer.effects(self.effects).text)),
            false => writer.leading(lead + "," + &writer.toward("on", whom), self.effects),
        }
    }

    fn formulas(&self) -> Vec<&Formula> {
        vec![&self.seconds]
    }

    fn inner(&self) -> EffectList {
        self.effects
    }

    /// It leaves that to the effects inside it.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}
