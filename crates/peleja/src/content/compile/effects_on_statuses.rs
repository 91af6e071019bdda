//! Effects that give, change and take statuses.

use super::Compiler;
use super::effect::Context;
use super::names::{STATUS, StatusFacts};
use super::values::Bound;
use crate::content::model::*;
use crate::content::read::Node;
use crate::content::schema::keywords::{GIVEN_BY, REMOVAL_ORDER};
use crate::formula::{Formula, Visibility};
use crate::messages::message;

/// Whether a `modify_status` picks instances, and does not change its own.
pub(super) fn has_filter(effect: &Node) -> bool {
    ["status_id", "required_tags", "excluded_tags", "source"].iter().any(|key| effect.has(key))
}

impl Compiler<'_> {
    pub(super) fn apply_status(&mut self, node: &Node, visible: Visibility) -> Option<EffectKind> {
        let status = node.get("status_id").and_then(|name| self.refer(STATUS, name));
        let stacks = self.stacks(node, status.as_deref(), visible);
        let round = self.round_of(status.as_ref().is_some_and(|status| status.counts_a_boundary));
        let duration = self.bounded_in(node, "duration", visible, round, Bound::Duration);
        let known_params = status.as_ref().and_then(|status| status.params.as_ref());
        let mut params = Vec::new();
        for param in node.entries_of("params") {
            if let Some(known) = known_params.filter(|known| known.get(&param.key).is_none()) {
                let message =
                    message!("unknown_param", status = node.text_of("status_id")?, name = param.key);
                self.report.unknown_as(param.key_span, message, &param.key, known.names());
            }
            let value = self.formula_in(&param.node, visible, None);
            params.extend(value.map(|value| (self.out.params.intern(&param.key), value)));
        }
        let custom_data = node.get("custom_data").map(|data| self.out.custom_data.push(data.to_json()));
        let status = status?.id;
        let params = params.into();
        Some(EffectKind::ApplyStatus(ApplyStatus { status, stacks, duration, params, custom_data }))
    }

    fn stacks(
        &mut self,
        effect: &Node,
        status: Option<&StatusFacts>,
        visible: Visibility,
    ) -> Option<Formula> {
        let stacks = self.formula(effect, "stacks", visible)?;
        let is_more = stacks.constant().is_some_and(|stacks| stacks.whole() > 1);
        if let Some(status) = status.filter(|status| is_more && status.lacks_max_stacks) {
            let span = effect.get("stacks")?.span;
            let name = effect.text_of("status_id")?;
            self.report.clash(span, message!("stacks_without_maximum", status = name), "status", status.at);
        }
        Some(stacks)
    }

    fn instance_filter(&mut self, node: &Node) -> InstanceFilter {
        let names = node.get("status_id").map_or(node.items_of("status_ids"), std::slice::from_ref);
        let statuses = names.iter().filter_map(|name| Some(self.refer(STATUS, name)?.id)).collect();
        InstanceFilter {
            statuses: (!names.is_empty()).then_some(statuses),
            tags: self.tag_filter(node),
            given_by: GIVEN_BY.of(node, "source").unwrap_or(GivenBy::Anyone),
        }
    }

    pub(super) fn removal(&mut self, node: &Node, dispel: bool, visible: Visibility) -> Option<EffectKind> {
        Some(EffectKind::Remove(Removal {
            filter: Box::new(self.instance_filter(node)),
            dispel,
            maximum: self.bounded(node, "maximum_instances", visible, Bound::NotNegative),
            order: REMOVAL_ORDER.of(node, "order").unwrap_or(RemovalOrder::Oldest),
        }))
    }

    pub(super) fn modify_status(&mut self, node: &Node, context: Context<'_>) -> Option<EffectKind> {
        self.need_any(node, "modify_status", &["stacks", "duration", "shield"]);
        let filter = has_filter(node).then(|| self.instance_filter(node));
        if filter.is_none() && !context.visible.has(Visibility::STATUS) {
            let message = message!("modify_status_without_filter");
            self.report.add(node.span, message);
        }
        let status = node.text_of("status_id").and_then(|name| self.names.statuses.get(name)).cloned();
        let counts_a_boundary = match &status {
            Some(status) => status.counts_a_boundary,
            None => filter.is_none() && context.counts_a_boundary,
        };
        let visible = context.visible.with(Visibility::SUBJECT);
        Some(EffectKind::ModifyStatus(Box::new(ModifyStatus {
            filter,
            stacks: self.stacks(node, status.as_deref(), visible),
            duration: self.bounded_in(
                node,
                "duration",
                visible,
                self.round_of(counts_a_boundary),
                Bound::Any,
            ),
            shield: self.formula(node, "shield", visible),
        })))
    }
}
