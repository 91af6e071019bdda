//! `push`.

use super::*;

const PUSH: &[Field] = &[
    required("distance", Shape::Formula, "How far; a negative distance pulls."),
    optional("from", PUSH_FROM.shape(), "The place that it pushes away from.").or("\"actor\""),
];

keywords! {
    PUSH_FROM: PushFrom { "actor" => PushFrom::Actor, "anchor" => PushFrom::Anchor, "center" => PushFrom::Center }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PushFrom {
    Actor,
    Center,
    Anchor,
}

#[derive(Clone, Debug)]
pub(crate) struct Push {
    pub distance: Formula,
    pub from: PushFrom,
}

impl Kind for Push {
    const FIELDS: Object = Object {
        name: "push",
        about: "Moves a unit away from a place, or toward it.",
        parts: &[COMMON, PUSH],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let from = PUSH_FROM.of(node, "from").unwrap_or(PushFrom::Actor);
        if from == PushFrom::Center && !context.has_center {
            compiler.forbid(node, &["from"], |field| message!("push_without_center", field));
        }
        Some(Self { distance: compiler.formula(node, "distance", context.visible)?, from })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        if !engine.world.state.space.has_distances {
            return Ok(());
        }
        let distance = engine.compute_length(&self.distance, scope)?;
        let positions = &engine.world.state.positions;
        let from = positions[scope.target];
        let actor = positions[scope.actor];
        let origin = match self.from {
            PushFrom::Actor => actor,
            PushFrom::Anchor => positions[scope.anchor],
            PushFrom::Center => scope.center.unwrap_or(actor),
        };
        // A unit right on the place has no direction from it, and goes away from the actor instead.
        let origin = if origin == from && distance > Number::ZERO { actor } else { origin };
        let pull = Number::ZERO.saturating_sub(distance);
        let view = engine.view();
        let path = match view.ground() {
            None => {
                let to = from.toward(origin, pull.min(from.distance(origin)), from.distance(origin));
                return engine.travel(Deed::of(scope), None, &[to]);
            }
            Some(_) if distance > Number::ZERO => view.slide(scope.target, [origin, from], distance),
            Some(_) => view.slide(scope.target, [from, origin], pull.min(view.way_to(scope.target, origin))),
        };
        engine.travel(Deed::of(scope), None, &path)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let place = match self.from {
            PushFrom::Actor => writer.who(Role::Actor),
            PushFrom::Anchor => writer.called(Party::Anchor),
            PushFrom::Center => phrase!(writer, "the-center"),
        };
        let pull = negated(&self.distance);
        let distance = writer.operand(pull.as_ref().unwrap_or(&self.distance));
        Clause::simple(phrase!(
            writer,
            "pushes",
            whom = whom.name.clone(),
            place,
            distance,
            pull = pull.is_some()
        ))
    }

    fn formulas(&self) -> Vec<&Formula> {
        vec![&self.distance]
    }
}
