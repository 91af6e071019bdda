//! Replays: a battle's content and seed, and every call that changed it with the checksum that followed.

mod playback;

pub use playback::{Change, Playback};

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::commands::Rulings;
use super::handles::Aimed;
use super::host::Spawning;
use super::host_effect::Wanted;
use super::stored::{Format, Origins};
use super::{Battle, Command, Control, Effect, Error, Spawn, Stage};
use crate::content::{Bundle, Content};
use crate::number::Number;
use crate::point::Point;

/// A call that changed the battle. Units go by serial and definitions by id, so that it means the same under
/// changed content. New variants go at the end.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Input {
    Step,
    Submit { actor: u32, ability: String, target: Aimed, rulings: Rulings },
    EndTurn(u32),
    Apply { actor: u32, target: Aimed, effect: Wanted },
    Spawn(Spawning),
    Despawn(u32),
    Place(u32, Point),
    Control(u32, Control),
    SetBaseStat(u32, String, Number),
    Halt(u32),
    ReportHit(u64, u32),
    SetInitiative(Vec<u32>),
    Reload(Vec<Arc<Bundle>>),
    Queue { actor: u32, ability: String, target: Aimed },
    Bookmark(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    input: Input,
    succeeded: bool,
    /// Of the state after it. Placing is too frequent to hash the state for, so there it only chains the calls.
    pub checksum: u64,
}

#[derive(Clone)]
pub(super) struct Recording {
    /// As it was at the start, before any reload.
    content: Content,
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Stored<Entries> {
    origins: Origins,
    seed: u64,
    entries: Entries,
}

/// A recorded battle, with everything needed to play it again.
#[derive(Clone)]
pub struct Replay {
    content: Content,
    stage: Stage,
    seed: u64,
    entries: Vec<Entry>,
}

impl Battle {
    /// Records every call that changes the battle from now on, for [`Self::replay`].
    ///
    /// # Errors
    /// If anything has happened since the battle was set up.
    pub fn start_recording(&mut self) -> Result<(), Error> {
        if self.touched {
            return Err(Error::not_now("recording must start before anything happens in the battle"));
        }
        self.recording = Some(Recording { content: self.content.clone(), entries: Vec::new() });
        Ok(())
    }

    /// Puts the host's own text at this point of the recording, such as what a player typed, for
    /// [`Replay::bookmarks`]. It counts as a call and changes nothing.
    pub fn bookmark(&mut self, text: &str) {
        self.note(true, || Input::Bookmark(text.to_owned()));
    }

    /// What has been recorded so far, or `None` if the battle is not recording.
    pub fn replay(&self) -> Option<Replay> {
        let Recording { content, entries } = self.recording.clone()?;
        Some(Replay { content, stage: self.stage.clone(), seed: self.seed(), entries })
    }

    #[inline]
    pub(super) fn note(&mut self, succeeded: bool, input: impl FnOnce() -> Input) {
        if self.recording.is_some() {
            self.add_entry(succeeded, input());
        }
    }

    fn add_entry(&mut self, succeeded: bool, input: Input) {
        let last = self.entries().last().map_or(0, |entry| entry.checksum);
        let checksum = match input {
            Input::Place(unit, at) => [unit.into(), at.x.0, at.y.0]
                .iter()
                .fold(last, |hash, &part| crate::state::mix(hash ^ part as u64)),
            _ => self.checksum(),
        };
        if let Some(recording) = &mut self.recording {
            recording.entries.push(Entry { input, succeeded, checksum });
        }
    }

    pub(super) fn entries(&self) -> &[Entry] {
        self.recording.as_ref().map_or(&[], |recording| &recording.entries)
    }

    fn repeat(&mut self, input: &Input) -> Result<(), Error> {
        let (unit, target) =
            (self.handle_of_serial(input.unit()), |battle: &Self, aimed: &Aimed| battle.target_of(*aimed));
        match input {
            Input::Step => self.step().map(drop),
            Input::Submit { ability, target: aimed, rulings, .. } => {
                self.submit(&Command::new(unit, ability, target(self, aimed)).ruled(rulings, self))
            }
            Input::Queue { ability, target: aimed, .. } => {
                self.queue(&Command::new(unit, ability, target(self, aimed)))
            }
            Input::EndTurn(_) => match self.acting().is_some_and(|acting| acting.id() == unit) {
                true => self.end_turn(),
                false => Err(Error::not_now("it is not that unit's turn")),
            },
            Input::Apply { target: aimed, effect, .. } => {
                self.apply(unit, target(self, aimed), &Effect(effect.clone()))
            }
            Input::Spawn(spawning) => self.spawn(&Spawn(spawning.clone())).map(drop),
            Input::Despawn(_) => self.despawn(unit),
            Input::Place(_, at) => self.place(unit, *at),
            Input::Control(_, control) => self.set_control(unit, *control),
            Input::SetBaseStat(_, stat, value) => self.set_base_stat(unit, stat.as_str(), *value),
            Input::Halt(_) => self.halt(unit),
            Input::ReportHit(projectile, _) => self.report_hit(*projectile, unit),
            Input::SetInitiative(order) => self.set_initiative(
                &order.iter().map(|&serial| self.handle_of_serial(serial)).collect::<Vec<_>>(),
            ),
            Input::Reload(added) => self.reload(&self.content.revised_by(added)?),
            Input::Bookmark(text) => {
                self.bookmark(text);
                Ok(())
            }
        }
    }
}

impl Input {
    /// The unit that the call is on, if it is on one.
    fn unit(&self) -> u32 {
        match *self {
            Self::Submit { actor: unit, .. }
            | Self::Queue { actor: unit, .. }
            | Self::Apply { actor: unit, .. }
            | Self::EndTurn(unit)
            | Self::Despawn(unit)
            | Self::Place(unit, _)
            | Self::Control(unit, _)
            | Self::SetBaseStat(unit, ..)
            | Self::Halt(unit)
            | Self::ReportHit(_, unit) => unit,
            Self::Step | Self::Spawn(_) | Self::SetInitiative(_) | Self::Reload(_) | Self::Bookmark(_) => {
                u32::MAX
            }
        }
    }
}

impl Replay {
    /// One self-contained, versioned file, which every later release can play.
    pub fn to_bytes(&self) -> Vec<u8> {
        Format::REPLAY.write(&Stored {
            origins: Origins::of(&self.content, &self.stage),
            seed: self.seed,
            entries: &self.entries,
        })
    }

    /// Reads what [`Self::to_bytes`] wrote.
    ///
    /// # Errors
    /// [`Error::Unreadable`] if the bytes are not a replay, are damaged, or come from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let Stored { origins, seed, entries } = Format::REPLAY.read(bytes)?;
        let (content, stage) = origins.open()?;
        Ok(Self { content, stage, seed, entries })
    }

    /// The content that the battle started with.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// How many calls were recorded.
    pub fn calls(&self) -> usize {
        self.entries.len()
    }

    /// Each [bookmark](Battle::bookmark), with the number of calls before it.
    pub fn bookmarks(&self) -> impl Iterator<Item = (usize, &str)> {
        self.entries.iter().enumerate().filter_map(|(calls, entry)| match &entry.input {
            Input::Bookmark(text) => Some((calls, text.as_str())),
            _ => None,
        })
    }

    /// Keeps only the first calls, which undoes the rest.
    pub fn truncate(&mut self, calls: usize) {
        self.entries.truncate(calls);
    }
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Replay")
            .field("seed", &self.seed)
            .field("calls", &self.calls())
            .finish_non_exhaustive()
    }
}
