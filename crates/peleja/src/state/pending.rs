//! What has been set going and has yet to finish: projectiles, delays, zones and commands.

use serde::Serialize;

use super::{Run, Who};
use crate::ids::{AbilityId, EffectId};
use crate::number::{Number, Time};
use crate::point::Point;

/// An effect whose own effects run in a later step.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Deferred {
    pub id: u64,
    pub effect: EffectId,
    pub actor: Who,
    pub target: Who,
    pub finished: bool,
    /// Its scope and named values. An ability's plain projectile, the common case, keeps neither.
    #[serde(skip)]
    pub scope: Run,
    #[serde(skip)]
    pub values: Run,
}

/// It flies on a straight leg, which a homing projectile draws anew when its target has moved.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Flight {
    pub deferred: Deferred,
    pub from: Point,
    pub to: Point,
    pub length: Number,
    /// How far it had flown in all when this leg began.
    pub flown_before: Number,
    /// How much of a linear path has been tested for units.
    pub swept: Number,
    pub speed: Number,
    pub radius: Number,
    pub launched_at: Time,
    /// It reaches nobody before this, unless a unit moves, grows or comes.
    #[serde(skip)]
    pub cruises_until: Time,
    /// A linear one touches nobody while what it has flown and the battle's `travel` add up to less than this. It is -1
    /// once it is among enemies.
    #[serde(skip)]
    pub clear_until: Number,
    /// The serials of the units that it has pierced, sorted.
    #[serde(skip)]
    pub pierced: Run,
}

impl Flight {
    /// How far along its leg it is at a time. Nothing is stored, so a tick in flight writes nothing.
    #[inline]
    pub fn flown(&self, time: Time) -> Number {
        let seconds = time.saturating_sub(self.launched_at).min(crate::limits::FLIGHT_SECONDS);
        let total = self.speed.checked_mul(seconds).unwrap_or(Number::NEVER);
        total.saturating_sub(self.flown_before).min(self.length).max(Number::ZERO)
    }

    #[inline]
    pub fn position(&self, time: Time) -> Point {
        self.from.toward(self.to, self.flown(time), self.length)
    }
}

/// A delay, a zone, or a change of terrain that will end.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct TimedEffect {
    pub deferred: Deferred,
    pub point: Point,
    pub radius: Number,
    #[serde(skip_serializing_if = "super::is_default")]
    pub shape: crate::map::AreaShape,
    /// When it next runs its effects, unless it ends first.
    pub beat: Time,
    pub ends: Time,
    pub pulse: u32,
}

impl TimedEffect {
    pub fn due(&self) -> Time {
        self.beat.min(self.ends)
    }
}

/// What an ability is used on. With a point, `unit` is the one that stood there, if any.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Mark {
    pub unit: Who,
    pub point: Option<Point>,
}

impl Mark {
    #[inline]
    pub fn unit(unit: Who) -> Self {
        Self { unit, point: None }
    }

    pub fn point(point: Point) -> Self {
        Self { unit: Who::NOBODY, point: Some(point) }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Order {
    pub actor: Who,
    pub ability: AbilityId,
    pub mark: Mark,
}
