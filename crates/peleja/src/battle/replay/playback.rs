//! Playing a replay, as it was recorded or under other content.

use serde::Serialize;

use super::{Checkpoint, Entry, Input, Replay, Session};
use crate::battle::stored::{Revision, saved};
use crate::battle::{Battle, Control, Detail, Error, LiveStatuses, Progress, Unit};
use crate::content::Content;
use crate::content::model::Mode;
use crate::messages::{Language, Message, message};
use crate::state::Phase;

/// A replay being played.
#[derive(Clone)]
pub struct Playback<'a> {
    replay: &'a Replay,
    battle: Battle,
    /// How many of the recorded calls have been played.
    played: usize,
    way: Way,
    /// Whether it is to go on by itself, once the recorded calls run out.
    plays_on: bool,
    /// Whether it has needed steps that were not recorded, so that the recorded ones no longer mark the way.
    out_of_step: bool,
    /// The round in which the next command began to wait for its unit's turn.
    waiting_since: Option<u32>,
    has_diverged: bool,
    failure: Option<Error>,
    omission: Option<Omission>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Verified,
    /// It has nothing to verify by, and the rules may have changed.
    Unverified,
    UnderOtherContent,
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

/// A recorded call that is no longer possible, and so was left out.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.text(Language::English))]
#[non_exhaustive]
pub struct Omission {
    /// The round, from 1.
    pub round: u32,
    /// The call, in words.
    pub call: String,
    /// Why it cannot be made.
    pub cause: Error,
    call_wording: Message,
}

impl Omission {
    /// What it says. It displays in English.
    pub fn text(&self, language: Language) -> String {
        let cause = self.cause.text(language);
        message!("call_left_out", round = self.round, call = self.call_wording, cause).text(language)
    }
}

