//! `projectile`. How one flies is up to the clock.

use super::*;
use crate::angle::FULL_TURN;

const PROJECTILE: &[Field] = &[
    optional("motion", IS_LINEAR.shape(), "Whether it follows its target or flies straight.")
        .or("\"homing\""),
    optional("speed", Shape::Formula, "The distance that it flies in a second. Real time needs it."),
    optional("collision", COLLISION.shape(), "What a linear one does to enemies on its way.").or("\"none\""),
    optional("radius", Shape::Formula, "A linear one's own radius.").or("0"),
    optional("distance", Shape::Formula, "How far a linear one flies; to the point aimed at if absent."),
    optional("count", Shape::Formula, "How many are launched.").or("1"),
    optional("angle", Shape::Formula, "The degrees by which a linear one is turned from its aim.").or("0"),
    optional("spread", Shape::Formula, "The degrees over which linear ones are fanned out.").or("0"),
    optional("ignores_walls", Shape::Flag, "On a map, what blocks flying does not stop it.").or("false"),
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
    pub ignores_walls: bool,
    /// `None` is a single one that flies as it is aimed.
    pub volley: Option<Box<Volley>>,
    /// `where`.
    pub filter: Option<Formula>,
    pub effects: EffectList,
}

#[derive(Clone, Debug)]
pub(crate) struct Volley {
    count: Option<Formula>,
    angle: Option<Formula>,
    spread: Option<Formula>,
}

impl Projectile {
    #[inline(never)]
    fn launch_volley<C: Clock, S: Space>(
        &self,
        volley: &Volley,
        engine: &mut Engine<C, S>,
        scope: &Scope,
    ) -> Fallible {
        let count = engine.compute_optional(&volley.count, scope)?.map_or(1, Number::whole);
        let count = count.clamp(0, crate::limits::COUNT.into());
        let spread = engine.compute_optional(&volley.spread, scope)?.unwrap_or_default();
        let spread = spread.clamp(Number::ZERO, FULL_TURN).0;
        let from = engine.world.state.positions[scope.actor];
        let mut aim = engine.place_of_target(scope);
        if aim == from && self.distance.is_some() {
            aim = from.offset(Number::ONE.0, 0);
        }
        for place in 0..count {
            engine.spend(1)?;
            // The two ends of a full turn are one bearing, so a ring starts from the aim and has one gap more.
            let fanned = match spread == FULL_TURN.0 {
                true => spread * place / count,
                false => spread * (2 * place + 1 - count) / (2 * (count - 1).max(1)),
            };
            let rolls = engine.world.work.rolls.len();
            let angle = engine.compute_optional(&volley.angle, scope)?.unwrap_or_default();
            engine.world.work.rolls.truncate(rolls);
            let angle = Number(angle.0 % FULL_TURN.0 + fanned);
            let mut scope = *scope;
            if angle != Number::ZERO && engine.world.state.space.has_distances {
                scope.target = Who::NOBODY;
                scope.point = aim.turned(from, angle);
                if !scope.point.is_on_the_field() {
                    return Err(crate::rules::Limit::Coordinates.into());
                }
            }
            C::launch(engine, self, &scope)?;
        }
        Ok(())
    }
}

impl Kind for Projectile {
    const FIELDS: Object = Object {
        name: "projectile",
        about: "Launches something that runs effects when it hits.",
        parts: &[COMMON, PROJECTILE],
    };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let is_linear = IS_LINEAR.of(node, "motion").unwrap_or(node.has("motion"));
        if !is_linear {
            let reason = |field: &str| message!("only_for_linear", field);
            compiler.forbid(node, &["collision", "radius", "distance", "angle", "spread"], reason);
        }
        if !node.has("count") {
            compiler.forbid(node, &["spread"], |field| message!("spread_without_count", field));
        }
        let volley = Volley {
            count: compiler.bounded(node, "count", context.visible, Bound::Count),
            angle: compiler.formula(node, "angle", context.visible),
            spread: compiler.bounded(node, "spread", context.visible, Bound::NotNegative),
        };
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
            ignores_walls: node.is_set("ignores_walls"),
            volley: (volley.count.is_some() || volley.angle.is_some()).then(|| Box::new(volley)),
            filter: compiler.formula(node, "where", context.picking()),
            effects: compiler.effects(node, "effects", Context { has_center: true, ..context.later() }),
        })
    }

    #[cfg_attr(for_speed, inline(always))]
    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        match &self.volley {
            _ if engine.is_cut_short(self.effects, scope) => Ok(()),
            Some(volley) => self.launch_volley(volley, engine, scope),
            None => C::launch(engine, self, scope),
        }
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
        let [count, angle, spread] = self
            .volley
            .as_ref()
            .map_or([None; 3], |volley| [&volley.count, &volley.angle, &volley.spread].map(Option::as_ref));
        let count = count.map(|count| phrase!(writer, "volley-count", count = writer.value(count)));
        let flight = [
            spread.map(|spread| phrase!(writer, "volley-spread", spread = writer.value(spread))),
            angle.map(|angle| phrase!(writer, "volley-angle", angle = writer.value(angle))),
            writer.is_timed_in_seconds().then(|| phrase!(writer, "speed", speed = writer.value(&self.speed))),
            nonzero(&self.radius).map(|radius| phrase!(writer, "radius", radius = writer.value(radius))),
            self.distance.as_ref().map(|range| phrase!(writer, "range", range = writer.value(range))),
        ];
        let notes = [count]
            .into_iter()
            .chain(flight.into_iter().filter(|_| writer.has_positions()))
            .chain([self.ignores_walls.then(|| phrase!(writer, "through-walls"))])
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
        let volley = self.volley.iter().flat_map(|volley| [&volley.count, &volley.angle, &volley.spread]);
        [&self.distance, &self.filter]
            .into_iter()
            .chain(volley)
            .flatten()
            .chain([&self.speed, &self.radius])
            .collect()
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
