//! The WebAssembly module under the JavaScript package, and private to it: `../src` is what users see.
//!
//! Each method is the one of the same name in [`peleja_shared`], with floats in place of millionths.

mod battle;
mod commands;
mod content;
mod errors;
mod host;
mod numbers;
mod reading;
mod recorder;
