//! What happens between battles: rests, rewards and the decisions about them.

use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::battle::{Battle, Error};
use crate::content::model::{Rest, Stop};
use crate::content::{Section, title_of};
use crate::messages::message;
use crate::number::Number;
use crate::players::dice::Dice;
use crate::rules::{Question, Topic};

/// A rest or a reward that a member has had.
#[derive(Debug)]
#[non_exhaustive]
pub struct Camp {
    /// The id of the rest or the reward.
    pub id: String,
    /// Its `display_name`, or else its id as a title.
    pub display_name: String,
    /// The name of the member.
    pub member: String,
    /// The party just afterwards. Its [events](Battle::events) tell what happened.
    pub battle: Battle,
}

/// A choice that the party has to make between battles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Decision {
    /// What an effect asks, such as which card to upgrade. `None` is which rest or reward to take.
    pub topic: Option<Topic>,
    /// At least two.
    pub options: Vec<Pick>,
    /// The place of the option that tactics would take.
    pub by_tactics: usize,
}

/// One option of a [`Decision`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pick {
    /// The id of the rest, the reward or the card. `None` is to decline.
    pub id: Option<String>,
    /// Its name, to show to players.
    pub display_name: Option<String>,
    /// The name of the member that it is for. A rest is for them all.
    pub member: Option<String>,
}

/// One member's part in a rest or a reward.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Task {
    rest: String,
    member: u32,
    /// Fixed beforehand, so that the search's forks are asked the same questions.
    #[serde(with = "super::as_text")]
    seed: u64,
    /// Each after its place among the questions.
    answers: Vec<(u32, u32)>,
    /// The place of the question that is open.
    asked: u32,
}

/// Members by number, each with how much its tactics want a rest or a reward.
type Takers = Vec<(u32, Number)>;

impl Campaign {
    fn stops(&self) -> &[Stop] {
        let last = self.state.won.checked_sub(1).filter(|_| !self.is_lost());
        last.map_or(&[], |last| &self.plan.battles[last].after)
    }

    pub(super) fn stops_left(&self) -> usize {
        self.stops().len().saturating_sub(self.state.stops_made)
    }

    fn rest_named(&self, id: &str) -> Result<&Rest, Error> {
        let rests = &self.plan.rests;
        let found = rests.iter().find(|rest| *rest.id == *id);
        found.ok_or_else(|| Error::unknown("rest", id, rests.iter().map(|rest| &*rest.id)))
    }

    /// Whether a loaded state is one that play can go on from.
    pub(super) fn has_sound_stops(&self) -> bool {
        let state = &self.state;
        let is_sound =
            |task: &Task| (task.member as usize) < state.party.len() && self.rest_named(&task.rest).is_ok();
        state.tasks.iter().all(is_sound)
            && state.decision.as_ref().is_none_or(|decision| {
                decision.by_tactics < decision.options.len()
                    && decision.topic.is_some() != state.tasks.is_empty()
            })
    }

    /// The living members that a rest or a reward can be for.
    fn takers(&self, rest: &Rest, camp: &Battle) -> Result<Takers, Error> {
        let mut takers = Vec::new();
        for unit in camp.units().filter(|unit| unit.is_alive()) {
            if rest
                .condition
                .as_ref()
                .map_or(Ok(Number::ONE), |condition| unit.value_of(condition))?
                .is_true()
            {
                takers.push((unit.id().number(), unit.value_of(&rest.prefer)?));
            }
        }
        Ok(takers)
    }

    /// Those of a stop's rests and rewards that anyone can take, cut down at random to its `among`.
    fn on_offer(&self, stop: &Stop, camp: &Battle) -> Result<Vec<(&Rest, Takers)>, Error> {
        let rests = stop.one_of.iter().map(|&place| &self.plan.rests[place]);
        let mut offered: Vec<_> =
            rests.map(|rest| Ok((rest, self.takers(rest, camp)?))).collect::<Result<_, Error>>()?;
        offered.retain(|(_, takers)| !takers.is_empty());
        let mut dice = Dice::new(self.luck(&[self.state.stops_made]));
        while stop.among.is_some_and(|among| offered.len() > among as usize) {
            offered.remove(dice.below(offered.len()));
        }
        Ok(offered)
    }

