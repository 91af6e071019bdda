//! `modify_status`.

use super::instance_filter::SOURCE;
use super::*;
use crate::rules::Loss;
#[cfg(feature = "words")]
use crate::words::tooltips::duration_unit;

const MODIFY_STATUS: &[Field] = &[
    optional(
        "status_id",
        Shape::Text,
        "The status to change. With no filter at all, the trigger's own instance.",
    ),
    SOURCE,
    optional("stacks", Shape::Formula, "The new stacks."),
    optional("duration", Shape::TimeFormula, "The new duration."),
    optional("shield", Shape::Formula, "The new shield points."),
];

#[derive(Clone, Debug)]
pub(crate) struct ModifyStatus {
    /// `None` is the instance whose trigger this is.
    pub filter: Option<InstanceFilter>,
    pub stacks: Option<Formula>,
    pub duration: Option<Formula>,
    pub shield: Option<Formula>,
}

/// Whether a `modify_status` picks instances, and does not change its own.
fn has_filter(effect: &Node) -> bool {
    ["status_id", "required_tags", "excluded_tags", "source"].iter().any(|key| effect.has(key))
}

impl Kind for ModifyStatus {
    const FIELDS: Object = Object {
        name: "modify_status",
        about: "Sets the stacks, duration or shield points of instances.",
        parts: &[COMMON, MODIFY_STATUS, TAG_FILTER],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        compiler.need_any(node, "modify_status", &["stacks", "duration", "shield"]);
        let filter = has_filter(node).then(|| compiler.instance_filter(node));
        if filter.is_none() && !context.visible.has(Visibility::STATUS) {
            let message = message!("modify_status_without_filter");
            compiler.report.add(node.span, message);
        }
        let status = node.text_of("status_id").and_then(|name| compiler.names.statuses.get(name)).cloned();
        let counts_a_boundary = match &status {
            Some(status) => status.counts_a_boundary,
            None => filter.is_none() && context.counts_a_boundary,
        };
        let visible = context.visible.with(Visibility::SUBJECT);
        Some(Self {
            filter,
            stacks: compiler.stacks(node, status.as_deref(), visible),
            duration: compiler.bounded_in(
                node,
                "duration",
                visible,
                compiler.round_of(counts_a_boundary),
                Bound::Any,
            ),
            shield: compiler.formula(node, "shield", visible),
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let Some(filter) = &self.filter else {
            return engine.modify_instance(self, scope.holder, scope.instance, scope);
        };
        let from = engine.queue_matching(filter, scope, |_| true);
        for place in from..engine.world.work.waiting.len() {
            engine.modify_instance(self, scope.target, engine.world.work.waiting[place].instance, scope)?;
        }
        engine.world.work.waiting.truncate(from);
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let subject = match &self.filter {
            Some(filter) => writer.instances(filter, None) + &writer.toward("on", whom),
            None => phrase!(writer, "this-status"),
        };
        let unit = match self.filter.as_ref().map(|filter| filter.statuses.as_deref()) {
            None => writer.duration_unit,
            Some(Some(&[status])) => duration_unit(&writer.content.versions[writer.content.statuses[status]]),
            Some(_) => "own-unit",
        };
        let parts = [
            ("its-stacks", Variable::SubjectStacks, &self.stacks),
            ("its-duration", Variable::SubjectDuration, &self.duration),
            ("its-shield", Variable::SubjectShield, &self.shield),
        ];
        let changes = parts.into_iter().filter_map(|(message, variable, formula)| {
            let formula = formula.as_ref()?;
            let subject = subject.clone();
            Some(match formula.constant() {
                Some(Number::ZERO) => phrase!(writer, "ends", subject),
                Some(Number::MINUS_ONE) if variable == Variable::SubjectDuration => {
                    phrase!(writer, "perpetuates", subject)
                }
                _ => writer.adjustment(
                    phrase!(writer, message, subject),
                    variable,
                    formula,
                    (variable == Variable::SubjectDuration).then_some(unit),
                ),
            })
        });
        Clause::simple(
            writer.noted(
                writer.all_of(changes),
                [self.filter.as_ref().and_then(|filter| writer.given_by(filter))],
            ),
        )
    }

    fn formulas(&self) -> Vec<&Formula> {
        [&self.stacks, &self.duration, &self.shield].into_iter().flatten().collect()
    }

    fn needs_a_target(node: &Node) -> bool {
        has_filter(node)
    }

    fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        (self.filter.is_none() || engine.reaches_its_dying_holder(scope)).then_some(true)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    fn modify_instance(&mut self, modify: &ModifyStatus, holder: Who, id: u64, scope: &Scope) -> Fallible {
        let state = &self.world.state;
        let in_reach = state.is_alive(holder) || self.is_dying(holder);
        let Some(row) = in_reach.then(|| state.find_instance(holder, id)).flatten() else {
            return Ok(());
        };
        let instance = state.instances.rows[row];
        let status = self.status_at(row);
        if !instance.given.is_open_to_effects() {
            return Ok(());
        }
        let remaining = self.view().remaining(holder, &instance);
        let points = self.view().shield_points(&instance);
        self.world.work.subject = [instance.stacks.into(), remaining, points.unwrap_or_default()];
        let stacks = self.compute_optional(&modify.stacks, scope)?.map_or(instance.stacks, Number::count);
        let duration = self.compute_optional(&modify.duration, scope)?.map(Number::or_never);
        let shield = self.compute_optional(&modify.shield, scope)?.filter(|_| points.is_some());
        let shield = shield.map(|points| self.view().rounded(points, &mut ())).transpose()?;
        let scope = &Scope { target: holder, ..*scope };
        if stacks == 0 || shield == Some(Number::ZERO) {
            let from = self.world.work.waiting.len();
            self.queue_instance(holder, row);
            return self.remove_queued(from, Loss::Removed, scope);
        }
        if duration.is_some_and(|duration| duration <= Number::ZERO) {
            return self.expire(holder, row);
        }
        self.world.state.instances.rows[row].stacks = stacks.min(status.max_stacks);
        if let Some(duration) = duration {
            self.set_remaining(holder, row, duration);
            C::schedule(self, holder, row, false);
        }
        if let Some(points) = shield {
            self.world.state.set_extra(row, status.summary.shield_at, points);
        }
        self.record(|engine| {
            let (held, standing) = engine.view().standing(holder, row);
            let shield_kept = points.min(standing.shield).unwrap_or_default();
            Record::StatusChanged { deed: Deed::of(scope), held, standing, shield_kept }
        });
        self.settle(holder, status)
    }
}
