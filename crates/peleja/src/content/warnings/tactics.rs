//! Tactics that test another unit than their author thinks.

use std::collections::HashMap;

use super::game::Game;
use super::{Code, Findings};
use crate::content::compile::Kind;
use crate::content::mentions::words;
use crate::content::read::Node;
use crate::limits;
use crate::messages::message;

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    let mut known = HashMap::new();
    for unit in &game.fighters {
        for row in unit.items_of("tactics") {
            let ability = row.text_of("use").and_then(|name| game.get(Kind::Ability, name));
            let on_oneself = ability.filter(|ability| ability.node.text_of("target") == Some("self"));
            let Some((ability, when)) = on_oneself.zip(row.get("when")) else { continue };
            if reads_target(game, when, limits::NESTING, &mut known) {
                let message = message!("when_on_self", ability = ability.name);
                let help = message!("help_when_on_self");
                findings.add(Code::WhenOnSelf, unit, when.span, message, help);
            }
        }
    }
}

/// In its own text or through named formulas, whose answers `known` keeps.
fn reads_target<'a>(game: &Game<'a>, formula: &Node, depth: u32, known: &mut HashMap<&'a str, bool>) -> bool {
    words(formula.text().unwrap_or_default()).any(|word| {
        let Some(named) = game.get(Kind::Formula, word).filter(|_| depth > 0) else {
            return word == "target";
        };
        known.get(word).copied().unwrap_or_else(|| {
            // A word may be a stat that has the name of the formula that reads it.
            known.insert(&named.name, false);
            let reads = reads_target(game, &named.node, depth - 1, known);
            known.insert(&named.name, reads);
            reads
        })
    })
}
