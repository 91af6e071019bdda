//! Where the units start.

use fastrand::Rng;
use serde_json::{Value, json};

use super::archer::Point;

/// The positions of two teams, in thousandths, so that every version starts from the same numbers.
pub struct Layout {
    teams: [Vec<[i32; 2]>; 2],
}

impl Layout {
    /// Two square blocks: units 1.5 apart with up to 1 of jitter, fronts 10 apart.
    pub fn blocks(side: u32, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let width = f64::from(side).sqrt().ceil() as i32;
        let teams = [-1, 1].map(|direction| {
            let places = (0..side as i32).map(|index| (index / width, index % width));
            let mut jitter = || rng.i32(-500..=500);
            places
                .map(|(rank, file)| [direction * (5_000 + rank * 1_500) + jitter(), file * 1_500 + jitter()])
                .collect()
        });
        Self { teams }
    }

    /// Both teams on one point: the worst case for a spatial index.
    pub fn one_point(side: u32) -> Self {
        Self { teams: [(); 2].map(|()| vec![[0, 0]; side as usize]) }
    }

    /// The battle as a Peleja scenario that lasts at most `seconds`.
    pub fn scenario(&self, seconds: u32) -> String {
        let mut scenario: Value =
            serde_json::from_str(include_str!("../../content/arena.json")).expect("arena.json is JSON");
        scenario["max_seconds"] = seconds.into();
        for (team, positions) in ["west", "east"].into_iter().zip(&self.teams) {
            let entries = positions.iter().zip(1..).map(|(position, number)| {
                let at = position.map(|thousandths| f64::from(thousandths) / 1_000.0);
                json!({ "unit": "archer", "id": format!("{team}_{number}"), "at": at })
            });
            scenario["teams"][team] = entries.collect();
        }
        scenario.to_string()
    }

    pub(super) fn side(&self) -> usize {
        self.teams[0].len()
    }

    /// In unit order: all of the first team, then all of the second.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.teams.iter().flatten().map(|&[x, y]| Point { x: x as f32 / 1_000.0, y: y as f32 / 1_000.0 })
    }
}
