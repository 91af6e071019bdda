//! `apply_status`. How an application merges with what is there is in `rules/statuses`.

use super::*;
use crate::content::compile::names::{STATUS, StatusFacts};
use crate::rules::{Application, Intercepted};
use crate::state::{Given, Incident};

const APPLY_STATUS: &[Field] = &[
    required("status_id", Shape::Text, "The status to apply."),
    optional("stacks", Shape::Formula, "The stacks to give, in place of the status's default."),
    optional(
        "duration",
        Shape::TimeFormula,
        "The duration, in place of the status's default; -1 is permanent.",
    ),
    optional("params", Shape::References(&Shape::Formula), "Values for the status's params, evaluated now."),
    optional("custom_data", Shape::Free, "Anything for the game, kept with the instance.").verbatim(),
];

#[derive(Clone, Debug)]
pub(crate) struct ApplyStatus {
    pub status: StatusId,
    pub stacks: Option<Formula>,
    /// In the status's own unit.
    pub duration: Option<Formula>,
    pub params: Box<[(ParamId, Formula)]>,
    pub custom_data: Option<CustomDataId>,
}

impl Kind for ApplyStatus {
    const FIELDS: Object = Object {
        name: "apply_status",
        about: "Gives a status, or merges into the instance that is there.",
        parts: &[COMMON, APPLY_STATUS],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let status = node.get("status_id").and_then(|name| compiler.refer(STATUS, name));
        let stacks = compiler.stacks(node, status.as_deref(), context.visible);
        let round = compiler.round_of(status.as_ref().is_some_and(|status| status.counts_a_boundary));
        let duration = compiler.bounded_in(node, "duration", context.visible, round, Bound::Duration);
        let known_params = status.as_ref().and_then(|status| status.params.as_ref());
        let mut params = Vec::new();
        for param in node.entries_of("params") {
            if let Some(known) = known_params.filter(|known| known.get(&param.key).is_none()) {
                let message =
                    message!("unknown_param", status = node.text_of("status_id")?, name = param.key);
                compiler.report.unknown_as(param.key_span, message, &param.key, known.names());
            }
            let value = compiler.formula_in(&param.node, context.visible, None);
            params.extend(value.map(|value| (compiler.out.params.intern(&param.key), value)));
        }
        let custom_data = node.get("custom_data").map(|data| compiler.out.custom_data.push(data.to_json()));
        let status = status?.id;
        let params = params.into();
        Some(Self { status, stacks, duration, params, custom_data })
    }

    #[inline(never)]
    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let version = engine.content.statuses[self.status];
        let status = &engine.content.versions[version];
        let stacks =
            engine.compute_optional(&self.stacks, scope)?.map_or(status.default_stacks, Number::count);
        let duration = engine.compute_optional(&self.duration, scope)?.map(Number::or_never);
        let duration = duration.or(status.default_duration).unwrap_or(Number::NEVER);
        let values_at = engine.world.work.values.len();
        for (_, formula) in &self.params {
            let value = engine.compute(formula, scope)?;
            engine.world.work.values.push(value);
        }
        let mut application = Application {
            version,
            deed: Deed::of(scope),
            stacks,
            duration,
            params: &self.params,
            values_at,
            custom_data: self.custom_data,
            given: Given::ByEffect,
            is_copy: false,
        };
        engine.offer(&mut application, scope)?;
        engine.world.work.values.truncate(values_at);
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let status = &writer.content.versions[writer.content.statuses[self.status]];
        let stacks = self.stacks.clone().unwrap_or_else(|| whole(status.default_stacks));
        let mut name = writer.status_name(self.status);
        if stacks != whole(1) || status.max_stacks > 1 {
            name =
                phrase!(writer, "stacks-applied", stacks = writer.counted("stacks", &stacks), status = name);
        }
        let lasting =
            self.duration.clone().or(status.default_duration.map(Formula::Constant)).map(|duration| {
                match duration.constant() {
                    Some(Number::MINUS_ONE) => phrase!(writer, "for-good"),
                    _ => phrase!(writer, "for-time", time = writer.length(status, &duration)),
                }
            });
        let points = status.shield.as_ref().and_then(|shield| match shield.amount {
            Formula::Param(place) => Some((status.params.get(place as usize)?.0, shield)),
            _ => None,
        });
        let params = self.params.iter().map(|(param, value)| {
            Some(match points {
                Some((points, shield)) if points == *param => writer.shield(shield, value),
                _ => {
                    format!("{} = {}", writer.quoted(writer.content.params.name(*param)), writer.value(value))
                }
            })
        });
        let text = phrase!(
            writer,
            "applies",
            status = name,
            to = writer.toward("to", whom),
            lasting = spaced(lasting)
        );
        Clause::simple(writer.noted(text, params))
    }

    fn formulas(&self) -> Vec<&Formula> {
        let params = self.params.iter().map(|(_, value)| value);
        params.chain(&self.stacks).chain(&self.duration).collect()
    }
}

impl Compiler<'_> {
    pub fn stacks(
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
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Applies a status unless something stops it, and tells whether it arrived.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn offer(&mut self, application: &mut Application, scope: &Scope) -> Fallible<bool> {
        let guarded = Traits::IMMUNITY | Traits::on(Occasion::BeforeStatus);
        let admitted = !self.world.state.units[scope.target].traits.has_any(guarded)
            || self.screen(application, scope, true)?;
        let arrives = admitted && application.stacks > 0 && application.duration > Number::ZERO;
        if arrives {
            self.put_on(application)?;
        }
        Ok(arrives)
    }

    /// Puts a status past the target's immunities and `before` triggers, and tells whether it still arrives.
    #[inline(never)]
    fn screen(&mut self, application: &mut Application, scope: &Scope, may_redirect: bool) -> Fallible<bool> {
        if application.stacks == 0 || application.duration <= Number::ZERO {
            return Ok(false);
        }
        if self.view().is_immune(scope.target, &self.content.versions[application.version].tags) {
            self.record(|_| Record::Immune(Deed::of(scope)));
            return Ok(false);
        }
        let amount = application.stacks.into();
        let detail = application.duration;
        let incident =
            Incident { cause: scope.effect, amount, detail, critical: false, direct: scope.direct };
        self.world.work.arriving = application.version;
        match self.consult(Occasion::BeforeStatus, incident, scope, may_redirect, &mut ())? {
            Intercepted::Stopped => Ok(false),
            Intercepted::Proceed(changed) => {
                application.stacks = changed.amount.count();
                application.duration = changed.detail;
                Ok(true)
            }
            Intercepted::GoTo(target, _) => {
                application.deed.target = target;
                self.screen(application, &Scope { target, ..*scope }, false)
            }
        }
    }
}
