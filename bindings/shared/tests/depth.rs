//! The engine's own test of its deepest content, which writes that content to the folder `PELEJA_DEEP`.
//! It is built here so that checking the bindings needs no build of the engine's workspace.

#[path = "../../../crates/peleja/tests/rulebook/depth.rs"]
mod depth;
#[path = "../../../crates/peleja/tests/rulebook/harness/mod.rs"]
#[allow(dead_code, unused_imports, unused_macros, reason = "it serves the whole rulebook")]
mod harness;
