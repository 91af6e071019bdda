//! What can go wrong in a call on a battle.

use super::{Failure, Refusal};
use crate::content::LoadError;
use crate::content::model::Catalog;
use crate::ids::DenseId;
use crate::messages::{ErrorText, Language, Message, message};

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
    #[error("{}", message!("no_scenario"))]
    NoScenario,
    /// Nothing has that name. The text says what was looked for, and the nearest name.
    #[error("{0}")]
    UnknownName(ErrorText),
    /// The unit or projectile is no longer in the battle.
    #[error("{}", message!("stale_handle"))]
    StaleHandle,
    /// The handle or snapshot is of another battle, or the stat is of other content.
    #[error("{}", message!("foreign_handle"))]
    ForeignHandle,
    /// An argument cannot be used.
    #[error("{0}")]
    Invalid(ErrorText),
    /// The call makes no sense in this mode, or at this point of the battle.
    #[error("{0}")]
    NotNow(ErrorText),
    /// The bytes are not a save or replay, or are damaged, or come from a newer release.
    #[error("{0}")]
    Unreadable(ErrorText),
    /// The host [asked](crate::interruptible) for the call to stop.
    #[error("{}", message!("interrupted"))]
    Interrupted,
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

fn divergence(step: u64, recorded: u32) -> Message {
    match crate::RULES_REVISION {
        present if present == recorded => message!("replay_diverged", step),
        present => message!("rules_differ", recorded, present, step),
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::Load(Box::new(error))
    }
}

impl Error {
    /// Its code and arguments. It is `None` for a refusal and for a load, which have parts of their own, and for an
    /// error that was made from a string.
    pub fn message(&self) -> Option<Message> {
        match self {
            Self::Failed(failure) => Some(failure.message().clone()),
            Self::Refused(_) | Self::Load(_) => None,
            Self::NoScenario => Some(message!("no_scenario")),
            Self::Interrupted => Some(message!("interrupted")),
            Self::StaleHandle => Some(message!("stale_handle")),
            Self::ForeignHandle => Some(message!("foreign_handle")),
            Self::UnknownName(text) | Self::Invalid(text) | Self::NotNow(text) | Self::Unreadable(text) => {
                text.message().cloned()
            }
            Self::Diverged { step, rules } => Some(divergence(*step, *rules)),
        }
    }

    /// What it says. It displays in English.
    ///
    /// ```
    /// let error = peleja::Battle::load(b"junk").unwrap_err();
    /// assert_eq!(error.text(peleja::Language::Portuguese), "isto não é um arquivo de jogo salvo do Peleja");
    /// ```
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Load(error) => error.clone().in_language(language).to_string(),
            _ => self.wording().text(language),
        }
    }

    /// As a part of another message.
    pub(crate) fn wording(&self) -> Message {
        match self {
            Self::Refused(refusal) => refusal.wording(),
            _ => self.message().unwrap_or_else(|| message!("as_written", text = self.to_string())),
        }
    }

    #[cold]
    pub(crate) fn not_now(why: Message) -> Self {
        Self::NotNow(why.into())
    }

    /// `kind` is a variant of the message `noun`.
    #[cold]
    pub(crate) fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let message = match crate::content::nearest_name(name, known) {
            Some(nearest) => message!("no_such_name_but_near", kind, name, nearest),
            None => message!("no_such_name", kind, name),
        };
        Self::UnknownName(message.into())
    }

    #[cold]
    pub(crate) fn invalid(why: Message) -> Self {
        Self::Invalid(why.into())
    }
}

pub(super) fn find<Id: DenseId, T>(catalog: &Catalog<Id, T>, kind: &str, name: &str) -> Result<Id, Error> {
    let known = || catalog.names().filter(|name| !crate::content::model::UnitDef::is_entry_key(name));
    catalog.id(name).ok_or_else(|| Error::unknown(kind, name, known()))
}
