//! The map in characters. All that it tells is in the text, since line mode has no colours.

use std::collections::BTreeMap;
use std::ops::Range;

use peleja::{Battle, Grid, Map, Point, Terrain};
use ratatui::layout::Size;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::cells::{self, Cell, cell_at, middle};
use super::tags;
use crate::console::board::team_color;
use crate::console::log::colored;
use crate::console::reports::Page;
use crate::telling::colors;

/// The most that is printed as a page.
pub const PAGE: Size = Size::new(80, 31);

/// What a cell is picked out for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Reachable,
    /// On a route, or in an area.
    Affected,
    Hazard,
}

impl Mark {
    fn span(self) -> Span<'static> {
        match self {
            Self::Reachable => "+".green(),
            Self::Affected => "*".yellow().bold(),
            Self::Hazard => "!".red().bold(),
        }
    }
}

/// What is shown over the map.
#[derive(Clone, Default)]
pub struct Overlay {
    marks: BTreeMap<Cell, Mark>,
    /// What is in the middle, where the map is too large to be shown whole.
    pub focus: Option<Point>,
    pub cursor: Option<Point>,
}

impl Overlay {
    /// Marks the cells of an action's areas.
    pub fn of_area(cells: Vec<Point>) -> Self {
        Self { focus: cells.get(cells.len() / 2).copied(), ..Self::default() }.marking(cells, Mark::Affected)
    }

    /// Marks where the acting unit can walk, and centres on it.
    pub fn of_turn(battle: &Battle) -> Self {
        let acting = battle.acting().filter(|unit| !unit.is_commander() && battle.outcome().is_none());
        let reachable = acting.and_then(|unit| battle.destinations(unit.id()).ok()).unwrap_or_default();
        let followed = acting.or_else(|| battle.units().find(|unit| unit.is_alive() && !unit.is_commander()));
        Self { focus: followed.map(|unit| unit.position()), ..Self::default() }
            .marking(reachable.iter().map(|destination| destination.at), Mark::Reachable)
    }

    pub fn marking(mut self, points: impl IntoIterator<Item = Point>, mark: Mark) -> Self {
        self.marks.extend(points.into_iter().map(|point| (cell_at(point), mark)));
        self
    }
}

/// The part of a map that fits.
pub struct Window<'a> {
    map: Map<'a>,
    columns: Range<i64>,
    rows: Range<i64>,
}

impl<'a> Window<'a> {
    pub fn new(map: Map<'a>, focus: Option<Point>, room: Size) -> Self {
        let mut window = Self { map, columns: 0..0, rows: 0..0 };
        let across = (i64::from(room.width) - window.size().width as i64) / window.cell_width() as i64;
        let down = (i64::from(room.height) - 1) / window.lines_in_a_row() as i64;
        let around = |index: i64, count: i64, total: u32| {
            let count = count.clamp(1, total.into());
            let first = (index - count / 2).clamp(0, i64::from(total) - count);
            first..first + count
        };
        let (column, row) = focus.map(cell_at).unwrap_or_default();
        window.columns = around(column, across, map.width());
        window.rows = around(row, down, map.height());
        window
    }

    pub fn size(&self) -> Size {
        let shift = if self.shifts_rows() { self.cell_width() / 2 } else { 0 };
        let width = self.margin() + shift + self.columns.clone().count() * self.cell_width();
        Size::new(width as u16, 1 + (self.rows.clone().count() * self.lines_in_a_row()) as u16)
    }

    pub fn is_whole(&self) -> bool {
        self.corners() == [(0, 0), cells::last(self.map)]
    }

    pub fn corners(&self) -> [Cell; 2] {
        [(self.columns.start, self.rows.start), (self.columns.end - 1, self.rows.end - 1)]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }

    fn margin(&self) -> usize {
        self.map.height().to_string().len() + 1
    }

    fn shifts_rows(&self) -> bool {
        matches!(self.map.grid(), Grid::Hex | Grid::HexEvenRows)
    }

    /// Two characters and a mark. A row of hexes needs an even width, to be shifted by half.
    fn cell_width(&self) -> usize {
        if self.shifts_rows() { 4 } else { 3 }
    }

