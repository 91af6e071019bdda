//! What the fuzz targets share. The generator and the harness are those of the engine's tests.

#[path = "../../crates/peleja/tests/rulebook/generator/mod.rs"]
pub mod generator;
#[allow(unused_macros, unused_imports, reason = "only the tests compare with `same!`")]
#[path = "../../crates/peleja/tests/rulebook/harness/mod.rs"]
pub mod harness;

pub mod corpus;
pub mod mutation;
pub mod probing;
