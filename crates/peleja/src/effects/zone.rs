//! `zone`. Its pulses are timers, in `rules/effects/deferral.rs`.

use super::area::AREA;
use super::*;
use crate::map::Coverage;
use crate::state::TimedEffect;

const ZONE: &[Field] = &[
    required("duration", Shape::TimeFormula, "How long it stays."),
    optional("interval", Shape::TimeFormula, "The time between its pulses.").or("1"),
];

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub area: Area,
    pub duration: Formula,
    pub interval: Formula,
}

impl Kind for Zone {
    const FIELDS: Object = Object {
        name: "zone",
        about: "An area that stays on the ground and runs its effects at intervals.",
        parts: &[COMMON, EXTENT, AREA, ZONE],
    };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(Self {
            area: compiler.area(node, context.visible, context.later().seeing(Visibility::PULSE)),
            interval: compiler
                .seconds(node, "interval", context.visible.without(Visibility::DICE), Bound::Interval)
                .unwrap_or(ONE),
            duration: compiler.seconds(node, "duration", context.visible, Bound::NotNegative)?,
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        if engine.is_cut_short(self.area.effects, scope) {
            return Ok(());
        }
        let (anchor, Coverage { at: point, radius, shape }) = engine.lay(&self.area.extent, scope)?;
        let duration = engine.compute(&self.duration, scope)?.or_never();
        if duration <= Time::ZERO {
            return Ok(());
        }
        let now = engine.world.work.now;
        let interval = engine.view().interval(&self.interval, scope)?;
        let deferred = engine.defer(&Scope { target: anchor, ..*scope }, None);
        let ends = now.saturating_add(duration);
        let duration = duration.or_minus_one();
        engine.record(|_| Record::ZoneStarted {
            deed: Deed::of(scope),
            zone: deferred.id,
            at: point,
            radius,
            shape,
            duration,
        });
        engine.add_timed_effect(TimedEffect {
            deferred,
            point,
            radius,
            shape,
            beat: now.saturating_add(interval),
            ends,
            pulse: 0,
        })
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let units = writer.reached_by(&self.area, whom);
        let every = writer.at_intervals(&self.interval);
        let lasting = match self.duration.constant() {
            Some(Number::MINUS_ONE) => phrase!(writer, "for-good"),
            _ => phrase!(writer, "for-time", time = writer.time(&self.duration)),
        };
        writer.leading(phrase!(writer, "zone", units, every, lasting), self.area.effects)
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.area.formulas().into_iter().chain([&self.duration, &self.interval]).collect()
    }

    fn inner(&self) -> EffectList {
        self.area.effects
    }

    /// It needs only a place.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}
