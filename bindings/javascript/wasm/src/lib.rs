//! The WebAssembly module under the JavaScript package, and private to it: `../src` is what users see.
//!
//! Each method is the one of the same name in [`peleja_shared`], with floats in place of millionths.

mod battle;
#[path = "calls.g.rs"]
#[rustfmt::skip]
mod calls;
mod campaign;
mod commands;
mod content;
mod draft;
mod errors;
mod host;
mod numbers;
mod players;
mod reading;
#[cfg_attr(not(feature = "tools"), path = "no_recorder.rs")]
mod recorder;
mod shelves;
