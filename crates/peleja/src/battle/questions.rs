//! A step that waits for an answer. The battle stands as it did before the step, and keeps what it needs to play it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Battle, Choice, Error, Input, Performed, UnitId, in_mode};
use crate::content::model::{Mode, Scenario};
use crate::messages::message;
use crate::rules::{Answers, Asking, Clock, Engine, Fallible, Forking, Question, Space};
use crate::state::{Decider, Who};

// Saves hold it, so its names never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pause {
    /// A step, a command or the end of a turn.
    input: Input,
    answers: Answers,
    question: Question,
    /// How many questions of the step came before this one.
    before: u32,
}

impl Pause {
    pub(super) fn answered(&self, option: u32) -> Answers {
        let mut answers = self.answers.clone();
        answers.given.retain(|given| given.0 < self.before);
        answers.given.push((self.before, option));
        answers
    }

    /// What came before the question is public, so a fork keeps the luck that led to it.
    pub(super) fn forked(&self, salt: u64, teams_that_see: Vec<u16>) -> Self {
        let mut pause = self.clone();
        pause.answers.forkings.push(Forking { after: self.before, salt, teams_that_see });
        pause
    }
}

/// Plays a step in which nobody's turn is waited for.
pub(super) fn step<C: Clock, S: Space>(engine: &mut Engine<C, S>, scenario: &Scenario) -> Fallible {
    engine.begin_change();
    C::step(engine, scenario)
}

impl Battle {
    /// The choice that the next step is waiting for, if it is waiting for one: which card to discard, say, or whether to parry.
    ///
    /// Until it is [answered](Self::answer), the battle stands as it did before that step, and refuses every other change
    /// but one of control. The answers are also the unit's [choices](Self::choices).
    pub fn question(&self) -> Option<&Question> {
        self.pause.as_ref().map(|pause| &pause.question)
    }

    /// Takes the option at this place in the [question](Self::question). The step is then played, with all its events, unless
    /// it comes to another question.
    ///
    /// # Errors
    /// If there is no such question or option; or as [`Self::step`], and then the step and its question are given up.
    pub fn answer(&mut self, unit: UnitId, option: u32) -> Result<(), Error> {
        self.perform(&Input::Answer { unit: self.number_of(unit)?, option }).map(drop)
    }

    /// The unit that the question is for.
    pub(crate) fn asked(&self) -> Option<Who> {
        self.world.state.with_serial(self.question()?.unit)
    }

    /// How many questions its step came to before the open one.
    pub(crate) fn questions_before(&self) -> u32 {
        self.pause.as_ref().map_or(0, |pause| pause.before)
    }

    pub(crate) fn answer_as_choice(&self, asked: Who, option: usize) -> Choice {
        let ability = self.question().and_then(|question| question.options.get(option)?.id.clone());
        Choice { unit: self.handle(asked), ability, target: None, point: None, answer: Some(option as u32) }
    }

    /// Whether a step could have to wait for an answer.
    pub(super) fn may_be_asked(&self) -> bool {
        let state = &self.world.state;
        self.content.compiled().asks_questions
            && (self.pause.is_some()
                || state.units.iter().any(|unit| unit.decider != Decider::Tactics)
                || state.teams.iter().any(|team| Decider::of(team.control).0 != Decider::Tactics))
    }

    /// As `carry_out`, for content that asks questions.
    #[inline(never)]
    pub(super) fn carry_out_asking(&mut self, input: &Input) -> Result<Performed, Error> {
        let Some((pause, asked)) = self.pause.clone().zip(self.asked()) else {
            if !matches!(
                input,
                Input::Step | Input::Submit { .. } | Input::Walk { .. } | Input::EndTurn { .. }
            ) {
                return self.carry_out(input);
            }
            return self.attempt(input, Answers::default(), |battle| battle.carry_out(input));
        };
        let Question { unit, ref options, by_tactics, .. } = pause.question;
        let option = match *input {
            Input::SetControl { .. } | Input::SetTeamControl { .. } | Input::Bookmark { .. } => {
                return self.carry_out(input);
            }
            Input::Step if self.world.state.units[asked].decider == Decider::Host => {
                self.world.log.clear();
                return Ok(Performed::Waiting(self.handle(asked)));
            }
            Input::Step => by_tactics,
            Input::Answer { unit: other, .. } if other != unit => {
                return Err(Error::not_now(message!("no_question")));
            }
            Input::Answer { option, .. } if option as usize >= options.len() => {
                return Err(Error::invalid(message!("no_such_option", option, count = options.len())));
            }
            Input::Answer { option, .. } => option,
            _ => return Err(Error::not_now(message!("question_open"))),
        };
        self.attempt(&pause.input, pause.answered(option), |battle| {
            let result = battle.play_again(&pause);
            battle.finish(result).map(|()| Performed::Done)
        })
    }

    fn attempt(
        &mut self,
        input: &Input,
        answers: Answers,
        play: impl FnOnce(&mut Self) -> Result<Performed, Error>,
    ) -> Result<Performed, Error> {
        let waits_below = self.world.state.globals.next_serial;
        self.world.work.asking = Asking { answers, waits_below, ..Asking::default() };
        let result = play(self);
        let Asking { answers, count, open, .. } = std::mem::take(&mut self.world.work.asking);
        if matches!(result, Err(Error::Interrupted)) {
            return result;
        }
        self.pause = open
            .map(|question| Arc::new(Pause { input: input.clone(), answers, question, before: count - 1 }));
        self.touched |= self.pause.is_some();
        if self.pause.is_some() { Ok(Performed::Done) } else { result }
    }

    /// It leaves the transaction open.
    pub(super) fn play_again(&mut self, pause: &Pause) -> Fallible {
        self.world.log.clear();
        match pause.input {
            Input::Submit { actor, ref ability, target, ref rulings } => {
                let ability = self.content.compiled().abilities.id(ability).unwrap_or_default();
                self.take_action(actor, ability, target, rulings)
            }
            Input::Walk { unit, to } => self.take_walk(unit, to),
            Input::EndTurn { .. } => self.in_turn(|engine| engine.end_turn()),
            _ => in_mode!(self, |engine| step(engine, &self.blueprint.scenario)),
        }
    }

    /// Whether a stored pause is one that this state can have come to.
    pub(super) fn is_sound(&self, pause: &Pause) -> bool {
        let is_acting = |unit| self.acting().is_some_and(|acting| acting.id().number() == unit);
        let can_be_played = match pause.input {
            Input::Step => true,
            Input::EndTurn { unit } => is_acting(unit),
            Input::Walk { unit, to } => is_acting(unit) && to.is_on_the_field(),
            Input::Submit { actor, ref ability, target, .. } => {
                self.mode() == Mode::Turns
                    && is_acting(actor)
                    && self.checked_order(actor, ability, target).is_ok()
            }
            _ => false,
        };
        let Question { unit, ref options, by_tactics, .. } = pause.question;
        can_be_played
            && self.outcome().is_none()
            && self.content.compiled().asks_questions
            && self.world.state.with_serial(unit).is_some()
            && (by_tactics as usize) < options.len()
    }
}
