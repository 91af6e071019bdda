//! Texts for players. A language is a tag: `en` or `pt-BR`.

use std::borrow::Cow;

use serde_json::json;

use crate::handles::id;
use crate::{Battle, Content, Order, Result, Section, UnitHandle, json, language};

impl Content {
    /// A tooltip: what a definition does, in words made from its rules.
    pub fn describe(&self, section: Section, id: &str, language_tag: &str) -> Result<String> {
        Ok(self.definition(section, id)?.describe(language(language_tag)?))
    }

    /// What to call a definition: its `display_name`, the translation of a built-in id, or its id as a title.
    pub fn name_of(&self, section: Section, id: &str, language_tag: &str) -> Result<String> {
        Ok(self.definition(section, id)?.name(language(language_tag)?))
    }

    /// What to call a stat or a resource.
    pub fn stat_name(&self, stat: &str, language_tag: &str) -> Result<String> {
        Ok(self.engine().stat_name(stat, language(language_tag)?))
    }

    /// The list of a campaign's rests and rewards, each with `id`, `name`, `is_reward`, `text` and `description`.
    pub fn describe_rests_json(&self, language_tag: &str) -> Result<String> {
        Ok(json::text(&self.engine().describe_rests(language(language_tag)?)))
    }
}

impl Battle {
    /// Why an order is not legal, as a short phrase, or `None` if it is.
    pub fn why_not(&self, order: &Order, language_tag: &str) -> Result<Option<String>> {
        let language = language(language_tag)?;
        Ok(self.refusal(order)?.map(|refusal| refusal.text(language)))
    }

    /// For each ability that a unit can use on nothing now, its id and why, as a JSON list of pairs.
    pub fn unusable_json(&self, unit: UnitHandle, language_tag: &str) -> Result<String> {
        let language = language(language_tag)?;
        let actions = self.engine.actions(id(unit)?)?;
        let pairs = actions.iter().filter_map(|it| Some((it.ability, it.refusal.as_ref()?.text(language))));
        Ok(json::text(&pairs.collect::<Vec<_>>()))
    }

    /// The question that the battle is waiting on, or `null`: its `text`, and `options` with `text` and `tooltip`.
    pub fn question_json(&self, language_tag: &str) -> Result<String> {
        let language = language(language_tag)?;
        let battle = &self.engine;
        let worded = battle.question().map(|question| {
            let options = question.options.iter().map(|offer| {
                let tooltip = offer.definition(battle).map(|definition| definition.describe(language));
                json!({"text": offer.text(battle, language), "tooltip": tooltip})
            });
            json!({"text": question.text(battle, language), "options": options.collect::<Vec<_>>()})
        });
        Ok(json::text(&worded))
    }

    /// The last call's events as lines for a combat log, each ending in a line feed.
    pub fn narrate(&self, language_tag: &str) -> Result<String> {
        let language = language(language_tag)?;
        Ok(self.engine.events().filter_map(|event| event.text(language)).map(|line| line + "\n").collect())
    }

    /// What to call a unit in front of people, such as `Knight` or `Imp 2`.
    pub fn unit_label(&self, unit: UnitHandle) -> Result<Cow<'_, str>> {
        Ok(self.view(unit)?.label())
    }
}
