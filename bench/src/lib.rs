//! Peleja's benchmarks: the workloads, and the harness that compares their versions.

pub mod arena;
pub mod churn;
pub mod definitions;
pub mod harness;
pub mod raid;

use harness::Row;

/// Every row of the table, in order. Listing them loads and runs nothing.
pub fn rows() -> Vec<Row> {
    vec![
        raid::row(10_000),
        churn::row(churn::Crowd { units: 10_000, seconds: 60 }),
        arena::row(arena::Series { side: 20, battles: 100 }),
        arena::row(arena::Series { side: 500, battles: 4 }),
        arena::row(arena::Series { side: 5_000, battles: 1 }),
        churn::memory_row(churn::Crowd { units: 100_000, seconds: 1 }),
    ]
}
