//! The balance lab plays many [`peleja`] battles and answers a designer's questions about them.
//!
//! ```
//! use peleja::Content;
//! use peleja_lab::{Lab, Plan};
//!
//! let duel = Content::from_json(r#"{
//!     "mode": "turns",
//!     "abilities": {"stab": {"effects": [{"type": "damage", "amount": "1d6"}]}},
//!     "units": {"duellist": {"resources": {"health": 10}, "abilities": ["stab"]}},
//!     "teams": {"red": [{"unit": "duellist", "id": "ana"}], "blue": [{"unit": "duellist", "id": "bia"}]}
//! }"#)?;
//! let simulation = Lab::new(0)?.simulate(&duel, Plan::new(2000))?;
//! assert!((simulation.teams[0].rate.win_rate - 0.5).abs() < 0.05);
//! # Ok::<(), peleja_lab::Error>(())
//! ```
//!
//! Run `i` is played with the seed `seed + i`, and all counting is in integers. So a result is the same on any
//! number of threads, and ranges of runs can be played on different machines: see [`Lab::tally`].
//! Teams follow their tactics, unless [`Lab::with_players`] hands them to the random or the searching player.

#![warn(missing_docs)]

mod axis;
mod coach;
mod compare;
mod cost;
mod error;
mod failing;
mod good_play;
mod matrix;
mod paired;
mod plan;
mod players;
mod recorder;
mod report;
mod runner;
mod sampling;
mod scale;
mod sides;
mod simulate;
mod skill;
mod statistics;
mod sweep;
mod tally;
mod tune;
mod weights;
mod wording;
mod worker;

pub use axis::{Axis, Value};
pub use coach::{CoachedUnit, Coaching, Measured};
pub use compare::{Comparison, TeamChange, UnitChange};
pub use error::Error;
pub use failing::Failing;
pub use good_play::GoodPlay;
pub use matrix::{Contenders, Match, Matrix, Standing};
pub use paired::Change;
pub use plan::Plan;
pub use players::{Lineup, Players};
pub use report::{
    AbilityUse, BattleResult, Bin, CellDeaths, FailedRun, Failures, Length, MemberResult, PickResult,
    Portion, Sample, Simulation, Source, StatusUptime, SummonWork, TeamResult, UnitResult,
};
pub use runner::{Lab, Monitor};
pub use skill::{AbilityWorth, CardWorth, DeckStudy, Finding, Flaw, Level, Opponent, Skill, Watch};
pub use statistics::WinRate;
pub use sweep::{Cell, Grid, Sweep, SweptAxis};
pub use tally::Tally;
pub use tune::{Crossing, Goal, Probe, Tuning, Verdict};
pub use weights::{UnitWeights, Weighing, Weight, Weights};
pub use wording::Wording;
