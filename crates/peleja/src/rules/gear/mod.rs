//! What a unit carries and what it is: items, forms, and what it brings into a battle.

mod forms;
mod items;
mod loadouts;

pub(crate) use loadouts::*;
