//! A campaign's rests and rewards.

use serde::Serialize;

use super::parties::Party;
use super::{Language, Writer, phrase};
use crate::content::Content;
use crate::content::model::Rest;

/// The tooltip of a rest or a reward.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RestText<'a> {
    /// Its key in `rests` or `rewards`.
    pub id: &'a str,
    /// Its `display_name`, or else its id as a title.
    pub name: &'a str,
    /// Whether it goes to one member.
    pub is_reward: bool,
    /// What it does to a member, written from its effects.
    pub text: String,
    /// Its own `description`.
    pub description: Option<&'a str>,
}

impl Content {
    /// The rests and then the rewards of a campaign, as written.
    pub fn describe_rests(&self, language: Language) -> Vec<RestText<'_>> {
        let writer = Writer::new(self.compiled(), language).on(Party::User);
        let rests = self.compiled().campaign.iter().flat_map(|campaign| &campaign.rests);
        let texts = rests.map(|rest| RestText {
            id: &rest.id,
            name: &rest.display_name,
            is_reward: rest.is_reward,
            text: writer
                .rest(rest)
                .iter()
                .map(|clause| writer.sentence(clause))
                .collect::<Vec<_>>()
                .join(" "),
            description: rest.description.as_deref(),
        });
        texts.collect()
    }
}

impl Writer<'_> {
    fn rest(&self, rest: &Rest) -> Vec<String> {
        let mut clauses: Vec<_> = self.clauses(rest.effects).into_iter().map(|clause| clause.text).collect();
        if clauses.is_empty() {
            clauses.push(phrase!(self, "no-effect"));
        }
        clauses.extend(rest.condition.as_ref().and_then(|condition| match condition.constant() {
            Some(holds) => (!holds.is_true()).then(|| phrase!(self, "never-usable")),
            None => Some(phrase!(self, "usable-if", condition = self.condition(condition))),
        }));
        clauses
    }
}
