//! What can go wrong in a call on a battle.

use super::{Failure, Refusal};
use crate::content::LoadError;
use crate::content::model::Catalog;
use crate::ids::DenseId;

/// Why a call on a battle did nothing.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An effect failed, and the step was undone.
    #[error(transparent)]
    Failed(Box<Failure>),
    /// The action is not legal.
    #[error(transparent)]
    Refused(Box<Refusal>),
    /// The content does not load.
    #[error(transparent)]
    Load(Box<LoadError>),
    /// The content has definitions, but no `mode` and `teams`.
    #[error("this content is not a scenario: it has no \"mode\" and \"teams\"")]
    NoScenario,
    /// Nothing has that name. The text says what was looked for, and the nearest name.
    #[error("{0}")]
    UnknownName(Box<str>),
    /// The unit or projectile is no longer in the battle.
    #[error("that unit or projectile is no longer in the battle")]
    StaleHandle,
    /// The handle or snapshot is of another battle, or the stat is of other content.
    #[error("that handle belongs to another battle or other content")]
    ForeignHandle,
    /// An argument cannot be used.
    #[error("{0}")]
    Invalid(Box<str>),
    /// The call makes no sense in this mode, or at this point of the battle.
    #[error("{0}")]
    NotNow(Box<str>),
    /// The bytes are not a save or replay, or are damaged, or come from a newer release.
    #[error("{0}")]
    Unreadable(Box<str>),
    /// A replay did not play as it was recorded.
    #[error("{}", divergence(*.step, *.rules))]
    #[non_exhaustive]
    Diverged {
        /// The first step that differs, from 1.
        step: u64,
        /// The [revision of the rules](crate::RULES_REVISION) that it was recorded under.
        rules: u32,
    },
}

fn divergence(step: u64, recorded: u32) -> String {
    match crate::RULES_REVISION {
        present if present == recorded => format!("the replay differs from its recording at step {step}"),
        present => format!(
            "the rules differ: this was recorded under revision {recorded} of them, and this release plays by \
             revision {present}; the first step that differs is step {step}"
        ),
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::Load(Box::new(error))
    }
}

impl Error {
    pub(crate) fn not_now(why: &str) -> Self {
        Self::NotNow(why.into())
    }

    #[cold]
    pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let nearest = crate::content::nearest_name(name, known);
        let hint = nearest.map(|nearest| format!("; did you mean {nearest:?}?")).unwrap_or_default();
        Self::UnknownName(format!("there is no {what} {name:?}{hint}").into())
    }

    #[cold]
    pub(super) fn invalid(why: impl Into<Box<str>>) -> Self {
        Self::Invalid(why.into())
    }
}

pub(super) fn find<Id: DenseId, T>(catalog: &Catalog<Id, T>, what: &str, name: &str) -> Result<Id, Error> {
    let known = || catalog.names().filter(|name| !crate::content::model::UnitDef::is_entry_key(name));
    catalog.id(name).ok_or_else(|| Error::unknown(what, name, known()))
}
