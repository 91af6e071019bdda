//! What a row of the table is made of.

use super::Work;

/// One comparison: versions of the same work, and the goal that one of them is held to.
pub struct Row {
    pub name: String,
    /// What [`Work::count`] counts. Every figure is the cost of one of these.
    pub unit: &'static str,
    pub meter: Meter,
    pub goal: Goal,
    pub contenders: Vec<Contender>,
}

impl Row {
    /// The CPU time of work of some `size`, which may be `most` times that of a tenth the size.
    pub fn against_a_tenth(
        name: &str,
        unit: &'static str,
        size: u32,
        most: f64,
        contender: impl Fn(&'static str, Role, u32) -> Contender,
    ) -> Self {
        let contenders =
            vec![contender("peleja", Role::Subject, size), contender("a-tenth", Role::Baseline, size / 10)];
        Self {
            name: name.into(),
            unit,
            meter: Meter::CpuTime,
            goal: Goal::TimesCost { must: most, aim: None },
            contenders,
        }
    }

    /// Whether `word` is this row's name, or that name up to a hyphen.
    pub fn answers_to(&self, word: &str) -> bool {
        self.name.strip_prefix(word).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Meter {
    /// Nanoseconds of the process's CPU time.
    CpuTime,
    /// Nanoseconds on the clock, for work that is spread over threads.
    WallTime,
    /// The most bytes that the run's thread held on the heap, above what it began with.
    PeakHeap,
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// Baseline ÷ subject is at least this.
    TimesFaster { must: f64, aim: Option<f64> },
    /// Subject ÷ baseline is at most this.
    TimesCost { must: f64, aim: Option<f64> },
    /// The subject's own figure is at most this.
    Cost { must: f64, aim: Option<f64> },
}

/// Where several contenders share a role, the cheapest stands for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// What the goal judges.
    Subject,
    /// What the subject is compared with: a peer, or the subject under easier conditions.
    Baseline,
    /// Hard-coded loops over plain arrays.
    Floor,
}

pub(super) type Run = Box<dyn FnMut() -> Work>;

/// One version of a row's work.
pub struct Contender {
    pub name: &'static str,
    pub(super) role: Role,
    pub(super) load: Box<dyn FnOnce() -> Run>,
}

impl Contender {
    /// `load` is called once and is not measured. What it returns is measured, once in each round.
    pub fn new<R>(name: &'static str, role: Role, load: impl FnOnce() -> R + 'static) -> Self
    where
        R: FnMut() -> Work + 'static,
    {
        Self { name, role, load: Box::new(|| Box::new(load())) }
    }
}
