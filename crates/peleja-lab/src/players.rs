//! Who plays each team.

use std::collections::BTreeMap;

use peleja::{Battle, Campaign, Content, Control};

use crate::Error;
use crate::Wording;

/// Who played each team, by its name.
pub type Lineup = BTreeMap<String, Control>;

/// Who is to play each team, for [`Lab::with_players`](crate::Lab::with_players). By default, its tactics.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Players {
    everyone: Option<Control>,
    teams: Lineup,
}

impl Players {
    /// Gives one team to a player. In a matrix, `name` is a contender's, or that of a team whose units contend.
    pub fn team(mut self, name: impl Into<String>, player: Control) -> Self {
        self.teams.insert(name.into(), player);
        self
    }

    /// Gives a player every team that [`Self::team`] does not name.
    pub fn everyone(mut self, player: Control) -> Self {
        self.everyone = Some(player);
        self
    }

    /// The player that a team was given, if any.
    pub fn given(&self, team: &str) -> Option<Control> {
        self.teams.get(team).copied().or(self.everyone)
    }

    /// Who plays each of a scenario's teams.
    pub fn lineup(&self, content: &Content) -> Lineup {
        self.lineup_of(content.team_names())
    }

    /// Checks that these players can play a scenario.
    ///
    /// # Errors
    /// If it lacks a team that is named, a player is the host, or a budget is out of bounds.
    pub fn check(&self, content: &Content) -> Result<(), Error> {
        self.check_among(&content.team_names().collect::<Vec<_>>())
    }

    /// Hands over the teams of a battle that has just been set up, as the lab does for each of its runs.
    ///
    /// # Errors
    /// If a budget is out of bounds.
    pub fn take_over(&self, battle: &mut Battle) -> Result<(), peleja::Error> {
        let teams: Vec<_> = battle.teams().map(|team| team.name().to_owned()).collect();
        let players: Vec<_> = teams.iter().map(|team| self.of(team)).collect();
        hand_over(battle, &teams, &players)
    }

    /// Starts a campaign with these players.
    ///
    /// # Errors
    /// If the content is not a campaign, or a budget is out of bounds.
    pub fn campaign(&self, content: &Content, seed: u64) -> Result<Campaign, peleja::Error> {
        let mut campaign = Campaign::new(content, seed)?;
        for team in content.team_names() {
            self.given(team).into_iter().try_for_each(|player| campaign.set_team_control(team, player))?;
        }
        Ok(campaign)
    }

    pub(crate) fn of(&self, team: &str) -> Control {
        self.given(team).unwrap_or_default()
    }

    pub(crate) fn lineup_of<'a>(&self, teams: impl IntoIterator<Item = &'a str>) -> Lineup {
        teams.into_iter().map(|team| (team.to_owned(), self.of(team))).collect()
    }

    pub(crate) fn named(&self) -> &Lineup {
        &self.teams
    }

    pub(crate) fn check_among(&self, teams: &[&str]) -> Result<(), Error> {
        if let Some(name) = self.teams.keys().find(|name| !teams.contains(&name.as_str())) {
            return Err(Error::unknown("team", name, teams.iter().copied()));
        }
        for player in self.teams.values().chain(&self.everyone) {
            Control::player(&player.to_string())
                .map_err(|error| Error::Invalid(Wording::new(|language| error.text(language))))?;
        }
        Ok(())
    }

    /// The largest budget among the players of a scenario, which is 0 if nobody searches.
    pub(crate) fn most_playouts(&self, content: &Content) -> u32 {
        let budget = |team| if let Control::Search { playouts } = self.of(team) { playouts } else { 0 };
        content.team_names().map(budget).max().unwrap_or(0)
    }

    /// The same players, with `stand_in` for each one that searches.
    pub(crate) fn without_search(&self, stand_in: Control) -> Self {
        let cheap = |player| if matches!(player, Control::Search { .. }) { stand_in } else { player };
        let teams = self.teams.iter().map(|(team, &player)| (team.clone(), cheap(player)));
        Self { everyone: self.everyone.map(cheap), teams: teams.collect() }
    }
}

/// A team that follows its tactics is left alone, so that a battle with no player pays nothing.
pub(crate) fn hand_over(
    battle: &mut Battle,
    teams: &[String],
    players: &[Control],
) -> Result<(), peleja::Error> {
    let mut played = teams.iter().zip(players).filter(|(_, player)| **player != Control::Tactics);
    played.try_for_each(|(team, &player)| battle.set_team_control(team, player))
}
