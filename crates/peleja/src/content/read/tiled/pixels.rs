//! Where a Tiled map's cells and objects lie in its pixels.

use tiled::{Object, ObjectShape, Orientation, StaggerAxis, StaggerIndex};

use super::Layer;
use crate::limits;
use crate::map::{Cell, Grid};
use crate::messages::{Message, message};
use crate::number::Number;
use crate::point::Point;

type Pixel = [f64; 2];

pub(super) struct Pixels<'a> {
    map: &'a tiled::Map,
    /// Of a tile, and from one cell to the next.
    size: Pixel,
    pitch: Pixel,
}

/// An object's shape, which starts at `origin` and is turned about that.
pub(super) struct Outline<'a> {
    origin: Pixel,
    /// From `origin` to the corner of its box.
    corner: Pixel,
    size: Pixel,
    degrees: Number,
    /// How near a line must pass to the middle of a cell.
    half_a_tile: f64,
    shape: &'a ObjectShape,
}

impl<'a> Pixels<'a> {
    pub fn of(map: &'a tiled::Map) -> Result<Self, Message> {
        let [width, height] = [map.tile_width, map.tile_height].map(|side| f64::from(side.max(1)));
        let side = f64::from(map.hex_side_length.unwrap_or(0).max(0));
        let (size, pitch) = match (map.orientation, map.stagger_axis) {
            _ if map.infinite() => return Err(message!("tiled_infinite")),
            _ if map.width.max(map.height) as usize > limits::MAP_SIDE => {
                return Err(message!("map_too_large", width = map.width, height = map.height));
            }
            _ if map.width.min(map.height) == 0 => return Err(message!("map_empty")),
            (Orientation::Orthogonal, _) => ([width, height], [width, height]),
            // Its objects are measured along both axes in the height of a tile.
            (Orientation::Isometric, _) => ([height; 2], [height; 2]),
            (Orientation::Hexagonal, StaggerAxis::Y) => ([width, height], [width, (height + side) / 2.0]),
            (Orientation::Hexagonal, StaggerAxis::X) => ([width, height], [(width + side) / 2.0, height]),
            (other, _) => return Err(message!("tiled_orientation", orientation = other.to_string())),
        };
        Ok(Self { map, size, pitch })
    }

    pub fn grid(&self) -> Grid {
        match (self.map.orientation, self.map.stagger_axis, self.map.stagger_index) {
            (Orientation::Hexagonal, StaggerAxis::Y, StaggerIndex::Odd) => Grid::Hex,
            (Orientation::Hexagonal, StaggerAxis::Y, StaggerIndex::Even) => Grid::HexEvenRows,
            (Orientation::Hexagonal, StaggerAxis::X, StaggerIndex::Odd) => Grid::HexOddColumns,
            (Orientation::Hexagonal, StaggerAxis::X, StaggerIndex::Even) => Grid::HexEvenColumns,
            _ => Grid::Square,
        }
    }

    pub fn last_cell(&self) -> Cell {
        Cell { x: self.map.width as i32 - 1, y: self.map.height as i32 - 1 }
    }

    fn middle(&self, Cell { x, y }: Cell) -> Pixel {
        let shifts = match self.grid() {
            Grid::Square => [0, 0],
            Grid::Hex => [y & 1, 0],
            Grid::HexEvenRows => [!y & 1, 0],
            Grid::HexOddColumns => [0, x & 1],
            Grid::HexEvenColumns => [0, !x & 1],
        };
        [0, 1].map(|axis| {
            f64::from([x, y][axis]) * self.pitch[axis] + self.size[axis] * f64::from(1 + shifts[axis]) / 2.0
        })
    }

    /// The cells of the map that may be within `reach` of a pixel.
    fn cells_near(&self, pixel: Pixel, reach: f64) -> impl Iterator<Item = Cell> + use<> {
        let last = self.last_cell();
        let index = |axis: usize, by: f64, more: i32| {
            (((pixel[axis] + by) / self.pitch[axis]) as i32).saturating_add(more)
        };
        let low = Cell { x: index(0, -reach, -2).max(0), y: index(1, -reach, -2).max(0) };
        Cell::all_between(low, Cell { x: index(0, reach, 1).min(last.x), y: index(1, reach, 1).min(last.y) })
    }

    /// The cell that the middle of an object is in, if that is on the map.
    pub fn cell_of(&self, outline: &Outline) -> Option<Cell> {
        let [x, y] =
            turned([0, 1].map(|axis| outline.corner[axis] + outline.size[axis] / 2.0), outline.degrees);
        let middle = [outline.origin[0] + x, outline.origin[1] + y];
        let remoteness = |&cell: &Cell| self.remoteness(cell, middle);
        let nearest =
            self.cells_near(middle, 0.0).min_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
        nearest.filter(|cell| remoteness(cell) <= 0.5)
    }

