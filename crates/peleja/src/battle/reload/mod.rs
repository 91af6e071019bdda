//! Changing the content of a battle under way.

mod needs;
mod upgrade;

use serde::{Deserialize, Serialize};

use super::stored::Revision;
use super::{Battle, Error, Input, Performed, in_mode};
use crate::content::Content;
use crate::content::model::{Compiled, Traits};
use crate::ids::{DenseId, StatId};
use crate::messages::message;

/// What a reload does to the statuses that were applied in play. Items, starting statuses and those of auras always
/// take their new definitions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LiveStatuses {
    /// They keep the definitions that they began with.
    #[default]
    Keep,
    /// They take the new ones too, and keep their stacks and the time that they have left.
    Upgrade,
}

/// The revisions that a reload adds to a battle's content, as an [`Input`] holds them.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Patch {
    pub(super) added: Vec<Revision>,
    /// The battle's content with them, where the host has that already.
    #[serde(skip)]
    compiled: Option<Content>,
}

impl Patch {
    pub(super) fn of(added: Vec<Revision>) -> Self {
        Self { added, compiled: None }
    }
}

/// A recording keeps a copy of each, which must not keep every compiled revision alive.
impl Clone for Patch {
    fn clone(&self) -> Self {
        Self::of(self.added.clone())
    }
}

impl PartialEq for Patch {
    fn eq(&self, other: &Self) -> bool {
        self.added == other.added
    }
}

impl Battle {
    /// [`Self::reload_with`], keeping the statuses that were applied in play as they are.
    ///
    /// # Errors
    /// As that.
    pub fn reload(&mut self, content: &Content) -> Result<(), Error> {
        self.reload_with(content, LiveStatuses::Keep)
    }

    /// Goes on under other content: a revision of the battle's, or any other, which becomes its next revision.
    ///
    /// Units, abilities, items and starting statuses take their new definitions at once, and units keep their
    /// resources and cooldowns. Projectiles, zones and delays keep the definitions that they began with. The teams,
    /// script and limits stay those that the battle started with. Content that is the same changes nothing.
    ///
    /// # Errors
    /// If the content changes `tick_rate`, `round_seconds` or `buckets`, which live instances depend on; takes away
    /// a resource that something under way needs; or makes a unit's stats fail. The battle is then as it was.
    pub fn reload_with(&mut self, content: &Content, statuses: LiveStatuses) -> Result<(), Error> {
        super::setup::check_fit(content, self.mode())?;
        let revised = self.content.followed_by(content)?;
        let added = revised.revisions()[self.content.revisions().len()..].iter();
        let revisions = Patch { added: added.map(|it| Revision::of(it)).collect(), compiled: Some(revised) };
        self.perform(&Input::Reload { revisions, statuses }).map(drop)
    }

    pub(super) fn perform_reload(
        &mut self,
        patch: &Patch,
        statuses: LiveStatuses,
    ) -> Result<Performed, Error> {
        let revised = match &patch.compiled {
            Some(compiled) => compiled.clone(),
            None => Revision::open(Some(&self.content), &patch.added)?,
        };
        keeps_the_fixed_rules(self.content.compiled(), revised.compiled())?;
        let mut saved = self.saved_state();
        let outfits = upgrade::outfits(self, &mut saved, revised.compiled(), statuses);

        let mut next = Self::unset(&revised, self.blueprint.clone());
        next.set_detail(self.detail());
        next.tag = self.tag;
        next.import(&saved)?;
        if patch.added.is_empty() && next.checksum() == self.checksum() {
            self.world.log.clear();
            return Ok(Performed::Nothing);
        }
        next.recording = self.recording.take();
        next.set_detail(self.detail());
        let result = in_mode!(next, |engine| engine.refit(&outfits));
        let result = next.finish(result).and_then(|()| needs::check(self, &next));
        if let Err(error) = result.and_then(|()| next.keeps_stats_readable(self)) {
            self.recording = next.recording;
            return Err(error);
        }
        *self = next;
        Ok(Performed::Done)
    }

    /// A stat that is folded on each read fails only when it is read, which the next step would do.
    fn keeps_stats_readable(&self, before: &Self) -> Result<(), Error> {
        let state = &self.world.state;
        for unit in state.everyone().filter(|&unit| state.units[unit].traits.has_any(Traits::ANY_LIVE_STAT)) {
            for stat in (0..self.content.compiled().stats.len()).map(StatId::at) {
                let failed_before = || {
                    let was_there = unit.index() < before.world.state.units.len();
                    let is_known = before.content.compiled().stats.get(stat).is_some();
                    was_there && is_known && before.view().stat(unit, stat).is_err()
                };
                let value = self.view().stat(unit, stat);
                if value.is_err() && !failed_before() {
                    self.read(value, None, unit)?;
                }
            }
        }
        Ok(())
    }
}

fn keeps_the_fixed_rules(old: &Compiled, new: &Compiled) -> Result<(), Error> {
    let fixed = [
        ("tick_rate", old.rules.tick_rate == new.rules.tick_rate),
        ("round_seconds", old.rules.round_seconds == new.rules.round_seconds),
        ("buckets", old.rules.buckets == new.rules.buckets),
    ];
    match fixed.iter().find(|rule| !rule.1) {
        Some((rule, _)) => Err(Error::invalid(message!("rule_cannot_change", rule))),
        None => Ok(()),
    }
}
