//! One load of a content's sources.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::compile::{self, Kind, Survey};
use super::model::{Compiled, Scenario};
use super::read;
use super::report::{LoadError, Report};
use super::sources::{Bundle, Sources};
use super::written::Written;
use crate::ids::*;
use crate::limits;

/// Something that a revision defines, and that a later one defines again or drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Name {
    Stat(StatId),
    Lookup(LookupId),
    DamageType(DamageTypeId),
    Status(StatusId),
    Item(ItemId),
    Ability(AbilityId),
    Kind(KindId),
}

pub(crate) struct Revision {
    /// From 1. A save leaves out the revisions that nothing uses, so the numbers can have gaps.
    pub number: u32,
    pub scenario: Option<Arc<Scenario>>,
    /// Its part of the arena of effects.
    pub effects: Range<u32>,
    pub defined: Vec<Name>,
    pub(super) bundle: Arc<Bundle>,
    /// With its hash. It is worked out when first asked for, since most content is never stored.
    written: OnceLock<(Arc<Written>, u64)>,
}

impl Revision {
    /// Compiles `sources` over `earlier`.
    pub(super) fn load(sources: &Sources, earlier: Compiled) -> Result<(Self, Compiled), LoadError> {
        Self::compile(sources, earlier, Report::default())
    }

    /// Compiles stored content over `earlier`. No check that is newer than it refuses it.
    pub(super) fn open(
        number: u32,
        written: &Arc<Written>,
        earlier: Compiled,
    ) -> Result<(Self, Compiled), LoadError> {
        let sources = Sources::replaying(Arc::new(written.bundle()));
        let earlier = Compiled { revision: number - 1, ..earlier };
        let (revision, compiled) = Self::compile(&sources, earlier, Report::forgiving())?;
        Ok((Self { written: (written.clone(), written.hash()).into(), ..revision }, compiled))
    }

    fn compile(
        sources: &Sources,
        earlier: Compiled,
        mut report: Report,
    ) -> Result<(Self, Compiled), LoadError> {
        let Some(mut reading) = read::read(sources, &mut report) else { return Err(report.into_error()) };
        let first_effect = earlier.effects.len() as u32;
        let (compiled, defined) = compile::compile(&reading, earlier, &mut report);
        if !report.is_clean() || !is_playable(&compiled) {
            return Err(report.into_error());
        }
        if let Some(forgiven) = &mut reading.bundle.stored {
            *forgiven = report.forgiven();
        }
        let revision = Self {
            number: compiled.revision,
            scenario: compiled.scenario.clone(),
            effects: first_effect..compiled.effects.len() as u32,
            defined,
            bundle: Arc::new(reading.bundle),
            written: OnceLock::new(),
        };
        Ok((revision, compiled))
    }

    pub fn written(&self) -> &Arc<Written> {
        &self.written_and_hash().0
    }

    /// The same for two revisions that define the same, however their files are spaced or commented.
    pub fn hash(&self) -> u64 {
        self.written_and_hash().1
    }

    fn written_and_hash(&self) -> &(Arc<Written>, u64) {
        self.written.get_or_init(|| {
            // The same files were read when it was loaded.
            let written = Written::of(self.bundle.clone()).unwrap_or_default();
            let hash = written.hash();
            (Arc::new(written), hash)
        })
    }

    /// Each definition in the order written, and then the rules and the scenario, with all that they inherit.
    /// The stats that are built in are left out.
    pub fn outline(&self) -> Vec<(Kind, String, serde_json::Value)> {
        let mut report = Report::forgiving();
        let reading = read::read(&Sources::replaying(self.bundle.clone()), &mut report);
        let survey = reading.as_ref().and_then(|reading| Survey::new(reading, &mut report));
        let all = survey.into_iter().flat_map(|survey| survey.written);
        all.filter(|it| it.kind != Kind::Stat || !it.at.is_built_in())
            .map(|it| (it.kind, it.name.to_string(), it.node.to_json()))
            .collect()
    }
}

/// What the rules take for granted. Only content that was edited inside a stored file can lack it, since no check
/// of these is ever forgiven.
fn is_playable(content: &Compiled) -> bool {
    let has_health = |kind: KindId| {
        let first = content.kinds.get(kind).and_then(|kind| kind.resources.first());
        first.is_some_and(|first| first.resource == ResourceId::HEALTH)
    };
    let mut entries = content.scenario.iter().flat_map(|scenario| &scenario.entries);
    content.rules.min_damage_reduction <= content.rules.max_damage_reduction
        && content.rules.buckets.len() <= limits::BUCKETS
        && content.kinds.iter().all(|(kind, _)| has_health(kind))
        && entries.all(|entry| has_health(entry.first.kind))
}
