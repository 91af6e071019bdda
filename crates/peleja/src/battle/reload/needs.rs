//! Refusing a reload that takes a resource from something that keeps its old definition.

use crate::battle::{Battle, Error};
use crate::content::model::*;
use crate::content::{Defined, Name};
use crate::effects::EffectKind;
use crate::formula::Formula;
use crate::ids::{DenseId, ResourceId};
use crate::messages::{Message, message};
use crate::state::{Life, Who};

/// `after` is `before`, reloaded.
pub(super) fn check(before: &Battle, after: &Battle) -> Result<(), Error> {
    let content = after.content.compiled();
    let state = &after.world.state;
    for resource in (0..before.content.compiled().resources.len()).map(ResourceId::at) {
        let loses = |unit: Who| {
            unit.index() < before.world.state.units.len()
                && before.world.state.resource(unit, resource).is_some()
                && state.resource(unit, resource).is_none()
        };
        if !state.everyone().any(loses) {
            continue;
        }
        // While other units still have the resource, what does not concern those that lose it can go on.
        let is_gone = !after.content.latest().defined.contains(&Name::Stat(content.resources[resource]));
        if let Some((user, remedy)) =
            user_of(resource, after, |units| is_gone || units.iter().any(|&it| loses(it)))
        {
            let name = content.resources.name(resource);
            return Err(Error::invalid(message!("resource_still_needed", name, user, remedy)));
        }
    }
    Ok(())
}

/// The first thing that keeps an old definition, needs `resource`, and is about units that `concerns` accepts.
fn user_of(
    resource: ResourceId,
    battle: &Battle,
    concerns: impl Fn(&[Who]) -> bool,
) -> Option<(Message, Message)> {
    let content = battle.content.compiled();
    let state = &battle.world.state;
    let search = Search { content, resource };
    for unit in state.everyone().filter(|&unit| state.units[unit].life != Life::Gone) {
        for held in state.instances_of(unit) {
            let status = &content.versions[held.version];
            if status.revision != content.revision
                && concerns(&[unit, held.source])
                && search.in_status(status)
            {
                let id = content.definition(Defined::Version(held.version)).id();
                let user = message!("needed_by_status", id, unit = battle.unit_at(unit).name());
                return Some((user, message!("remedy_upgrade")));
            }
        }
    }
    let pending =
        state.flights.iter().map(|it| &it.deferred).chain(state.timed_effects.iter().map(|it| &it.deferred));
    for deferred in pending.filter(|it| !it.finished && concerns(&[it.actor, it.target])) {
        let effect = &content.effects[deferred.effect];
        if search.in_effects(effect.kind.inner()) {
            let of = content
                .definition_of(effect.origin)
                .map_or_else(|| message!("the_script"), |it| message!("definition_id", id = it.id()));
            return Some((
                message!("needed_by_effect", effect = effect.kind.name(), of),
                message!("remedy_wait"),
            ));
        }
    }
    for entry in battle.blueprint.scenario.script.iter().skip(state.globals.script_next as usize) {
        let target = if let ScriptTarget::Unit(unit) = entry.target { unit } else { entry.actor };
        let units = [entry.actor, target].map(|serial| state.present(serial));
        if matches!(entry.action, ScriptAction::Effects(list) if concerns(&units) && search.in_effects(list))
        {
            return Some((message!("the_script"), message!("remedy_restart")));
        }
    }
    None
}

struct Search<'a> {
    content: &'a Compiled,
    resource: ResourceId,
}

impl Search<'_> {
    fn in_formula(&self, formula: &Formula) -> bool {
        formula.any(|node| match *node {
            Formula::Resource(_, resource) => resource == self.resource,
            Formula::Stat(_, stat) => stat == self.content.resources[self.resource],
            _ => false,
        })
    }

    fn in_status(&self, status: &StatusDef) -> bool {
        let mut formulas = Vec::new();
        formulas.extend(status.influences.iter().flat_map(|it| it.condition.iter().chain([&it.value])));
        formulas.extend(
            status.triggers.iter().flat_map(|it| {
                it.condition.iter().chain(&it.chance).chain(&it.optional).chain([&it.interval])
            }),
        );
        formulas.extend(status.constraints.iter().flat_map(|it| &it.condition));
        formulas.extend(status.auras.iter().flat_map(|it| it.radius.iter().chain(&it.reach.filter)));
        formulas.into_iter().any(|formula| self.in_formula(formula))
            || status.triggers.iter().any(|trigger| self.in_effects(trigger.effects))
    }

    fn in_effects(&self, list: EffectList) -> bool {
        list.iter().map(|effect| &self.content.effects[effect]).any(|effect| {
            let on_hit = if let EffectKind::Damage(damage) = &effect.kind { damage.on_hit } else { None };
            let lists = on_hit.into_iter().chain([effect.kind.inner(), effect.otherwise]);
            effect.kind.resource() == Some(self.resource)
                || formulas(effect).into_iter().any(|formula| self.in_formula(formula))
                || lists.into_iter().any(|list| self.in_effects(list))
        })
    }
}

fn formulas(effect: &Effect) -> Vec<&Formula> {
    let mut all = effect.kind.formulas();
    all.extend([&effect.condition, &effect.chance, &effect.repeat].into_iter().flatten());
    if let Aim::Point(place) = &effect.aim {
        all.extend(place.formulas());
    }
    if let Aim::Select(selector) = &effect.aim {
        all.extend([&selector.reach.filter, &selector.within, &selector.count].into_iter().flatten());
        all.extend(selector.prefer.formula());
    }
    all
}
