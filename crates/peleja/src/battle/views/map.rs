//! The map of a battle, as its host reads it.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::battle::{Battle, Unit};
use crate::content::model::{Compiled, Named, TerrainKind};
use crate::content::{Defined, Definition};
use crate::map::{AreaShape, Cell, Coverage, Grid, Stand};
use crate::number::Number;
use crate::point::Point;
use crate::rules::Ground;

/// A battle's map, as it is now. A cell goes by the point at its middle.
///
/// In JSON it has `width`, `height`, `grid`, `scale`, `terrains`, `regions`, `spots`, and `cells`: for each row, the
/// places of its cells among the `terrains`.
#[derive(Clone, Copy)]
pub struct Map<'a> {
    battle: &'a Battle,
    ground: Ground<'a>,
}

/// A kind of cell.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Terrain<'a> {
    /// `floor`, `wall`, or the id of its definition.
    pub id: &'a str,
    /// The status that it is to those who stand on it, with its name and its colour. Floor and wall have none.
    #[serde(skip)]
    pub definition: Option<Definition<'a>>,
    /// Its character in the map's legend, if it is there.
    pub symbol: Option<char>,
    /// What walking into it counts for.
    pub cost: Number,
    /// Whether units cannot walk through it.
    pub blocks_walking: bool,
    /// Whether they cannot fly over it.
    pub blocks_flying: bool,
    /// Whether they cannot see through it.
    pub blocks_sight: bool,
    /// The cover that it gives.
    pub cover: Number,
    /// Whether routes go around it if they can.
    pub avoid: bool,
    #[cfg(feature = "words")]
    #[serde(skip)]
    pub(crate) kind: TerrainKind,
}

/// A spot, or one rectangle of a region.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct NamedPlace<'a> {
    /// Its name.
    pub name: &'a str,
    /// The team that it counts for, if not for all.
    pub team: Option<&'a str>,
    /// The spot, or the rectangle's first cell.
    pub from: Point,
    /// The spot, or its last cell.
    pub to: Point,
}

impl Battle {
    /// The map, if the scenario has one.
    pub fn map(&self) -> Option<Map<'_>> {
        Some(Map { battle: self, ground: self.view().ground()? })
    }

    pub(crate) fn terrain_of(&self, kind: TerrainKind) -> Terrain<'_> {
        let content: &Compiled = self.content.compiled();
        let terrain = content.terrain(kind);
        let mut legend = self.world.state.map.iter().flat_map(|map| &map.legend);
        Terrain {
            id: content.terrain_name(kind),
            definition: match kind {
                TerrainKind::Defined(id) => Some(content.definition(Defined::Version(content.statuses[id]))),
                _ => None,
            },
            symbol: legend.find(|entry| entry.1 == kind).map(|entry| entry.0),
            cost: terrain.cost,
            blocks_walking: terrain.blocks_walking,
            blocks_flying: terrain.blocks_flying,
            blocks_sight: terrain.blocks_sight,
            cover: terrain.cover,
            avoid: terrain.is_avoided,
            #[cfg(feature = "words")]
            kind,
        }
    }
}

impl<'a> Map<'a> {
    /// How many columns it has.
    pub fn width(self) -> u32 {
        self.ground.width() as u32
    }

    /// How many rows.
    pub fn height(self) -> u32 {
        self.ground.height() as u32
    }

    /// The shape of its cells.
    pub fn grid(self) -> Grid {
        self.ground.map.grid
    }

    /// The length of a cell, in the unit of ranges, radii and speeds.
    pub fn scale(self) -> Number {
        self.ground.map.scale
    }

