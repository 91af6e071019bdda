//! What a host keeps to name a unit or a stat.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use super::{Battle, Error, error};
use crate::content::Content;
use crate::ids::StatId;
use crate::messages::message;
use crate::point::Point;
use crate::rules::hash_name;
use crate::state::{Life, Mark, State, Who};

/// A unit of one battle, its clones and its snapshots.
///
/// Across processes, as in a save or over a network, use its [`number`](Self::number) with
/// [`Battle::unit_numbered`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId {
    tag: u32,
    serial: u32,
}

impl UnitId {
    /// Units are numbered from 0 in unit order, the same on every machine, and no number is used twice.
    #[inline]
    pub fn number(self) -> u32 {
        self.serial
    }

    /// The handle as one number, never 0, to pass to another language. It means nothing to another process.
    pub fn to_bits(self) -> u64 {
        u64::from(self.tag) << 32 | u64::from(self.serial.wrapping_add(1))
    }

    /// The handle that [`Self::to_bits`] came from. A battle refuses any other number as stale or foreign.
    pub fn from_bits(bits: u64) -> Self {
        Self { tag: (bits >> 32) as u32, serial: (bits as u32).wrapping_sub(1) }
    }
}

/// The tag is no part of the state, so taking it from a counter cannot change a result.
pub(super) fn new_tag() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// What an ability or an effect is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A unit.
    Unit(UnitId),
    /// A place.
    Point(Point),
}

impl From<UnitId> for Target {
    fn from(unit: UnitId) -> Self {
        Self::Unit(unit)
    }
}

impl From<Point> for Target {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

/// A [`Target`] as an [`Input`](super::Input) holds it. In JSON it is `{"unit": 3}` or `{"point": [4, 0]}`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aim {
    /// A unit, by its [number](UnitId::number).
    Unit(u32),
    /// A place.
    Point(Point),
}

impl State {
    /// For a serial that was checked before the tables were compacted, which keeps every unit that is present.
    pub(super) fn present(&self, serial: u32) -> Who {
        self.with_serial(serial).unwrap_or_default()
    }

    pub(super) fn mark(&self, aim: Aim) -> Mark {
        match aim {
            Aim::Unit(serial) => Mark::unit(self.present(serial)),
            Aim::Point(point) => Mark::point(point),
        }
    }
}

impl Battle {
    #[inline]
    pub(crate) fn handle(&self, unit: Who) -> UnitId {
        self.handle_of_serial(self.world.state.profiles[unit].serial)
    }

    #[inline]
    pub(super) fn handle_of_serial(&self, serial: u32) -> UnitId {
        UnitId { tag: self.tag, serial }
    }

    /// The number that an input holds for a handle.
    #[inline]
    pub(super) fn number_of(&self, unit: UnitId) -> Result<u32, Error> {
        if unit.tag == self.tag { Ok(unit.serial) } else { Err(Error::ForeignHandle) }
    }

    #[inline]
    pub(super) fn numbered(&self, serial: u32) -> Result<Who, Error> {
        let state = &self.world.state;
        state
            .with_serial(serial)
            .filter(|&unit| state.units[unit].life != Life::Gone)
            .ok_or(Error::StaleHandle)
    }

    #[inline]
    pub(crate) fn resolve(&self, unit: UnitId) -> Result<Who, Error> {
        self.numbered(self.number_of(unit)?)
    }

    pub(super) fn aim_at(&self, target: Target) -> Result<Aim, Error> {
        match target {
            Target::Unit(unit) => self.number_of(unit).map(Aim::Unit),
            Target::Point(point) => Ok(Aim::Point(point)),
        }
    }

    pub(super) fn checked_mark(&self, aim: Aim) -> Result<Mark, Error> {
        match aim {
            Aim::Unit(serial) => self.numbered(serial).map(Mark::unit),
            Aim::Point(point) => on_the_field(point).map(Mark::point),
        }
    }
}

pub(super) fn on_the_field(point: Point) -> Result<Point, Error> {
    if point.is_on_the_field() {
        return Ok(point);
    }
    Err(Error::invalid(message!(
        "point_off_the_field",
        x = point.x,
        y = point.y,
        limit = crate::limits::COORDINATE
    )))
}

/// A stat, looked up once so that reading it each frame involves no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    id: StatId,
    /// Of its name, to tell a stat of other content.
    hash: u32,
}

impl Stat {
    /// `agility`.
    pub const AGILITY: Self = Self { id: StatId::AGILITY, hash: 0 };
    /// `move_speed`.
    pub const MOVE_SPEED: Self = Self { id: StatId::MOVE_SPEED, hash: 0 };
    /// `attack_speed`.
    pub const ATTACK_SPEED: Self = Self { id: StatId::ATTACK_SPEED, hash: 0 };
    /// `radius`.
    pub const RADIUS: Self = Self { id: StatId::RADIUS, hash: 0 };
    /// `max_health`.
    pub const MAX_HEALTH: Self = Self { id: StatId::MAX_HEALTH, hash: 0 };

    #[inline]
    fn is_fixed(id: StatId) -> bool {
        (id.0 as usize) < StatId::FIXED.len()
    }
}

impl Content {
    /// A stat of this content and its revisions.
    ///
    /// # Errors
    /// If there is no such stat.
    pub fn stat(&self, name: &str) -> Result<Stat, Error> {
        let id = error::find(&self.compiled().stats, "stat", name)?;
        Ok(Stat { id, hash: if Stat::is_fixed(id) { 0 } else { hash_name(name) as u32 } })
    }
}

/// A [`Stat`], or its name.
pub trait StatKey: sealed::Sealed {}

impl StatKey for Stat {}
impl StatKey for &str {}
impl StatKey for &String {}

mod sealed {
    use super::{Content, Error, Stat, hash_name};

    pub trait Sealed {
        fn resolve(self, content: &Content) -> Result<Stat, Error>;
    }

    impl Sealed for &str {
        fn resolve(self, content: &Content) -> Result<Stat, Error> {
            content.stat(self)
        }
    }

    impl Sealed for &String {
        fn resolve(self, content: &Content) -> Result<Stat, Error> {
            content.stat(self)
        }
    }

    impl Sealed for Stat {
        #[inline]
        fn resolve(self, content: &Content) -> Result<Stat, Error> {
            let stats = || &content.compiled().stats;
            let known = Self::is_fixed(self.id)
                || (stats().get(self.id).is_some() && hash_name(stats().name(self.id)) as u32 == self.hash);
            if known {
                return Ok(self);
            }
            // A loaded save numbers the game's own stats in its own way.
            let same = stats().names().find(|name| hash_name(name) as u32 == self.hash);
            same.map_or(Err(Error::ForeignHandle), |name| content.stat(name))
        }
    }
}

#[inline]
pub(super) fn stat_id(key: impl StatKey, content: &Content) -> Result<StatId, Error> {
    key.resolve(content).map(|stat| stat.id)
}
