//! Records a battle as one web page that plays it back: a single file that needs no server and no network.
//!
//! ```
//! use peleja::{Battle, Content, Detail, Language};
//! use peleja_viewer::Recorder;
//!
//! let content = Content::from_json(r#"{
//!     "mode": "turns",
//!     "abilities": {"bite": {"effects": [{"type": "damage", "amount": "2d6"}]}},
//!     "units": {"wolf": {"resources": {"health": 30}, "abilities": ["bite"]}},
//!     "teams": {"grey": [{"unit": "wolf", "id": "ash"}], "red": [{"unit": "wolf", "id": "rust"}]}
//! }"#)?;
//! let mut battle = Battle::new(&content, 1)?;
//! battle.set_detail(Detail::Explanations);
//!
//! let mut recorder = Recorder::new(&battle, "Two wolves", Language::default());
//! while battle.outcome().is_none() {
//!     battle.step()?;
//!     recorder.record(&battle);
//! }
//! assert!(recorder.to_html().starts_with("<!doctype html>"));
//! # Ok::<(), peleja::Error>(())
//! ```

#![warn(missing_docs)]

mod breakdown;
mod field;
mod glossary;
mod log;
mod map;
mod packing;
mod page;
mod recorder;
mod roster;
mod sheet;
mod transcript;

pub use recorder::Recorder;
