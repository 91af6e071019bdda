//! Listing what a unit may do.

use crate::content::model::{AbilityDef, Origin, Tactic, Targeting};
use crate::map::Cell;
use crate::point::Point;
use crate::rules::{Clock, Fallible, Fault, Space, TargetFilter, View};
use crate::state::{Mark, State, Who};

/// One of a unit's abilities on a unit or a cell, a walk to a cell, or else [`Self::PASS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// Among the unit's abilities. Those past all of them stand for a [`Errand`], and for passing.
    pub place: u32,
    /// With a cell, it is only whom the cell was picked for.
    pub target: Who,
    /// A place on the map, or [`Self::NO_CELL`].
    pub cell: u32,
}

/// Why a unit would walk somewhere. The searching player learns what each is worth.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Errand {
    ByTactics = 1,
    Engage,
    Flank,
    KeepAway,
    TakeCover,
    Retreat,
}

impl Move {
    const NO_CELL: u32 = u32::MAX;
    /// Ends the turn or, in real time, waits.
    pub const PASS: Self = Self::on(u32::MAX, Who::NOBODY);

    #[inline]
    pub const fn on(place: u32, target: Who) -> Self {
        Self { place, target, cell: Self::NO_CELL }
    }

    /// A point stands for its cell.
    pub fn at(state: &State, place: u32, target: Who, point: Option<Point>) -> Self {
        let cell = point.and_then(|point| state.map.as_ref()?.index(Cell::of(point)));
        Self { place, target, cell: cell.unwrap_or(Self::NO_CELL) }
    }

    pub fn walk(state: &State, purpose: Errand, target: Who, to: Cell) -> Self {
        Self::at(state, u32::MAX - purpose as u32, target, Some(to.center()))
    }

    #[inline]
    pub fn is_a_walk(self) -> bool {
        (u32::MAX - Errand::Retreat as u32..u32::MAX).contains(&self.place)
    }

    /// Whether it does the same, whatever the reason.
    #[inline]
    pub fn is_like(self, other: Self) -> bool {
        let has_the_same_cell = self.cell == other.cell && self.cell != Self::NO_CELL;
        self == other
            || (has_the_same_cell && (self.place == other.place || (self.is_a_walk() && other.is_a_walk())))
    }

    /// Puts it in a list of moves, beside those of its ability, unless one like it is there.
    pub fn join(self, moves: &mut Vec<Self>) {
        if !moves.iter().any(|known| known.is_like(self)) {
            let beside = moves.iter().position(|known| known.place == self.place);
            moves.insert(beside.unwrap_or(moves.len().saturating_sub(1)), self);
        }
    }

    #[inline]
    pub fn point(self, state: &State) -> Option<Point> {
        state.map.as_ref().filter(|_| self.cell != Self::NO_CELL).map(|map| map.cell(self.cell).center())
    }

    #[inline]
    pub fn mark(self, state: &State) -> Mark {
        self.point(state).map_or(Mark::unit(self.target), Mark::point)
    }
}

impl View<'_> {
    /// Visits each legal move of a unit, by ability and then in unit order, and then a few walks if it is `with_walks`.
    /// Passing is last. A unit that is out of the fight or out of its turn has none. A fault comes with the ability that
    /// it is in.
    #[inline]
    pub fn for_each_move<C: Clock, S: Space>(
        &self,
        actor: Who,
        with_walks: bool,
        mut visit: impl FnMut(Move),
    ) -> Result<(), (Fault, Option<Origin>)> {
        if self.refusal_for_any_ability::<C>(actor).is_some() {
            return Ok(());
        }
        for (place, id) in self.state.held_abilities(actor) {
            self.for_each_target::<C, S>(actor, &self.content.abilities[id], place, &mut visit)
                .map_err(|fault| (fault, Some(Origin::Ability(id))))?;
        }
        if with_walks && self.state.space.counts_cells {
            C::walks_worth_trying(self, actor)
                .map_err(|fault| (fault, None))?
                .into_iter()
                .for_each(&mut visit);
        }
        visit(Move::PASS);
        Ok(())
    }

    #[cfg_attr(for_speed, inline(always))]
    fn for_each_target<C: Clock, S: Space>(
        &self,
        actor: Who,
        ability: &AbilityDef,
        place: u32,
        visit: &mut impl FnMut(Move),
    ) -> Fallible {
        let is_card = self.state.holds_card(actor, place);
        if !(is_card || C::might_have_action_left(self, actor, ability))
            || self.own_refusal(actor, ability, place)?.is_some()
        {
            return Ok(());
        }
        let mut visit_if_legal = |legal: Move| {
            if self.refusal_for_target::<C, S>(actor, ability, is_card, legal.mark(self.state))?.is_none() {
                visit(legal);
            }
            Ok(())
        };
        if ability.targeting == Targeting::Oneself {
            return visit_if_legal(Move::on(place, actor));
        } else if ability.targeting == Targeting::Point && self.state.map.is_some() {
            return self.aims_worth_trying::<S>(actor, place)?.into_iter().try_for_each(visit_if_legal);
        }
        let filter = TargetFilter::of(self.state.camp_of(actor), ability.targeting);
        self.state.matching_targets(filter).try_for_each(|target| visit_if_legal(Move::on(place, target)))
    }

    /// On a map, for an ability for a point: the best point for each enemy, those that the unit's tactics name, and
    /// if it has no area the team's spots.
    #[inline(never)]
    fn aims_worth_trying<S: Space>(&self, actor: Who, place: u32) -> Fallible<Vec<Move>> {
        let (id, ability) = self.ability_at(actor, place);
        let plain = Tactic::plain(id, place);
        let rows = self.kind(actor).tactics.iter().filter(|row| row.ability == id && row.at.is_some());
        let enemies =
            self.state.matching_targets(TargetFilter::of(self.state.camp_of(actor), Targeting::Enemy));
        let mut moves: Vec<Move> = Vec::new();
        let mut add = |target, point| {
            let aimed = Move::at(self.state, place, target, point);
            if !moves.iter().any(|known| known.is_like(aimed)) {
                moves.push(aimed);
            }
        };
        for target in enemies {
            for row in [&plain].into_iter().chain(rows.clone()) {
                self.best_mark::<S>(actor, row, target, None)?
                    .into_iter()
                    .for_each(|(mark, _)| add(target, mark.point));
            }
        }
        if self.blast_of(actor, ability, actor).is_none() {
            self.spots_of(self.state.units[actor].team).for_each(|spot| add(actor, Some(spot)));
        }
        Ok(moves)
    }

    /// The first few of the map's spots that count for a team.
    pub fn spots_of(&self, team: u16) -> impl Iterator<Item = Point> {
        const MOST: usize = 12;
        let spots = self.state.map.iter().flat_map(|map| &map.spots);
        spots.filter_map(move |spot| spot.for_team(spot.name, team)).take(MOST)
    }
}
