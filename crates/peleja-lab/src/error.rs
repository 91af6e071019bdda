//! Why a question cannot be asked.

use peleja::{Content, Language, LoadError};

use crate::wording::{Wording, wording};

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
    Invalid(Wording),
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::Load(Box::new(error))
    }
}

impl Error {
    /// What it says. It displays in English.
    ///
    /// ```
    /// let error = "units.ogre.stats.agility=1..9:0".parse::<peleja_lab::Axis>().unwrap_err();
    /// assert_eq!(error.text(peleja::Language::Portuguese), "o passo de uma faixa não pode ser 0");
    /// ```
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Load(error) => error.clone().in_language(language).to_string(),
            Self::NoScenario => peleja::Error::NoScenario.text(language),
            Self::Invalid(why) => why.text(language),
        }
    }

    /// Names what is near, or else lists what there is if that is little. `what` is a variant of the message `unknown`.
    pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const MOST_LISTED: usize = 8;
        let known: Vec<_> = known.into_iter().collect();
        let (hint, names) = match peleja::nearest_name(name, known.iter().copied()) {
            Some(nearest) => ("nearest", format!("{nearest:?}")),
            None if (1..=MOST_LISTED).contains(&known.len()) => ("known", format!("{known:?}")),
            None => ("none", String::new()),
        };
        Self::Invalid(wording!("unknown", what, hint, names, name = format!("{name:?}")))
    }
}

/// The team of that name, or the first team.
pub(crate) fn chosen_team(content: &Content, name: Option<&str>) -> Result<String, Error> {
    content.mode().ok_or(Error::NoScenario)?;
    let found = content.team_names().find(|team| name.is_none_or(|name| name == *team));
    found.map(str::to_owned).ok_or_else(|| match name {
        Some(name) => Error::unknown("team", name, content.team_names()),
        None => Error::Invalid(wording!("no-teams")),
    })
}

pub(crate) fn refuse_campaigns(content: &Content) -> Result<(), Error> {
    match content.is_campaign() {
        true => Err(Error::Invalid(wording!("campaign"))),
        false => Ok(()),
    }
}
