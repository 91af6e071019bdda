//! Where a unit is walking, besides toward its target. Only battles that need these rows have any.

use serde::{Deserialize, Serialize};

use super::{State, Who};
use crate::ids::DenseId;
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;

// Saves hold these as they are, so never rename a field or change its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Course {
    /// Where its footwork is taking it.
    pub errand: Option<Errand>,
    /// On a map: the stretch of its route that it is walking.
    pub leg: Option<Leg>,
    /// On a map: the ability that it is walking to use needs no sight of its target.
    pub is_blind: bool,
    /// Among solid units on a map: how well it is getting on.
    pub headway: Headway,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leg {
    pub to: Point,
    /// Where the goal was when the leg was planned, and about how far that is from the leg's end.
    pub goal: Point,
    pub beyond: Number,
    pub is_last: bool,
    /// A hash of all else that it was planned for, or 0 once something else has moved the unit.
    pub stamp: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Headway {
    /// Where the unit was when it was last judged, and when that was.
    pub from: Point,
    pub since: Time,
    /// It got nowhere, so it slips past those who are walking another way.
    pub squeezes: bool,
}

impl Course {
    const NONE: Self = Self {
        errand: None,
        leg: None,
        is_blind: false,
        headway: Headway {
            from: Point { x: Number::ZERO, y: Number::ZERO },
            since: Time::ZERO,
            squeezes: false,
        },
        host_moves: false,
    };

    /// Whether the arithmetic of walking can take it.
    pub fn is_sound(&self) -> bool {
        let is_length = |length: Number| (Number::ZERO..=limits::COORDINATE).contains(&length);
        self.errand.is_none_or(|errand| errand.to.is_on_the_field() && is_length(errand.reach))
            && self.leg.is_none_or(|leg| leg.to.is_on_the_field() && leg.goal.is_on_the_field())
            && self.headway.from.is_on_the_field()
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

    /// Something other than its own walking has moved the unit.
    #[inline]
    pub fn outdate_leg(&mut self, unit: Who) {
        if let Some(leg) = self.course(unit).leg.filter(|leg| leg.stamp != 0) {
            self.courses[unit].leg = Some(Leg { stamp: 0, ..leg });
        }
    }

    /// It writes nothing if nothing changes.
    #[inline]
    pub fn set_course(&mut self, unit: Who, course: Course) {
        if *self.course(unit) != course {
            *self.course_mut(unit) = course;
        }
    }
}
