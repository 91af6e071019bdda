//! The `--player` flags of a command that plays.

use peleja::Control;
use peleja_lab::Players;

#[derive(clap::Args)]
pub struct PlayerFlags {
    /// Who plays a team: tactics, random, search or search:PLAYOUTS; with no TEAM=, every team; may be repeated
    #[arg(long = "player", value_name = "TEAM=PLAYER", value_parser = player)]
    players: Vec<(Option<String>, Control)>,
}

/// A team's name may hold an `=`, and a player's cannot.
fn player(text: &str) -> Result<(Option<String>, Control), peleja::ParseControlError> {
    match text.rsplit_once('=') {
        Some((team, player)) => Ok((Some(team.trim().to_owned()), Control::player(player)?)),
        None => Ok((None, Control::player(text)?)),
    }
}

impl PlayerFlags {
    pub fn players(&self) -> Players {
        self.players.iter().fold(Players::default(), |players, (team, player)| match team {
            Some(team) => players.team(team, *player),
            None => players.everyone(*player),
        })
    }
}