    /// What is at a point. Outside the map is wall.
    pub fn terrain(self, at: Point) -> Terrain<'a> {
        self.battle.terrain_of(if at.is_on_the_field() {
            self.ground.kind(Cell::of(at))
        } else {
            TerrainKind::Wall
        })
    }

    /// Whether nothing blocks sight between two points of the map.
    pub fn sees(self, from: Point, to: Point) -> bool {
        self.has(from) && self.has(to) && self.ground.sees_between(Stand::point(from), Stand::point(to))
    }

    fn has(self, point: Point) -> bool {
        point.is_on_the_field() && self.ground.map.index(Cell::of(point)).is_some()
    }

    /// The name of the cell at a point, such as `c4` for `[2, 3]`.
    pub fn cell_name(self, at: Point) -> Option<String> {
        self.has(at).then(|| Cell::of(at).name())
    }

    /// The cell that has this name, or the spot that has it for all teams.
    pub fn point_named(self, name: &str) -> Option<Point> {
        let spot = self.spots().find(|spot| spot.name == name && spot.team.is_none()).map(|spot| spot.from);
        spot.or_else(|| Some(Cell::named(name)?.center())).filter(|&point| self.has(point))
    }

    /// The cells that an area or a zone covers, given the `at`, `radius` and `shape` of its event.
    pub fn cells_covered(self, at: Point, radius: Number, shape: AreaShape) -> Vec<Point> {
        let view = self.battle.view();
        let is_there =
            |&unit: &crate::state::Who| view.state.is_alive(unit) && view.state.positions[unit] == at;
        let starts_at_a_unit = matches!(shape, AreaShape::Cone { .. } | AreaShape::Line { .. });
        let unit = view.state.everyone().find(is_there).filter(|_| starts_at_a_unit);
        let origin = unit.map_or(Stand::point(at), |unit| view.stand(unit));
        let coverage = Coverage { at, radius, shape };
        let near = (self.has(at) && shape.is_sound())
            .then(|| self.ground.cells_near(origin, coverage.reach(false)))
            .into_iter()
            .flatten();
        let is_covered = |&cell: &Cell| {
            !self.ground.terrain(cell).blocks_flying && self.ground.covers_cell(origin, coverage, cell)
        };
        near.filter(is_covered).map(Cell::center).collect()
    }

    /// The cells that a unit takes up. A commander, and a unit that is dead or away, take none.
    pub fn cells_under(self, unit: Unit) -> Vec<Point> {
        let is_there = unit.is_alive() && !unit.is_commander();
        let stand = is_there.then(|| Stand { at: unit.position(), size: unit.size() as u8 });
        stand.into_iter().flat_map(|stand| self.grid().cells(stand)).map(Cell::center).collect()
    }

    /// Each rectangle of each region.
    pub fn regions(self) -> impl Iterator<Item = NamedPlace<'a>> {
        self.ground.map.regions.iter().map(move |part| self.named(part, part.place.map(Cell::center)))
    }

    /// Each spot.
    pub fn spots(self) -> impl Iterator<Item = NamedPlace<'a>> {
        self.ground.map.spots.iter().map(move |spot| self.named(spot, [spot.place; 2]))
    }

    fn named<T>(self, named: &Named<T>, [from, to]: [Point; 2]) -> NamedPlace<'a> {
        let name = self.battle.content.compiled().tags.name(named.name);
        let team = named.team.map(|team| &*self.battle.blueprint.scenario.settings.teams[usize::from(team)]);
        NamedPlace { name, team, from, to }
    }
}

impl Serialize for Map<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut kinds = Vec::new();
        let mut place_of = |cell| {
            let kind = self.ground.kind(cell);
            kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            })
        };
        let cells: Vec<usize> = self.ground.cells().map(&mut place_of).collect();
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("width", &self.width())?;
        fields.serialize_entry("height", &self.height())?;
        fields.serialize_entry("grid", &self.grid())?;
        fields.serialize_entry("scale", &self.scale())?;
        fields.serialize_entry(
            "terrains",
            &kinds.iter().map(|&kind| self.battle.terrain_of(kind)).collect::<Vec<_>>(),
        )?;
        fields.serialize_entry("regions", &self.regions().collect::<Vec<_>>())?;
        fields.serialize_entry("spots", &self.spots().collect::<Vec<_>>())?;
        fields.serialize_entry("cells", &cells.chunks(self.width() as usize).collect::<Vec<_>>())?;
        fields.end()
    }
}

impl std::fmt::Debug for Map<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Map")
            .field("width", &self.width())
            .field("height", &self.height())
            .finish_non_exhaustive()
    }
}
