//! What a unit's tactics and footwork have it do next on a map: act, or walk.

use std::cmp::Reverse;

use super::Turns;
use crate::content::model::{Movement, Targeting};
use crate::map::{Cell, Stand};
use crate::number::Number;
use crate::rules::{Engine, Errand, Fallible, Manoeuvre, Move, Space, TargetFilter, View};
use crate::state::Who;

impl View<'_> {
    /// The nearest cell within this turn's walk that is as far from the enemies as can be, up to `enough`.
    fn step_away(&self, actor: Who, enough: Option<Number>) -> Fallible<Option<Cell>> {
        let Some(ground) = self.ground() else { return Ok(None) };
        let enemies =
            self.state.matching_targets(TargetFilter::of(self.state.camp_of(actor), Targeting::Enemy));
        let enemies: Vec<Stand> = enemies.map(|enemy| self.stand(enemy)).collect();
        let room =
            |from: Stand| enemies.iter().map(|&enemy| ground.distance(from, enemy)).chain(enough).min();
        let best = self.safe_stops(actor)?.min_by_key(|stop| Reverse(room(stop.stand)));
        Ok(best.filter(|stop| stop.stand != self.stand(actor)).map(|stop| stop.cell))
    }

    fn step_to_place(&self, actor: Who, manoeuvre: &Manoeuvre) -> Fallible<Option<Cell>> {
        manoeuvre
            .to
            .map_or(Ok(None), |to| self.step_to_point(actor, to, manoeuvre.distance.unwrap_or_default()))
    }

    /// Where its footwork takes a unit that has nothing to use.
    fn idle_step(&self, actor: Who, manoeuvre: &Manoeuvre) -> Fallible<Option<Cell>> {
        match manoeuvre.movement {
            _ if self.state.globals.turn.has_just_walked || self.state.intents[actor].is_busy() => Ok(None),
            Movement::Hold => Ok(None),
            Movement::Flee => self.step_away(actor, manoeuvre.distance),
            Movement::GoTo => self.step_to_place(actor, manoeuvre),
            Movement::Advance if self.goal_to_approach(actor)?.is_none() => {
                self.step_to_place(actor, manoeuvre)
            }
            Movement::KeepDistance => match self.step_away(actor, manoeuvre.distance)? {
                None if self.state.globals.turn.actions_taken == 0 => self.approach(actor),
                away => Ok(away),
            },
            Movement::Approach | Movement::Advance => self.approach(actor),
        }
    }
}

impl<S: Space> Engine<'_, Turns, S> {
    #[inline(never)]
    pub(super) fn move_on_map(&mut self, actor: Who) -> Fallible<Move> {
        let has_footwork = !self.kind(actor).footwork.is_empty();
        let manoeuvre = if has_footwork { self.manoeuvre(actor, None)? } else { Manoeuvre::default() };
        let is_on_its_way = matches!(manoeuvre.movement, Movement::Flee | Movement::GoTo);
        let may_walk = !is_on_its_way && manoeuvre.movement != Movement::Hold;
        if is_on_its_way && !manoeuvre.acts {
            // It acts only once it has arrived or is cornered, which shows in its not having walked.
            let step = self.view().idle_step(actor, &manoeuvre)?;
            if step.is_some() || self.world.state.globals.turn.walked > Number::ZERO {
                return Ok(self.walk_or_pass(step));
            }
        }
        let chosen = match self.row_by_tactics(actor, may_walk)? {
            Some((tactic, target)) => self.act_or_walk(actor, &tactic, target)?,
            None => Move::PASS,
        };
        Ok(if chosen == Move::PASS {
            self.walk_or_pass(self.view().idle_step(actor, &manoeuvre)?)
        } else {
            chosen
        })
    }

    fn walk_or_pass(&self, cell: Option<Cell>) -> Move {
        cell.map_or(Move::PASS, |cell| Move::walk(&self.world.state, Errand::ByTactics, Who::NOBODY, cell))
    }
}
