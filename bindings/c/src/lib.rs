//! Peleja as a C library. `bindings/generate` makes the header from these files.
//!
//! # Safety
//! Every function has one contract: a handle may be any value at all, and any other pointer is null or points
//! to as much valid memory as its type and its count say.

#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above")]

mod battle;
#[path = "calls.g.rs"]
#[rustfmt::skip]
mod calls;
mod campaign;
mod commands;
mod content;
mod errors;
mod handles;
mod host;
mod lists;
mod memory;
mod numbers;
mod players;
mod reading;
mod storing;
mod words;

pub use numbers::ONE;
