//! A scenario's map, its terrains, and the places that content names on it.

use crate::formula::{Formula, Role};
use crate::ids::{StatusId, TagId};
use crate::map::{Cell, Diagonals, Grid};
use crate::number::Number;
use crate::point::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    Walking,
    Flying,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TerrainKind {
    #[default]
    Floor,
    Wall,
    /// A terrain is a status with a [`TerrainDef`], which units hold while they stand on it.
    Defined(StatusId),
}

#[derive(Clone, Debug)]
pub(crate) struct TerrainDef {
    /// Of walking into it. Fliers pay 1.
    pub cost: Number,
    pub blocks_walking: bool,
    pub blocks_flying: bool,
    pub blocks_sight: bool,
    pub cover: Number,
    pub is_avoided: bool,
    pub affects_fliers: bool,
    /// Whether it does anything to those who stand on it, so that they must hold it.
    pub is_held: bool,
}

impl TerrainDef {
    pub const FLOOR: Self = Self {
        cost: Number::ONE,
        blocks_walking: false,
        blocks_flying: false,
        blocks_sight: false,
        cover: Number::ZERO,
        is_avoided: false,
        affects_fliers: false,
        is_held: false,
    };
    pub const WALL: Self =
        Self { blocks_walking: true, blocks_flying: true, blocks_sight: true, ..Self::FLOOR };

    #[inline]
    pub fn blocks(&self, gait: Gait) -> bool {
        if gait == Gait::Flying { self.blocks_flying } else { self.blocks_walking }
    }

    #[inline]
    pub fn affects(&self, gait: Gait) -> bool {
        gait == Gait::Walking || self.affects_fliers
    }
}

/// A spot, or one rectangle of a region. Their names share the table of tags.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Named<T> {
    pub name: TagId,
    /// It counts only for this team.
    pub team: Option<u16>,
    pub place: T,
}

impl<T: Copy> Named<T> {
    #[inline]
    pub fn for_team(&self, name: TagId, team: u16) -> Option<T> {
        (self.name == name && self.team.is_none_or(|own| own == team)).then_some(self.place)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MapDef {
    pub width: i32,
    pub height: i32,
    pub grid: Grid,
    pub diagonals: Diagonals,
    /// How long a cell is in the game's own unit.
    pub scale: Number,
    /// Whether units stand in cells, as they do in turns, and not anywhere.
    pub counts_cells: bool,
    pub legend: Box<[(char, TerrainKind)]>,
    /// Row by row, each a place in the legend.
    pub cells: Box<[u8]>,
    /// Each rectangle by its lowest and its highest cell.
    pub regions: Box<[Named<[Cell; 2]>]>,
    pub spots: Box<[Named<Point>]>,
    /// The tag of units that fly.
    pub flying: TagId,
}

impl MapDef {
    /// `None` is outside.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<u32> {
        ((0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y))
            .then(|| (cell.y * self.width + cell.x) as u32)
    }

    #[inline]
    pub fn cell(&self, index: u32) -> Cell {
        Cell { x: index as i32 % self.width, y: index as i32 / self.width }
    }

    pub fn clamped(&self, cell: Cell) -> Cell {
        Cell { x: cell.x.clamp(0, self.width - 1), y: cell.y.clamp(0, self.height - 1) }
    }

    pub fn spot(&self, name: TagId, team: u16) -> Option<Point> {
        self.spots.iter().find_map(|spot| spot.for_team(name, team))
    }

    pub fn region(&self, name: TagId, team: u16) -> impl Iterator<Item = [Cell; 2]> {
        self.regions.iter().filter_map(move |part| part.for_team(name, team))
    }
}

impl super::Compiled {
    #[inline]
    pub fn terrain(&self, kind: TerrainKind) -> &TerrainDef {
        match kind {
            TerrainKind::Floor => &TerrainDef::FLOOR,
            TerrainKind::Wall => &TerrainDef::WALL,
            // A reload can turn it into an ordinary status.
            TerrainKind::Defined(id) => {
                self.versions[self.statuses[id]].terrain.as_deref().unwrap_or(&TerrainDef::FLOOR)
            }
        }
    }

    pub fn terrain_name(&self, kind: TerrainKind) -> &str {
        match kind {
            TerrainKind::Floor => "floor",
            TerrainKind::Wall => "wall",
            TerrainKind::Defined(id) => self.statuses.name(id),
        }
    }
}

/// What a place starts from.
#[derive(Clone, Debug)]
pub(crate) enum Landmark {
    Unit(Role),
    /// Of the enclosing area.
    Center,
    /// A spot, or else the nearest cell of a region, or else the cell that has this name.
    Named(TagId, Option<Cell>),
    Coordinates(Box<[Formula; 2]>),
}

/// A point that is worked out when it is needed.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub from: Landmark,
    /// With how far.
    pub toward: Option<(Landmark, Formula)>,
    pub offset: Option<Box<[Formula; 2]>>,
    /// These two draw a point: within a radius of the place so far, or among the cells that have a name.
    pub scatter: Option<Formula>,
    pub anywhere_in: Option<TagId>,
}

impl Place {
    pub fn of(from: Landmark) -> Self {
        Self { from, toward: None, offset: None, scatter: None, anywhere_in: None }
    }

    pub fn is_random(&self) -> bool {
        self.scatter.is_some() || self.anywhere_in.is_some()
    }

    pub fn formulas(&self) -> Vec<&Formula> {
        let landmarks = [&self.from].into_iter().chain(self.toward.as_ref().map(|toward| &toward.0));
        let pairs =
            landmarks.filter_map(|it| if let Landmark::Coordinates(pair) = it { Some(pair) } else { None });
        let pairs = pairs.chain(&self.offset).flat_map(|pair| pair.iter());
        pairs.chain(self.toward.as_ref().map(|toward| &toward.1)).chain(&self.scatter).collect()
    }
}
