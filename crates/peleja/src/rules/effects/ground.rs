//! The effects that put units somewhere: summons and pushes.

use crate::content::model::{PushFrom, Summon};
use crate::formula::Formula;
use crate::ids::KindId;
use crate::limits;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Arrival, Clock, Deed, Engine, Fallible, Limit, Record, Space};
use crate::state::{Scope, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn summon(&mut self, summon: &Summon, scope: &Scope) -> Fallible {
        let (count, spread) =
            (self.compute(&summon.count, scope)?.count(), self.compute(&summon.spread, scope)?);
        let lifetime =
            self.compute_optional(&summon.lifetime, scope)?.map_or(Number::NEVER, Number::or_never);
        if count > limits::COUNT {
            return Err(Limit::Summons.into());
        }
        let (values, picked) = (self.world.work.values.len(), self.world.work.picked.len());
        for (_, formula) in &summon.stats {
            let value = self.compute(formula, scope)?;
            self.world.work.values.push(value);
        }
        let (team, center) = (self.world.state.units[scope.actor].team, self.place_of_target(scope));
        // They come one by one, unless each must find the others' auras in place.
        let (together, mut entered) = (self.has_auras(summon.kind), picked);
        for place in (0..count).filter(|_| lifetime > Number::ZERO) {
            self.spend(1)?;
            let at = S::spot_around(center, spread, place, count);
            let unit =
                self.enlist(Arrival { kind: summon.kind, team, at, name_hash: None, summoned: true })?;
            for (place, &(stat, _)) in summon.stats.iter().enumerate() {
                self.set_base_stat(unit, stat, self.world.work.values[values + place])?;
            }
            self.raise_if_weighed(unit)?;
            self.set_passage(unit, self.world.work.now.saturating_add(lifetime));
            self.world.work.picked.push(unit);
            if !together || place + 1 == count {
                let newcomers = entered..self.world.work.picked.len();
                self.enter_together(&newcomers, scope.actor)?;
                entered = newcomers.end;
            }
        }
        self.world.work.values.truncate(values);
        self.run_nested(summon.effects, *scope, self.picked_since(picked))?;
        self.world.work.picked.truncate(picked);
        Ok(())
    }

    fn has_auras(&self, kind: KindId) -> bool {
        let (content, kind) = (self.content, &self.content.kinds[kind]);
        let items = kind.items.iter().map(|&item| content.items[item]);
        let statuses = kind.statuses.iter().map(|&status| content.statuses[status]);
        items.chain(statuses).any(|version| !content.versions[version].auras.is_empty())
    }

    pub fn push(&mut self, distance: &Formula, origin: PushFrom, scope: &Scope) -> Fallible {
        if !S::FACTS.has_distances {
            return Ok(());
        }
        let (distance, positions) = (self.compute(distance, scope)?, &self.world.state.positions);
        let (from, actor) = (positions[scope.target], positions[scope.actor]);
        let origin = match origin {
            PushFrom::Actor => actor,
            PushFrom::Anchor => positions[scope.anchor],
            PushFrom::Center => scope.center.unwrap_or(actor),
        };
        // A unit right on the place has no direction from it, and goes away from the actor instead.
        let origin = if origin == from && distance > Number::ZERO { actor } else { origin };
        let gap = from.distance(origin);
        let to = from.toward(origin, Number::ZERO.saturating_sub(distance).min(gap), gap);
        self.move_to(scope.target, to)?;
        self.record(|_| Record::Pushed { deed: Deed::of(scope), from, to });
        Ok(())
    }

    #[inline]
    pub fn move_to(&mut self, unit: Who, to: Point) -> Fallible {
        if !to.is_on_the_field() {
            return Err(Limit::Coordinates.into());
        }
        self.world.state.positions[unit] = to;
        self.world.work.disturbed = true;
        self.note_move();
        Ok(())
    }
}
