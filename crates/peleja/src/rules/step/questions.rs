//! Choices in the middle of a step.
//!
//! The rules cannot stop halfway. So a question for the host or a player gives the step up, and the battle plays it again
//! with the answer. Its luck is the same, so it comes to the same question.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::model::Origin;
use crate::limits;
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, Fault, Space, World};
use crate::state::{Decider, Who};

/// What a question is about.
// Saves hold these types, so their names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// Which card to discard.
    Discard,
    /// Which card to exhaust.
    Exhaust,
    /// Which card to move to another pile.
    Move,
    /// Which card to copy.
    Copy,
    /// Which card to upgrade, or to change the cost of.
    Modify,
    /// Which new card to take.
    Create,
    /// Whether an optional trigger fires.
    React,
}

/// One way to answer a question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// The card's ability, or the trigger's status or item. `None` is to decline.
    pub id: Option<Arc<str>>,
    /// What the card costs now.
    pub cost: Option<Number>,
}

/// A choice that a step is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The [number](crate::UnitId::number) of the unit that has to choose.
    pub unit: u32,
    /// What it is about.
    pub topic: Topic,
    /// The id of the ability, status or item that asks.
    pub cause: Option<Arc<str>>,
    /// For a reaction: the number of the other party, such as the attacker.
    pub other: Option<u32>,
    /// For a reaction: its `event.amount`, such as the damage.
    pub amount: Number,
    /// At least two.
    pub options: Vec<Offer>,
    /// The place of the option that the unit's tactics would take.
    pub by_tactics: u32,
}

/// What a fork does to luck and to hidden cards, put off until the step has come to the question that was open then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Forking {
    /// How many questions of the step came before that one.
    pub after: u32,
    pub salt: u64,
    pub teams_that_see: Vec<u16>,
}

/// What is known of a step that is being played again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answers {
    /// How many questions of the step came before each, and the option taken.
    pub given: Vec<(u32, u32)>,
    pub forkings: Vec<Forking>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Asking {
    pub answers: Answers,
    /// How many questions the step has come to, whoever answered them.
    pub count: u32,
    /// Only units with a lower serial are waited for: the others would be undone with the step. 0 waits for nobody.
    pub waits_below: u32,
    pub open: Option<Question>,
}

/// A question, but for its options.
#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub unit: Who,
    pub topic: Topic,
    pub origin: Option<Origin>,
    pub other: Who,
    pub amount: Number,
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The place of one of so many options. `offer` is called only if the step has to wait.
    #[inline(never)]
    pub fn ask(
        &mut self,
        query: Query,
        options: usize,
        by_tactics: usize,
        offer: impl Fn(&Self, usize) -> Offer,
    ) -> Fallible<usize> {
        if options < 2 {
            return Ok(0);
        }
        let World { state, work, .. } = &mut *self.world;
        let before = work.asking.count;
        work.asking.count = before.saturating_add(1);
        let Answers { given, forkings } = &work.asking.answers;
        for Forking { salt, teams_that_see, .. } in forkings.iter().filter(|it| it.after == before) {
            state.forget_keys(*salt, &mut work.ranked);
            state.salt_luck(*salt);
            state.redeal(*salt, |team| teams_that_see.contains(&team), &mut work.redealt);
            work.disturbed = true;
        }
        if let Some(&(_, option)) = given.iter().find(|it| it.0 == before && (it.1 as usize) < options) {
            return Ok(option as usize);
        }
        let unit = state.profiles[query.unit].serial;
        let is_waited_for =
            state.units[query.unit].decider != Decider::Tactics && unit < work.asking.waits_below;
        if !is_waited_for || before >= limits::QUESTIONS {
            return Ok(by_tactics);
        }
        let other = query.other.is_somebody().then(|| state.profiles[query.other].serial);
        self.world.work.asking.open = Some(Question {
            unit,
            topic: query.topic,
            cause: query
                .origin
                .and_then(|origin| self.content.definition_of(origin))
                .map(|it| it.id().into()),
            other,
            amount: query.amount,
            options: (0..options).map(|place| offer(self, place)).collect(),
            by_tactics: by_tactics as u32,
        });
        Err(Fault::Unanswered)
    }
}