impl Replay {
    /// Plays it as recorded, verifying the events of every call. A replay of format version 1 has nothing to verify
    /// by: it plays under the present rules, and [`Playback::omission`] tells of each call that they do not allow.
    ///
    /// # Errors
    /// If the battle cannot be set up.
    pub fn play(&self) -> Result<Playback<'_>, Error> {
        let mut battle = self.first_battle()?;
        battle.start_recording()?;
        Ok(self
            .playing(battle, if self.rules_revision().is_some() { Way::Verified } else { Way::Unverified }))
    }

    /// The battle as the recording left it, still recording. It comes from the stored final state, so it is the same
    /// under any later rules.
    ///
    /// # Errors
    /// If the replay is damaged. One that was cut short is played from its last checkpoint, and can diverge.
    pub fn resume(&self) -> Result<Battle, Error> {
        let mut playback = self.play_from(self.checkpoints.iter().rfind(|it| it.state.is_some()))?;
        while playback.advance()? {}
        Ok(playback.battle)
    }

    fn play_from(&self, checkpoint: Option<&Checkpoint>) -> Result<Playback<'_>, Error> {
        let Some(checkpoint) = checkpoint else { return self.play() };
        let mut playback = self.playing(Battle::unset(&self.content, self.blueprint.clone()), Way::Verified);
        playback.go_to(checkpoint)?;
        Ok(playback)
    }

    /// Plays the same seed and calls under other content, and its scenario if it has one. Recorded reloads
    /// are left out, and so are calls that are no longer possible. In turns, the command of a unit that the
    /// host controls waits for that unit's turn. When the calls run out, a battle in turns or of steps alone goes
    /// on to its own end, or until it waits for the host. A recording that began midway starts from the state that
    /// it began in, reloaded with `content`.
    ///
    /// # Errors
    /// If the battle cannot be set up, as when the recording is of a scenario and `content` is not one.
    pub fn play_with(&self, content: &Content) -> Result<Playback<'_>, Error> {
        let battle = match (&self.start, self.blueprint.revisions) {
            (Some(_), _) => {
                let mut battle = self.first_battle()?;
                battle.reload_with(content, LiveStatuses::Upgrade)?;
                battle
            }
            (None, Some(_)) => Battle::new(content, self.seed)?,
            (None, None) => Battle::from_blueprint(content, self.blueprint.clone(), self.seed)?,
        };
        let steps_alone =
            self.entries.iter().all(|entry| matches!(entry.input, Input::Step | Input::Bookmark { .. }));
        let plays_on =
            !battle.blueprint.scenario.settings.endless && (steps_alone || battle.mode() == Mode::Turns);
        Ok(Playback { plays_on, ..self.playing(battle, Way::UnderOtherContent) })
    }

    fn first_battle(&self) -> Result<Battle, Error> {
        let Some(start) = &self.start else {
            return Battle::from_blueprint(&self.content, self.blueprint.clone(), self.seed);
        };
        let mut battle = Battle::unset(&self.content, self.blueprint.clone());
        battle.import(start)?;
        Ok(battle)
    }

    fn playing(&self, battle: Battle, way: Way) -> Playback<'_> {
        Playback {
            replay: self,
            battle,
            played: 0,
            way,
            plays_on: false,
            out_of_step: false,
            waiting_since: None,
            has_diverged: false,
            failure: None,
            omission: None,
        }
    }

    /// The content, with what the reloads among the first `calls` added.
    pub(super) fn content_after(&self, calls: usize) -> Result<Content, Error> {
        let added = self.entries[..calls].iter().flat_map(|entry| match &entry.input {
            Input::Reload { revisions, .. } => revisions.added.as_slice(),
            _ => &[],
        });
        Revision::open(Some(&self.content), &added.cloned().collect::<Vec<_>>())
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

/// Whether players would see no difference in what changes with no event.
fn look_alike(one: &saved::State, other: &saved::State) -> bool {
    let has_its_resources =
        |one: &saved::Unit, other: &saved::Unit| one.resources.iter().all(|it| other.resources.contains(it));
    one.units.len() == other.units.len()
        && one.units.iter().zip(&other.units).all(|(one, other)| {
            (one.number, one.life, one.position) == (other.number, other.life, other.position)
                && has_its_resources(one, other)
        })
}

impl Playback<'_> {
    /// Plays the next recorded call, and tells whether there was one. Its events are then the battle's.
    /// A step that failed when it was recorded fails again, with no error here: see [`Self::failure`].
    ///
    /// # Errors
    /// [`Error::Diverged`] if the battle is not as it was recorded; to advance again then skips to the next checkpoint,
    /// where it is. Under other content, if a step fails.
    pub fn advance(&mut self) -> Result<bool, Error> {
        self.battle.world.log.clear();
        self.failure = None;
        self.omission = None;
        if std::mem::take(&mut self.has_diverged) {
            return self.skip_to_checkpoint();
        }
        if self.way != Way::Verified && self.play_unrecorded()? {
            self.out_of_step = true;
            return Ok(true);
        }
        let Some(entry) = self.replay.entries.get(self.played) else { return Ok(false) };
        self.played += 1;
        self.waiting_since = None;
        let result = self.play_recorded(entry);
        self.played -= usize::from(matches!(result, Err(Error::Interrupted)));
        result
    }

    fn play_recorded(&mut self, entry: &Entry) -> Result<bool, Error> {
        match self.way {
            Way::Verified => self.verify(entry)?,
            Way::UnderOtherContent if entry.failed || matches!(entry.input, Input::Reload { .. }) => {}
            Way::UnderOtherContent if entry.input == Input::Step => drop(self.battle.step()?),
            Way::UnderOtherContent | Way::Unverified => match self.battle.perform(&entry.input) {
                Ok(_) => {}
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(error) if entry.failed => self.failure = Some(error),
                Err(cause) => self.omit(&entry.input, cause),
            },
        }
        Ok(true)
    }

    fn omit(&mut self, input: &Input, cause: Error) {
        let call_wording = input.describe(&self.battle);
        let call = call_wording.to_string();
        self.omission = Some(Omission { round: self.battle.round(), call, cause, call_wording });
    }

    fn verify(&mut self, entry: &Entry) -> Result<(), Error> {
        let recorded = self.battle.recorded_calls().len();
        let step = self.battle.steps() + 1;
        self.failure = self.battle.perform(&entry.input).err();
        if let Some(interruption) = self.failure.take_if(|error| matches!(error, Error::Interrupted)) {
            return Err(interruption);
        }
        let again = self.battle.recorded_calls().get(recorded);
        let is_as_recorded = match again {
            Some(again) => (again.failed, again.digest) == (entry.failed, entry.digest),
            // A reload that no longer changes anything is not recorded again.
            None => self.failure.is_none() && matches!(entry.input, Input::Reload { .. }),
        };
        let checkpoint = self.next_checkpoint();
        let state = checkpoint.filter(|it| it.calls == self.played).and_then(|it| it.state.as_ref());
        if is_as_recorded && state.is_none_or(|state| look_alike(state, &self.battle.saved_state())) {
            return Ok(());
        }
        let rules = checkpoint.map_or(crate::RULES_REVISION, |checkpoint| checkpoint.rules);
        self.has_diverged = true;
        Err(Error::Diverged { step, rules })
    }

    /// The end of the stretch that the last call is in.
    fn next_checkpoint(&self) -> Option<&Checkpoint> {
        let checkpoints = &self.replay.checkpoints;
        checkpoints.get(checkpoints.partition_point(|checkpoint| checkpoint.calls < self.played))
    }

    fn skip_to_checkpoint(&mut self) -> Result<bool, Error> {
        match self.next_checkpoint().filter(|checkpoint| checkpoint.state.is_some()).cloned() {
            Some(checkpoint) => self.go_to(&checkpoint).map(|()| true),
            None => {
                self.played = self.replay.entries.len();
                Ok(false)
            }
        }
    }

    /// Takes the battle and its recording to a checkpoint that has a state. Handles stay good.
    fn go_to(&mut self, checkpoint: &Checkpoint) -> Result<(), Error> {
        let mut battle =
            Battle::unset(&self.replay.content_after(checkpoint.calls)?, self.replay.blueprint.clone());
        battle.tag = self.battle.tag;
        battle.set_detail(self.battle.detail());
        checkpoint.state.iter().try_for_each(|state| battle.import(state))?;
        let mut so_far = self.replay.clone();
        so_far.truncate(checkpoint.calls);
        battle.record_after(so_far);
        self.battle = battle;
        self.played = checkpoint.calls;
        Ok(())
    }

    /// Under other rules or content the others' turns may take more steps than they did, and so may the battle.
    fn play_unrecorded(&mut self) -> Result<bool, Error> {
        let is_for_a_command = match self.replay.entries.get(self.played).map(|entry| &entry.input) {
            _ if self.battle.outcome().is_some() => return Ok(false),
            Some(Input::Submit { actor: unit, .. } | Input::EndTurn { unit }) if self.is_to_come(*unit) => {
                Some(*unit)
            }
            None if self.plays_on => None,
            _ => return Ok(false),
        };
        let played = match (self.battle.step(), is_for_a_command) {
            // The recording has no command for this unit, so it passes.
            (Ok(Progress::Waiting(waited)), Some(unit)) if waited.number() != unit => {
                self.battle.end_turn().map(|()| true)
            }
            (result, _) => result.map(|progress| !matches!(progress, Progress::Waiting(_))),
        };
        match played {
            Err(Error::Interrupted) => played,
            Err(cause) if self.way == Way::Unverified && is_for_a_command.is_none() => {
                self.plays_on = false;
                self.omit(&Input::Step, cause);
                Ok(true)
            }
            Err(_) if self.way == Way::Unverified => Ok(false),
            played => played,
        }
    }

    /// Whether the host's unit can still have a turn for its command, in this round or the next.
    fn is_to_come(&mut self, unit: u32) -> bool {
        let battle = &self.battle;
        let since = *self.waiting_since.get_or_insert(battle.round());
        let is_still_to_act = |unit: Unit| {
            let acting = battle.acting().map(|acting| acting.id());
            unit.is_alive()
                && unit.control() != Control::Tactics
                && (self.out_of_step || acting != Some(unit.id()))
        };
        battle.mode() == Mode::Turns
            && battle.round() <= since.saturating_add(1)
            && battle.unit_numbered(unit).is_ok_and(is_still_to_act)
    }

    /// For a replay of format version 1, once its calls have run out: has it go on to the end of its battle, or to the
    /// turn of a unit that the host controls. Under the present rules the battle may be longer than it was.
    ///
    /// That version does not say whether its battle had ended. So this does nothing where the recording shows that it
    /// had not, or where the host was playing in real time.
    pub fn play_on(&mut self) {
        let battle = &self.battle;
        let settings = &self.replay.blueprint.scenario.settings;
        let last = self.replay.entries.last();
        let turn = &battle.world.state.globals.turn;
        // The console stops there when nobody is played by hand.
        let is_paused =
            self.replay.bookmarks().next().is_some() && turn.phase == Phase::NextTurn && turn.next == 0;
        let is_driven = battle.mode() == Mode::Realtime
            && (settings.host_moves
                || battle.units().any(|unit| {
                    unit.is_alive() && (unit.control() == Control::Host || unit.mover() == crate::Mover::Host)
                }));
        self.plays_on = self.way == Way::Unverified
            && battle.steps() > 0
            && last.is_some_and(|last| !last.failed && last.input.has_events(battle.mode()))
            && !(settings.endless || is_paused || is_driven);
    }

    /// The error of the last call, if it is one that failed when it was recorded.
    pub fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// The last call, if it was left out. That happens only under other content, or in a replay of format version 1.
    pub fn omission(&self) -> Option<&Omission> {
        self.omission.as_ref()
    }

    /// How many of the recorded calls have been played.
    pub fn calls(&self) -> usize {
        self.played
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

    /// As [`Session::take_command`], for what has been played since the last one.
    #[doc(hidden)]
    pub fn take_command(&mut self, notes: String) -> Vec<u8> {
        Session::take_command(&mut self.battle, notes)
    }
}

impl std::fmt::Debug for Playback<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Playback").field("battle", &self.battle).finish_non_exhaustive()
    }
}
