//! Whose play was measured.

use peleja::Control;
use peleja_lab::Lineup;

use super::headline::listed;
use crate::lab::figures::counted;
use crate::language::say;

/// How a player plays, as in `heroes by search`.
fn manner(player: Control) -> String {
    match player {
        Control::Search { playouts } => {
            say!("by-search", playouts = counted(playouts.into(), "playout"))
        }
        Control::Random => say!("by-chance"),
        _ => say!("by-tactics"),
    }
}

/// As `--player` takes it, with the budget of a search always written out.
pub fn player_name(player: Control) -> String {
    if let Control::Search { playouts } = player { format!("search:{playouts}") } else { player.to_string() }
}

pub fn whose_play(lineup: &Lineup) -> Option<String> {
    let mut groups: Vec<(Control, Vec<String>)> = Vec::new();
    for (team, &player) in lineup {
        match groups.iter_mut().find(|group| group.0 == player) {
            Some(group) => group.1.push(team.clone()),
            None => groups.push((player, vec![team.clone()])),
        }
    }
    groups.sort_by_key(|group| group.0 == Control::Tactics);
    let clause = |(player, teams): &(Control, Vec<String>)| format!("{} {}", listed(teams), manner(*player));
    match &groups[..] {
        [] => None,
        [(player, _)] => Some(say!("played-alike", manner = manner(*player))),
        _ => {
            let teams: Vec<_> = groups.iter().map(clause).collect();
            Some(say!("played-apart", teams = teams.join("; ")))
        }
    }
}
