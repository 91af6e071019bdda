//! Playing a replay, as it was recorded or under other content.

use serde::Serialize;

use super::{Entry, Input, Replay};
use crate::battle::{Battle, Control, Detail, Error, Progress, Unit};
use crate::content::Content;
use crate::content::model::Mode;

/// A replay being played.
#[derive(Clone)]
pub struct Playback<'a> {
    battle: Battle,
    entries: std::slice::Iter<'a, Entry>,
    /// False under changed content, where nothing is verified.
    faithful: bool,
    /// Whether it is to go on by itself, once the recorded calls run out.
    plays_on: bool,
    /// Whether it has needed steps that were not recorded, so that the recorded ones no longer mark the way.
    out_of_step: bool,
    failure: Option<Error>,
}

/// The first event that changed content makes different.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The step of the recorded battle in which it falls, from 1.
    pub step: u64,
    /// The event as recorded, or `None` if the recording had no more.
    pub before: Option<serde_json::Value>,
    /// The event under the changed content, or `None` if there were no more.
    pub after: Option<serde_json::Value>,
}

impl Replay {
    /// Plays it as recorded, verifying every checksum.
    ///
    /// # Errors
    /// If the battle cannot be set up.
    pub fn play(&self) -> Result<Playback<'_>, Error> {
        let mut battle = Battle::staged(&self.content, self.stage.clone(), self.seed)?;
        battle.start_recording()?;
        Ok(Playback {
            battle,
            entries: self.entries.iter(),
            faithful: true,
            plays_on: false,
            out_of_step: false,
            failure: None,
        })
    }

    /// Plays the same seed and calls under other content, and its scenario if it has one. Recorded reloads
    /// are left out, and so are calls that are no longer possible. In turns, the command of a unit that the
    /// host controls waits for that unit's turn. When the calls run out, a battle in turns or of steps alone goes
    /// on to its own end, or until it waits for the host.
    ///
    /// # Errors
    /// If the battle cannot be set up, as when the recording is of a scenario and `content` is not one.
    pub fn play_with(&self, content: &Content) -> Result<Playback<'_>, Error> {
        let battle = match self.stage.revisions {
            Some(_) => Battle::new(content, self.seed)?,
            None => Battle::staged(content, self.stage.clone(), self.seed)?,
        };
        let steps_alone =
            self.entries.iter().all(|entry| matches!(entry.input, Input::Step | Input::Bookmark(_)));
        let plays_on =
            !battle.stage.scenario.settings.endless && (steps_alone || battle.mode() == Mode::Turns);
        Ok(Playback {
            battle,
            entries: self.entries.iter(),
            faithful: false,
            plays_on,
            out_of_step: false,
            failure: None,
        })
    }

    /// The first event that differs when it is played [under other content](Self::play_with), if any does.
    ///
    /// # Errors
    /// If either battle cannot be set up, the recorded one does not verify, or the changed one fails first.
    pub fn first_change(&self, content: &Content) -> Result<Option<Change>, Error> {
        let mut sides = [self.play()?, self.play_with(content)?]
            .map(|playback| (playback, std::collections::VecDeque::new()));
        sides[1].0.plays_on = false;
        loop {
            let mut next = [None, None];
            for ((playback, events), next) in sides.iter_mut().zip(&mut next) {
                while events.is_empty() && playback.advance()? {
                    events.extend(
                        playback.battle.events().filter_map(|event| serde_json::to_value(event).ok()),
                    );
                }
                *next = events.pop_front();
            }
            match next {
                [None, None] => return Ok(None),
                [before, after] if before != after => {
                    return Ok(Some(Change { step: sides[0].0.battle.steps(), before, after }));
                }
                _ => {}
            }
        }
    }
}

impl Playback<'_> {
    /// Plays the next recorded call, and tells whether there was one. Its events are then the battle's.
    /// A step that failed when it was recorded fails again, with no error here: see [`Self::failure`].
    ///
    /// # Errors
    /// [`Error::Diverged`] if the battle is not as it was recorded. Under other content, if a step fails.
    pub fn advance(&mut self) -> Result<bool, Error> {
        self.battle.world.log.clear();
        self.failure = None;
        if self.needs_an_unrecorded_step() && !matches!(self.battle.step()?, Progress::Waiting(_)) {
            self.out_of_step = true;
            return Ok(true);
        }
        let Some(entry) = self.entries.next() else { return Ok(false) };
        if !self.faithful {
            return match (&entry.input, matches!(entry.input, Input::Reload(_)) || !entry.succeeded) {
                (_, true) => Ok(true),
                (Input::Step, _) => self.battle.step().map(|_| true),
                (input, _) => self.battle.repeat(input).map(|()| true).or(Ok(true)),
            };
        }
        let recorded = self.battle.entries().len();
        let step = self.battle.steps() + 1;
        self.failure = self.battle.repeat(&entry.input).err();
        let checksum = self.battle.entries().get(recorded).map(|entry| entry.checksum);
        if self.failure.is_none() == entry.succeeded && checksum == Some(entry.checksum) {
            Ok(true)
        } else {
            Err(Error::Diverged { step })
        }
    }

    /// Under other content the others' turns may take more steps than they did, and so may the battle.
    fn needs_an_unrecorded_step(&self) -> bool {
        let battle = &self.battle;
        let is_still_to_act = |unit: Unit| {
            let acting = battle.acting().map(|acting| acting.id());
            unit.is_alive()
                && unit.control() == Control::Host
                && (self.out_of_step || acting != Some(unit.id()))
        };
        match self.entries.as_slice().first().map(|entry| &entry.input) {
            _ if self.faithful || battle.outcome().is_some() => false,
            Some(Input::Submit { actor, .. } | Input::EndTurn(actor)) => {
                battle.mode() == Mode::Turns && battle.unit_numbered(*actor).is_ok_and(is_still_to_act)
            }
            Some(_) => false,
            None => self.plays_on,
        }
    }

    /// The error of the last call, if it is one that failed when it was recorded.
    pub fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// The battle so far.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Sets how much the battle tells of what happens.
    pub fn set_detail(&mut self, detail: Detail) {
        self.battle.set_detail(detail);
    }

    /// The battle so far, to go on with. If it was played as recorded, it goes on recording.
    pub fn into_battle(self) -> Battle {
        self.battle
    }
}

impl std::fmt::Debug for Playback<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Playback").field("battle", &self.battle).finish_non_exhaustive()
    }
}
