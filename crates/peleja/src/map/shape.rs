//! Cones, lines and rectangles.

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::angle::FULL_TURN;
use crate::number::Number;
use crate::point::Point;

/// The edge of a shape is inside it. Roots and sines are cut, so this much beyond the edge is too.
const SLACK: i64 = 500;

/// The shape of an area, which has a point `at` and a `radius`. On a map, lengths are in cells.
// Saves hold it, so its names never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AreaShape {
    /// All within the radius.
    #[default]
    Circle,
    /// A slice of that circle.
    Cone {
        /// A point that it faces.
        toward: Point,
        /// In degrees, from edge to edge.
        angle: Number,
    },
    /// A strip that starts at `at`, and is as long as the radius.
    Line {
        /// A point that it faces.
        toward: Point,
        /// From edge to edge.
        width: Number,
    },
    /// The same, but as long again behind `at`.
    Rectangle {
        /// A point that it faces, or `at` itself if its length runs along y.
        toward: Point,
        /// From edge to edge.
        width: Number,
    },
}

impl AreaShape {
    /// Whether the arithmetic here cannot overflow on it. It may face a point as far beyond the field as that is wide.
    pub(crate) fn is_sound(self) -> bool {
        let is_near =
            |toward: Point| Point { x: Number(toward.x.0 / 3), y: Number(toward.y.0 / 3) }.is_on_the_field();
        match self {
            Self::Circle => true,
            Self::Cone { toward, .. } | Self::Line { toward, .. } | Self::Rectangle { toward, .. } => {
                is_near(toward)
            }
        }
    }
}

/// An area as it lies on the ground.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Coverage {
    pub at: Point,
    pub radius: Number,
    pub shape: AreaShape,
}

/// A direction from a point, on paper.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    from: Point,
    heading: [i128; 2],
    length: i128,
}

impl Ray {
    /// `None` if the two are the same.
    pub fn new(from: Point, toward: Point) -> Option<Self> {
        let heading = [toward.x.0 - from.x.0, toward.y.0 - from.y.0].map(i128::from);
        (from != toward).then(|| Self { from, heading, length: from.distance(toward).0.into() })
    }

    pub fn starting_at(self, from: Point) -> Self {
        Self { from, ..self }
    }

    /// How far ahead a point is, and how far to either side, in millionths.
    pub fn locate(self, point: Point) -> (i64, i64) {
        let [x, y] = [point.x.0 - self.from.x.0, point.y.0 - self.from.y.0].map(i128::from);
        let ahead = x * self.heading[0] + y * self.heading[1];
        let aside = x * self.heading[1] - y * self.heading[0];
        ((ahead / self.length) as i64, (aside.abs() / self.length) as i64)
    }
}

impl Coverage {
    /// Nothing that it covers is farther from `at`. Where cells are counted, a line's length is counted in them.
    pub fn reach(self, counts_cells: bool) -> Number {
        match self.shape {
            AreaShape::Line { width, .. } if !counts_cells => self.radius.saturating_add(Number(width.0 / 2)),
            // Rows of hexes are closer than their cells.
            AreaShape::Rectangle { width, .. } => {
                Number(self.radius.saturating_add(Number(width.0 / 2)).0.saturating_mul(3) / 2)
            }
            _ => self.radius,
        }
    }

    /// Whether the shape touches a disc that is within its [reach](Self::reach). `grid` is given if cells are counted.
    pub fn covers(self, grid: Option<Grid>, point: Point, margin: Number) -> bool {
        let on_paper = |point| grid.unwrap_or_default().on_paper(point);
        let (at, point) = (on_paper(self.at), on_paper(point));
        let ray = |toward| Ray::new(at, on_paper(toward));
        let within = |length: i64, most: i64| length <= most.saturating_add(margin.0 + SLACK);
        match self.shape {
            AreaShape::Circle => true,
            AreaShape::Cone { toward, angle } => {
                point != at && ray(toward).is_some_and(|ray| is_in_cone(ray.locate(point), angle, margin))
            }
            AreaShape::Line { toward, width } => ray(toward).is_some_and(|ray| {
                let (ahead, aside) = ray.locate(point);
                ahead > SLACK
                    && within(aside, width.0 / 2)
                    && (grid.is_some() || within(ahead, self.radius.0))
            }),
            AreaShape::Rectangle { toward, width } => {
                let upright = ((point.y.0 - at.y.0), (point.x.0 - at.x.0).abs());
                let (ahead, aside) = ray(toward).map_or(upright, |ray| ray.locate(point));
                within(ahead.abs(), self.radius.0) && within(aside, width.0 / 2)
            }
        }
    }
}

fn is_in_cone((ahead, aside): (i64, i64), angle: Number, margin: Number) -> bool {
    // Seen from its edge, which then runs along x.
    let half = angle.0.clamp(0, FULL_TURN.0) / 2;
    let Point { x: along, y: past } =
        Point { x: Number(ahead), y: Number(aside) }.turned(Point::default(), Number(-half));
    let is_beside_the_edge = along >= Number::ZERO || half > FULL_TURN.0 / 4;
    past.0 < -SLACK || (past.0 <= margin.0 + SLACK && is_beside_the_edge)
}
