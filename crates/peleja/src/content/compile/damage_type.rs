//! Damage types.

use super::Compiler;
use super::effect::Context;
use super::values::{Bound, presentation};
use crate::content::model::*;
use crate::content::read::Node;
use crate::formula::{Formula, Visibility};

impl Compiler<'_> {
    pub(super) fn damage_type(&mut self, name: &str, node: &Node) {
        let id = self.out.damage_types.intern(name);
        self.out.damage_types[id] = DamageTypeDef {
            resistance: self.out.damage_types[id].resistance,
            ignores_shields: node.is_set("ignores_shields"),
            ignores_reduction: node.is_set("ignores_reduction"),
            penetration: self.penetration(node, Visibility::BOTH_UNITS),
            on_hit: self.effects(node, "on_hit", Context::new(Origin::DamageType(id))),
            presentation: presentation(node),
        };
    }

    /// Of a damage type or a damage effect.
    pub fn penetration(&mut self, node: &Node, visible: Visibility) -> Option<Box<Formula>> {
        let share = self.bounded(node, "penetration", visible.without(Visibility::DICE), Bound::Share)?;
        (share != Formula::ZERO).then(|| Box::new(share))
    }
}
