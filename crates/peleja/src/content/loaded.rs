//! Loaded content, and its revisions.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::model::Compiled;
use super::report::LoadError;
use super::revision::Revision;
use super::sources::Sources;
use super::variants::Parts;
use super::written::Written;

/// A game's definitions, and perhaps a scenario: checked, compiled and immutable.
///
/// Clones share one copy, so any number of battles on any number of threads can use it.
///
/// ```
/// let error = peleja::Content::from_json(r#"{"statuses": {"bleed": {"max_stack": 5}}}"#).unwrap_err();
/// assert_eq!(error.diagnostics()[0].suggestion(), Some("max_stacks"));
/// ```
#[derive(Clone)]
pub struct Content(Arc<Shared>);

struct Shared {
    compiled: Compiled,
    /// Oldest first, and never empty.
    revisions: Vec<Arc<Revision>>,
    /// If it is a campaign, each battle as a scenario.
    battles: Vec<Content>,
    /// For its variants, once one is asked for. `None` if they must load the whole.
    parts: OnceLock<Option<Parts>>,
}

/// One of a campaign's battles.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CampaignBattle<'a> {
    /// Its id.
    pub id: &'a str,
    /// Its `display_name`, or else its id.
    pub display_name: &'a str,
    /// The battle alone, with the party fresh.
    pub scenario: &'a Content,
}

impl Content {
    /// Loads a file and whatever it includes, or every content file under a folder.
    ///
    /// # Errors
    /// Every fault that the files have.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::from_sources(&Sources::path(path.as_ref()))
    }

    /// Loads one file's text. It cannot include others.
    ///
    /// # Errors
    /// Every fault that the text has.
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        Self::from_sources(&Sources::memory("content.json", text))
    }

    /// Loads from the disk or from memory, with any overrides.
    ///
    /// # Errors
    /// Every fault that the sources have.
    pub fn from_sources(sources: &Sources) -> Result<Self, LoadError> {
        let (revision, compiled) = Revision::load(sources, Compiled::default())?;
        Self::of(sources, compiled, vec![Arc::new(revision)])
    }

    fn of(sources: &Sources, compiled: Compiled, revisions: Vec<Arc<Revision>>) -> Result<Self, LoadError> {
        let count = compiled.campaign.as_ref().map_or(0, |campaign| campaign.battles.len());
        let battles = sources.for_each_battle(count, Self::from_sources)?;
        Ok(Self(Arc::new(Shared { compiled, revisions, battles, parts: OnceLock::new() })))
    }

    /// Whether it has `battles`, which a [`Campaign`](crate::Campaign) plays.
    pub fn is_campaign(&self) -> bool {
        self.0.compiled.campaign.is_some()
    }

    /// A campaign's battles, in order.
    pub fn battles(&self) -> impl ExactSizeIterator<Item = CampaignBattle<'_>> {
        let rows = self.0.compiled.campaign.as_ref().map_or(&[][..], |campaign| &campaign.battles);
        rows.iter().zip(&self.0.battles).map(|(row, scenario)| CampaignBattle {
            id: &row.id,
            display_name: row.display_name.as_deref().unwrap_or(&row.id),
            scenario,
        })
    }

    /// The name of the team that goes through the campaign, if it is one.
    pub fn party(&self) -> Option<&str> {
        self.0.compiled.campaign.as_ref().map(|campaign| &*campaign.party)
    }

    /// Loads `sources` as the next revision of this content, which a running battle can change to. If they define
    /// just what the latest revision does, the result is this content.
    ///
    /// The sources must be complete. What they no longer define is kept for the battles that still use it,
    /// but they cannot refer to it.
    ///
    /// # Errors
    /// Every fault that the sources have. This content is never changed.
    pub fn revise(&self, sources: &Sources) -> Result<Self, LoadError> {
        let (revision, compiled) = Revision::load(sources, self.0.compiled.clone())?;
        if revision.hash() == self.latest().hash() {
            return Ok(self.clone());
        }
        let revisions = self.revisions().iter().cloned().chain([Arc::new(revision)]).collect();
        Self::of(sources, compiled, revisions)
    }

    /// The latest revision's sources and overrides, in memory. Loading them reads nothing from the disk.
    pub fn sources(&self) -> Sources {
        Sources::replaying(self.latest().bundle.clone())
    }

    /// The files that the latest revision was read from, in order of name: the entry, all that it includes, and its maps.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.latest().bundle.files.keys().map(String::as_str)
    }

    /// A hash of the latest revision's definitions, to tell whether two machines have the same content. Comments,
    /// spacing, line ends and the names of files make no difference to it.
    pub fn fingerprint(&self) -> u64 {
        self.latest().hash()
    }

    /// Whether a game wrote the same in both, whichever release's built-in content each has.
    #[doc(hidden)]
    pub fn is_written_like(&self, other: &Self) -> bool {
        self.latest().written().own_hash() == other.latest().written().own_hash()
    }

    /// Compiles stored revisions after those of `earlier`. There must be one in all, and their numbers must rise.
    pub(crate) fn open<'a>(
        earlier: Option<&Self>,
        stored: impl Iterator<Item = (u32, &'a Arc<Written>)>,
    ) -> Result<Self, LoadError> {
        let mut compiled = earlier.map(|content| content.0.compiled.clone()).unwrap_or_default();
        let mut revisions = earlier.map(|content| content.0.revisions.clone()).unwrap_or_default();
        for (number, written) in stored {
            let revision;
            (revision, compiled) = Revision::open(number, written, compiled)?;
            revisions.push(Arc::new(revision));
        }
        // Only battles are stored, so this is a campaign only in a file that was tampered with.
        compiled.campaign = None;
        Ok(Self(Arc::new(Shared { compiled, revisions, battles: Vec::new(), parts: OnceLock::new() })))
    }

    /// `later` if it descends from this content, and otherwise its latest revision as the next of this.
    pub(crate) fn followed_by(&self, later: &Self) -> Result<Self, LoadError> {
        if later.descends_from(self) {
            Ok(later.clone())
        } else if later.fingerprint() == self.fingerprint() {
            Ok(self.clone())
        } else {
            Self::open(Some(self), [(self.latest().number + 1, later.latest().written())].into_iter())
        }
    }

    #[inline]
    pub(crate) fn compiled(&self) -> &Compiled {
        &self.0.compiled
    }

    pub(super) fn parts(&self) -> &OnceLock<Option<Parts>> {
        &self.0.parts
    }

    pub(crate) fn revisions(&self) -> &[Arc<Revision>] {
        &self.0.revisions
    }

    pub(crate) fn latest(&self) -> &Revision {
        &self.0.revisions[self.0.revisions.len() - 1]
    }

    /// Whether this is `earlier`, or a revision of it.
    pub(crate) fn descends_from(&self, earlier: &Self) -> bool {
        let is_same = |(own, other): (&Arc<Revision>, &Arc<Revision>)| {
            Arc::ptr_eq(own, other) || (own.number, own.hash()) == (other.number, other.hash())
        };
        self.revisions().len() >= earlier.revisions().len()
            && self.revisions().iter().zip(earlier.revisions()).all(is_same)
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Content");
        fields.field("entry", &self.latest().bundle.entry);
        fields.field("revision", &self.latest().number).finish_non_exhaustive()
    }
}
