//! `damage`. The steps of a hit are in `rules/damage`.

use super::*;
use crate::content::compile::names::DAMAGE_TYPE;

const DAMAGE: &[Field] = &[
    AMOUNT,
    BONUS,
    optional("damage_type", Shape::Text, "Its damage type.").or("\"physical\""),
    RESOURCE,
    optional("can_crit", Shape::Flag, "Whether it can be critical; if absent, only a direct hit can."),
    optional("crit_chance", Shape::Formula, "The critical chance, in place of the actor's."),
    optional("ignores_bonuses", Shape::Flag, "No influences on the amount, and no `damage_multiplier`.")
        .or("false"),
    optional("on_hit", EFFECTS, "What follows a direct hit, in place of the damage type's effects."),
];

#[derive(Clone, Debug)]
pub(crate) struct Damage {
    pub amount: Formula,
    pub bonus: Formula,
    pub damage_type: DamageTypeId,
    pub resource: ResourceId,
    pub can_crit: Option<bool>,
    pub crit_chance: Option<Formula>,
    /// Either these or the damage type's flags count.
    pub ignores_reduction: bool,
    pub ignores_shields: bool,
    pub ignores_bonuses: bool,
    /// The share of the reduction that it ignores. The damage type's takes its share of the rest.
    pub penetration: Option<Box<Formula>>,
    pub fixed: Option<FixedBonuses>,
    /// `None` leaves it to the damage type.
    pub on_hit: Option<EffectList>,
}

impl Kind for Damage {
    const FIELDS: Object = Object {
        name: "damage",
        about: "Deals damage, through influences, critical hits, reduction and shields.",
        parts: &[COMMON, DAMAGE, IGNORES],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let damage_type = node.get("damage_type").and_then(|name| compiler.refer(DAMAGE_TYPE, name));
        Some(Self {
            amount: compiler.formula_or_zero(node, "amount", context.visible),
            bonus: compiler.formula_or_zero(node, "bonus", context.visible),
            damage_type: damage_type.or_else(|| compiler.names.damage_types.get("physical").copied())?,
            resource: compiler.target_resource(node),
            can_crit: node.flag_of("can_crit"),
            crit_chance: compiler.formula(node, "crit_chance", context.visible),
            ignores_reduction: node.is_set("ignores_reduction"),
            ignores_shields: node.is_set("ignores_shields"),
            ignores_bonuses: node.is_set("ignores_bonuses"),
            penetration: compiler.penetration(node, context.visible),
            fixed: compiler.names.fixing.bonuses(),
            on_hit: node.has("on_hit").then(|| compiler.effects(node, "on_hit", context)),
        })
    }

    #[cfg_attr(for_speed, inline(always))]
    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        draw: &mut SharedDraw,
    ) -> Fallible {
        if engine.attacker_fell(scope) { Ok(()) } else { engine.damage(self, scope, draw) }
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let kind = &writer.content.damage_types[self.damage_type];
        let what =
            writer.language.damage_name(writer.content.definition(Defined::DamageType(self.damage_type)));
        let critical = match (self.can_crit.unwrap_or(writer.direct), &self.crit_chance) {
            (false, _) => writer.direct.then(|| phrase!(writer, "never-critical")),
            (true, None) => (!writer.direct).then(|| phrase!(writer, "can-be-critical")),
            (true, Some(test)) if is_truth(test) => {
                Some(phrase!(writer, "critical-if", condition = writer.condition(test)))
            }
            (true, Some(chance)) => Some(phrase!(writer, "critical-chance", chance = writer.share(chance))),
        };
        let notes = vec![
            (self.resource != ResourceId::HEALTH)
                .then(|| phrase!(writer, "note-resource", resource = writer.resource(self.resource))),
            critical,
            writer.ignored([self.ignores_bonuses, self.ignores_reduction, self.ignores_shields]),
            writer.penetration(&self.penetration),
            writer.on_hit(self.on_hit.unwrap_or(kind.on_hit), self.on_hit.is_some()),
        ];
        Clause::simple(writer.measured(
            "deals",
            (&self.amount, &self.bonus),
            what.to_string(),
            writer.toward("to", whom),
            notes,
        ))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.crit_chance
            .iter()
            .chain([&self.amount, &self.bonus])
            .chain(self.penetration.as_deref())
            .collect()
    }

    fn resource(&self) -> Option<ResourceId> {
        Some(self.resource)
    }
}
