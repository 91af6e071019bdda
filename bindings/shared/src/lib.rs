//! Peleja's host API in flat terms, which every binding is thin over.
//!
//! - A number is an exact count of [`Millionths`]; [`number`] converts floats and text.
//! - A unit is a 64-bit [`UnitHandle`], and 0 is nobody. A stale or foreign handle is an error.
//! - What a game reads in each frame comes as `#[repr(C)]` rows, into a `Vec` that it reuses. The texts in rows
//!   are [`Name`]s, which [`Battle::name`] spells; they never change, so a binding makes each string once.
//! - What is rich and rare comes as JSON, from the methods whose names end in `_json`.
//! - Every failure is an [`Error`], with a kind and a message.
//!
//! The engine's builders are flat already, and are exported as they are.
//!
//! ```
//! use peleja_shared::{Battle, Content, EventType, Sources};
//!
//! let duel = r#"{"mode": "turns", "abilities": {"bite": {"effects": [{"type": "damage", "amount": 10}]}},
//!   "teams": {"pack": [{"id": "wolf", "resources": {"health": 9}, "abilities": ["bite"]}],
//!             "herd": [{"id": "deer", "resources": {"health": 5}}]}}"#;
//! let mut battle = Battle::new(&Content::load(&Sources::memory("duel.json", duel))?, 1)?;
//! let mut events = Vec::new();
//! let mut causes = Vec::new();
//! while !battle.standing().is_over() {
//!     battle.step()?;
//!     battle.events(&mut events);
//!     causes.extend(events.iter().filter(|event| event.kind == EventType::Damage).map(|event| event.cause));
//! }
//! assert_eq!(battle.name(causes[0])?, "bite");
//! # Ok::<(), peleja_shared::Error>(())
//! ```

#![warn(missing_docs)]

mod battle;
mod buffers;
mod calls;
mod campaign;
mod commands;
mod content;
mod documents;
mod error;
mod event_row;
mod events;
mod fields;
mod handles;
mod json;
mod keys;
mod keywords;
mod language;
mod maps;
mod names;
pub mod number;
mod players;
mod reading;
mod replays;
mod rows;
mod strict;
mod words;

pub use battle::Battle;
pub use buffers::Buffers;
pub use calls::Events;
pub use campaign::Campaign;
pub use commands::{Aim, Order};
pub use content::{Content, sources};
pub use documents::with_loadout;
pub use error::{Error, ErrorKind, Result};
pub use event_row::{EventRow, EventType};
pub use fields::{Field, Row};
pub use keys::{keyword, unknown_key};
pub use keywords::{Outcome, Reason};
pub use language::{language, message_language, set_message_language};
pub use peleja::{
    Control, Detail, Effect, Mode, Number, Section, Setup, Snapshot, Sources, Spawn, interruptible,
};
pub use rows::{
    AbilityRow, ActionRow, ApproachRow, CardRow, ChoiceRow, DestinationRow, ItemRow, Millionths, Name,
    ParamRow, PointRow, Position, ProjectileRow, ResourceRow, SideRow, Standing, StatusRow, SuggestionRow,
    UnitHandle, UnitRow, ZoneRow,
};

/// The release, such as `0.1.0`.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
