//! What is on the field besides units: projectiles and zones.

use serde::Serialize;

use super::Unit;
use crate::battle::{Battle, Cause};
use crate::effects::EffectKind;
use crate::number::Number;
use crate::point::Point;
use crate::rules::Motion;
use crate::state::Tagged;

/// A projectile in flight.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Projectile<'a> {
    /// The number that its events carry.
    pub id: u64,
    /// Who launched it.
    pub actor: Unit<'a>,
    /// The unit that it follows, if it is homing.
    pub target: Option<Unit<'a>>,
    /// How it flies.
    pub motion: Motion,
    /// Where it is.
    pub position: Point,
    /// Where it is heading.
    pub to: Point,
    /// Its radius.
    pub radius: Number,
    /// What launched it.
    #[serde(flatten)]
    pub cause: Cause<'a>,
}

/// A zone on the ground.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Zone<'a> {
    /// The number that its events carry.
    pub id: u64,
    /// Who made it.
    pub actor: Unit<'a>,
    /// Its centre.
    pub position: Point,
    /// Its radius.
    pub radius: Number,
    /// What it looks like. JSON leaves out a circle.
    #[serde(skip_serializing_if = "crate::state::is_default")]
    pub shape: crate::AreaShape,
    /// The time at which it ends, if it does.
    pub ends: Option<Number>,
    /// What made it.
    #[serde(flatten)]
    pub cause: Cause<'a>,
}

impl Battle {
    /// The projectiles in flight, oldest first.
    pub fn projectiles(&self) -> impl Iterator<Item = Projectile<'_>> {
        self.world.state.flights.iter().filter(|flight| !flight.deferred.finished).filter_map(|flight| {
            Some(Projectile {
                id: flight.deferred.id,
                actor: self.unit_at(flight.deferred.actor),
                target: self.somebody(flight.deferred.target),
                motion: flight.motion(self.content.compiled())?.1.public(),
                position: flight.position(self.time()),
                to: flight.to,
                radius: flight.radius,
                cause: self.cause(Tagged::Effect(flight.deferred.effect)),
            })
        })
    }

    /// The zones, oldest first.
    pub fn zones(&self) -> impl Iterator<Item = Zone<'_>> {
        let effects = &self.content.compiled().effects;
        let lasting =
            self.world.state.timed_effects.iter().filter(|timed_effect| !timed_effect.deferred.finished);
        lasting
            .filter(|timed_effect| matches!(effects[timed_effect.deferred.effect].kind, EffectKind::Zone(_)))
            .map(|timed_effect| Zone {
                id: timed_effect.deferred.id,
                actor: self.unit_at(timed_effect.deferred.actor),
                position: timed_effect.point,
                radius: timed_effect.radius,
                shape: timed_effect.shape,
                ends: Some(timed_effect.ends).filter(|&ends| ends != Number::NEVER),
                cause: self.cause(Tagged::Effect(timed_effect.deferred.effect)),
            })
    }
}
