//! Definitions that nothing else names.

use std::collections::HashSet;

use super::game::Game;
use super::{Code, Findings};
use crate::content::compile::Kind;
use crate::content::mentions::{named_in, words};
use crate::content::schema::Part;
use crate::messages::message;

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    // Without a battle, or with one that a game drives, the users are elsewhere.
    if game.mode.is_none() || game.is_hosted {
        return;
    }
    let mut named = HashSet::new();
    for (object, owner) in game.objects() {
        let is_another = |&(kind, name): &(Kind, &str)| kind != owner.kind || *name != *owner.name;
        let all = object.entries().flat_map(|entry| named_in(&entry.key, &entry.node, owner.kind));
        named.extend(all.filter(is_another));
    }
    let mut in_formulas = HashSet::new();
    for &(formula, owner) in game.parts(Part::Formula) {
        in_formulas.extend(
            words(formula.text().unwrap_or_default())
                .filter(|word| **word != *owner.name || owner.kind != Kind::Status),
        );
    }
    for written in game.survey.written.iter().filter(|written| !written.is_standard) {
        let kind = written.kind;
        let name = &*written.name;
        let is_read =
            !matches!(kind, Kind::Item | Kind::Unit | Kind::DamageType) && in_formulas.contains(name);
        // Declaring the resistance to a damage type only sets its default.
        let damage_type = name.strip_suffix("_resistance").and_then(|name| game.get(Kind::DamageType, name));
        let is_a_default = kind == Kind::Stat && (damage_type.is_some() || name.starts_with("max_"));
        if !is_read && !is_a_default && !named.contains(&(kind, name)) {
            let message = message!("unused", kind = keyword(kind), name);
            let help = message!("help_unused", kind = keyword(kind));
            findings.add(Code::Unused, &written.node, written.at, message, help);
        }
    }
}

fn keyword(kind: Kind) -> &'static str {
    match kind {
        Kind::Stat => "stat",
        Kind::Lookup => "table",
        Kind::DamageType => "damage_type",
        Kind::Status => "status",
        Kind::Item => "item",
        Kind::Ability => "ability",
        Kind::Unit => "unit",
        Kind::Formula | Kind::Rules | Kind::Scenario => "name",
    }
}
