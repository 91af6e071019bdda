//! `projectile`. How one flies is up to the clock.

use super::*;

const PROJECTILE: &[Field] = &[
    optional("motion", IS_LINEAR.shape(), "Whether it follows its target or flies straight.")
        .or("\"homing\""),
    optional("speed", Shape::Formula, "The distance that it flies in a second. Real time needs it."),
    optional("collision", COLLISION.shape(), "What a linear one does to enemies on its way.").or("\"none\""),
    optional("radius", Shape::Formula, "A linear one's own radius.").or("0"),
    optional("distance", Shape::Formula, "How far a linear one flies; to the point aimed at if absent."),
    AT,
    WHERE,
    INNER,
];

keywords! {
    IS_LINEAR: bool { "homing" => false, "linear" => true }
    COLLISION: Motion { "none" => Motion::Lobbed, "first" => Motion::FirstHit, "pierce" => Motion::Pierce }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Homing,
    /// Linear, with each `collision`.
    Lobbed,
    FirstHit,
    Pierce,
}

#[derive(Clone, Debug)]
pub(crate) struct Projectile {
    pub motion: Motion,
    pub speed: Formula,
    pub radius: Formula,
    pub distance: Option<Formula>,
    /// `where`.
    pub filter: Option<Formula>,
    pub effects: EffectList,
}

impl Kind for Projectile {
    const FIELDS: Object = Object {
        name: "projectile",
        about: "Launches something that runs effects when it hits.",
        parts: &[COMMON, PROJECTILE],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let is_linear = IS_LINEAR.of(node, "motion").unwrap_or(node.has("motion"));
        if !is_linear {
            let reason = |field: &str| message!("only_for_linear", field);
            compiler.forbid(node, &["collision", "radius", "distance"], reason);
        }
        Some(Self {
            motion: if is_linear {
                COLLISION.of(node, "collision").unwrap_or(Motion::Lobbed)
            } else {
                Motion::Homing
            },
            speed: compiler.measure(node, "speed", context.visible, Bound::Positive),
            radius: compiler
                .bounded(node, "radius", context.visible, Bound::NotNegative)
                .unwrap_or(Formula::ZERO),
            distance: compiler.bounded(node, "distance", context.visible, Bound::NotNegative),
            filter: compiler.formula(node, "where", context.picking()),
            effects: compiler.effects(node, "effects", Context { has_center: true, ..context.later() }),
        })
    }

    #[inline(always)]
    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        if engine.is_cut_short(self.effects, scope) { Ok(()) } else { C::launch(engine, self, scope) }
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let motion = match self.motion {
            _ if !writer.has_positions() => "instant",
            Motion::Homing => "homing",
            Motion::Lobbed => "lobbed",
            Motion::FirstHit => "first",
            Motion::Pierce => "pierce",
        };
        let flight = [
            writer.is_timed_in_seconds().then(|| phrase!(writer, "speed", speed = writer.value(&self.speed))),
            nonzero(&self.radius).map(|radius| phrase!(writer, "radius", radius = writer.value(radius))),
            self.distance.as_ref().map(|range| phrase!(writer, "range", range = writer.value(range))),
        ];
        let notes = flight
            .into_iter()
            .filter(|_| writer.has_positions())
            .chain([writer.filter(self.filter.as_ref())]);
        let lead = phrase!(writer, "projectile", motion, at = writer.toward("at", whom));
        let reached = if motion == "lobbed" { Party::Impact } else { Party::Target };
        Clause::compound(format!(
            "{}: {}",
            writer.noted(lead, notes),
            writer.on(reached).effects(self.effects).text
        ))
    }

    fn formulas(&self) -> Vec<&Formula> {
        [&self.distance, &self.filter].into_iter().flatten().chain([&self.speed, &self.radius]).collect()
    }

    fn inner(&self) -> EffectList {
        self.effects
    }

    fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        let follows_a_unit = self.motion == Motion::Homing && scope.target.is_somebody();
        let is_there = || {
            engine.world.state.is_alive(scope.target)
                && !engine.view().is_hidden_from(scope.actor, scope.target)
        };
        Some(!follows_a_unit || is_there())
    }
}
