//! What a unit's tactics have it do next on a map: act, or walk.

use super::Turns;
use crate::map::Cell;
use crate::rules::{Engine, Errand, Fallible, Move, Space};
use crate::state::Who;

impl<S: Space> Engine<'_, Turns, S> {
    #[inline(never)]
    pub(super) fn move_on_map(&mut self, actor: Who) -> Fallible<Move> {
        let chosen = self.action_on_map(actor, true)?;
        if chosen != Move::PASS || self.world.state.globals.turn.has_just_walked {
            return Ok(chosen);
        }
        Ok(self.walk_or_pass(self.view().approach(actor)?))
    }

    fn action_on_map(&mut self, actor: Who, may_walk: bool) -> Fallible<Move> {
        match self.row_by_tactics(actor, may_walk)? {
            Some((tactic, target)) => self.act_or_walk(actor, &tactic, target),
            None => Ok(Move::PASS),
        }
    }

    fn walk_or_pass(&self, cell: Option<Cell>) -> Move {
        cell.map_or(Move::PASS, |cell| Move::walk(&self.world.state, Errand::ByTactics, Who::NOBODY, cell))
    }
}
