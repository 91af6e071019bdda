//! `heal` and `modify_resource`.

use super::*;
use crate::content::compile::names;

#[derive(Clone, Debug)]
pub(crate) struct Heal {
    pub amount: Formula,
    pub bonus: Formula,
    pub resource: ResourceId,
    pub fixed: Option<FixedBonuses>,
}

impl Kind for Heal {
    const FIELDS: Object = Object {
        name: "heal",
        about: "Restores a resource, through the healing influences.",
        parts: &[COMMON, &[AMOUNT, BONUS, RESOURCE]],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let amount = compiler.formula(node, "amount", context.visible);
        let resource = compiler.target_resource(node);
        let bonus = compiler.formula_or_zero(node, "bonus", context.visible);
        Some(Self { amount: amount?, bonus, resource, fixed: compiler.names.fixing.bonuses() })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        engine.heal(self, scope)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let what = writer.resource(self.resource);
        let to = writer.toward("to", whom);
        Clause::simple(writer.measured("restores", (&self.amount, &self.bonus), what, to, Vec::new()))
    }

    fn formulas(&self) -> Vec<&Formula> {
        vec![&self.amount, &self.bonus]
    }

    fn resource(&self) -> Option<ResourceId> {
        Some(self.resource)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ModifyResource {
    pub amount: Formula,
    pub resource: ResourceId,
}

impl Kind for ModifyResource {
    const FIELDS: Object = Object {
        name: "modify_resource",
        about: "Adds a signed amount to a resource, exactly as it is.",
        parts: &[COMMON, &[AMOUNT, RESOURCE]],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let amount = compiler.formula(node, "amount", context.visible);
        let resource = compiler.target_resource(node);
        Some(Self { amount: amount?, resource })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let amount = engine.compute(&self.amount, scope)?;
        engine.modify_resource(self.resource, amount, scope)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let loss = negated(&self.amount);
        let (verb, way) = if loss.is_some() { ("takes", "from") } else { ("grants", "to") };
        let amount = (loss.as_ref().unwrap_or(&self.amount), &Formula::ZERO);
        let what = writer.resource(self.resource);
        Clause::simple(writer.measured(verb, amount, what, writer.toward(way, whom), Vec::new()))
    }

    fn formulas(&self) -> Vec<&Formula> {
        vec![&self.amount]
    }

    fn resource(&self) -> Option<ResourceId> {
        Some(self.resource)
    }
}

impl Compiler<'_> {
    pub fn target_resource(&mut self, node: &Node) -> ResourceId {
        node.get("target_resource")
            .and_then(|name| self.refer(names::RESOURCE, name))
            .unwrap_or(ResourceId::HEALTH)
    }
}
