//! Where a unit is walking, besides toward its target. Only battles that need these rows have any.

use serde::{Deserialize, Serialize};

use super::{State, Who};
use crate::ids::DenseId;
use crate::limits;
use crate::number::Number;
use crate::point::Point;

// Saves hold these as they are, so never rename a field or change its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Course {
    /// Where its footwork is taking it.
    pub errand: Option<Errand>,
    /// The host places it, and the engine neither walks nor shoves it.
    pub host_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Errand {
    pub to: Point,
    /// It has arrived once it is this near.
    pub reach: Number,
    /// The place was drawn at random, and is kept until it is reached.
    pub is_drawn: bool,
}

impl Course {
    const NONE: Self = Self { errand: None, host_moves: false };

    /// Whether the arithmetic of walking can take it.
    pub fn is_sound(&self) -> bool {
        let is_length = |length: Number| (Number::ZERO..=limits::COORDINATE).contains(&length);
        self.errand.is_none_or(|errand| errand.to.is_on_the_field() && is_length(errand.reach))
    }
}

impl State {
    #[inline]
    pub fn course(&self, unit: Who) -> &Course {
        self.courses.get(unit.index()).unwrap_or(&Course::NONE)
    }

    /// The table grows to hold it.
    #[inline]
    pub fn course_mut(&mut self, unit: Who) -> &mut Course {
        if unit.index() >= self.courses.len() {
            self.courses.extend(std::iter::repeat_n(Course::NONE, self.units.len() - self.courses.len()));
        }
        &mut self.courses[unit]
    }

    /// It writes nothing if nothing changes.
    #[inline]
    pub fn set_course(&mut self, unit: Who, course: Course) {
        if *self.course(unit) != course {
            *self.course_mut(unit) = course;
        }
    }
}
