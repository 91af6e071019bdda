//! Peleja.

mod content;
mod formula;
mod ids;
mod limits;
mod number;
mod point;

pub use content::model::Mode;
pub use content::{Content, Diagnostic, LoadError, Sources};
pub use number::{Number, ParseNumberError};
pub use point::Point;
