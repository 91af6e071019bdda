//! The cells of a map. With no map everything is in reach, and nobody is nearer than anyone else.

use crate::content::model::{AbilityDef, Targeting};
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Clock, Engine, Fallible, Patch, Search, Space, View, displace_last};
use crate::state::{Mark, State, Who};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cells;

impl Space for Cells {
    #[inline]
    fn reaches(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool> {
        if view.state.space.counts_cells { view.reaches_on_cells(actor, ability, mark) } else { Ok(true) }
    }

    #[inline]
    fn aim(state: &State, ability: &AbilityDef, mark: Mark) -> Mark {
        match &state.map {
            Some(map) if ability.targeting == Targeting::Point => Mark {
                point: Some(map.grid.snapped(mark.point.unwrap_or_else(|| state.positions[mark.unit]))),
                ..mark
            },
            _ => mark,
        }
    }

    fn gather<C: Clock>(engine: &mut Engine<C, Self>, search: Search) -> Fallible {
        let from = engine.world.work.picked.len();
        engine.pick_side(search.seeker, search.side);
        if engine.world.state.space.counts_cells && search.within.is_some() {
            engine.keep_picked(from, |view, unit| view.finds(search, unit))?;
        }
        Ok(())
    }

    fn nearest_few<const COUNT: usize>(
        &mut self,
        view: &View,
        search: Search,
        _worth_a_look: impl Fn(Patch) -> bool,
        mut accepts: impl FnMut(Who) -> bool,
    ) -> Fallible<[Who; COUNT]> {
        let mut best = [((Number::NEVER, u64::MAX), Who::NOBODY); COUNT];
        for unit in view.side_of(search.seeker, search.side) {
            let distance =
                view.ground().map(|ground| ground.distance(view.origin_of(search), view.stand(unit)));
            let is_in_reach = distance.zip(search.within).is_none_or(|(distance, within)| distance <= within);
            let rank = (distance.unwrap_or_default(), view.state.order_of(unit));
            if is_in_reach && rank < best[COUNT - 1].0 && accepts(unit) {
                displace_last(&mut best, (rank, unit));
            }
        }
        Ok(best.map(|(_, unit)| unit))
    }

    /// On a map each takes the nearest free cell as it arrives.
    fn spot_around(center: Point, _spread: Number, _place: u32, _count: u32) -> Point {
        center
    }
}
