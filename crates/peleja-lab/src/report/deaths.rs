//! Where on a map units die.

use std::cmp::Reverse;

use serde::Serialize;

use crate::Tally;

/// How many of a team's units died in one cell of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CellDeaths {
    /// The team that they are listed under.
    pub team: String,
    /// The cell's name, such as `c4`.
    pub cell: String,
    /// Its column and its row.
    pub at: [u32; 2],
    /// Over all the runs.
    pub deaths: u64,
}

impl CellDeaths {
    pub(super) fn all_of(tally: &Tally) -> Vec<Self> {
        let mut all = Vec::new();
        for (team, cells) in tally.frame.teams.iter().zip(&tally.deaths.0) {
            let first = all.len();
            all.extend(cells.values().map(|it| Self {
                team: team.clone(),
                cell: it.name.clone(),
                at: it.at,
                deaths: it.deaths,
            }));
            all[first..].sort_by_key(|cell| Reverse(cell.deaths));
        }
        all
    }
}
