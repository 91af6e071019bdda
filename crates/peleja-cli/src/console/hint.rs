//! What the searching player would do in the acting unit's place.

use std::cmp::Reverse;

use peleja::{Choice, Considered, Control, Target};
use ratatui::style::Stylize;

use super::action::Action;
use super::encounter::Encounter;
use super::grammar::{Slot, Values, Verb};
use super::log::inert;
use super::question;
use super::reports::{self, Page};
use super::words::{Words, say};

const MOST_RUNNERS_UP: usize = 4;

pub fn page(values: &Values, encounter: &Encounter, words: Words) -> Result<Page, String> {
    let battle = &encounter.battle;
    let actor = encounter
        .waiting()
        .or(question::asked(encounter))
        .ok_or_else(|| reports::nobody_acts(battle, words))?;
    let playouts = match values.control(Slot::Searcher) {
        Some(Control::Search { playouts }) => playouts,
        _ => Control::DEFAULT_PLAYOUTS,
    };
    let suggestion = battle.suggest(actor.id(), playouts).map_err(|error| words.error(&error))?;
    let Some((best, others)) = suggestion.considered.split_first() else { return Ok(Vec::new()) };
    let advice = |option: &Considered| option.advice.text(battle, words.0);

    let mut lines = Vec::new();
    if let Some(chance) = best.chance_text() {
        lines.push(say!(
            words,
            "hint-chance",
            team = actor.team().label(),
            chance = chance,
            count = best.playouts
        ));
    }
    if let Some(choice) = suggestion.choice() {
        lines.push(say!(words, "hint-command", command = command(choice, encounter, words)));
    }
    let runner_up = |option: &Considered| {
        let chance = format!("{:>4}", option.chance_text()?);
        let line =
            say!(words, "hint-runner-up", chance = chance, advice = advice(option), count = option.playouts);
        Some(format!("  {line}"))
    };
    let mut nearest: Vec<_> = others.iter().take(MOST_RUNNERS_UP).collect();
    nearest.sort_by_key(|option| Reverse(option.win_chance));
    let runners_up: Vec<_> = nearest.into_iter().filter_map(runner_up).collect();
    let untold = others.len() - runners_up.len();
    if !runners_up.is_empty() {
        lines.push(say!(words, "hint-others"));
        lines.extend(runners_up);
        lines.extend((untold > 0).then(|| format!("  {}", say!(words, "hint-more", count = untold))));
    }
    let heading = inert(say!(words, "hint", name = actor.label(), advice = advice(best))).bold();
    Ok([heading.into()].into_iter().chain(reports::plain(lines)).collect())
}

/// What to type to do it.
fn command(choice: &Choice, encounter: &Encounter, words: Words) -> String {
    if let Some(option) = choice.answer {
        return question::command(option as usize, words);
    }
    let battle = &encounter.battle;
    let target = choice.point.map(Target::from).or(choice.target.map(Target::from));
    match (choice.ability.as_deref().zip(target), choice.point.and_then(|to| battle.map()?.cell_name(to))) {
        (Some((ability, target)), _) => Action::new(choice.unit, ability, target).line(battle, words),
        (None, Some(cell)) => format!("{} {cell}", words.verb(Verb::Move)),
        (None, None) => words.verb(Verb::Next),
    }
}
