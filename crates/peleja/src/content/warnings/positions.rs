//! Positions in a battle that has no space.

use super::game::Game;
use super::{Code, Findings};
use crate::content::model::Mode;
use crate::content::schema::Part;
use crate::messages::message;

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    if game.mode != Some(Mode::Turns) {
        return;
    }
    for &(entry, _) in game.parts(Part::Object("a team entry")) {
        if let Some((key, field)) = ["at", "spacing"].into_iter().find_map(|key| Some((key, entry.get(key)?)))
        {
            let message = message!("position_in_turns", key);
            let help = message!("help_position_in_turns");
            findings.add(Code::PositionInTurns, entry, field.span, message, help);
        }
    }
}
