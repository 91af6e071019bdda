//! How the simulator scales with threads.

use peleja::Content;
use peleja_lab::{Lab, Plan};

use crate::harness::{Contender, Fact, Goal, Meter, Role, Row, Work};

/// The example raid, simulated as `peleja sim` does by default, on two threads against one.
pub fn row(runs: u64) -> Row {
    let contender = |name, role, threads| {
        Contender::new(name, role, move || {
            let content = Content::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/raid.json"));
            let (content, lab) =
                (content.expect("the example loads"), Lab::new(threads).expect("threads start"));
            move || {
                let simulation = lab.simulate(&content, Plan::new(runs)).expect("the example plays");
                Work {
                    count: simulation.runs,
                    facts: vec![Fact::exact("wins", simulation.teams[0].rate.wins)],
                }
            }
        })
    };
    Row {
        name: "threads".into(),
        unit: "battle",
        meter: Meter::WallTime,
        goal: Goal::TimesFaster { must: 1.8, aim: None },
        contenders: vec![contender("peleja", Role::Subject, 2), contender("one-thread", Role::Baseline, 1)],
    }
}
