//! Where tactics and players aim an ability on a map, and how good that is.

use std::cmp::Reverse;

use crate::content::model::{AbilityDef, Aim, Compiled, EffectList, Side, Tactic, Targeting};
use crate::effects::{Area, EffectKind};
use crate::map::{AreaShape, Cell, Coverage, Stand};
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Fallible, Search, Space, View};
use crate::state::{Mark, Scope, Who};

/// What each unit in an area is worth. It pays to hit two enemies and an ally, and not one of each.
const WANTED: i32 = 2;
const UNWANTED: i32 = -3;
/// In real time, an area is tried halfway from its target to so many others.
const MOST_NEIGHBOURS: usize = 8;

/// The first area or zone that lies where an ability is aimed, or around its user.
fn area_in(content: &Compiled, effects: EffectList) -> Option<&Area> {
    let mut plain =
        content.effects.run(effects.start, effects.end).iter().filter(|it| matches!(it.aim, Aim::Reached));
    plain.find_map(|effect| match &effect.kind {
        EffectKind::Area(area) => Some(&**area),
        EffectKind::Zone(zone) => Some(&zone.area),
        EffectKind::Group(_) | EffectKind::Delay(_) | EffectKind::Projectile(_) => {
            area_in(content, effect.kind.inner())
        }
        _ => None,
    })
}

/// An ability's area, with its formulas worked out for one target.
pub(crate) struct Blast<'a> {
    area: &'a Area,
    size: Number,
    breadth: Option<Number>,
    pub is_for_allies: bool,
}