    /// 0 in the middle of a cell, and one half all along its edge, however its tile is stretched.
    fn remoteness(&self, cell: Cell, pixel: Pixel) -> f64 {
        let [x, y] = [0, 1].map(|axis| (self.middle(cell)[axis] - pixel[axis]).abs() / self.size[axis]);
        // A hex narrows to a point along the axis on which the tiles overlap.
        let [across, down] = [0, 1].map(|axis| 2.0 * (1.0 - self.pitch[axis] / self.size[axis]));
        (x + y * across).max(y + x * down)
    }

    /// Row by row: the cells whose middles it covers, or else the one that it is in.
    pub fn cells_of(&self, outline: &Outline) -> Vec<Cell> {
        let reach = (0..2).map(|axis| outline.corner[axis].abs() + outline.size[axis].abs()).sum();
        let is_covered = |&cell: &Cell| {
            let from_origin = [0, 1].map(|axis| self.middle(cell)[axis] - outline.origin[axis]);
            outline.covers(turned(from_origin, Number(-outline.degrees.0)))
        };
        let cells: Vec<_> = self.cells_near(outline.origin, reach).filter(is_covered).collect();
        if cells.is_empty() { Vec::from_iter(self.cell_of(outline)) } else { cells }
    }

    pub fn outline<'o>(&self, object: &'o Object, layer: &Layer) -> Outline<'o> {
        let offsets = layer.lineage.iter().map(|layer| [layer.offset_x, layer.offset_y]);
        let origin =
            offsets.fold([object.x, object.y], |sum, offset| [sum[0] + offset[0], sum[1] + offset[1]]);
        let (corner, size) = match &object.shape {
            // A tile stands on its origin, with its left side or, on an isometric map, its lowest corner.
            &ObjectShape::Rect { width, height } if object.tile_data().is_some() => {
                match self.map.orientation {
                    Orientation::Isometric => ([-(self.size[0] as f32); 2], [self.size[0] as f32; 2]),
                    _ => ([0.0, -height], [width, height]),
                }
            }
            &(ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height }) => ([0.0; 2], [width, height]),
            ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
                let extreme = |pick: fn(f32, f32) -> f32| {
                    points.iter().fold([0.0; 2], |[x, y], point| [pick(x, point.0), pick(y, point.1)])
                };
                let (low, high) = (extreme(f32::min), extreme(f32::max));
                (low, [high[0] - low[0], high[1] - low[1]])
            }
            _ => ([0.0; 2], [0.0; 2]),
        };
        let [origin, corner, size] = [origin, corner, size].map(|pair| pair.map(f64::from));
        let degrees = Number::from_f64(f64::from(object.rotation) % 360.0).unwrap_or_default();
        Outline {
            origin,
            corner,
            size,
            degrees,
            half_a_tile: self.size[0].max(self.size[1]) / 2.0,
            shape: &object.shape,
        }
    }
}

/// By our own arithmetic, since the sines of floats differ between platforms.
fn turned(pixel: Pixel, degrees: Number) -> Pixel {
    let point = Point::from_f64(pixel[0], pixel[1])
        .filter(|point| degrees != Number::ZERO && point.is_on_the_field());
    point.map_or(pixel, |point| point.turned(Point::default(), degrees).to_f64())
}

impl Outline<'_> {
    /// A pixel that is measured from the origin, along the shape's own axes.
    fn covers(&self, [x, y]: Pixel) -> bool {
        let shares = [(x - self.corner[0]) / self.size[0], (y - self.corner[1]) / self.size[1]];
        let ends = |pair: &[(f32, f32)]| [pair[0].0, pair[0].1, pair[1].0, pair[1].1].map(f64::from);
        match self.shape {
            ObjectShape::Ellipse { .. } => {
                shares.iter().map(|share| (share - 0.5) * (share - 0.5)).sum::<f64>() <= 0.25
            }
            // Inside, a ray crosses an odd number of its sides.
            ObjectShape::Polygon { points } => {
                let sides =
                    points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| ends(&[*from, *to]));
                sides
                    .filter(|&[a, b, c, d]| (b > y) != (d > y) && x < a + (y - b) * (c - a) / (d - b))
                    .count()
                    % 2
                    == 1
            }
            ObjectShape::Polyline { points } => points.windows(2).map(ends).any(|[a, b, c, d]| {
                let along = (((x - a) * (c - a) + (y - b) * (d - b))
                    / ((c - a) * (c - a) + (d - b) * (d - b)))
                    .clamp(0.0, 1.0);
                let (across, down) = (x - a - along * (c - a), y - b - along * (d - b));
                across * across + down * down <= self.half_a_tile * self.half_a_tile
            }),
            _ => shares.iter().all(|share| (0.0..=1.0).contains(share)),
        }
    }
}
