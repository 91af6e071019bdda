//! How well the console plays a unit, by name.

use peleja::Control;

use super::grammar::{Slot, Value};
use super::names::Choice;
use super::words::{Words, say};

/// The catalogues hold each one's spellings as `level-KEY`.
const LEVELS: [(&str, Control); 6] = [
    ("tactics", Control::Tactics),
    ("random", Control::Random),
    ("novice", Control::Search { playouts: 20 }),
    ("skilled", Control::Search { playouts: 200 }),
    ("expert", Control::SEARCH),
    ("master", Control::Search { playouts: 20_000 }),
];

/// Only the levels that search can give a hint.
pub fn choices(slot: Slot, words: Words) -> Vec<Choice<Value>> {
    let fits = |control| slot == Slot::Player || matches!(control, Control::Search { .. });
    let levels = LEVELS.into_iter().filter(|level| fits(level.1));
    levels.flat_map(|(key, control)| words.spelt("level", key, Value::Control(control))).collect()
}

/// `500`, or `search:500` as `--player` takes it. `None` if the word is not meant as a number.
pub fn of_playouts(word: &str, words: Words) -> Option<Result<Value, String>> {
    let starts_as_a_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
    let digits = word.strip_prefix("search:").or(Some(word).filter(starts_as_a_number))?;
    let playouts = digits.parse().ok().filter(|playouts| (1..=Control::MOST_PLAYOUTS).contains(playouts));
    let control = playouts.map(|playouts| Value::Control(Control::Search { playouts }));
    Some(control.ok_or_else(|| say!(words, "not-playouts", typed = word, most = Control::MOST_PLAYOUTS)))
}

/// What stands beside a unit on the board.
pub fn mark(control: Control, words: Words) -> String {
    match (control, LEVELS.iter().find(|level| level.1 == control)) {
        (Control::Tactics, _) => say!(words, "mark-auto"),
        (_, Some((key, _))) => words.spellings("level", key).swap_remove(0),
        (Control::Search { playouts }, None) => say!(words, "mark-search", playouts = playouts),
        _ => String::new(),
    }
}

/// Tells who plays these units now.
pub fn notice(control: Control, names: &str, words: Words) -> String {
    match control {
        Control::Host => say!(words, "now-hand", names = names),
        Control::Random => say!(words, "now-random", names = names),
        Control::Search { playouts } => say!(words, "now-search", count = playouts, names = names),
        _ => say!(words, "now-auto", names = names),
    }
}
