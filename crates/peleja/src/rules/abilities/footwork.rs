//! Which row of its footwork a unit follows, and what a hit does to its choice of target.

use crate::content::model::{Movement, Place, Side, Targeting, WhenHit};
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::rules::{Clock, Engine, Fallible, Search, Space, TargetFilter};
use crate::state::{Scope, TacticState, Who};

/// A row of footwork that holds, with its formulas worked out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Manoeuvre {
    pub movement: Movement,
    /// The nearest that the unit could target, if there is one.
    pub enemy: Who,
    /// In cells.
    pub distance: Option<Number>,
    /// `None` also if the row names what the map lacks.
    pub to: Option<Point>,
    /// `to` was drawn at random.
    pub is_drawn: bool,
    pub acts: bool,
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// By the first row that holds. With none, the unit approaches. A random place is drawn unless one is `kept`.
    pub fn manoeuvre(&mut self, actor: Who, kept: Option<Point>) -> Fallible<Manoeuvre> {
        let state = &self.world.state;
        let enemies = TargetFilter::of(state.camp_of(actor), Targeting::Enemy);
        let search =
            Search { seeker: actor, side: Side::Enemies, around: state.positions[actor], within: None };
        let enemy = self.nearest_passing(search, |view, unit| Ok(enemies.admit(&view.state.units[unit])))?;
        let scope = Scope::of(actor, if enemy.is_somebody() { enemy } else { actor });
        for row in &self.kind(actor).footwork {
            let view = self.view();
            if !view.holds(&row.when, &scope)? {
                continue;
            }
            let distance = row.distance.as_ref().map(|distance| view.value(distance, &scope)).transpose()?;
            let distance =
                distance.map(|it| view.state.space.cells(it).clamp(Number::ZERO, limits::COORDINATE));
            let is_drawn = row.to.as_ref().is_some_and(Place::is_random);
            let to = match &row.to {
                Some(_) if is_drawn && kept.is_some() => kept,
                Some(place) => self.pick_point(place, &scope)?,
                None => None,
            };
            return Ok(Manoeuvre { movement: row.movement, enemy, distance, to, is_drawn, acts: row.acts });
        }
        Ok(Manoeuvre::default())
    }

    /// A row that is handed the attacker and cannot take it looks for someone else, as for any target that is not valid.
    #[inline(never)]
    pub fn mind_hit(&mut self, unit: Who, attacker: Who) {
        let kind = self.kind(unit);
        let state = &mut self.world.state;
        let target = match kind.retarget.when_hit {
            WhenHit::Keep => return,
            _ if !state.clock.is_realtime || !state.is_alive(unit) || state.are_allies(unit, attacker) => {
                return;
            }
            WhenHit::Look => Who::NOBODY,
            WhenHit::Retaliate => attacker,
        };
        let looks_again = kind.retarget.every.filter(|_| target.is_somebody());
        let looks_again = looks_again.map_or(Time::ZERO, |every| self.world.work.now.saturating_add(every));
        for (place, tactic) in kind.tactics.iter().enumerate() {
            if matches!(self.content.abilities[tactic.ability].targeting, Targeting::Enemy | Targeting::Point)
            {
                let row = state.tactic_row(unit, place);
                state.tactics[row] = TacticState { target, looks_again };
            }
        }
        self.wake_up(unit);
    }
}
