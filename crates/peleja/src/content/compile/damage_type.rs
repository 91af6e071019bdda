//! Damage types.

use super::Compiler;
use super::effect::Context;
use super::values::presentation;
use crate::content::model::*;
use crate::content::read::Node;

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
}
