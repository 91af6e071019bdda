//! A walk over the map, cell by cell, with the reactions to it.

use super::Turns;
use crate::content::model::{Occasion, Traits, When};
use crate::map::{Cell, Stand};
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Deed, Engine, Fallible, Reason, Space, Stop, Travel, View};
use crate::state::{Incident, Scope, Tagged, Who};

impl View<'_> {
    /// The route of a walk, or why there can be none.
    pub fn judge_walk(&self, unit: Who, to: Point) -> Fallible<Result<Vec<Stop>, Reason>> {
        if let Some(reason) = self.refusal_for_any_ability::<Turns>(unit) {
            return Ok(Err(reason));
        } else if !self.may_move(unit)? {
            return Ok(Err(Reason::Constrained));
        } else if self.state.intents[unit].is_busy() {
            return Ok(Err(Reason::Busy));
        }
        let cell = Cell::of(to);
        Ok(self.route_to(unit, cell)?.filter(|route| !route.is_empty()).ok_or_else(|| {
            let mut stops = self
                .ground()
                .into_iter()
                .flat_map(|ground| self.walks(ground, unit, Number::NEVER, false))
                .skip(1);
            if stops.any(|stop| stop.cell == cell && stop.is_free) {
                Reason::OutOfRange
            } else {
                Reason::NoWay
            }
        }))
    }

    /// What an enemy hears of a step away from it: how far the walker is before and after.
    fn leaving(&self, watcher: Who, walker: Who, [from, to]: [Stand; 2]) -> Fallible<Option<Incident>> {
        let state = self.state;
        let listens =
            state.is_alive(watcher) && state.units[watcher].traits.has_any(Traits::on(Occasion::EnemyLeaves));
        let is_open = || {
            !state.are_allies(watcher, walker)
                && !self.is_hidden_from(watcher, walker)
                && !state.units[watcher].is_commander()
        };
        let Some(ground) = self.ground().filter(|_| listens && is_open()) else { return Ok(None) };
        let own = self.stand(watcher);
        let [amount, detail] = [from, to].map(|stand| state.space.length(ground.distance(own, stand)));
        let notices = detail > amount && ground.sees_between(own, from) && self.may_act(watcher)?;
        Ok(notices.then(|| Incident { amount, detail, ..Incident::default() }))
    }

    /// The enemies whose reach a route leaves, and who have a trigger for that.
    pub fn provoked_by(&self, walker: Who, route: &[Stop]) -> Fallible<Vec<Who>> {
        let stands: Vec<_> =
            [self.stand(walker)].into_iter().chain(route.iter().map(|stop| stop.stand)).collect();
        let mut provoked = Vec::new();
        for (step, holder) in
            stands.windows(2).flat_map(|step| self.state.everyone().map(move |unit| (step, unit)))
        {
            let Some(incident) = self.leaving(holder, walker, [step[0], step[1]])? else { continue };
            for (held, status) in self.active(holder) {
                let scope = Scope {
                    holder,
                    source: held.source,
                    instance: held.id,
                    incident,
                    ..Scope::of(holder, walker)
                };
                for trigger in status.triggers.iter().filter(|it| it.when == When::On(Occasion::EnemyLeaves))
                {
                    if self.leaves_reach(trigger, &scope)? && !provoked.contains(&holder) {
                        provoked.push(holder);
                    }
                }
            }
        }
        Ok(provoked)
    }
}

impl<S: Space> Engine<'_, Turns, S> {
    /// Walks the unit whose turn it is to a cell, if it can get there, until something stops it.
    pub fn walk_to(&mut self, unit: Who, cell: Cell) -> Fallible {
        self.world.state.globals.turn.has_just_walked = true;
        let route = self.view().route_to(unit, cell);
        let route = self.blame(route, None, unit)?.unwrap_or_default();
        let deed = Deed { actor: unit, target: unit, effect: Tagged::Nothing };
        let walked = self
            .follow_route(deed, &route)
            .and_then(|is_whole| if is_whole { Ok(()) } else { self.step_aside(deed) });
        self.blame(walked, None, unit)
    }

    /// Tells whether it got to the end.
    fn follow_route(&mut self, deed: Deed, route: &[Stop]) -> Fallible<bool> {
        let unit = deed.target;
        for (place, stop) in route.iter().enumerate() {
            let from = self.view().stand(unit);
            if self.content.traits.has_any(Traits::on(Occasion::EnemyLeaves)) {
                let listens = |state: &crate::state::State, other| {
                    state.units[other].traits.has_any(Traits::on(Occasion::EnemyLeaves))
                };
                self.for_each_where(listens, |engine, watcher| {
                    match engine.view().leaving(watcher, unit, [from, stop.stand])? {
                        Some(incident) if engine.world.state.is_alive(unit) => {
                            engine.announce(Occasion::EnemyLeaves, watcher, unit, incident)
                        }
                        _ => Ok(()),
                    }
                })?;
            }
            if !self.view().can_go_on(unit, from, stop)? {
                return Ok(false);
            }
            self.world.state.globals.turn.walked = stop.cost;
            if !self.take_step(deed, Some(Travel::Walked), place > 0, stop.stand.at)? {
                return Ok(false);
            }
        }
        // A reaction may have put someone on the last cell.
        Ok(!self.content.traits.has_any(Traits::on(Occasion::EnemyLeaves) | Traits::AURA))
    }

    /// As far toward a point as the unit gets in its turn.
    pub(super) fn walk_toward(&mut self, unit: Who, to: Point) -> Fallible {
        let step = self.view().step_to_point(unit, to, Number::ZERO);
        self.blame(step, None, unit)?.map_or(Ok(()), |cell| self.walk_to(unit, cell))
    }
}

impl View<'_> {
    /// A reaction may have killed, slowed or moved the unit, or walled its way.
    fn can_go_on(&self, unit: Who, from: Stand, stop: &Stop) -> Fallible<bool> {
        let Some(ground) = self.ground().filter(|_| self.stand(unit) == from) else { return Ok(false) };
        Ok(ground.map.diagonals.counted(stop.cost) <= self.speed_on_cells(unit)?
            && self.state.is_alive(unit)
            && ground.admits(stop.cell, from.size, self.gait(unit)))
    }

    /// [`Self::step_toward`] the cells within a distance of a point.
    pub(super) fn step_to_point(&self, unit: Who, to: Point, within: Number) -> Fallible<Option<Cell>> {
        let Some(ground) = self.ground() else { return Ok(None) };
        let gap = |stand: Stand| {
            ground.distance(Stand::point(Cell::of(stand.at).center()), Stand::point(Cell::of(to).center()))
        };
        self.step_toward(unit, |stand| gap(stand) <= within, gap)
    }
}
