//! Areas, zones, chains, projectiles and pushes.

use super::Compiler;
use super::effect::Context;
use super::values::Bound;
use crate::content::model::*;
use crate::content::read::Node;
use crate::content::schema::keywords::{CENTERS_ON_SELF, COLLISION, IS_LINEAR, PUSH_FROM};
use crate::formula::{Formula, Visibility};
use crate::messages::message;
use crate::number::Number;

impl Compiler<'_> {
    /// A measure that only real time reads, and so that content for turns can leave out.
    fn measure(&mut self, node: &Node, key: &str, visible: Visibility, bound: Bound) -> Formula {
        let effect = node.text_of("type").unwrap_or_default();
        if !self.has_no_space {
            self.need_any(node, effect, &[key]);
        } else if !node.has(key) && self.out.unfit_for_realtime.is_none() && !self.report.lenient {
            let place = self.report.places(&[node.span]).concat();
            self.out.unfit_for_realtime =
                Some(format!("{place}: in real time, `{effect}` needs `{key}`").into());
        }
        self.bounded(node, key, visible, bound).unwrap_or(Formula::Constant(Number::ONE))
    }

    /// `visible` is for its radius, and `inside` for whom it picks and what it does.
    pub(super) fn area(&mut self, node: &Node, visible: Visibility, inside: Context<'_>) -> Area {
        Area {
            radius: self.measure(node, "radius", visible, Bound::NotNegative),
            center: (CENTERS_ON_SELF.of(node, "center") == Some(true)).then_some(visible.oneself()),
            reach: self.reach(node, "affects", inside),
            effects: self.effects(node, "effects", Context { has_center: true, ..inside }),
        }
    }

    pub(super) fn zone(&mut self, node: &Node, context: Context<'_>) -> Option<EffectKind> {
        Some(EffectKind::Zone(Box::new(Zone {
            area: self.area(node, context.visible, context.later().seeing(Visibility::PULSE)),
            interval: self.time(node, "interval", Bound::Interval).unwrap_or(Number::ONE),
            duration: self.seconds(node, "duration", context.visible, Bound::NotNegative)?,
        })))
    }

    pub(super) fn chain(&mut self, node: &Node, context: Context<'_>) -> Option<EffectKind> {
        let inside = context.seeing(Visibility::JUMP);
        Some(EffectKind::Chain(Box::new(Chain {
            range: self.bounded(node, "range", context.visible, Bound::NotNegative),
            reach: self.reach(node, "affects", inside),
            prefer: self.prefer(node, inside.picking()),
            revisit: node.is_set("revisit"),
            effects: self.effects(node, "effects", inside),
            jumps: self.bounded(node, "jumps", context.visible, Bound::Count)?,
        })))
    }

    pub(super) fn projectile(&mut self, node: &Node, context: Context<'_>) -> Option<EffectKind> {
        let is_linear = IS_LINEAR.of(node, "motion").unwrap_or(node.has("motion"));
        if !is_linear {
            let reason = |field: &str| message!("only_for_linear", field);
            self.forbid(node, &["collision", "radius", "distance"], reason);
        }
        Some(EffectKind::Projectile(Box::new(Projectile {
            motion: if is_linear {
                COLLISION.of(node, "collision").unwrap_or(Motion::Lobbed)
            } else {
                Motion::Homing
            },
            speed: self.measure(node, "speed", context.visible, Bound::Positive),
            radius: self
                .bounded(node, "radius", context.visible, Bound::NotNegative)
                .unwrap_or(Formula::ZERO),
            distance: self.bounded(node, "distance", context.visible, Bound::NotNegative),
            filter: self.formula(node, "where", context.picking()),
            effects: self.effects(node, "effects", Context { has_center: true, ..context.later() }),
        })))
    }

    pub(super) fn push(&mut self, node: &Node, context: Context<'_>) -> Option<EffectKind> {
        let from = PUSH_FROM.of(node, "from").unwrap_or(PushFrom::Actor);
        if from == PushFrom::Center && !context.has_center {
            self.forbid(node, &["from"], |field| message!("push_without_center", field));
        }
        Some(EffectKind::Push { distance: self.formula(node, "distance", context.visible)?, from })
    }
}
