//! Peleja's benchmarks: the workloads, and the harness that compares their versions.

pub mod arena;
pub mod churn;
pub mod definitions;
pub mod harness;
pub mod raid;
pub mod threads;

use harness::Row;

/// Every row of the table, in order. Listing them loads and runs nothing.
pub fn rows() -> Vec<Row> {
    vec![
        raid::row(10_000),
        churn::row(churn::Crowd { units: 10_000, seconds: 60 }),
        arena::row(arena::Series { side: 20, battles: 100 }),
        arena::row(arena::Series { side: 500, battles: 4 }),
        arena::row(arena::Series { side: 5_000, battles: 1 }),
        threads::row(5_000),
        arena::scale_row("scale-spread", |side| arena::Layout::blocks(side, 0), 50_000, 8),
        arena::scale_row("scale-point", arena::Layout::one_point, 50_000, 4),
        arena::snapshot_row(arena::Series { side: 20, battles: 100 }),
        churn::memory_row(churn::Crowd { units: 100_000, seconds: 1 }),
        definitions::row(20_000),
    ]
}
