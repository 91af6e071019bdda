//! No space at all: everything is in reach, and nobody is nearer than anyone else.

use crate::content::model::AbilityDef;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Clock, Engine, Fallible, Search, Space, View};
use crate::state::{Mark, SpaceFacts, State, Who};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Nowhere;

impl Space for Nowhere {
    const FACTS: SpaceFacts = SpaceFacts { has_distances: false };

    #[inline]
    fn reaches(_view: &View, _actor: Who, _ability: &AbilityDef, _mark: Mark) -> Fallible<bool> {
        Ok(true)
    }

    #[inline]
    fn aim(_state: &State, _ability: &AbilityDef, mark: Mark) -> Mark {
        mark
    }

    fn gather<C: Clock>(engine: &mut Engine<C, Self>, search: Search) -> Fallible {
        engine.pick_side(search.seeker, search.side);
        Ok(())
    }

    fn nearest(
        &mut self,
        view: &View,
        search: Search,
        mut accepts: impl FnMut(Who) -> bool,
    ) -> Fallible<Who> {
        let mut first = (u64::MAX, Who::NOBODY);
        for unit in view.side_of(search.seeker, search.side) {
            let order = view.state.order_of(unit);
            if order < first.0 && accepts(unit) {
                first = (order, unit);
            }
        }
        Ok(first.1)
    }

    fn spot_around(center: Point, _spread: Number, _place: u32, _count: u32) -> Point {
        center
    }
}
