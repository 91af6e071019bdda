//! The map: its cells at the start, and each change to them.

use peleja::{Battle, Grid, Map, NamedPlace, Number, Point, Terrain};
use serde::Serialize;

use crate::glossary::Glossary;
use crate::packing::PackedRows;

/// What the page's header says of the map.
#[derive(Serialize)]
pub struct Outline {
    width: u32,
    height: u32,
    grid: Grid,
    scale: Number,
    terrains: Vec<Kind>,
    regions: Vec<Place>,
    spots: Vec<Place>,
}

#[derive(Serialize)]
struct Kind {
    id: String,
    term: i64,
    symbol: Option<char>,
    cost: Number,
    blocks_walking: bool,
    blocks_flying: bool,
    blocks_sight: bool,
    cover: Number,
    avoid: bool,
}

#[derive(Serialize)]
struct Place {
    name: String,
    team: Option<usize>,
    from: Point,
    to: Point,
}

pub struct Cells {
    /// `None` if the battle has no map.
    pub outline: Option<Outline>,
    /// Terrain, and how many cells in a row have it.
    start: PackedRows<2>,
    /// Frame, cell, its terrain before, and after. With both, the page can seek either way.
    changes: PackedRows<4>,
    /// Each cell's place among the terrains.
    now: Vec<u32>,
}

fn place(NamedPlace { name, team, from, to, .. }: NamedPlace, battle: &Battle) -> Place {
    let team = team.and_then(|name| battle.teams().position(|team| team.name() == name));
    Place { name: name.to_owned(), team, from, to }
}

/// The column and the row of a cell's middle.
pub fn column_and_row(cell: Point) -> [i64; 2] {
    [cell.x, cell.y].map(|along| along.millionths() / Number::ONE.millionths())
}

impl Outline {
    fn number(&mut self, terrain: Terrain, glossary: &mut Glossary) -> u32 {
        let Terrain { id, symbol, cost, blocks_walking, blocks_flying, blocks_sight, cover, avoid, .. } =
            terrain;
        let known = self.terrains.iter().position(|known| known.id == id);
        known.unwrap_or_else(|| {
            let (id, term) = (id.to_owned(), glossary.term(terrain.definition));
            let kind =
                Kind { id, term, symbol, cost, blocks_walking, blocks_flying, blocks_sight, cover, avoid };
            self.terrains.push(kind);
            self.terrains.len() - 1
        }) as u32
    }
}

impl Cells {
    pub fn new(battle: &Battle, glossary: &mut Glossary) -> Self {
        let mut now = Vec::new();
        let outline = battle.map().map(|map| {
            let mut outline = Outline {
                width: map.width(),
                height: map.height(),
                grid: map.grid(),
                scale: map.scale(),
                terrains: Vec::new(),
                regions: map.regions().map(|named| place(named, battle)).collect(),
                spots: map.spots().map(|named| place(named, battle)).collect(),
            };
            for y in 0..map.height() as i32 {
                let row = (0..map.width() as i32).map(|x| map.terrain(Point::new(x, y)));
                now.extend(row.map(|terrain| outline.number(terrain, glossary)));
            }
            outline
        });
        let mut start = PackedRows::new(0);
        for run in now.chunk_by(PartialEq::eq) {
            start.push([run[0].into(), run.len() as i64]);
        }
        Self { outline, start, changes: PackedRows::new(2), now }
    }

    /// Reads the cells again, since an event does not say what is beneath a change that has ended.
    pub fn hear_change(&mut self, frame: i64, cells: &[Point], map: Map, glossary: &mut Glossary) {
        let Some(outline) = &mut self.outline else { return };
        for &cell in cells {
            let [x, y] = column_and_row(cell);
            let index = y * i64::from(outline.width) + x;
            let after = outline.number(map.terrain(cell), glossary);
            if let Some(now) = self.now.get_mut(index as usize).filter(|now| **now != after) {
                self.changes.push([frame, index, (*now).into(), after.into()]);
                *now = after;
            }
        }
    }

    pub fn size(&self) -> usize {
        self.start.size() + self.changes.size()
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        self.start.write(out);
        self.changes.write(out);
    }
}