    fn lines_in_a_row(&self) -> usize {
        if matches!(self.map.grid(), Grid::HexOddColumns | Grid::HexEvenColumns) { 2 } else { 1 }
    }

    /// Whether it lies half a cell to the right, or half a cell down.
    fn is_shifted(&self, (column, row): Cell) -> bool {
        match self.map.grid() {
            Grid::Hex => row % 2 == 1,
            Grid::HexEvenRows => row % 2 == 0,
            Grid::HexOddColumns => column % 2 == 1,
            Grid::HexEvenColumns => column % 2 == 0,
            _ => false,
        }
    }

    pub fn draw(&self, battle: &Battle, overlay: &Overlay) -> Page {
        let units = self.units(battle);
        let width = self.cell_width();
        let margin = self.margin() - 1;
        let letters = self.columns.clone().map(|column| {
            let name = cells::name(middle((column, 0)), self.map);
            format!("{:width$}", name.trim_end_matches('1'))
        });
        let mut page = vec![Line::from(format!("{:margin$} {}", "", letters.collect::<String>())).dim()];
        for (row, half) in
            self.rows.clone().flat_map(|row| (0..self.lines_in_a_row()).map(move |half| (row, half)))
        {
            let number = if half == 0 { (row + 1).to_string() } else { String::new() };
            let shift = if self.shifts_rows() && self.is_shifted((0, row)) { width / 2 } else { 0 };
            let mut line = Line::from(format!("{number:>margin$} {:shift$}", "").dim());
            for cell in self.columns.clone().map(|column| (column, row)) {
                let is_here = self.lines_in_a_row() == 1 || usize::from(self.is_shifted(cell)) == half;
                let spans = if is_here { self.cell(cell, units.get(&cell), overlay) } else { Vec::new() };
                let gap = width - spans.iter().map(Span::width).sum::<usize>();
                line.extend(spans.into_iter().chain([" ".repeat(gap).into()]));
            }
            page.push(line);
        }
        page
    }

    fn units(&self, battle: &Battle) -> BTreeMap<Cell, Span<'static>> {
        let acting = battle.acting().map(|unit| unit.id());
        let mut drawn = BTreeMap::new();
        for (id, tag) in tags::of_units(battle) {
            let Ok(unit) = battle.unit(id) else { continue };
            let tag = tag.fg(team_color(unit)).bold();
            let tag = if acting == Some(id) { tag.underlined() } else { tag };
            drawn.extend(self.map.cells_under(unit).into_iter().map(|point| (cell_at(point), tag.clone())));
        }
        drawn
    }

    fn cell(&self, cell: Cell, unit: Option<&Span<'static>>, overlay: &Overlay) -> Vec<Span<'static>> {
        let terrain = self.map.terrain(middle(cell));
        let mark = overlay.marks.get(&cell).map(|mark| mark.span());
        let spans = match unit {
            Some(tag) => [tag.clone()].into_iter().chain(mark).collect(),
            None if is_floor(terrain) => vec![mark.unwrap_or_else(|| ".".dim()), " ".into()],
            None => vec![symbol(terrain), mark.unwrap_or_else(|| symbol(terrain))],
        };
        let is_cursor = overlay.cursor.map(cell_at) == Some(cell);
        spans.into_iter().map(|span| if is_cursor { span.not_dim().reversed() } else { span }).collect()
    }
}

pub fn is_floor(terrain: Terrain) -> bool {
    terrain.definition.is_none() && !terrain.blocks_walking
}

/// Its character in the legend or, if that is a mark or not plain ASCII, one of its id.
pub fn symbol(terrain: Terrain) -> Span<'static> {
    let Some(definition) = terrain.definition else { return "#".into() };
    let is_clear = |symbol: &char| symbol.is_ascii_graphic() && !"+*!".contains(*symbol);
    let symbol = terrain.symbol.into_iter().chain(terrain.id.chars()).find(is_clear);
    let usual = Style::new().fg(if terrain.avoid { Color::Red } else { Color::Blue });
    let own = definition.color().and_then(colors::color).map(|color| colored(Some(color)));
    Span::styled(symbol.unwrap_or('?').to_string(), own.unwrap_or(usual))
}
