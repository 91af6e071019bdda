//! What formulas and triggers read of where units stand.

use crate::content::model::Trigger;
use crate::formula::{Reading, Role};
use crate::map::{Cell, Ray, Stand};
use crate::number::Number;
use crate::rules::{Fallible, View};
use crate::state::{Phase, Scope, Who};

impl View<'_> {
    /// The target may be a point.
    fn stand_of_role(&self, role: Role, scope: &Scope) -> Fallible<Stand> {
        match role {
            Role::Target if !scope.target.is_somebody() => Ok(Stand::point(scope.point)),
            _ => Ok(self.stand(self.unit(role, scope)?)),
        }
    }

    /// The formula `distance`, in the game's own unit.
    pub fn distance(&self, from: Role, to: Role, scope: &Scope) -> Fallible<Number> {
        let start = self.stand_of_role(from, scope)?;
        let end = self.stand_of_role(to, scope)?;
        let cells = self.cells_between(start, end, self.unit(to, scope).unwrap_or_default())?;
        Ok(self.state.space.length(cells))
    }

    /// Where cells are not counted, it is measured to the edge of `unit`.
    fn cells_between(&self, from: Stand, to: Stand, unit: Who) -> Fallible<Number> {
        Ok(match self.ground() {
            Some(ground) if ground.map.counts_cells => ground.distance(from, to),
            _ if !self.state.space.has_distances => Number::ZERO,
            _ => {
                let radius = if unit.is_somebody() { self.radius(unit)? } else { Number::ZERO };
                from.at.distance(to.at).saturating_sub(radius).max(Number::ZERO)
            }
        })
    }

    pub fn read_ground(&self, reading: Reading, scope: &Scope) -> Fallible<Number> {
        let stand = |role| self.stand_of_role(role, scope);
        let ground = self.ground();
        Ok(match reading {
            Reading::X(role) => stand(role)?.at.x,
            Reading::Y(role) => stand(role)?.at.y,
            Reading::StandsIn(role, name) => {
                let stand = stand(role)?;
                // A unit's own team's region, and for a point the actor's.
                let unit = self
                    .unit(role, scope)
                    .ok()
                    .filter(|_| role != Role::Target || scope.target.is_somebody());
                let team = self.state.units[unit.map_or_else(|| self.unit(Role::Actor, scope), Ok)?].team;
                Number::truth(ground.is_some_and(|ground| {
                    let mut cells = ground.map.grid.cells(stand).chain([Cell::of(stand.at)]);
                    cells.any(|cell| ground.has_name(cell, name, team))
                }))
            }
            Reading::Sees(from, to) => {
                let (from, to) = (stand(from)?, stand(to)?);
                Number::truth(ground.is_none_or(|ground| ground.sees_between(from, to)))
            }
            Reading::Cover(from, to) => {
                let (from, to) = (stand(from)?, stand(to)?);
                ground.map_or(Number::ZERO, |ground| ground.cover(from, to))
            }
            Reading::Flanks(attacker, target) => {
                let attacker = self.unit(attacker, scope)?;
                Number::truth(self.flanks(attacker, self.stand(attacker), self.unit(target, scope)?)?)
            }
            Reading::Walked(role) => {
                let turn = &self.state.globals.turn;
                let is_its_turn = turn.phase != Phase::StartRound && turn.unit == self.unit(role, scope)?;
                let cells =
                    ground.filter(|_| is_its_turn).map(|ground| ground.map.diagonals.counted(turn.walked));
                self.state.space.length(cells.unwrap_or_default())
            }
        })
    }

    /// Whether the attacker, standing there, and an ally that can act are both beside the target, more than 135° apart.
    pub fn flanks(&self, attacker: Who, stand: Stand, target: Who) -> Fallible<bool> {
        let grid = self.state.map.as_ref().map(|map| map.grid).unwrap_or_default();
        let middle = self.stand(target);
        // A diagonal neighbour is beside it under any rule for diagonals but `none`.
        let is_beside = |stand| {
            let is_near = self.cells_between(stand, middle, target)? < Number::from_millionths(1_500_000);
            Fallible::Ok(is_near && self.ground().is_none_or(|ground| ground.sees_between(stand, middle)))
        };
        let ray = Ray::new(grid.on_paper(middle.at), grid.on_paper(stand.at));
        let Some(ray) = ray.filter(|_| self.state.space.has_distances) else { return Ok(false) };
        if !is_beside(stand)? {
            return Ok(false);
        }
        for ally in self.side_of(attacker, crate::content::model::Side::Allies) {
            let (ahead, aside) = ray.locate(grid.on_paper(self.state.positions[ally]));
            let is_another = ally != attacker && ally != target && !self.state.units[ally].is_commander();
            if is_another && -ahead > aside + 10 && is_beside(self.stand(ally))? && self.is_able(ally) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Constraints with conditions are left out, since those can read who flanks whom.
    fn is_able(&self, unit: Who) -> bool {
        !self.state.units[unit].traits.has_any(crate::content::model::Traits::ALWAYS_FORBIDS_ACTING)
    }

    /// For `enemy_leaves`, whose event has the distances before and after the step.
    pub fn leaves_reach(&self, trigger: &Trigger, scope: &Scope) -> Fallible<bool> {
        let reach = trigger.reach.as_ref().map(|reach| self.value(reach, scope)).transpose()?;
        let reach = reach.unwrap_or(self.state.space.length(Number::ONE));
        Ok(scope.incident.amount <= reach && scope.incident.detail > reach)
    }
}
