//! Why a question cannot be asked.

use peleja::{Content, LoadError};

/// Why nothing was measured. A battle that fails is not an error: it is counted in the result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The content does not load with a value that was to be tried.
    #[error(transparent)]
    Load(Box<LoadError>),
    /// The content has definitions, but no `mode` and `teams`.
    #[error("{}", peleja::Error::NoScenario)]
    NoScenario,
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

    /// Names what is near, or else lists what there is if that is little.
    pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const MOST_LISTED: usize = 8;
        let known: Vec<_> = known.into_iter().collect();
        let hint = match peleja::nearest_name(name, known.iter().copied()) {
            Some(nearest) => format!("; did you mean {nearest:?}?"),
            None if (1..=MOST_LISTED).contains(&known.len()) => format!("; choose from {known:?}"),
            None => String::new(),
        };
        Self::Invalid(format!("there is no {what} {name:?}{hint}"))
    }
}

/// The team of that name, or the first team.
pub(crate) fn chosen_team(content: &Content, name: Option<&str>) -> Result<String, Error> {
    content.mode().ok_or(Error::NoScenario)?;
    let found = content.team_names().find(|team| name.is_none_or(|name| name == *team));
    found.map(str::to_owned).ok_or_else(|| match name {
        Some(name) => Error::unknown("team", name, content.team_names()),
        None => Error::invalid("this content has no teams"),
    })
}

pub(crate) fn refuse_campaigns(content: &Content) -> Result<(), Error> {
    match content.is_campaign() {
        true => Err(Error::invalid(
            "this is a campaign, and the question is about one battle; set `battle` to pick one",
        )),
        false => Ok(()),
    }
}
