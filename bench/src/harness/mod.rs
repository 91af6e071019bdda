//! Runs the contenders of a row in turns, checks that they did the same work, and reports.

mod heap;
mod measure;
pub mod report;
mod row;
mod work;

pub use measure::{Figure, RowResult, measure};
pub use row::{Contender, Goal, Meter, Role, Row};
pub use work::{Fact, Sample, Work};
