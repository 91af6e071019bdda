//! `transform`.

use super::*;

const TRANSFORM: &[Field] = &[
    optional("unit", Shape::Text, "The unit to turn into; back into what it was at first, if absent."),
    optional("health", Shape::Formula, "Its health afterwards; the same share of its maximum if absent."),
];

#[derive(Clone, Debug)]
pub(crate) struct Transform {
    /// `None` is the unit's original definition.
    form: Option<KindId>,
    health: Option<Formula>,
}

impl Kind for Transform {
    const FIELDS: Object = Object {
        name: "transform",
        about: "Turns a unit into another kind, or back.",
        parts: &[COMMON, TRANSFORM],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let health = compiler.formula(node, "health", context.visible);
        let form = match node.get("unit") {
            Some(name) => Some(compiler.whole_unit(name)?),
            None => None,
        };
        Some(Self { form, health })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let health = engine.compute_optional(&self.health, scope)?;
        engine.transform(Deed::of(scope), self.form, health)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let whom = whom.name.clone();
        let text = match self.form {
            Some(form) => phrase!(writer, "transforms", whom, form = writer.name(Defined::Unit(form))),
            None => phrase!(writer, "transforms-back", whom),
        };
        let health = self
            .health
            .as_ref()
            .map(|health| phrase!(writer, "health-afterwards", amount = writer.value(health)));
        Clause::simple(writer.noted(text, [health]))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.health.iter().collect()
    }

    /// A `death` trigger can end its holder's form.
    fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        engine.reaches_its_dying_holder(scope).then_some(true)
    }
}
