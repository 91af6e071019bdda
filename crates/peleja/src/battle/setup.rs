//! Starting a battle from code.

use std::sync::Arc;

use super::{Battle, Blueprint, Error};
use crate::content::Content;
use crate::content::model::{Mode, Scenario, Settings};
use crate::limits;
use crate::messages::message;
use crate::number::Number;

/// The frame of a battle that a game fills with [`Battle::spawn`].
///
/// For `endings` or a `map`, which are checked as content loads, start from a scenario whose teams are empty.
///
/// ```
/// use peleja::{Content, Mode, Setup, Spawn};
///
/// let content = Content::from_json(r#"{"units": {"wolf": {"resources": {"health": 40}}}}"#)?;
/// let mut battle = Setup::new(Mode::Realtime, ["pack", "herd"]).endless().start(&content, 7)?;
/// let wolf = battle.spawn(&Spawn::new("wolf", "pack"))?;
/// assert_eq!(battle.unit(wolf)?.health(), 40.into());
/// # Ok::<(), peleja::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    settings: Settings,
    alliances: Vec<Vec<Box<str>>>,
}

impl Setup {
    /// A battle among these teams, with the defaults of a scenario file.
    pub fn new(mode: Mode, teams: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let teams = teams.into_iter().map(|team| team.as_ref().into()).collect();
        let max_rounds = Settings::DEFAULT_MAX_ROUNDS;
        let max_seconds = Settings::DEFAULT_MAX_SECONDS;
        let settings = Settings { mode, max_rounds, max_seconds, teams, ..Settings::default() };
        Self { settings, alliances: Vec::new() }
    }

    /// The time limit in turns.
    pub fn max_rounds(mut self, rounds: u32) -> Self {
        self.settings.max_rounds = rounds;
        self
    }

    /// The time limit in real time.
    pub fn max_seconds(mut self, seconds: impl Into<Number>) -> Self {
        self.settings.max_seconds = seconds.into();
        self
    }

    /// As `"movement": "host"`: units do not walk, and the game [places](Battle::place) them.
    pub fn host_moves(mut self) -> Self {
        self.settings.host_moves = true;
        self
    }

    /// As `"ends": "never"`: nobody wins, and there is no time limit.
    pub fn endless(mut self) -> Self {
        self.settings.endless = true;
        self
    }

    /// As a row of `alliances`: these teams fight as one side, and win together.
    pub fn alliance(mut self, teams: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.alliances.push(teams.into_iter().map(|team| team.as_ref().into()).collect());
        self
    }

    /// A battle with no units yet. Those spawned before its first step count as there from the start.
    ///
    /// # Errors
    /// If there are no teams or too many, two have the same name, or an alliance is one that a file could not have;
    /// or, in real time, if the content leaves out a radius or a speed.
    pub fn start(&self, content: &Content, seed: u64) -> Result<Battle, Error> {
        check_fit(content, self.settings.mode)?;
        Battle::from_blueprint(content, Blueprint::custom(self.settings.clone(), &self.alliances)?, seed)
    }
}

/// Content with no scenario in real time loads without the radii and speeds that only real time reads.
pub(super) fn check_fit(content: &Content, mode: Mode) -> Result<(), Error> {
    match &content.compiled().unfit_for_realtime {
        Some(cause) if mode == Mode::Realtime => Err(Error::invalid(cause.clone())),
        _ => Ok(()),
    }
}

impl Blueprint {
    pub(super) fn custom(mut settings: Settings, alliances: &[Vec<Box<str>>]) -> Result<Self, Error> {
        let teams = &settings.teams;
        if teams.is_empty() || teams.len() > limits::TEAMS {
            return Err(Error::invalid(message!(
                "bad_team_count",
                limit = limits::TEAMS,
                count = teams.len()
            )));
        }
        if let Some(place) = (1..teams.len()).find(|&place| teams[..place].contains(&teams[place])) {
            return Err(Error::invalid(message!("team_named_twice", name = teams[place])));
        }
        settings.alliances = places_of(alliances, teams)?;
        Ok(Self { scenario: Arc::new(Scenario { settings, ..Scenario::default() }), revisions: None })
    }
}

fn places_of(alliances: &[Vec<Box<str>>], teams: &[Box<str>]) -> Result<Vec<Vec<u16>>, Error> {
    let mut places: Vec<Vec<u16>> = Vec::new();
    for names in alliances {
        let mut alliance = Vec::new();
        for name in names {
            let unknown = || Error::unknown("team", name, teams.iter().map(|team| &**team));
            let place = teams.iter().position(|team| team == name).ok_or_else(unknown)?;
            if place >= limits::ALLIED_TEAMS as usize {
                return Err(Error::invalid(message!("ally_listed_too_late", limit = limits::ALLIED_TEAMS)));
            } else if places.iter().flatten().chain(&alliance).any(|&ally| usize::from(ally) == place) {
                return Err(Error::invalid(message!("team_allied_twice", name = name.clone())));
            }
            alliance.push(place as u16);
        }
        if alliance.len() == teams.len() {
            return Err(Error::invalid(message!("alliance_of_everyone")));
        }
        places.push(alliance);
    }
    Ok(places)
}
