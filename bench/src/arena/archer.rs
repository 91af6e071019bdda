//! The hard-coded rules of an archer, which the peer and the floor share. Times are in ticks.

pub(super) const LAST_TICK: u32 = super::SECONDS * 30;
pub(super) const HEALTH: u32 = 1_000;
pub(super) const DAMAGE: u32 = 50;
const WINDUP: u32 = 9;
const COOLDOWN: u32 = 21;
const RANGE: f32 = 5.0;
/// A unit that stops at the edge of its range is inside, however the float was rounded.
const REACH: f32 = RANGE + 0.000_1;
const WALK_STEP: f32 = 2.0 / 30.0;
const SHOT_STEP: f32 = 12.0 / 30.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    #[inline]
    pub fn distance_squared(self, other: Self) -> f32 {
        let (x, y) = (other.x - self.x, other.y - self.y);
        x * x + y * y
    }

    /// One tick's walk toward a target that is out of range.
    #[inline]
    pub fn walk(&mut self, target: Self) {
        let distance = self.distance_squared(target).sqrt();
        self.advance(target, WALK_STEP.min(distance - RANGE) / distance);
    }

    /// One tick's flight of a shot. True if it hits.
    #[inline]
    pub fn fly(&mut self, target: Self) -> bool {
        let squared = self.distance_squared(target);
        let hits = squared <= SHOT_STEP * SHOT_STEP;
        if !hits {
            self.advance(target, SHOT_STEP / squared.sqrt());
        }
        hits
    }

    #[inline]
    fn advance(&mut self, target: Self, share: f32) {
        self.x += (target.x - self.x) * share;
        self.y += (target.y - self.y) * share;
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Bow {
    winding_up: bool,
    /// When the wind-up ends, or else the cooldown.
    due: u32,
}

#[derive(Default)]
pub(super) struct Decision {
    pub shoots: bool,
    pub walks: bool,
}

impl Bow {
    /// A wind-up whose target died costs nothing. A cooldown runs on.
    #[inline]
    pub fn lose_target(&mut self) {
        if self.winding_up {
            *self = Self::default();
        }
    }

    #[inline]
    pub fn act(&mut self, tick: u32, position: Point, target: Point) -> Decision {
        let shoots = self.winding_up;
        if self.winding_up {
            if tick < self.due {
                return Decision::default();
            }
            *self = Self { winding_up: false, due: tick + COOLDOWN };
        }
        let walks = position.distance_squared(target) > REACH * REACH;
        if !walks && tick >= self.due {
            *self = Self { winding_up: true, due: tick + WINDUP };
        }
        Decision { shoots, walks }
    }
}
