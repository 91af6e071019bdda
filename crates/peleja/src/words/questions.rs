//! Questions and their options.

use super::{Language, say};
use crate::battle::Battle;
use crate::content::{Definition, Section};
use crate::number::Number;
use crate::rules::{Offer, Question, Topic};

impl Question {
    /// A sentence such as `Ana chooses a card to discard (Survivor).` `battle` is the one that asks.
    pub fn text(&self, battle: &Battle, language: Language) -> String {
        let label = |number| battle.unit_numbered(number).ok().map(|unit| unit.label().to_string());
        let unit = label(self.unit).unwrap_or_default();
        let cause = self.cause.as_deref().map(|id| name(id, self.topic != Topic::React, battle, language));
        let topic = match self.topic {
            Topic::Discard => "discard",
            Topic::Exhaust => "exhaust",
            Topic::Move => "move",
            Topic::Copy => "copy",
            Topic::Modify => "modify",
            Topic::Create => "create",
            Topic::React => {
                let other = self.other.filter(|&other| other != self.unit).and_then(label);
                let notes = aside([other, (self.amount != Number::ZERO).then(|| self.amount.text(language))]);
                return say!(language, "question-react", unit, cause = cause.unwrap_or_default(), notes)
                    .to_string();
            }
        };
        say!(language, "question-card", unit, topic, notes = aside([cause])).to_string()
    }
}

impl Offer {
    /// Such as `Strike (1)`, where 1 is the card's cost. `battle` is the one that asks.
    pub fn text(&self, battle: &Battle, language: Language) -> String {
        let Some(id) = &self.id else { return say!(language, "decline").to_string() };
        name(id, is_of_cards(battle), battle, language) + &aside([self.cost.map(|cost| cost.text(language))])
    }

    /// The card, or the status or item whose reaction is offered. `battle` is the one that asks.
    pub fn definition<'a>(&self, battle: &'a Battle) -> Option<Definition<'a>> {
        definition(self.id.as_deref()?, is_of_cards(battle), battle)
    }
}

fn is_of_cards(battle: &Battle) -> bool {
    battle.question().is_none_or(|question| question.topic != Topic::React)
}

fn definition<'a>(id: &str, may_be_an_ability: bool, battle: &'a Battle) -> Option<Definition<'a>> {
    let sections = [Section::Ability, Section::Status, Section::Item, Section::DamageType];
    sections[usize::from(!may_be_an_ability)..].iter().find_map(|&it| battle.content().definition(it, id))
}

fn name(id: &str, may_be_an_ability: bool, battle: &Battle, language: Language) -> String {
    let found = definition(id, may_be_an_ability, battle);
    found.map_or_else(|| id.to_owned(), |definition| definition.name(language))
}

/// ` (a, b)`, or nothing.
fn aside<const N: usize>(notes: [Option<String>; N]) -> String {
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) }
}
