//! Formulas: parsed, resolved to dense ids and folded at load. The rules evaluate the resulting tree.

mod aggregates;
mod calls;
mod cards;
mod fold;
mod functions;
mod ground;
mod named;
mod operators;
mod powers;
mod resolve;
mod syntax;
mod tokens;
mod tree;
mod unfinished;
mod visibility;
mod vocabulary;

pub(crate) use aggregates::{Aggregate, Among, Tally};
#[cfg(feature = "words")]
pub(crate) use calls::Given;
pub(crate) use calls::{Call, Calls};
pub(crate) use cards::{CardCount, Counted};
pub(crate) use ground::Reading;
pub(crate) use operators::{Arithmetic, Binary, Unary};
pub(crate) use resolve::{Setting, resolve};
pub(crate) use syntax::Expression;
pub(crate) use tokens::is_in_word;
pub(crate) use tree::{ChartKey, Formula, Role, Variable};
pub(crate) use unfinished::{closed_at, is_function, is_owner, is_plain_word, opening_words};
pub(crate) use visibility::Visibility;
pub(crate) use vocabulary::{NameKind, Named, Problem, ResolveError, Vocabulary};
