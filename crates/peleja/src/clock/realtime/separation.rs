//! Keeping solid units out of each other. All moves of a pass are worked out before any is made.

use super::Realtime;
use crate::content::model::Side;
use crate::ids::{DenseId, StatId};
use crate::number::Number;
use crate::point::{Point, circle_point, root, square};
use crate::rules::{Engine, Fallible, Search, Space, View};
use crate::state::Who;

/// A crowd settles over several ticks, which bounds the cost of one.
const SEPARATION_PASSES: u32 = 8;
const NEIGHBOURS_PUSHING: usize = 4;
const BEARINGS: u32 = 3_600;
/// A heap is laid out as a sunflower's seeds are, each this part of a turn from the last, which packs them evenly.
const GOLDEN_TURN: [u64; 2] = [46_368, 121_393];

/// What holds for all the passes of a tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    /// For each unit, whether it can be pushed.
    gives_way: Vec<bool>,
    /// Those of them that are alive and have a size.
    pushed: Vec<Who>,
}

impl View<'_> {
    /// The bearing on which a unit leaves another that is on the very same point.
    fn way_out(&self, unit: Who, other: Who) -> u32 {
        let [own, theirs] = [unit, other].map(|unit| self.state.luck[unit].key);
        let bearing = |key: u64| (key % u64::from(BEARINGS)) as u32;
        // Two that drew the same one would travel on together for ever.
        let turns_about = bearing(own) == bearing(theirs) && own > theirs;
        (bearing(own) + u32::from(turns_about) * BEARINGS / 2) % BEARINGS
    }
}

impl<S: Space> Engine<'_, Realtime, S> {
    pub(super) fn separate(&mut self) -> Fallible {
        self.list_crowd()?;
        self.spread_heaps()?;
        for _ in 0..SEPARATION_PASSES {
            self.clock.moves.clear();
            let view = View::new(self.content, self.world);
            self.space.sort_by_place(&view, &mut self.clock.crowd.pushed, |&unit| unit);
            for place in 0..self.clock.crowd.pushed.len() {
                let unit = self.clock.crowd.pushed[place];
                let separated_position = self.separated_position(unit);
                if let Some(to) = self.blame(separated_position, None, unit)? {
                    self.clock.moves.push((unit, to));
                }
            }
            if self.clock.moves.is_empty() {
                break;
            }
            self.make_moves()?;
        }
        Ok(())
    }

    fn list_crowd(&mut self) -> Fallible {
        self.clock.crowd.gives_way.clear();
        self.clock.crowd.pushed.clear();
        for unit in self.world.state.everyone() {
            let radius = self.view().radius(unit);
            let is_solid = self.blame(radius, None, unit)? > Number::ZERO && self.world.state.is_alive(unit);
            let view = self.view();
            let gives_way = view.base_stat(unit, StatId::MOVE_SPEED) > Number::ZERO
                && !view.state.course(unit).host_moves;
            self.clock.crowd.gives_way.push(gives_way);
            if is_solid && gives_way {
                self.clock.crowd.pushed.push(unit);
            }
        }
        Ok(())
    }

    /// Lays out at once those who share one point with more than can push them. Pushing would take many seconds over it.
    fn spread_heaps(&mut self) -> Fallible {
        let view = View::new(self.content, self.world);
        let Realtime { crowd, moves, .. } = &mut *self.clock;
        let at = |unit: Who| view.state.positions[unit];
        moves.clear();
        crowd.pushed.sort_unstable_by_key(|&unit| (at(unit).x, at(unit).y, view.state.luck[unit].key));
        let heaps = crowd.pushed.chunk_by(|&one, &other| at(one) == at(other) && view.collide(one, other));
        for heap in heaps.filter(|heap| heap.len() > NEIGHBOURS_PUSHING + 1) {
            let [step, turn] = GOLDEN_TURN;
            let mut bearing = view.state.luck[heap[0]].key % turn;
            let mut covered = 0;
            for &unit in heap {
                let own = square(view.radius(unit)?.0);
                let out = root(covered + own / 2).0;
                // With a quarter more, neighbours of one size about touch.
                let to = circle_point(at(unit), Number(out + out / 4), bearing as u32, turn as u32);
                moves.push((unit, if view.state.map.is_some() { view.shoved(unit, to)? } else { to }));
                covered += own;
                bearing = (bearing + step) % turn;
            }
        }
        self.make_moves()
    }

    pub(super) fn make_moves(&mut self) -> Fallible {
        // Which unit a failure names must not depend on the order in which the moves were worked out.
        if self.clock.moves.iter().any(|(_, to)| !to.is_on_the_field()) {
            self.clock.moves.sort_unstable_by_key(|&(unit, _)| unit);
        }
        for place in 0..self.clock.moves.len() {
            let (unit, to) = self.clock.moves[place];
            let result = self.move_to(unit, to);
            self.blame(result, None, unit)?;
        }
        Ok(())
    }

    /// Where the nearest units that overlap this one push it.
    fn separated_position(&mut self, unit: Who) -> Fallible<Option<Point>> {
        let radius = self.view().radius(unit)?;
        let at = self.world.state.positions[unit];
        let search = Search { seeker: unit, side: Side::All, around: at, within: Some(Number(radius.0 - 1)) };
        let view = View::new(self.content, self.world);
        let pushes = |other| {
            other != unit
                && view.radius(other).is_ok_and(|radius| radius > Number::ZERO)
                && view.collide(unit, other)
                && !view.has_right_of_way(unit, other)
        };
        let neighbours: [Who; NEIGHBOURS_PUSHING] =
            self.space.nearest_few(&view, search, |_| true, pushes)?;
        let mut to = at;
        for other in neighbours.into_iter().take_while(|other| other.is_somebody()) {
            let from = self.world.state.positions[other];
            let gap = at.distance(from);
            let touching = radius.0 + view.radius(other)?.0;
            // The few millionths more make up for what cutting loses.
            let is_mutual = self.clock.crowd.gives_way[other.index()] && !view.has_right_of_way(other, unit);
            let share = Number((touching - gap.0) / if is_mutual { 2 } else { 1 } + 3);
            let pushed = match gap {
                Number::ZERO => circle_point(at, share, view.way_out(unit, other), BEARINGS),
                _ => at.toward(from, Number(-share.0), gap),
            };
            to = to.offset(pushed.x.0 - at.x.0, pushed.y.0 - at.y.0);
        }
        if to != at && self.world.state.map.is_some() {
            to = self.view().shoved(unit, to)?;
        }
        Ok((to != at).then_some(to))
    }
}
