//! What is remembered of named formulas once they are written out, so that tooltips can keep their names.
//!
//! It is kept beside the formulas, so the rules evaluate nothing more for it.

#![cfg_attr(not(feature = "words"), allow(dead_code))]

use foldhash::HashMap;

use super::{Formula, Role};

#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub name: Box<str>,
    pub arguments: Vec<Given>,
}

/// An argument, as the named formula read it.
#[derive(Clone, Debug)]
pub(crate) enum Given {
    Value(Formula),
    Unit(Role),
    /// A status, a tag or the like.
    Name(Box<str>),
}

/// By a hash of what each was written out to. The map only answers look-ups, so nothing depends on its order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Calls {
    by_formula: HashMap<u64, Call>,
    /// Each named formula's name, signature and text, as written.
    pub written: Vec<[Box<str>; 3]>,
}

pub(super) fn key_of(formula: &Formula) -> u64 {
    xxhash_rust::xxh3::xxh3_64(format!("{formula:?}").as_bytes())
}

impl Calls {
    pub fn extend(&mut self, calls: Vec<(u64, Call)>) {
        self.by_formula.extend(calls);
    }

    /// The call that this formula is the whole of.
    pub fn find(&self, formula: &Formula) -> Option<&Call> {
        if self.by_formula.is_empty() { None } else { self.by_formula.get(&key_of(formula)) }
    }
}
