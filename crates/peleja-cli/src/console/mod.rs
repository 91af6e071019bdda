//! The game master's console. [`Console`] runs one command language; [`lines`] and [`screen`] are its two front ends.

mod action;
mod board;
mod campaign;
mod cards;
mod choices;
mod conversion;
mod encounter;
mod forecast;
mod grammar;
mod hint;
mod history;
mod interpreter;
mod levels;
pub mod lines;
mod log;
mod map;
mod names;
mod notes;
mod opening;
mod overrides;
mod parse;
mod question;
mod reports;
pub mod screen;
mod session_file;
mod tokens;
mod words;

pub use interpreter::Console;
pub use opening::Opening;
pub use words::Words;
