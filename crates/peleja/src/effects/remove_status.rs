//! `remove_status` and `dispel_status`.

use std::cmp::Reverse;

use super::instance_filter::SOURCE;
use super::*;
use crate::rules::Loss;
use crate::state::Given;

const REMOVE_STATUS: &[Field] =
    &[required("status_id", Shape::Text, "The status whose instances all go."), SOURCE];

const DISPEL_STATUS: &[Field] = &[
    optional("status_ids", NAMES, "The statuses that it takes; any if absent or empty."),
    SOURCE,
    MAXIMUM_INSTANCES,
    ORDER,
];

pub(super) const MAXIMUM_INSTANCES: Field =
    optional("maximum_instances", Shape::Formula, "The most instances that it takes from each unit.");
pub(super) const ORDER: Field =
    optional("order", REMOVAL_ORDER.shape(), "Which instances go first.").or("\"instance_id\"");

keywords! {
    REMOVAL_ORDER: RemovalOrder {
        "instance_id" => RemovalOrder::Oldest, "oldest_first" => RemovalOrder::Oldest,
        "newest_first" => RemovalOrder::Newest, "highest_priority_first" => RemovalOrder::HighestPriority,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RemovalOrder {
    /// Also `instance_id`.
    Oldest,
    Newest,
    HighestPriority,
}

#[derive(Clone, Debug)]
pub(crate) struct Removal<const DISPEL: bool> {
    pub filter: Box<InstanceFilter>,
    pub maximum: Option<Formula>,
    pub order: RemovalOrder,
}

pub(crate) type Remove = Removal<false>;
/// It spares what is not dispellable.
pub(crate) type Dispel = Removal<true>;

impl<const DISPEL: bool> Kind for Removal<DISPEL> {
    const FIELDS: Object = if DISPEL {
        Object {
            name: "dispel_status",
            about: "Takes the dispellable instances that match.",
            parts: &[COMMON, DISPEL_STATUS, TAG_FILTER],
        }
    } else {
        Object {
            name: "remove_status",
            about: "Takes every instance of a status, dispellable or not.",
            parts: &[COMMON, REMOVE_STATUS],
        }
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(Self {
            filter: Box::new(compiler.instance_filter(node)),
            maximum: compiler.bounded(node, "maximum_instances", context.visible, Bound::NotNegative),
            order: REMOVAL_ORDER.of(node, "order").unwrap_or(RemovalOrder::Oldest),
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let from = self.queue(engine, scope, scope, DISPEL)?;
        engine.remove_queued(from, if DISPEL { Loss::Dispelled } else { Loss::Removed }, scope)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let statuses = writer.instances(&self.filter, self.maximum.as_ref());
        let text = phrase!(writer, "removes", dispel = DISPEL, statuses, from = writer.toward("from", whom));
        Clause::simple(writer.noted(text, self.notes(writer)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.maximum.iter().collect()
    }

    fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        engine.reaches_its_dying_holder(scope).then_some(true)
    }
}

impl<const DISPEL: bool> Removal<DISPEL> {
    /// Queues the instances that it picks of `holder`'s target, and tells where they start.
    pub(super) fn queue<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        holder: &Scope,
        only_dispellable: bool,
    ) -> Fallible<usize> {
        let maximum = engine.compute_optional(&self.maximum, scope)?.map_or(u32::MAX, Number::count);
        let content = engine.content;
        let from = engine.queue_matching(&self.filter, holder, |instance| {
            let innate = instance.given == Given::AtStart && instance.ends == Number::NEVER;
            !only_dispellable || (content.versions[instance.version].dispellable && !innate)
        });
        let queued = &mut engine.world.work.waiting[from..];
        match self.order {
            RemovalOrder::Oldest => {}
            RemovalOrder::Newest => queued.sort_unstable_by_key(|waiting| Reverse(waiting.instance)),
            RemovalOrder::HighestPriority => queued.sort_unstable(),
        }
        engine.world.work.waiting.truncate(from.saturating_add(maximum as usize));
        Ok(from)
    }

    #[cfg(feature = "words")]
    pub(super) fn notes(&self, writer: &Writer) -> [Option<String>; 2] {
        let order = match self.order {
            RemovalOrder::Oldest => "oldest",
            RemovalOrder::Newest => "newest",
            RemovalOrder::HighestPriority => "priority",
        };
        let order = self.maximum.as_ref().map(|_| phrase!(writer, "removal-order", order));
        [writer.given_by(&self.filter), order]
    }
}
