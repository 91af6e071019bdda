//! What follows when units take new definitions in the middle of a battle.

use crate::content::model::{Identity, OnMaxChange};
use crate::ids::{ResourceId, VersionId};
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, Space, View, own_scope};
use crate::state::{Given, Instance, Life, Who};

/// What a reload has changed on one unit.
#[derive(Default)]
pub(crate) struct Outfit {
    pub upgraded: Vec<Upgraded>,
    /// The items and starting statuses that its definition has gained.
    pub added: Vec<VersionId>,
    pub new_resources: Vec<ResourceId>,
}

/// An instance that has just taken a new definition.
pub(crate) struct Upgraded {
    pub instance: u64,
    /// What its old definition would give now. `None` if that formula fails.
    pub full_shield: Option<Number>,
    pub has_new_strength: bool,
    /// Its `snapshot` keeps other numbers than it did.
    pub has_new_snapshot: bool,
}

impl View<'_> {
    /// The shield that an instance would have if it were applied now.
    pub fn full_shield(&self, holder: Who, instance: &Instance) -> Fallible<Number> {
        let Some(shield) = &self.content.versions[instance.version].shield else { return Ok(Number::ZERO) };
        let amount = self.value(&shield.amount, &own_scope(holder, instance));
        self.rounded(amount.map_err(|fault| fault.inside(instance.version))?, &mut ())
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// `outfits` has one for each unit.
    pub fn refit(&mut self, outfits: &[Outfit]) -> Fallible {
        let units: Vec<_> = self.world.state.everyone().zip(outfits).collect();
        let resources = self.world.state.resources.to_vec();
        for &(unit, outfit) in &units {
            let result = self.refit_instances(unit, outfit);
            self.blame(result, None, unit)?;
        }
        self.settle_auras()?;
        // A maximum that was lower only between two of these changes costs nothing.
        for &(unit, outfit) in &units {
            for def in self.resources_of(unit) {
                let had = resources[self.world.state.resource_cell(unit, def.resource)];
                if self.world.state.is_alive(unit) {
                    self.set_resource(unit, def.resource, had);
                    if def.on_max_change != OnMaxChange::Keep {
                        let cell = self.world.state.known_maximum_cell(unit, def.resource);
                        self.world.state.resources[cell] = resources[cell];
                    }
                }
                if outfit.new_resources.contains(&def.resource) {
                    let result = self.fill_resource(unit, def);
                    self.blame(result, None, unit)?;
                }
            }
            let result = self.with_reactions(|engine| {
                // A status may have lost its `joins_source` or its `downed`.
                engine.follow_charms(unit)?;
                engine.check_lifeline(unit)?;
                engine.watch(unit)
            });
            self.blame(result, None, unit)?;
        }
        Ok(())
    }

    fn refit_instances(&mut self, unit: Who, outfit: &Outfit) -> Fallible {
        for upgraded in &outfit.upgraded {
            if let Some(row) = self.world.state.find_instance(unit, upgraded.instance) {
                self.recapture(unit, row, upgraded)?;
            }
        }
        for row in self.world.state.instance_rows(unit) {
            self.refresh_unit(unit, self.status_at(row))?;
        }
        for &version in &outfit.added {
            let status = &self.content.versions[version];
            let life = self.world.state.units[unit].life;
            let is_kept = life == Life::Alive || (life == Life::Dead && status.default_duration.is_none());
            let given = match status.identity {
                Identity::Item(_) => Given::AsItem,
                Identity::Status(_) if is_kept => Given::AtStart,
                Identity::Status(_) => continue,
            };
            self.with_reactions(|engine| {
                engine.put_on_silently(version, unit, unit, given, status.default_stacks)
            })?;
        }
        self.settle_abilities(unit)
    }

    /// A shield gains or loses what its definition did, so what it has absorbed stays spent.
    fn recapture(&mut self, holder: Who, row: usize, upgraded: &Upgraded) -> Fallible {
        let instance = self.world.state.instances.rows[row];
        let status = self.status_at(row);
        if upgraded.has_new_snapshot {
            self.fix_source(holder, row)?;
        }
        self.start_computed_intervals(holder, row)?;
        if let Some(points) = self.view().shield_points(&instance) {
            // One that only the effect which gave it could work out stays as it is.
            let change = match (self.view().full_shield(holder, &instance), upgraded.full_shield) {
                (Ok(new), Some(old)) => new.saturating_sub(old),
                (Err(fault), Some(_)) => return Err(fault),
                (_, None) => Number::ZERO,
            };
            let points = points.saturating_add(change).max(Number::ZERO);
            self.world.state.set_extra(row, status.summary.shield_at, points);
        }
        if upgraded.has_new_strength && status.strength.constant().is_none() {
            let strength = self.view().value(&status.strength, &own_scope(holder, &instance));
            let strength = strength.map_err(|fault| fault.inside(instance.version))?;
            self.world.state.set_extra(row, status.summary.strength_at, strength);
        }
        Ok(())
    }
}
