//! The two characters that stand for a unit on the map, such as `Kn` for the Knight and `I2` for Imp 2.

use std::collections::{BTreeMap, BTreeSet};

use peleja::{Battle, UnitId};

use crate::console::names::plain_words;

/// The dead keep theirs, so that nobody else's changes.
pub fn of_units(battle: &Battle) -> BTreeMap<UnitId, String> {
    let mut taken = BTreeSet::new();
    let units = battle.units().filter(|unit| !unit.is_commander());
    let tagged = units.map(|unit| {
        let tag = candidates(&unit.label()).find(|tag| taken.insert(tag.clone()));
        (unit.id(), tag.unwrap_or_else(|| "??".into()))
    });
    tagged.collect()
}

/// The most telling first. They are in ASCII, whose width every terminal agrees on.
fn candidates(label: &str) -> impl Iterator<Item = String> {
    let words = plain_words(label);
    let letters: Vec<_> = words.concat().chars().filter(char::is_ascii_alphanumeric).collect();
    let initial = letters.iter().find(|letter| letter.is_alphabetic()).unwrap_or(&'u').to_ascii_uppercase();
    let later_initials = words.iter().skip(1).rev().filter_map(|word| word.chars().next());
    let number = letters.last().copied().filter(char::is_ascii_digit);
    let telling: Vec<_> =
        number.into_iter().chain(later_initials).chain(letters.into_iter().skip(1)).collect();
    let seconds = telling.into_iter().filter(char::is_ascii_alphanumeric).chain('a'..='z').chain('0'..='9');
    seconds.map(move |second| format!("{initial}{second}"))
}
