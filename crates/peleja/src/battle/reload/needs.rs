//! Refusing a reload that takes a resource from something that keeps its old definition.

use crate::battle::{Battle, Error};
use crate::content::model::*;
use crate::content::{Defined, Name};
use crate::formula::Formula;
use crate::ids::{DenseId, ResourceId};
use crate::messages::{Message, message};
use crate::state::{Life, Who};

/// `after` is `before`, reloaded.
pub(super) fn check(before: &Battle, after: &Battle) -> Result<(), Error> {
    let (content, state) = (after.content.compiled(), &after.world.state);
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
    let (content, state) = (battle.content.compiled(), &battle.world.state);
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
        state.flights.iter().map(|it| &it.deferred).chain(state.errands.iter().map(|it| &it.deferred));
    for deferred in pending.filter(|it| !it.finished && concerns(&[it.actor, it.target])) {
        let effect = &content.effects[deferred.effect];
        if parts(effect).1.into_iter().any(|list| search.in_effects(list)) {
            let of = content
                .definition_of(effect.origin)
                .map_or_else(|| message!("the_script"), |it| message!("definition_id", id = it.id()));
            return Some((
                message!("needed_by_effect", effect = effect.kind.name(), of),
                message!("remedy_wait"),
            ));
        }
    }
    for entry in battle.stage.scenario.script.iter().skip(state.progress.script_next as usize) {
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
        formulas.extend(status.triggers.iter().flat_map(|it| it.condition.iter().chain(&it.chance)));
        formulas.extend(status.constraints.iter().flat_map(|it| &it.condition));
        formulas.extend(status.auras.iter().flat_map(|it| it.radius.iter().chain(&it.reach.filter)));
        formulas.into_iter().any(|formula| self.in_formula(formula))
            || status.triggers.iter().any(|trigger| self.in_effects(trigger.effects))
    }

    fn in_effects(&self, list: EffectList) -> bool {
        list.iter().map(|effect| &self.content.effects[effect]).any(|effect| {
            let changed = match effect.kind {
                EffectKind::Damage(Damage { resource, .. })
                | EffectKind::Heal { resource, .. }
                | EffectKind::ModifyResource { resource, .. } => Some(resource),
                _ => None,
            };
            let (formulas, lists) = parts(effect);
            changed == Some(self.resource)
                || formulas.into_iter().any(|formula| self.in_formula(formula))
                || lists.into_iter().chain([effect.otherwise]).any(|list| self.in_effects(list))
        })
    }
}

fn preferred(prefer: &Prefer) -> Option<&Formula> {
    if let Prefer::Highest(formula) = prefer { Some(formula) } else { None }
}

/// An effect's formulas, and the effects that it runs.
fn parts(effect: &Effect) -> (Vec<&Formula>, Option<EffectList>) {
    let mut all: Vec<_> = [&effect.condition, &effect.chance, &effect.repeat].into_iter().flatten().collect();
    if let Aim::Select(it) = &effect.aim {
        all.extend(
            [&it.reach.filter, &it.within, &it.count].into_iter().flatten().chain(preferred(&it.prefer)),
        );
    }
    let (always, optional, list): (Vec<&Formula>, Vec<&Option<Formula>>, _) = match &effect.kind {
        EffectKind::Damage(it) => (vec![&it.amount, &it.bonus], vec![&it.crit_chance], it.on_hit),
        EffectKind::Heal { amount, bonus, .. } => (vec![amount, bonus], vec![], None),
        EffectKind::ModifyResource { amount, .. } => (vec![amount], vec![], None),
        EffectKind::ApplyStatus(it) => {
            (it.params.iter().map(|it| &it.1).collect(), vec![&it.stacks, &it.duration], None)
        }
        EffectKind::Remove(it) => (vec![], vec![&it.maximum], None),
        EffectKind::ModifyStatus(it) => (vec![], vec![&it.stacks, &it.duration, &it.shield], None),
        EffectKind::Area(it) => (vec![&it.radius], vec![&it.reach.filter], Some(it.effects)),
        EffectKind::Zone(it) => {
            (vec![&it.area.radius, &it.duration], vec![&it.area.reach.filter], Some(it.area.effects))
        }
        EffectKind::Chain(it) => {
            let always = preferred(&it.prefer).into_iter().chain([&it.jumps]).collect();
            (always, vec![&it.range, &it.reach.filter], Some(it.effects))
        }
        EffectKind::Projectile(it) => {
            (vec![&it.speed, &it.radius], vec![&it.distance, &it.filter], Some(it.effects))
        }
        EffectKind::Group(it) => {
            (it.once.iter().chain(&it.each).map(|it| &it.1).collect(), vec![], Some(it.effects))
        }
        EffectKind::Delay { seconds, effects } => (vec![seconds], vec![], Some(*effects)),
        EffectKind::Summon(it) => {
            let always = it.stats.iter().map(|it| &it.1).chain([&it.count, &it.spread]).collect();
            (always, vec![&it.lifetime], Some(it.effects))
        }
        EffectKind::Revive { health } => (vec![], vec![health], None),
        EffectKind::Push { distance, .. } => (vec![distance], vec![], None),
        EffectKind::ModifyCooldown(it) => (vec![], vec![&it.set, &it.add, &it.add_charges], None),
        EffectKind::ExtraAction { main, utility } => (vec![main, utility], vec![], None),
        EffectKind::Change { amount, duration } => (vec![], vec![amount, duration], None),
        EffectKind::Dodge | EffectKind::Cancel | EffectKind::Redirect => (vec![], vec![], None),
    };
    all.extend(always.into_iter().chain(optional.into_iter().flatten()));
    (all, list)
}
