//! `teleport` and `dash`.

use super::*;
use crate::content::schema::maps::PLACE;
use crate::point::Point;
use crate::rules::Travel;

const JOURNEY: &[Field] = &[
    optional("to", PLACE, "Where it goes.").or("\"target\""),
    optional("who", MOVES_ITS_TARGET.shape(), "Who goes.").or("\"self\""),
];
const DASH: &[Field] =
    &[optional("distance", Shape::Formula, "The farthest that it goes; all the way if absent.")];

keywords! {
    MOVES_ITS_TARGET: bool { "self" => false, "target" => true }
}

#[derive(Clone, Debug)]
struct Journey {
    who: Role,
    to: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct Teleport(Journey);

#[derive(Clone, Debug)]
pub(crate) struct Dash {
    journey: Journey,
    distance: Option<Formula>,
}

impl Journey {
    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let moves_its_target = MOVES_ITS_TARGET.of(node, "who") == Some(true);
        if moves_its_target {
            compiler.need_any(node, node.text_of("type")?, &["to"]);
        }
        let to = match node.get("to") {
            Some(place) => compiler.computed_place(place, context.visible)?,
            None => Place::of(Landmark::Unit(Role::Target)),
        };
        Some(Self { who: if moves_its_target { Role::Target } else { context.visible.oneself() }, to })
    }

    /// Who goes where, if anyone can.
    fn plan<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
    ) -> Fallible<Option<(Deed, Point)>> {
        let target = scope.unit(self.who);
        if !engine.world.state.space.has_distances || !engine.world.state.is_alive(target) {
            return Ok(None);
        }
        Ok(engine.pick_point(&self.to, scope)?.map(|to| (Deed { target, ..Deed::of(scope) }, to)))
    }

    /// One that goes itself needs only a place.
    fn reaches(&self) -> Option<bool> {
        (self.who != Role::Target).then_some(true)
    }
}

impl Kind for Teleport {
    const FIELDS: Object = Object {
        name: "teleport",
        about: "Puts a unit at a place, or at the nearest where it fits.",
        parts: &[COMMON, JOURNEY],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Journey::read(compiler, node, context).map(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let Some((deed, to)) = self.0.plan(engine, scope)? else { return Ok(()) };
        let to = engine.view().room_for(deed.target, to);
        engine.travel(deed, Some(Travel::Teleported), to.as_slice())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let who = if self.0.who == Role::Target { whom.name.clone() } else { writer.who(self.0.who) };
        Clause::simple(phrase!(writer, "teleports", who, place = writer.place(&self.0.to)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.0.to.formulas()
    }

    fn needs_a_target(node: &Node) -> bool {
        !node.has("to") || MOVES_ITS_TARGET.of(node, "who") == Some(true)
    }

    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        self.0.reaches()
    }
}

impl Kind for Dash {
    const FIELDS: Object = Object {
        name: "dash",
        about: "Moves a unit straight toward a place, until something is in its way.",
        parts: &[COMMON, JOURNEY, DASH],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let distance = compiler.bounded(node, "distance", context.visible, Bound::NotNegative);
        Some(Self { journey: Journey::read(compiler, node, context)?, distance })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let Some((deed, to)) = self.journey.plan(engine, scope)? else { return Ok(()) };
        let most = engine.compute_optional_length(&self.distance, scope)?.unwrap_or(Number::NEVER);
        let view = engine.view();
        let unit = deed.target;
        let mut length = view.way_to(unit, to);
        let runs_at_its_target =
            view.state.is_alive(scope.target) && view.state.positions[scope.target] == to;
        if runs_at_its_target && !view.state.space.counts_cells {
            length = length.saturating_sub(view.radius(scope.target)?).saturating_sub(view.radius(unit)?);
        }
        if length.min(most) <= Number::ZERO {
            return Ok(());
        }
        let path = view.slide(unit, [view.state.positions[unit], to], length.min(most));
        engine.travel(deed, Some(Travel::Dashed), &path)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let Journey { who, to } = &self.journey;
        let who = if *who == Role::Target { whom.name.clone() } else { writer.who(*who) };
        let most = spaced(
            self.distance.as_ref().map(|it| phrase!(writer, "by-up-to", distance = writer.operand(it))),
        );
        Clause::simple(phrase!(writer, "dashes", who, place = writer.place(to), most))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.journey.to.formulas().into_iter().chain(&self.distance).collect()
    }

    fn needs_a_target(node: &Node) -> bool {
        Teleport::needs_a_target(node)
    }

    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        self.journey.reaches()
    }
}
