//! Giving a unit's items and statuses their new definitions, in its stored state.

use super::LiveStatuses;
use crate::battle::Battle;
use crate::battle::stored::saved;
use crate::content::model::{Compiled, Identity, StatusDef};
use crate::ids::{ParamId, VersionId};
use crate::number::Number;
use crate::rules::{Outfit, Upgraded};
use crate::state::{Given, Instance, Life, Who};

/// Changes `saved`, which is the battle's state, and tells what is left for the rules to do to each unit.
pub(super) fn outfits(
    battle: &Battle,
    saved: &mut saved::State,
    new: &Compiled,
    live: LiveStatuses,
) -> Vec<Outfit> {
    let units = battle.world.state.everyone().zip(&mut saved.units);
    units.map(|(unit, saved)| outfit(battle, unit, saved, new, live)).collect()
}

/// Takes one `item` out of `list`, and tells whether there was one.
fn take<T: PartialEq>(list: &mut Vec<T>, item: &T) -> bool {
    list.iter().position(|other| other == item).map(|place| list.remove(place)).is_some()
}

fn outfit(battle: &Battle, unit: Who, saved: &mut saved::Unit, new: &Compiled, live: LiveStatuses) -> Outfit {
    let old = battle.content.compiled();
    let state = &battle.world.state;
    let listed = |content: &Compiled| -> Vec<_> {
        let items = content.kinds[state.original_kind(unit)].items.iter().map(|&item| Identity::Item(item));
        let statuses = content.kinds[state.units[unit].kind].statuses.iter();
        items.chain(statuses.map(|&status| Identity::Status(status))).collect()
    };
    let latest = |identity| match identity {
        Identity::Item(item) => new.items[item],
        Identity::Status(status) => new.statuses[status],
    };
    let mut outfit = Outfit::default();

    // What both lists have is not given again, since it may have been spent. A unit on its way is equipped as it arrives.
    let mut added = listed(new);
    for identity in listed(old) {
        take(&mut added, &identity);
    }
    if matches!(state.units[unit].life, Life::Alive | Life::Dead) {
        outfit.added = added.into_iter().map(latest).collect();
    }
    let had = |name: &str| saved.resources.iter().any(|resource| resource.0 == name);
    let resources = state.resources_of(unit, new).map(|def| def.resource);
    outfit.new_resources = resources.filter(|&resource| !had(new.resources.name(resource))).collect();

    let mut still_listed = listed(new);
    // Items beyond those that its definition listed were put on in play, and stay.
    let mut once_listed = listed(old);
    let items = state.instances_of(unit).iter().filter(|held| held.given == Given::AsItem);
    still_listed.extend(
        items.map(|held| old.versions[held.version].identity).filter(|item| !take(&mut once_listed, item)),
    );
    let mut instances = state.instances_of(unit).iter();
    saved.statuses.retain_mut(|status| {
        let Some(instance) = instances.next() else { return true };
        let identity = old.versions[instance.version].identity;
        if matches!(instance.given, Given::AsItem | Given::AtStart) && !take(&mut still_listed, &identity) {
            return false;
        }
        let follows = instance.given != Given::ByEffect || live == LiveStatuses::Upgrade;
        if follows && latest(identity) != instance.version {
            upgrade(battle, unit, instance, status, (new, latest(identity)));
            outfit.upgraded.push(Upgraded {
                instance: instance.id,
                full_shield: battle.view().full_shield(unit, instance).ok(),
                has_new_snapshot: !fixed_params(&old.versions[instance.version])
                    .eq(fixed_params(&new.versions[latest(identity)])),
                has_new_strength: old.versions[instance.version].strength
                    != new.versions[latest(identity)].strength
                    || instance.given != Given::ByEffect,
            });
        }
        true
    });
    outfit
}

fn fixed_params(status: &StatusDef) -> impl Iterator<Item = ParamId> {
    status.params[status.declared_params().len()..].iter().map(|param| param.0)
}

fn upgrade(
    battle: &Battle,
    holder: Who,
    instance: &Instance,
    saved: &mut saved::Status,
    to: (&Compiled, VersionId),
) {
    let content = to.0;
    let view = battle.view();
    let old = &content.versions[instance.version];
    let new = &content.versions[to.1];
    saved.revision = new.revision;
    // Groups elect their leaders again.
    saved.inactive = false;

    // Only an effect can give a status other stacks or params than its defaults, and those stay.
    let has_defaults = instance.given != Given::ByEffect;
    if has_defaults && saved.stacks == old.default_stacks.min(old.max_stacks) {
        saved.stacks = new.default_stacks.max(1);
    }
    saved.stacks = saved.stacks.min(new.max_stacks);
    let mut defaults = old.params.iter();
    saved.params.retain(|param| defaults.next().is_some_and(|default| default.1 != param.1));

    let now = view.clock(holder, instance.id);
    if let Some(left) = time_left(instance, view.remaining(holder, instance), old, new) {
        saved.ends = saved::deadline(if new.counts.is_some() { left } else { left.saturating_add(now) });
    }
    let clocks = std::mem::take(&mut saved.intervals);
    for (place, &(_, period)) in new.summary.intervals.iter().enumerate() {
        let is_as_it_was = old.summary.intervals.get(place).is_some_and(|interval| interval.1 == period);
        // One that is computed is left stopped, for the rules to start.
        let restarted = now.saturating_add(period.unwrap_or(Number::NEVER));
        saved.intervals.push(if is_as_it_was { clocks[place] } else { restarted });
    }
}

/// `None` if it ends when it would have.
fn time_left(instance: &Instance, left: Number, old: &StatusDef, new: &StatusDef) -> Option<Number> {
    let whole = new.default_duration.unwrap_or(Number::NEVER);
    match (instance.given, old.default_duration) {
        (Given::AsItem | Given::ByAura, _) => None,
        // Seconds cannot be turned into boundaries.
        _ if old.counts != new.counts && left != Number::NEVER => Some(whole),
        (Given::ByEffect, _) => None,
        (Given::AtStart, was) if was == new.default_duration => None,
        (Given::AtStart, Some(was)) if whole != Number::NEVER && left != Number::NEVER => {
            // It ends at its next boundary or tick if it has outlived its new duration.
            let least = if new.counts.is_some() { Number::ONE } else { Number(1) };
            Some(left.saturating_add(whole).saturating_sub(was).max(least))
        }
        (Given::AtStart, _) => Some(whole),
    }
}
