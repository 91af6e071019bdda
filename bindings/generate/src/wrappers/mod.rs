//! A wrapper of each [`Call`](crate::calls::Call), for each language.

pub mod c;
pub mod csharp;
pub mod dart;
pub mod godot;
pub mod python;
pub mod typescript;
pub mod wasm;
