//! Statuses and items, from their application to their end.

mod auras;
mod boundaries;
mod endings;
mod instances;
mod merging;
mod settling;
mod snapshots;
mod timer_queue;
mod timers;
mod triggers;

pub(crate) use auras::*;
pub(crate) use instances::*;
pub(crate) use merging::*;
pub(crate) use timer_queue::*;
pub(crate) use timers::*;
pub(crate) use triggers::*;
