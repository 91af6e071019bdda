//! Projectiles in turns. They arrive at once, and on a map they follow their lines.

use super::Turns;
use crate::content::model::Side;
use crate::effects::{Motion, Projectile};
use crate::limits;
use crate::map::{AreaShape, Cell, Coverage, Stand};
use crate::number::Number;
use crate::rules::{Engine, Fallible, Reached, Search, Space};
use crate::sorting::SortStably;
use crate::state::{Scope, Who};

impl<S: Space> Engine<'_, Turns, S> {
    pub(super) fn shoot(&mut self, projectile: &Projectile, scope: &Scope) -> Fallible {
        let view = self.view();
        let target = scope.target;
        if view.state.space.counts_cells && (projectile.motion != Motion::Homing || !target.is_somebody()) {
            return self.shoot_along_a_line(projectile, scope);
        }
        let passed_by = target.is_somebody()
            && (view.is_hidden_from(scope.actor, target) || !view.holds(&projectile.filter, scope)?);
        if passed_by { Ok(()) } else { self.run_nested(projectile.effects, *scope, Reached::One(target)) }
    }

    #[inline(never)]
    fn shoot_along_a_line(&mut self, projectile: &Projectile, scope: &Scope) -> Fallible {
        let distance = self.compute_optional_length(&projectile.distance, scope)?;
        let radius = self.compute_length(&projectile.radius, scope)?.clamp(Number::ZERO, limits::COORDINATE);
        let view = self.view();
        let Some(ground) = view.ground() else { return Ok(()) };
        let from = view.stand(scope.actor);
        let toward = self.place_of_target(scope);
        let aimed_at = ground.distance(from, Stand::point(toward));
        let length =
            distance.unwrap_or(aimed_at).clamp(Number::ZERO, Number::from(2 * limits::MAP_SIDE as u32));
        let mut inner = Scope { center: Some(from.at), anchor: scope.actor, ..*scope };
        if !matches!(projectile.motion, Motion::FirstHit | Motion::Pierce) {
            // It flies over everything, and comes down within the map.
            let end = ground.map.grid.snapped(from.at.toward(toward, length, aimed_at));
            let last_cell = ground.map.clamped(Cell::of(end));
            inner.point = if last_cell == Cell::of(end) { end } else { last_cell.center() };
            inner.stood = scope.target;
            return self.run_nested(projectile.effects, inner, Reached::One(Who::NOBODY));
        }
        let width = Number::ONE.saturating_add(radius).saturating_add(radius);
        let line = Coverage { at: from.at, radius: length, shape: AreaShape::Line { toward, width } };
        let search =
            Search { seeker: scope.actor, side: Side::Enemies, around: from.at, within: Some(length) };
        let first = self.gather_reachable(search, &projectile.filter, &mut { inner })?;
        self.keep_picked(first, |view, unit| view.is_covered(line, unit))?;
        let mut struck: Vec<Who> = self.world.work.picked.drain(first..).collect();
        let view = self.view();
        struck.sort_stably(|&unit| view.ground().map(|ground| ground.distance(from, view.stand(unit))));
        struck.truncate(if projectile.motion == Motion::FirstHit { 1 } else { usize::MAX });
        struck.into_iter().try_for_each(|unit| self.run_nested(projectile.effects, inner, Reached::One(unit)))
    }
}
