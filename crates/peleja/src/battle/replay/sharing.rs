//! A replay for passing round, which gives away no more than its battle does.

use super::{Input, Replay};
use crate::battle::Error;
use crate::battle::stored::{Origins, Revision};
use crate::content::Kind;
use crate::content::model::UnitDef;

impl Replay {
    /// The same battle with only the definitions that it can reach, and without bookmarks or expectations. It plays
    /// and verifies as this one does, but a unit or a status that the battle never had cannot be added to it.
    ///
    /// # Errors
    /// If the replay is damaged.
    pub fn for_sharing(&self) -> Result<Self, Error> {
        let content = self.content_after(self.entries.len())?;
        let pruned = content.pruned(&self.roots())?;
        let cut_down = |revision: &mut Revision| {
            let place = content.revisions().partition_point(|whole| whole.number < revision.number);
            revision.content = pruned[place].clone();
        };
        let mut origins = Origins::of(&self.content, &self.blueprint);
        origins.revisions.iter_mut().for_each(cut_down);
        let (content, blueprint) = origins.open()?;

        let mut shared = Self { content, blueprint, ..self.clone() };
        let bookmarks: Vec<_> = self.bookmarks().map(|bookmark| bookmark.0).collect();
        for checkpoint in &mut shared.checkpoints {
            checkpoint.calls -= bookmarks.partition_point(|&place| place < checkpoint.calls);
        }
        shared.entries.retain(|entry| !matches!(entry.input, Input::Bookmark { .. }));
        for entry in &mut shared.entries {
            if let Input::Reload { revisions, .. } = &mut entry.input {
                revisions.added.iter_mut().for_each(cut_down);
            }
        }
        Ok(shared)
    }

    /// The definitions that its calls and its states name.
    fn roots(&self) -> Vec<(Kind, &str)> {
        let mut roots: Vec<_> = self.entries.iter().filter_map(|entry| entry.input.mention()).collect();
        for entry in &self.entries {
            if let Input::Spawn(spawn) = &entry.input {
                roots.extend(spawn.0.loadout.mentions());
            }
        }
        for state in self.start.iter().chain(self.checkpoints.iter().filter_map(|it| it.state.as_ref())) {
            state.mentions(|(kind, id, _)| roots.push((kind, id)));
        }
        let is_team_entry = |&(kind, id): &(Kind, &str)| kind == Kind::Unit && UnitDef::is_entry_key(id);
        if self.blueprint.revisions.is_some() || roots.iter().any(is_team_entry) {
            roots.push((Kind::Scenario, ""));
        }
        roots
    }
}
