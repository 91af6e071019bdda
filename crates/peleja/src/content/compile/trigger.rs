//! A status's triggers.

use std::cmp::Reverse;

use super::Compiler;
use super::effect::{Context, EFFECT};
use super::status::COMPONENT;
use super::values::{Bound, text};
use crate::content::model::{Occasion, Origin, Trigger, When};
use crate::content::read::Node;
use crate::content::schema::keywords::{BOUNDARY, INTERCEPTION, REACTION};
use crate::formula::{Formula, Visibility};
use crate::ids::VersionId;
use crate::messages::message;
use crate::number::Number;

impl Compiler<'_> {
    pub(super) fn triggers(
        &mut self,
        rows: &[Node],
        version: VersionId,
        counts_a_boundary: bool,
    ) -> Box<[Trigger]> {
        let context = Context { counts_a_boundary, ..Context::new(Origin::Status(version)) };
        let mut triggers: Vec<_> = rows.iter().filter_map(|row| self.trigger(row, context)).collect();
        triggers.sort_by(|(one, first), (other, second)| (one, &first.id).cmp(&(other, &second.id)));
        triggers.into_iter().map(|(_, trigger)| trigger).collect()
    }

    fn trigger(&mut self, node: &Node, context: Context<'_>) -> Option<(Reverse<i32>, Trigger)> {
        let when = self.when(node);
        let occasion = if let Some(When::On(occasion)) = when { Some(occasion) } else { None };
        let holder_acts = occasion.is_some_and(Occasion::holder_acts);
        // When a fault hides the occasion, whatever some occasion allows is let through.
        let visible = EFFECT
            .with(Visibility::STATUS)
            .with_if(occasion.is_some() || when.is_none(), Visibility::REACTION)
            .with_if(occasion == Some(Occasion::BeforeStatus) || when.is_none(), Visibility::INCOMING_STATUS);
        let intercepts =
            if when.is_some() { INTERCEPTION.of(node, "before") } else { Some(Occasion::BeforeStatus) };
        if when.is_some() && occasion.is_none() {
            self.forbid(node, &["required_tags", "excluded_tags"], |field| {
                message!("tags_without_occasion", field)
            });
        }
        let context = Context { visible, intercepts, must_name_targets: holder_acts, ..context };
        self.names.fixing.actor_is_source = !holder_acts;
        let interval = self.seconds(node, "interval", COMPONENT, Bound::Interval).unwrap_or(Formula::ZERO);
        let reach = self.bounded(node, "reach", COMPONENT, Bound::NotNegative);
        if when.is_some() && occasion != Some(Occasion::EnemyLeaves) {
            self.forbid(node, &["reach"], |field| message!("only_for_enemy_leaves", field));
        }
        let tags = self.tag_filter(node);
        let priority = self.priority(node).unwrap_or(0);
        let [condition, chance] =
            ["condition", "chance"].map(|key| self.formula(node, key, visible.without(Visibility::DICE)));
        let optional = self.acceptance(node, visible.without(Visibility::DICE));
        let id = text(node, "trigger_id");
        let effects = self.effects(node, "effects", context);
        self.names.fixing.actor_is_source = false;
        Some((
            Reverse(priority),
            Trigger { id, when: when?, interval, reach, tags, condition, chance, optional, effects },
        ))
    }

    fn acceptance(&mut self, node: &Node, visible: Visibility) -> Option<Formula> {
        if !node.is_set("optional") {
            self.forbid(node, &["accept_if"], |field| message!("only_if_optional", field));
            return None;
        }
        self.out.asks_questions = true;
        Some(self.formula(node, "accept_if", visible).unwrap_or(Formula::Constant(Number::ONE)))
    }

    fn when(&mut self, node: &Node) -> Option<When> {
        match self.one_of(node, "trigger", &["boundary", "interval", "on", "before"])? {
            "boundary" => BOUNDARY.of(node, "boundary").map(When::Boundary),
            "interval" => Some(When::Interval),
            "on" => REACTION.of(node, "on").map(When::On),
            _ => INTERCEPTION.of(node, "before").map(When::On),
        }
    }
}
