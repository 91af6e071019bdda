//! Why a question cannot be asked.

use peleja::LoadError;

/// Why nothing was measured. A battle that fails is not an error: it is counted in the result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The content does not load with a value that was to be tried.
    #[error(transparent)]
    Load(Box<LoadError>),
    /// An argument cannot be used. The text says why.
    #[error("{0}")]
    Invalid(String),
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::Load(Box::new(error))
    }
}

impl Error {
    pub(crate) fn invalid(why: impl Into<String>) -> Self {
        Self::Invalid(why.into())
    }
}
