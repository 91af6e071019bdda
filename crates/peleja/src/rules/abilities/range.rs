//! How far an ability reaches, when it begins and when its wind-up ends.

use crate::content::model::AbilityDef;
use crate::formula::Formula;
use crate::ids::StatId;
use crate::number::Number;
use crate::rules::{Fallible, View};
use crate::state::{Mark, Who};

/// Solid units come to rest a little apart, and count as touching within this.
const TOUCHING: Number = Number::from_millionths(1_000);

impl View<'_> {
    /// A length that reads only `actor`, in cells.
    #[cfg_attr(for_speed, inline(always))]
    pub fn length_for(&self, formula: &Option<Formula>, actor: Who) -> Fallible<Option<Number>> {
        Ok(self.optional_for(formula, actor)?.map(|length| self.state.space.cells(length)))
    }

    /// `None` is unlimited. A solid unit can come no nearer than touching, so it reaches at least that far.
    #[cfg_attr(for_speed, inline(always))]
    pub fn range_of(&self, actor: Who, ability: &AbilityDef) -> Fallible<Option<Number>> {
        let Some(range) = self.length_for(&ability.range, actor)? else { return Ok(None) };
        let is_solid = self.content.rules.solid_units && !self.state.space.counts_cells;
        let radius = if is_solid { self.radius(actor)? } else { Number::ZERO };
        Ok(Some(if radius > Number::ZERO { range.max(radius.saturating_add(TOUCHING)) } else { range }))
    }

    /// Whether a wind-up's target is near enough at its release. A unit stands still to wind up, so it is allowed
    /// half its range again and whatever its target can have walked meanwhile.
    #[inline]
    pub fn still_reaches(&self, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool> {
        let Some(range) = self.range_of(actor, ability)? else { return Ok(true) };
        let radius = if mark.unit.is_somebody() { self.radius(mark.unit)? } else { Number::ZERO };
        let reach = range.saturating_add(Number(range.0 / 2)).saturating_add(radius);
        let from = self.state.positions[actor];
        let to = mark.point.unwrap_or_else(|| self.state.positions[mark.unit]);
        Ok(from.is_within(reach, to)
            || (mark.point.is_none()
                && from.is_within(reach.saturating_add(self.head_start(actor, ability, mark.unit)?), to)))
    }

    #[cold]
    fn head_start(&self, actor: Who, ability: &AbilityDef, target: Who) -> Fallible<Number> {
        let windup = self.optional_for(&ability.windup, actor)?.unwrap_or_default();
        let windup = windup.checked_div(self.rate_of(actor, ability)).unwrap_or(windup).max(windup);
        // Units move a whole tick at a time.
        let seconds = windup.saturating_add(Number(Number::ONE.0 / i64::from(self.content.rules.tick_rate)));
        // It may have been slowed only just now.
        let speed = self.stat(target, StatId::MOVE_SPEED)?.max(self.base_stat(target, StatId::MOVE_SPEED));
        Ok(self.state.space.cells(speed).checked_mul(seconds).unwrap_or(Number::NEVER))
    }
}
