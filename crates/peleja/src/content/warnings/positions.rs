//! Positions in a battle that has no space.

use super::game::Game;
use super::{Code, Findings};
use crate::content::model::Mode;
use crate::content::schema::Part;

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    if game.mode != Some(Mode::Turns) {
        return;
    }
    for &(entry, _) in game.parts(Part::Object("a team entry")) {
        if let Some((key, field)) = ["at", "spacing"].into_iter().find_map(|key| Some((key, entry.get(key)?)))
        {
            let message =
                format!("in turns there is no space, so `{key}` keeps nobody out of any range or area");
            let help =
                "leave it out, and use tags with `where` for rows or ranks; or play in real time".into();
            findings.add(Code::PositionInTurns, entry, field.span, message, help);
        }
    }
}