    pub(super) fn open_stop(&mut self) -> Result<(), Error> {
        let stop = &self.stops()[self.state.stops_made];
        let mut options = Vec::new();
        for (rest, takers) in self.on_offer(stop, &self.camp()?)? {
            let pick = |member: Option<u32>| Pick {
                id: Some(rest.id.to_string()),
                display_name: Some(rest.display_name.clone()),
                member: member.map(|member| self.state.party[member as usize].name.clone()),
            };
            if rest.is_reward {
                options.extend(takers.iter().map(|&(member, liking)| (pick(Some(member)), liking)));
            } else {
                options.extend(takers.iter().map(|taker| taker.1).max().map(|liking| (pick(None), liking)));
            }
        }
        if stop.is_optional {
            options.push((Pick::default(), Number::ZERO));
        }
        let by_tactics = (0..options.len()).rev().max_by_key(|&place| options[place].1).unwrap_or(0);
        let options: Vec<_> = options.into_iter().map(|option| option.0).collect();
        match &options[..] {
            [] => {}
            [only] => self.take(only, self.state.stops_made + 1)?,
            _ => self.state.decision = Some(Decision { topic: None, options, by_tactics }),
        }
        self.state.stops_made += 1;
        Ok(())
    }

    /// `stop` is the number of the row of `after`, from 1.
    fn take(&mut self, pick: &Pick, stop: usize) -> Result<(), Error> {
        let Some(id) = &pick.id else { return Ok(()) };
        let members = match &pick.member {
            Some(name) => {
                (0..).zip(&self.state.party).filter(|it| it.1.name == *name).map(|it| it.0).collect()
            }
            None => self
                .takers(self.rest_named(id)?, &self.camp()?)?
                .iter()
                .map(|taker| taker.0)
                .collect::<Vec<_>>(),
        };
        let task = |member: u32| Task {
            rest: id.clone(),
            member,
            seed: self.luck(&[stop, member as usize]),
            answers: Vec::new(),
            asked: 0,
        };
        self.state.tasks = members.into_iter().map(task).collect();
        Ok(())
    }

    /// Plays the first task. `None` if it has come to a decision, or its member has died meanwhile.
    pub(super) fn play_task(&mut self) -> Result<Option<Camp>, Error> {
        let task = self.state.tasks[0].clone();
        let member = &self.state.party[task.member as usize];
        if !member.is_alive() {
            self.state.tasks.pop_front();
            return Ok(None);
        }
        let rest = self.rest_named(&task.rest)?;
        let before = self.set_up(&self.content, task.seed, &self.state.party)?;
        let mut battle = before.clone();
        if let Some((asked, question)) = battle.run_in_camp(rest.effects, task.member, &task.answers)? {
            self.state.decision = Some(self.decision_for(&question));
            self.state.tasks[0].asked = asked;
            return Ok(None);
        }
        let display_name = rest.display_name.clone();
        let member = member.name.clone();
        self.state.party = self.party_in(&battle, &before)?;
        self.state.tasks.pop_front();
        Ok(Some(Camp { id: task.rest, display_name, member, battle }))
    }

    fn decision_for(&self, question: &Question) -> Decision {
        let name_of = |id: &str| {
            let card =
                self.content.definition(Section::Ability, id).filter(|_| question.topic != Topic::React);
            card.and_then(|card| card.given_name()).map_or_else(|| title_of(id), Into::into)
        };
        let options = question.options.iter().map(|offer| Pick {
            id: offer.id.as_deref().map(Into::into),
            display_name: offer.id.as_deref().map(name_of),
            member: self.state.party.get(question.unit as usize).map(|member| member.name.clone()),
        });
        Decision {
            topic: Some(question.topic),
            options: options.collect(),
            by_tactics: question.by_tactics as usize,
        }
    }

    /// The decision that the next step is waiting for, if there is one.
    pub fn decision(&self) -> Option<&Decision> {
        self.state.decision.as_ref()
    }

    /// Takes the option at this place in the [decision](Self::decision). The next steps play it.
    ///
    /// # Errors
    /// If there is no such decision or option, or a formula fails.
    pub fn decide(&mut self, option: usize) -> Result<(), Error> {
        let options = &self.decision().ok_or_else(|| Error::not_now(message!("no_decision")))?.options;
        let pick = options.get(option).cloned();
        let pick =
            pick.ok_or_else(|| Error::invalid(message!("no_such_option", option, count = options.len())))?;
        match self.state.tasks.front_mut() {
            Some(task) => task.answers.push((task.asked, option as u32)),
            None => self.take(&pick, self.state.stops_made)?,
        }
        self.state.decision = None;
        Ok(())
    }

    /// A copy whose luck from here on owes nothing to the seed, but for the effects that are waiting for an answer.
    pub(super) fn fork(&self, salt: u64) -> Self {
        let mut fork = self.clone();
        fork.state.seed = salt;
        for place in 1..fork.state.tasks.len() {
            fork.state.tasks[place].seed = fork.luck(&[self.state.stops_made, place]);
        }
        fork
    }

    /// For the random player, whose draws must differ from one decision to the next.
    pub(super) fn dice(&self) -> Dice {
        let asked = self.state.tasks.front().map_or(0, |task| task.asked as usize);
        Dice::new(self.luck(&[self.state.stops_made, self.state.tasks.len(), asked]))
    }
}
