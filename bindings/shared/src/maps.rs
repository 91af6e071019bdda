//! Reading a map, and the ways over it. The generator gives every language a wrapper of each public method here.

use peleja::{AreaShape, Map, Number, Point, Unit};
use serde::Serialize;

use crate::handles::id;
use crate::json::text;
use crate::reading::refill;
use crate::{Battle, DestinationRow, Error, ErrorKind, Millionths, PointRow, Position, Result, UnitHandle};

#[derive(Serialize)]
struct Route<'a> {
    path: Vec<Point>,
    cost: Number,
    hazards: Vec<Point>,
    provokes: Vec<Unit<'a>>,
}

/// A shape as rows have it: its word, the point that it faces, and its angle or its width.
pub(crate) fn flat_shape(shape: AreaShape) -> (&'static str, Position, Millionths) {
    match shape {
        AreaShape::Cone { toward, angle } => ("cone", toward.into(), angle.millionths()),
        AreaShape::Line { toward, width } => ("line", toward.into(), width.millionths()),
        AreaShape::Rectangle { toward, width } => ("rectangle", toward.into(), width.millionths()),
        _ => ("circle", Position::default(), 0),
    }
}

fn area_shape(word: &str, toward: Point, breadth: Number) -> Result<AreaShape> {
    match word {
        "circle" => Ok(AreaShape::Circle),
        "cone" => Ok(AreaShape::Cone { toward, angle: breadth }),
        "line" => Ok(AreaShape::Line { toward, width: breadth }),
        "rectangle" => Ok(AreaShape::Rectangle { toward, width: breadth }),
        _ => Err(Error::invalid(format!(
            "a shape is a `circle`, `cone`, `line` or `rectangle`, and not {word:?}"
        ))),
    }
}

fn point_row(point: Point) -> PointRow {
    PointRow { position: point.into() }
}

impl Battle {
    fn map(&self) -> Result<Map<'_>> {
        self.engine.map().ok_or_else(|| Error::new(ErrorKind::NotNow, "the battle has no map"))
    }

    /// Whether the battle is on a map. Without one, it is an error to read the map or its cells.
    pub fn has_map(&self) -> Result<bool> {
        Ok(self.engine.map().is_some())
    }

    /// The map as it is now: `width`, `height`, `grid`, `scale`, `terrains`, `regions`, `spots`, and `cells`, which has
    /// for each row the places of its cells among the terrains.
    pub fn map_json(&self) -> Result<String> {
        Ok(text(&self.map()?))
    }

    /// The id of the terrain at a point. Outside the map is `wall`.
    pub fn terrain_at(&self, at: Position) -> Result<String> {
        Ok(self.map()?.terrain(at.into()).id.to_owned())
    }

    /// Whether nothing blocks sight between two points of the map.
    pub fn sees(&self, viewer: Position, at: Position) -> Result<bool> {
        Ok(self.map()?.sees(viewer.into(), at.into()))
    }

    /// The name of the cell at a point, such as `c4` for x 2 and y 3. It is an error if the point is off the map.
    pub fn cell_name(&self, at: Position) -> Result<String> {
        let at = Point::from(at);
        self.map()?
            .cell_name(at)
            .ok_or_else(|| Error::invalid(format!("[{}, {}] is off the map", at.x, at.y)))
    }

    /// The middle of the cell with this name, or the spot that has it for all teams.
    pub fn point_named(&self, name: &str) -> Result<Position> {
        let unknown = || Error::new(ErrorKind::UnknownName, format!("the map has no cell or spot {name:?}"));
        self.map()?.point_named(name).map(Position::from).ok_or_else(unknown)
    }

    /// The cells that an area or a zone covers, given the fields of its row. `breadth` is a cone's angle, or else a width.
    pub fn cells_covered(
        &self,
        at: Position,
        radius: Millionths,
        shape: &str,
        toward: Position,
        breadth: Millionths,
        rows: &mut Vec<PointRow>,
    ) -> Result<()> {
        let shape = area_shape(shape, toward.into(), Number::from_millionths(breadth))?;
        let cells = self.map()?.cells_covered(at.into(), Number::from_millionths(radius), shape);
        refill(rows, cells.into_iter().map(point_row));
        Ok(())
    }

    /// How much of its `move_speed` a unit has left in its turn. It is 0 outside that turn, and with no map.
    pub fn movement_left(&self, unit: UnitHandle) -> Result<Millionths> {
        Ok(self.engine.movement_left(id(unit)?)?.millionths())
    }

    /// On a map in turns: every cell that a unit can walk to now, the nearest first. There are none outside its turn.
    pub fn destinations(&self, unit: UnitHandle, rows: &mut Vec<DestinationRow>) -> Result<()> {
        let ends = self.engine.destinations(id(unit)?)?.into_iter();
        refill(rows, ends.map(|end| DestinationRow { position: end.at.into(), cost: end.cost.millionths() }));
        Ok(())
    }

    /// What `walk` would do: its `path` and `cost`, the steps that are `hazards`, and the names of the enemies that it
    /// `provokes`. A refusal is an error.
    pub fn route_json(&self, unit: UnitHandle, to: Position) -> Result<String> {
        let peleja::Route { path, cost, hazards, provokes, .. } = self.engine.route(id(unit)?, to.into())?;
        let provokes =
            provokes.into_iter().map(|enemy| Ok(self.engine.unit(enemy)?)).collect::<Result<_>>()?;
        Ok(text(&Route { path, cost, hazards, provokes }))
    }

    /// In real time: the points by which a unit would walk to a place, ending with the place. There are none if it has no route.
    pub fn waypoints(&mut self, unit: UnitHandle, to: Position, rows: &mut Vec<PointRow>) -> Result<()> {
        let points = self.engine.waypoints(id(unit)?, to.into())?;
        refill(rows, points.into_iter().flatten().map(point_row));
        Ok(())
    }
}
