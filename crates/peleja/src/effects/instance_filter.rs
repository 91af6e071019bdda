//! How `remove_status`, `dispel_status` and `modify_status` pick the instances that they act on.

use super::*;
use crate::content::compile::names::STATUS;
use crate::state::Instance;

pub(super) const SOURCE: Field =
    optional("source", GIVEN_BY.shape(), "Who must have given the instance; anyone if absent.");

keywords! {
    GIVEN_BY: GivenBy { "any" => GivenBy::Anyone, "actor" => GivenBy::Actor, "enemies" => GivenBy::Enemies }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GivenBy {
    Anyone,
    Actor,
    Enemies,
}

/// Which of a unit's instances an effect takes or changes. Items never match.
#[derive(Clone, Debug)]
pub(crate) struct InstanceFilter {
    /// `None` is any status.
    pub statuses: Option<Box<[StatusId]>>,
    pub tags: TagFilter,
    pub given_by: GivenBy,
}

impl Compiler<'_> {
    pub fn instance_filter(&mut self, node: &Node) -> InstanceFilter {
        let names = node.get("status_id").map_or(node.items_of("status_ids"), std::slice::from_ref);
        let statuses = names.iter().filter_map(|name| Some(self.refer(STATUS, name)?.id)).collect();
        InstanceFilter {
            statuses: (!names.is_empty()).then_some(statuses),
            tags: self.tag_filter(node),
            given_by: GIVEN_BY.of(node, "source").unwrap_or(GivenBy::Anyone),
        }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Queues the target's instances that pass a filter and `test`, and tells where they start.
    pub fn queue_matching(
        &mut self,
        filter: &InstanceFilter,
        scope: &Scope,
        test: impl Fn(&Instance) -> bool,
    ) -> usize {
        let from = self.world.work.waiting.len();
        for row in self.world.state.instance_rows(scope.target) {
            let instance = &self.world.state.instances.rows[row];
            let status = self.status_at(row);
            let given_by = match filter.given_by {
                GivenBy::Anyone => true,
                GivenBy::Actor => instance.source == scope.actor,
                GivenBy::Enemies => !self.world.state.are_allies(instance.source, scope.actor),
            };
            let named =
                filter.statuses.as_ref().is_none_or(|wanted| wanted.iter().any(|&wanted| status.is(wanted)));
            let in_reach = self.world.state.is_alive(scope.target) || instance.id == scope.instance;
            if given_by
                && in_reach
                && named
                && instance.given.is_open_to_effects()
                && filter.tags.accepts(&status.tags)
                && test(instance)
            {
                self.queue_instance(scope.target, row);
            }
        }
        from
    }
}

#[cfg(feature = "words")]
impl Writer<'_> {
    /// `Poison`, `all statuses tagged “debuff”` or `up to 2 statuses`.
    pub fn instances(&self, filter: &InstanceFilter, maximum: Option<&Formula>) -> String {
        let named = filter.statuses.as_ref().map(|all| {
            let names = all.iter().map(|&status| self.status_name(status));
            if maximum.is_some() { self.any_of(names) } else { self.all_of(names) }
        });
        let statuses = match (named, maximum) {
            (Some(named), None) => named,
            (Some(named), Some(maximum)) => {
                phrase!(
                    self,
                    "some-instances",
                    instances = self.counted("instances", maximum),
                    statuses = named
                )
            }
            (None, None) => phrase!(self, "all-statuses"),
            (None, Some(maximum)) => self.counted("some-statuses", maximum),
        };
        statuses + &self.tagged(&filter.tags)
    }

    pub fn given_by(&self, filter: &InstanceFilter) -> Option<String> {
        match filter.given_by {
            GivenBy::Anyone => None,
            GivenBy::Actor => Some(phrase!(self, "given-by", giver = self.who(Role::Actor))),
            GivenBy::Enemies => Some(phrase!(self, "given-by", giver = phrase!(self, "an-enemy"))),
        }
    }
}
