//! Formulas: parsed, resolved to dense ids and folded at load. The rules evaluate the resulting tree.

mod operators;
mod tree;

pub(crate) use operators::{Arithmetic, Binary, Unary};
pub(crate) use tree::{ChartKey, Formula, Role, Variable};