impl<'a> View<'a> {
    /// `None` also if its size cannot be told in advance, as when it is rolled.
    pub fn blast_of(&self, actor: Who, ability: &AbilityDef, target: Who) -> Option<Blast<'a>> {
        let area = area_in(self.content, ability.effects)?;
        let value = |formula| self.value(formula, &Scope::of(actor, target)).ok();
        let has = |test| self.content.any_effect(area.effects, test);
        let only_heals = || {
            has(|it| matches!(it.kind, EffectKind::Heal(_)))
                && !has(|it| matches!(it.kind, EffectKind::Damage(_)))
        };
        Some(Blast {
            area,
            size: value(&area.extent.size)?,
            breadth: area.extent.breadth.as_ref().map_or(Some(None), |breadth| value(breadth).map(Some))?,
            is_for_allies: area.reach.side == Side::Allies || (area.reach.side == Side::All && only_heals()),
        })
    }

    fn laid(&self, actor: Who, blast: &Blast, aimed: Point) -> Coverage {
        let own = self.state.positions[actor];
        let at = if blast.area.extent.center.is_some() { own } else { aimed };
        blast.area.extent.laid(&self.state.space, at, [own, aimed], blast.size, blast.breadth)
    }

    /// In cells from its centre.
    pub fn reach_of(&self, actor: Who, blast: &Blast) -> Number {
        self.laid(actor, blast, Point::default()).radius
    }

    /// The units that the area would affect if it covered them, each with its worth.
    fn stakes(&self, actor: Who, blast: &Blast) -> Vec<(Who, i32)> {
        let passes = |unit| {
            let scope = Scope { anchor: actor, ..Scope::of(actor, unit) };
            !self.is_hidden_from(actor, unit) && self.holds(&blast.area.reach.filter, &scope).unwrap_or(true)
        };
        let worth =
            |unit| if self.state.are_allies(actor, unit) == blast.is_for_allies { WANTED } else { UNWANTED };
        self.side_of(actor, blast.area.reach.side)
            .filter(|&unit| passes(unit))
            .map(|unit| (unit, worth(unit)))
            .collect()
    }

    fn worth_at(&self, actor: Who, blast: &Blast, stakes: &[(Who, i32)], aimed: Point) -> Fallible<i32> {
        let coverage = self.laid(actor, blast, aimed);
        let within = Some(coverage.reach(self.state.space.counts_cells));
        let search = Search { seeker: actor, side: Side::All, around: coverage.at, within };
        stakes.iter().try_fold(0, |total, &(unit, worth)| {
            let is_hit = self.finds(search, unit)?
                && (coverage.shape == AreaShape::Circle || self.is_covered(coverage, unit)?)
                && self.is_open_to(search, unit);
            Ok(total + if is_hit { worth } else { 0 })
        })
    }

    /// What a row aims at for a target before any area is weighed: `wanted`, the row's `at` or the target, brought
    /// into the ability's region.
    pub fn plain_mark(
        &self,
        actor: Who,
        tactic: &Tactic,
        target: Who,
        wanted: Option<Point>,
    ) -> Fallible<Mark> {
        let ability = &self.content.abilities[tactic.ability];
        if ability.targeting != Targeting::Point {
            return Ok(Mark::unit(target));
        }
        let written =
            tactic.at.as_ref().map(|at| self.point_of(at, &Scope::of(actor, target))).transpose()?;
        let mark = wanted.or(written.flatten()).map_or(Mark::unit(target), Mark::point);
        let Some(region) = ability.region.filter(|_| !self.is_in_region(actor, ability, mark)) else {
            return Ok(mark);
        };
        let nearest =
            self.nearest_in_region(region, self.state.units[actor].team, self.stand_of_mark(mark).at);
        Ok(nearest.map_or(mark, Mark::point))
    }

    /// Whether the mark is legal, if the ability is ready and the turn has an action for it.
    fn can_aim<S: Space>(&self, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool> {
        Ok(self.target_refusal(actor, ability, mark)?.is_none()
            && self.is_in_region(actor, ability, mark)
            && S::reaches(self, actor, ability, mark)?)
    }

    /// The target itself if that is a legal mark, with what the ability's area is worth there if it has one.
    pub fn mark_on<S: Space>(
        &self,
        actor: Who,
        ability: &AbilityDef,
        target: Who,
    ) -> Fallible<Option<(Mark, Option<i32>)>> {
        let mark = Mark::unit(target);
        if !self.can_aim::<S>(actor, ability, mark)? {
            return Ok(None);
        }
        let worth =
            |blast| self.worth_at(actor, &blast, &self.stakes(actor, &blast), self.stand_of_mark(mark).at);
        Ok(Some((mark, self.blast_of(actor, ability, target).map(worth).transpose()?)))
    }

    /// The best legal mark for a row's target, with what its area is worth if it has one.
    pub fn best_mark<S: Space>(
        &self,
        actor: Who,
        tactic: &Tactic,
        target: Who,
        wanted: Option<Point>,
    ) -> Fallible<Option<(Mark, Option<i32>)>> {
        let ability = &self.content.abilities[tactic.ability];
        let blast = self.blast_of(actor, ability, target).filter(|_| self.state.map.is_some());
        // A place that a player has picked is for troops, and not for spells.
        let plain = self.plain_mark(actor, tactic, target, wanted.filter(|_| blast.is_none()))?;
        if !self.can_aim::<S>(actor, ability, plain)? {
            return Ok(None);
        }
        let Some(blast) = blast.filter(|_| tactic.at.is_none()) else { return Ok(Some((plain, None))) };
        let mut stakes = self.stakes(actor, &blast);
        let center = self.stand_of_mark(plain).at;
        let mut best = (self.worth_at(actor, &blast, &stakes, center)?, plain);
        if ability.targeting == Targeting::Point {
            for point in self.points_to_try(actor, &blast, &mut stakes, center) {
                let worth = self.worth_at(actor, &blast, &stakes, point)?;
                if worth > best.0 && self.can_aim::<S>(actor, ability, Mark::point(point))? {
                    best = (worth, Mark::point(point));
                }
            }
        }
        Ok(Some((best.1, Some(best.0))))
    }

    /// Nearest to `center` first. It drops the stakes that none of them can reach.
    fn points_to_try(
        &self,
        actor: Who,
        blast: &Blast,
        stakes: &mut Vec<(Who, i32)>,
        center: Point,
    ) -> Vec<Point> {
        let Some(ground) = self.ground() else { return Vec::new() };
        let position = |unit: Who| self.state.positions[unit];
        let is_placed = blast.area.extent.center.is_none();
        // A cone or a line is only turned, and for that the cells around the target will do.
        let reach = if is_placed { self.reach_of(actor, blast) } else { Number::ONE };
        if is_placed && !blast.is_for_allies {
            // Diagonals, corners and large units all lie a little farther than a radius.
            let near = Number(reach.0.saturating_mul(3)).saturating_add(3.into());
            stakes.retain(|&(unit, _)| center.is_within(near, position(unit)));
        }
        let wanted = stakes.iter().filter(|stake| stake.1 > 0).map(|stake| position(stake.0));
        let mut points: Vec<Point> = if blast.is_for_allies {
            wanted.collect()
        } else if stakes.len() <= 1 {
            Vec::new()
        } else if ground.map.counts_cells {
            let middle = Stand::point(center);
            let is_open = |&cell: &Cell| {
                !ground.terrain(cell).blocks_flying
                    && ground.distance(middle, Stand::point(cell.center())) <= reach
            };
            ground.cells_near(middle, reach).filter(is_open).map(Cell::center).collect()
        } else {
            wanted.map(|other| center.toward(other, Number::ONE, 2.into())).collect()
        };
        let key = self.state.luck[actor].key;
        let from_the_user = |point: Point| Reverse(position(actor).squared_distance(point));
        points.sort_by_cached_key(|&point| {
            (center.squared_distance(point), from_the_user(point), ground.tie_break(Cell::of(point), key))
        });
        if !ground.map.counts_cells {
            points.truncate(MOST_NEIGHBOURS + 1);
        }
        points
    }
}
