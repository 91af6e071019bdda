//! Cells as they are typed and shown: `c4`, a spot's name, or `c4:d5` for the point between two cells.

use peleja::{Battle, Map, Number, Point, Unit};

use crate::console::names::plain_words;
use crate::console::words::{Words, say};

/// Its column and row.
pub type Cell = (i64, i64);

const WHOLE: i64 = Number::ONE.millionths();
const HALF: i64 = WHOLE / 2;

pub fn cell_at(point: Point) -> Cell {
    let (column, row) = point.cell();
    (column.into(), row.into())
}

pub fn middle((column, row): Cell) -> Point {
    Point::new(Number::from_millionths(column * WHOLE), Number::from_millionths(row * WHOLE))
}

/// The text that [`read`] takes for this point.
pub fn name(point: Point, map: Map) -> String {
    let own = cell_at(point);
    let is_on_a_border = |along: Number| i64::from(along.millionths().rem_euclid(WHOLE) == HALF);
    let beyond = (own.0 + is_on_a_border(point.x), own.1 + is_on_a_border(point.y));
    let mut names: Vec<_> =
        [own, beyond].into_iter().filter_map(|cell| map.cell_name(middle(cell))).collect();
    names.dedup();
    names.join(":")
}

/// A spot is the acting unit's own, if each team has one.
pub fn read(typed: &str, battle: &Battle) -> Option<Point> {
    let map = battle.map()?;
    let team = battle.acting().map(|unit| unit.team().name());
    let spots = map.spots().filter(|spot| spot.team.is_none() || spot.team == team);
    let spot = spots.filter(|spot| plain_words(spot.name) == plain_words(typed)).max_by_key(|spot| spot.team);
    let between = || {
        let (first, last) = typed.split_once(':')?;
        let (first, last) = (map.point_named(first)?, map.point_named(last)?);
        let mean = |a: Number, b: Number| Number::from_millionths(a.millionths().midpoint(b.millionths()));
        Some(Point::new(mean(first.x, last.x), mean(first.y, last.y)))
    };
    spot.map(|spot| spot.from).or_else(|| map.point_named(typed)).or_else(between)
}

/// Whether it is letters and then digits, as the name of a cell is.
pub fn looks_like_one(typed: &str) -> bool {
    let digits = typed.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    digits.len() < typed.len() && digits.parse::<u32>().is_ok()
}

pub fn last(map: Map) -> Cell {
    (i64::from(map.width()) - 1, i64::from(map.height()) - 1)
}

/// Why it could not be [read].
pub fn complaint(typed: &str, battle: &Battle, words: Words) -> String {
    match battle.map() {
        Some(map) => say!(words, "not-a-cell", typed = typed, last = name(middle(last(map)), map)),
        None => say!(words, "no-map"),
    }
}

pub fn occupant(point: Point, battle: &Battle) -> Option<Unit<'_>> {
    let map = battle.map()?;
    battle.units().find(|&unit| map.cells_under(unit).contains(&middle(cell_at(point))))
}
