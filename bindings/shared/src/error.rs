//! Errors in flat terms.

use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};

use crate::{Reason, UnitHandle, message_language};

/// The result of a call.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[repr(u32)]
pub enum ErrorKind {
    /// An effect failed, and the step was undone.
    Failed = 1,
    /// The action is not legal.
    Refused = 2,
    /// The content does not load.
    Load = 3,
    /// The content has no `mode` and `teams`.
    NoScenario = 4,
    /// Nothing has that name.
    UnknownName = 5,
    /// What the handle named is gone.
    StaleHandle = 6,
    /// The handle or snapshot is of another battle.
    ForeignHandle = 7,
    /// An argument cannot be used.
    Invalid = 8,
    /// The call makes no sense in this mode, or at this point of the battle.
    NotNow = 9,
    /// The bytes are not a save or replay, or are damaged, or come from a newer release.
    Unreadable = 10,
    /// A replay did not play as it was recorded.
    Diverged = 11,
    /// A bug in Peleja.
    Internal = 12,
}

/// A failed call.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Error {
    /// What sort it is.
    pub kind: ErrorKind,
    /// For people. For content that does not load it is the whole report.
    pub message: String,
    /// For [`ErrorKind::Refused`]: why.
    pub reason: Reason,
    /// For [`ErrorKind::Failed`]: the unit that was acting, to [halt](crate::Battle::halt).
    pub actor: UnitHandle,
    /// For [`ErrorKind::Failed`]: the holder of the status at fault.
    pub holder: UnitHandle,
    details: Box<Value>,
}

impl Error {
    /// An error of a binding's own.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let details = Box::new(json!({}));
        Self { kind, message: message.into(), reason: Reason::None, actor: 0, holder: 0, details }
    }

    /// An argument that cannot be used.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn with_details(self, details: Value) -> Self {
        Self { details: Box::new(details), ..self }
    }

    /// An object that has, by kind: `diagnostics` (each with `file`, `line`, `column`, `message`, `suggestion`
    /// and `help`); `reason`, `status_id` and `text`; `definition` and `effect_id`; or `step`.
    pub fn details_json(&self) -> String {
        self.details.to_string()
    }
}

impl From<peleja::Error> for Error {
    fn from(error: peleja::Error) -> Self {
        use peleja::Error as Engine;
        let language = message_language();
        let mut flat = Self::new(ErrorKind::Internal, error.text(language));
        flat.kind = match error {
            Engine::Failed(failure) => {
                let bits = |unit: Option<peleja::UnitId>| unit.map_or(0, peleja::UnitId::to_bits);
                flat.actor = bits(failure.actor());
                flat.holder = bits(failure.holder());
                *flat.details = json!({"definition": failure.definition(), "effect_id": failure.effect()});
                ErrorKind::Failed
            }
            Engine::Refused(refusal) => {
                flat.reason = refusal.reason.into();
                *flat.details = json!(*refusal);
                ErrorKind::Refused
            }
            Engine::Load(faults) => {
                *flat.details = json!(faults.in_language(language));
                ErrorKind::Load
            }
            Engine::Diverged { step, .. } => {
                *flat.details = json!({"step": step});
                ErrorKind::Diverged
            }
            Engine::NoScenario => ErrorKind::NoScenario,
            Engine::UnknownName(_) => ErrorKind::UnknownName,
            Engine::StaleHandle => ErrorKind::StaleHandle,
            Engine::ForeignHandle => ErrorKind::ForeignHandle,
            Engine::Invalid(_) => ErrorKind::Invalid,
            Engine::NotNow(_) | Engine::Interrupted => ErrorKind::NotNow,
            Engine::Unreadable(_) => ErrorKind::Unreadable,
            _ => ErrorKind::Internal,
        };
        flat
    }
}

impl From<peleja::LoadError> for Error {
    fn from(error: peleja::LoadError) -> Self {
        peleja::Error::from(error).into()
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
