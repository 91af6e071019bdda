//! An open plane, with exact distances.

mod index;
mod tree;

use crate::content::model::{AbilityDef, Side, Targeting};
use crate::number::Number;
use crate::point::{Point, circle_point};
use crate::rules::{Clock, Engine, Fallible, Patch, Search, Space, View};
use crate::state::{Mark, State, Who};

#[derive(Clone, Debug, Default)]
pub(crate) struct Plane {
    index: index::Index,
}

impl Space for Plane {
    #[cfg_attr(for_speed, inline(always))]
    fn reaches(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool> {
        if view.state.map.is_some() && !view.is_in_sight(actor, ability, mark) {
            return Ok(false);
        }
        let Some(range) = view.range_of(actor, ability)? else { return Ok(true) };
        let from = view.state.positions[actor];
        match mark.point {
            // A point taken from a unit in range is itself beyond the range by up to that unit's radius.
            Some(_) if mark.unit.is_somebody() => Ok(true),
            Some(point) => Ok(from.is_within(range, point)),
            None => view.is_in_range(from, range, mark.unit),
        }
    }

    /// An ability for a point stays aimed at where its unit stands now.
    #[inline]
    fn aim(state: &State, ability: &AbilityDef, mark: Mark) -> Mark {
        match (ability.targeting, mark.point) {
            (Targeting::Point, None) => Mark { point: Some(state.positions[mark.unit]), ..mark },
            _ => mark,
        }
    }

    fn gather<C: Clock>(engine: &mut Engine<C, Self>, search: Search) -> Fallible {
        let Some(reach) = search.within else {
            engine.pick_side(search.seeker, search.side);
            return Ok(());
        };
        let mut picked = std::mem::take(&mut engine.world.work.picked);
        let from = picked.len();
        let result =
            engine.space.index.gather(&View::new(engine.content, engine.world), search, reach, &mut picked);
        picked[from..].sort_unstable();
        if search.side == Side::All || engine.world.state.teams.len() > 2 {
            engine.world.state.arrange(&mut picked[from..]);
        }
        engine.world.work.picked = picked;
        result
    }

    #[inline]
    fn nearest_few<const COUNT: usize>(
        &mut self,
        view: &View,
        search: Search,
        worth_a_look: impl Fn(Patch) -> bool,
        accepts: impl FnMut(Who) -> bool,
    ) -> Fallible<[Who; COUNT]> {
        self.index.nearest(view, search, worth_a_look, accepts)
    }

    fn sort_by_place<T>(&mut self, view: &View, items: &mut [T], unit_of: impl Fn(&T) -> Who) {
        self.index.sort_by_place(view, items, unit_of);
    }

    fn spot_around(center: Point, spread: Number, place: u32, count: u32) -> Point {
        circle_point(center, spread, place, count)
    }

    #[inline]
    fn add(&mut self, unit: Who) {
        self.index.add(unit);
    }

    #[inline]
    fn remove(&mut self, unit: Who) {
        self.index.remove(unit);
    }

    #[inline]
    fn moved(&mut self) {
        self.index.moved();
    }

    #[inline]
    fn forget(&mut self) {
        self.index.forget();
    }
}
