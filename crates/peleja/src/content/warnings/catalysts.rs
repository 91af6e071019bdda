//! Abilities that their users can never use, for want of an item.

use std::collections::{HashMap, HashSet};

use super::game::Game;
use super::{Code, Findings, names};
use crate::content::compile::Kind;
use crate::content::schema::Part;
use crate::messages::message;

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    let mut first_of_kind = HashMap::new();
    for item in game.all(Kind::Item) {
        first_of_kind.entry(item.node.text_of("catalyst")).or_insert(&*item.name);
    }
    let equips = game.parts(Part::Object("equip")).iter();
    let equipped = equips.filter_map(|(effect, _)| game.get(Kind::Item, effect.text_of("item")?));
    let found_in_play: HashSet<_> = equipped.filter_map(|item| item.node.text_of("catalyst")).collect();
    for unit in &game.fighters {
        let items = names(unit, "items").filter_map(|name| game.get(Kind::Item, name));
        let carried: HashSet<_> = items.filter_map(|item| item.node.text_of("catalyst")).collect();
        for listed in unit.items_of("abilities") {
            let Some(ability) = listed.text().and_then(|name| game.get(Kind::Ability, name)) else {
                continue;
            };
            let is_missing = |kind: &&str| !carried.contains(kind) && !found_in_play.contains(kind);
            let Some(kind) = ability.node.text_of("catalyst").filter(is_missing) else {
                continue;
            };
            let user = match unit.text_of("id").or(unit.text_of("unit")) {
                Some(name) => message!("named_unit", name),
                None => message!("this_unit"),
            };
            let message = message!("missing_catalyst", user, ability = ability.name, catalyst = kind);
            let help = match first_of_kind.get(&Some(kind)) {
                Some(item) => message!("help_add_item", item),
                None => message!("help_define_item", kind),
            };
            findings.add(Code::MissingCatalyst, unit, listed.span, message, help);
        }
    }
}
