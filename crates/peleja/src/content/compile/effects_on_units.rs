//! Effects on resources, cooldowns and actions, and summons.

use super::Compiler;
use super::effect::Context;
use super::names::{ABILITY, DAMAGE_TYPE, RESOURCE, STAT};
use super::values::{Bound, presentation};
use crate::content::model::*;
use crate::content::read::Node;
use crate::formula::{Formula, Visibility};
use crate::ids::ResourceId;
use crate::number::Number;

const ONE: Formula = Formula::Constant(Number::ONE);

impl Compiler<'_> {
    pub(super) fn damage_type(&mut self, name: &str, node: &Node) {
        let id = self.out.damage_types.intern(name);
        self.out.damage_types[id] = DamageTypeDef {
            resistance: self.out.damage_types[id].resistance,
            ignores_shields: node.is_set("ignores_shields"),
            ignores_reduction: node.is_set("ignores_reduction"),
            on_hit: self.effects(node, "on_hit", Context::new(Origin::DamageType(id))),
            presentation: presentation(node),
        };
    }

    fn target_resource(&mut self, node: &Node) -> ResourceId {
        node.get("target_resource").and_then(|name| self.refer(RESOURCE, name)).unwrap_or(ResourceId::HEALTH)
    }

    pub(super) fn damage(&mut self, node: &Node, context: Context<'_>) -> Option<EffectKind> {
        let damage_type = node.get("damage_type").and_then(|name| self.refer(DAMAGE_TYPE, name));
        Some(EffectKind::Damage(Damage {
            amount: self.formula_or_zero(node, "amount", context.visible),
            bonus: self.formula_or_zero(node, "bonus", context.visible),
            damage_type: damage_type.or_else(|| self.names.damage_types.get("physical").copied())?,
            resource: self.target_resource(node),
            can_crit: node.flag_of("can_crit"),
            crit_chance: self.formula(node, "crit_chance", context.visible),
            ignores_reduction: node.is_set("ignores_reduction"),
            ignores_shields: node.is_set("ignores_shields"),
            ignores_bonuses: node.is_set("ignores_bonuses"),
            on_hit: node.has("on_hit").then(|| self.effects(node, "on_hit", context)),
        }))
    }

    pub(super) fn resource_change(
        &mut self,
        node: &Node,
        is_heal: bool,
        visible: Visibility,
    ) -> Option<EffectKind> {
        let amount = self.formula(node, "amount", visible);
        let resource = self.target_resource(node);
        Some(if is_heal {
            EffectKind::Heal {
                bonus: self.formula_or_zero(node, "bonus", visible),
                amount: amount?,
                resource,
            }
        } else {
            EffectKind::ModifyResource { amount: amount?, resource }
        })
    }

    pub(super) fn summon(&mut self, node: &Node, context: Context<'_>) -> Option<EffectKind> {
        let visible = context.visible;
        let mut stats = Vec::new();
        for entry in node.entries_of("resources") {
            let maximum = self.refer_by_key(RESOURCE, entry).map(|resource| self.out.resources[resource]);
            stats.extend(maximum.zip(self.formula_in(&entry.node, visible, None)));
        }
        for entry in node.entries_of("stats") {
            stats.extend(self.refer_by_key(STAT, entry).zip(self.formula_in(&entry.node, visible, None)));
        }
        Some(EffectKind::Summon(Box::new(Summon {
            count: self.bounded(node, "count", visible, Bound::Count).unwrap_or(ONE),
            lifetime: self.seconds(node, "lifetime", visible, Bound::NotNegative),
            spread: self.bounded(node, "spread", visible, Bound::NotNegative).unwrap_or(Formula::ZERO),
            stats: stats.into(),
            effects: self.effects(node, "effects", context),
            kind: self.whole_unit(node.get("unit")?)?,
        })))
    }

    pub(super) fn modify_cooldown(&mut self, node: &Node, visible: Visibility) -> Option<EffectKind> {
        self.need_any(node, "modify_cooldown", &["set", "add", "add_charges"]);
        Some(EffectKind::ModifyCooldown(Box::new(ModifyCooldown {
            ability: node.get("ability").and_then(|name| self.refer(ABILITY, name)),
            tags: self.tag_filter(node),
            set: self.seconds(node, "set", visible, Bound::Any),
            add: self.seconds(node, "add", visible, Bound::Any),
            add_charges: self.formula(node, "add_charges", visible),
        })))
    }

    pub(super) fn extra_action(&mut self, node: &Node, visible: Visibility) -> EffectKind {
        let [main, utility] = ["main", "utility"].map(|key| self.bounded(node, key, visible, Bound::Count));
        let main = main.unwrap_or(if utility.is_some() { Formula::ZERO } else { ONE });
        EffectKind::ExtraAction { main, utility: utility.unwrap_or(Formula::ZERO) }
    }
}
