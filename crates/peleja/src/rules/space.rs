//! What the rules ask of a space: where things are.
//!
//! A method with a body is news that a space may have no use for.

use super::{Clock, Engine, Fallible, View};
use crate::content::model::{AbilityDef, Side};
use crate::number::Number;
use crate::point::Point;
use crate::state::{Mark, State, Who};

/// Who is looking for units, and where.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub seeker: Who,
    pub side: Side,
    pub around: Point,
    /// In cells. `None` is anywhere.
    pub within: Option<Number>,
}

/// A box around the centres of some units, with the greatest of their radii.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub low: Point,
    pub high: Point,
    pub widest: Number,
}

/// Drops the last of a sorted list, and puts `item` where it belongs.
#[cfg_attr(for_speed, inline(always))]
pub(crate) fn displace_last<T: Copy + Ord, const COUNT: usize>(list: &mut [T; COUNT], item: T) {
    let mut place = COUNT - 1;
    while place > 0 && item < list[place - 1] {
        list[place] = list[place - 1];
        place -= 1;
    }
    list[place] = item;
}

pub(crate) trait Space: Sized {
    /// Whether `mark` is within the ability's range, and in sight.
    fn reaches(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool>;
    /// What an ability that is being used on `mark` is aimed at, from now on.
    fn aim(state: &State, ability: &AbilityDef, mark: Mark) -> Mark;
    /// Adds the living units in reach to the stack of picked units, in battle order.
    fn gather<C: Clock>(engine: &mut Engine<C, Self>, search: Search) -> Fallible;
    /// The nearest living units that `accepts`, the first in battle order on a tie, and then nobody. It must accept no
    /// unit in a patch that is not `worth_a_look`.
    fn nearest_few<const COUNT: usize>(
        &mut self,
        view: &View,
        search: Search,
        worth_a_look: impl Fn(Patch) -> bool,
        accepts: impl FnMut(Who) -> bool,
    ) -> Fallible<[Who; COUNT]>;
    /// Where one of `count` units that are spread around `center` stands.
    fn spot_around(center: Point, spread: Number, place: u32, count: u32) -> Point;

    #[inline]
    fn nearest(&mut self, view: &View, search: Search, accepts: impl FnMut(Who) -> bool) -> Fallible<Who> {
        self.nearest_few(view, search, |_| true, accepts).map(|[unit]| unit)
    }

    /// Reorders items so that those of neighbours come together. Searches around each in turn then read the same rows.
    fn sort_by_place<T>(&mut self, _view: &View, _items: &mut [T], _unit_of: impl Fn(&T) -> Who) {}

    /// A unit has come to life.
    fn add(&mut self, _unit: Who) {}
    /// A unit has stopped living.
    fn remove(&mut self, _unit: Who) {}
    /// A unit's position has changed.
    fn moved(&mut self) {}
    /// Nothing that it has derived from the state can be trusted.
    fn forget(&mut self) {}
}
