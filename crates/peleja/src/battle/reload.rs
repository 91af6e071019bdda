//! Changing the content of a battle under way.

use super::replay::Input;
use super::stored::{Owned, export};
use super::{Battle, Error};
use crate::content::Content;

impl Battle {
    /// Goes on under a revision of the battle's content, which [`Content::revise`] makes.
    ///
    /// Units and abilities take their new definitions at once, and keep their resources and cooldowns. Status
    /// instances, items, projectiles, zones and delays that exist keep the definitions that they began with.
    /// The teams, script and limits stay those that the battle started with.
    ///
    /// # Errors
    /// If `revised` does not descend from the battle's content; changes `tick_rate`, `round_seconds` or
    /// `buckets`, which live instances depend on; or makes a unit's stats fail. The battle is then as it was.
    pub fn reload(&mut self, revised: &Content) -> Result<(), Error> {
        let (old, new) = (self.content.compiled(), revised.compiled());
        if !revised.descends_from(&self.content) {
            return Err(Error::invalid(
                "this content is not a revision of the battle's: make it with `battle.content().revise(…)`",
            ));
        }
        let fixed = [
            ("tick_rate", old.rules.tick_rate == new.rules.tick_rate),
            ("round_seconds", old.rules.round_seconds == new.rules.round_seconds),
            ("buckets", old.rules.buckets == new.rules.buckets),
        ];
        if let Some((rule, _)) = fixed.iter().find(|rule| !rule.1) {
            return Err(Error::invalid(format!("the rule `{rule}` cannot change during a battle")));
        }
        let saved = postcard::to_allocvec(&export(old, &self.world.state))
            .and_then(|bytes| postcard::from_bytes::<Owned>(&bytes));
        let saved = saved.map_err(|error| Error::invalid(error.to_string()))?;

        let mut next = Self::unset(revised, self.stage.clone());
        next.set_detail(self.detail());
        (next.tag, next.labels) = (self.tag, self.labels.clone());
        next.import(&saved, Some(old))?;
        let added = revised.revisions()[self.content.revisions().len()..].to_vec();
        next.recording = self.recording.take();
        *self = next;
        self.note(true, || Input::Reload(added));
        Ok(())
    }
}
