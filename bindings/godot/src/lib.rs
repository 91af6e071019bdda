//! Peleja as a Godot 4 extension: the node `PelejaBattle`, and the objects that its methods take.

mod arguments;
mod battle;
mod campaign;
mod content;
mod effect;
mod values;

use godot::prelude::*;

struct Peleja;

#[gdextension(entry_symbol = peleja_init)]
unsafe impl ExtensionLibrary for Peleja {}
