//! A choice that a step is waiting for.

use peleja::{Battle, Control, Unit};

use super::encounter::Encounter;
use super::grammar::Verb;
use super::words::{Words, say};

/// The unit that has a question for the game master.
pub fn asked(encounter: &Encounter) -> Option<Unit<'_>> {
    let battle = &encounter.battle;
    battle.unit_numbered(battle.question()?.unit).ok().filter(|unit| unit.control() == Control::Host)
}

/// The command that takes the option at that place.
pub fn command(option: usize, words: Words) -> String {
    format!("{} {}", words.verb(Verb::Choose), option + 1)
}

/// The question, its options, and how to answer. There are none if there is no question.
pub fn lines(battle: &Battle, words: Words) -> Vec<String> {
    let Some(question) = battle.question() else { return Vec::new() };
    let options =
        (1..).zip(&question.options).map(|(number, it)| format!("  {number}. {}", it.text(battle, words.0)));
    let how = say!(words, "how-to-choose", command = command(0, words));
    [question.text(battle, words.0)].into_iter().chain(options).chain([how]).collect()
}

/// Has tactics answer until the step is played.
pub fn settle(battle: &mut Battle) -> Result<(), peleja::Error> {
    while let Some(question) = battle.question() {
        battle.answer(battle.unit_numbered(question.unit)?.id(), question.by_tactics)?;
    }
    Ok(())
}
