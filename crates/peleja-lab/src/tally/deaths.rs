//! Where on a map each team's units die.

use std::collections::BTreeMap;

use peleja::{Map, Number, Point};
use serde::{Deserialize, Serialize};

/// For each team, by the cell's place in reading order. It is empty with no map, and never larger than the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deaths(pub Vec<BTreeMap<u32, CellTally>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CellTally {
    pub name: String,
    pub at: [u32; 2],
    pub deaths: u64,
}

impl Deaths {
    pub fn count(&mut self, team: usize, at: Point, map: Map) {
        // As in the engine, a point on a border is in the cell before it.
        let one = Number::ONE.millionths();
        let index = |along: Number, cells: u32| {
            ((along.millionths() + one / 2 - 1) / one).clamp(0, i64::from(cells) - 1) as u32
        };
        let [x, y] = [index(at.x, map.width()), index(at.y, map.height())];
        let cell = self.of_team(team).entry(y * map.width() + x).or_insert_with(|| {
            let name = map.cell_name(Point::new(x as i32, y as i32)).unwrap_or_default();
            CellTally { name, at: [x, y], deaths: 0 }
        });
        cell.deaths += 1;
    }

    pub fn add(&mut self, other: Self) {
        for (team, cells) in other.0.into_iter().enumerate() {
            let own = self.of_team(team);
            for (place, cell) in cells {
                let more = cell.deaths;
                own.entry(place)
                    .and_modify(|own| own.deaths = own.deaths.saturating_add(more))
                    .or_insert(cell);
            }
        }
    }

    fn of_team(&mut self, team: usize) -> &mut BTreeMap<u32, CellTally> {
        if self.0.len() <= team {
            self.0.resize_with(team + 1, BTreeMap::new);
        }
        &mut self.0[team]
    }
}
