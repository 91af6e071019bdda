//! The commands that only read.

use peleja::{Battle, Definition, Number, Unit, UnitId};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::action::Action;
use super::encounter::Encounter;
use super::grammar::{Slot, Value, Values, Verb};
use super::log::{Log, inert};
use super::map::drawing::Overlay;
use super::map::pages as map;
use super::words::{Words, say};
use super::{board, campaign, cards, forecast, hint, question};

pub type Page = Vec<Line<'static>>;

/// `None` if the verb is not one that reads.
pub fn page(
    verb: Verb,
    values: &Values,
    encounter: &Encounter,
    log: &Log,
    words: Words,
) -> Result<Option<Page>, String> {
    let battle = &encounter.battle;
    let is_choosing = campaign::stage(encounter) == Some(campaign::Stage::Choosing);
    let page = match (verb, values.get(Slot::Definition)) {
        (Verb::Show, _) => match values.unit(Slot::Unit).and_then(|unit| battle.unit(unit).ok()) {
            Some(unit) => sheet(unit, battle, words),
            None => overview(encounter, words),
        },
        (Verb::Actions, _) if is_choosing => actions(encounter, words),
        (Verb::Hint, _) if is_choosing => plain(campaign::hint(values, encounter, words)),
        (Verb::Actions, _) if encounter.waiting().is_none() && battle.question().is_none() => {
            return Err(nobody_acts(battle, words));
        }
        (Verb::Actions, _) => actions(encounter, words),
        (Verb::Preview, _) => {
            let (lines, area) =
                forecast::with_area(&Action::from_values(values, encounter, words)?, battle, words)?;
            [plain(lines), area.map(|area| map::picture(battle, &area, words)).unwrap_or_default()].concat()
        }
        (Verb::Route, _) => {
            let to = values.point(Slot::Cell).unwrap_or_default();
            let (lines, way) = map::route(encounter.actor(words)?, to, battle, words)?;
            [plain(lines), map::picture(battle, &way, words)].concat()
        }
        (Verb::Map, _) => map::with_legend(battle, values.point(Slot::Cell), words),
        (Verb::Hint, _) => hint::page(values, encounter, words)?,
        (Verb::Why, _) => log.breakdowns().to_vec(),
        (Verb::Log, _) => {
            let lines = log.lines();
            let count = values.whole(Slot::Count).unwrap_or(u32::MAX);
            lines[lines.len().saturating_sub(count as usize)..].to_vec()
        }
        (Verb::Describe, Some(Value::Definition(section, id))) => {
            let definition = battle.content().definition(*section, id);
            let lines = |definition: Definition| {
                let tooltip = tooltip(definition, words);
                let formulas = battle.content().formulas_named_in(tooltip.iter().map(String::as_str));
                let formulas = formulas.into_iter().map(|(signature, text)| format!("{signature} = {text}"));
                [definition.name(words.0)].into_iter().chain(tooltip).chain(formulas)
            };
            plain(definition.into_iter().flat_map(lines))
        }
        (Verb::Help, _) => help(battle, words),
        _ => return Ok(None),
    };
    Ok(Some(if page.is_empty() { plain([say!(words, "nothing-to-tell")]) } else { page }))
}

pub fn plain(lines: impl IntoIterator<Item = String>) -> Page {
    lines.into_iter().map(|line| inert(line).into()).collect()
}

/// The author's words, and then those that follow from the rules.
pub fn tooltip(definition: Definition, words: Words) -> Vec<String> {
    let described = definition.describe(words.0);
    definition
        .description()
        .into_iter()
        .chain([&*described])
        .flat_map(str::lines)
        .map(str::to_owned)
        .collect()
}

/// Why no ability can be used now.
pub fn nobody_acts(battle: &Battle, words: Words) -> String {
    let message = match (battle.outcome(), battle.steps()) {
        (Some(_), _) => "is-over",
        _ if battle.question().is_some() => "choose-first",
        (_, 0) => "not-begun",
        _ => "nobody-acts",
    };
    say!(words, message)
}

/// Where the battle stands, in one line, and which of a campaign's it is.
pub fn standing(encounter: &Encounter, words: Words) -> String {
    let standing = standing_of_battle(encounter, words);
    match &encounter.journey {
        Some(journey) => format!("{} · {standing}", journey.heading(words)),
        None => standing,
    }
}

fn standing_of_battle(encounter: &Encounter, words: Words) -> String {
    let battle = &encounter.battle;
    let round = encounter.battle.round();
    match (battle.outcome(), encounter.waiting().zip(battle.actions_left())) {
        (Some(peleja::Outcome::Draw), _) => say!(words, "standing-draw", round = round),
        (Some(_), _) => match battle.winner() {
            Some(team) => {
                let winners: Vec<_> =
                    [team].into_iter().chain(team.allies()).map(|team| team.label()).collect();
                say!(words, "standing-won", round = round, team = winners.join(" + "))
            }
            None => say!(words, "standing-timeout", round = round),
        },
        (_, Some((unit, peleja::ActionsLeft { main, utility, .. }))) => {
            let name = unit.label();
            let turn = match cards::sizes(unit, words) {
                Some(piles) => say!(words, "standing-cards", round = round, name = name, piles = piles),
                None => {
                    say!(words, "standing-turn", round = round, name = name, main = main, utility = utility)
                }
            };
            match map::movement_left(unit, battle, words) {
                Some(left) => say!(words, "standing-movement", turn = turn, left = left),
                None => turn,
            }
        }
        _ if battle.steps() == 0 => say!(words, "standing-setup"),
        _ => match super::question::asked(encounter) {
            Some(unit) => say!(words, "standing-question", round = round, name = unit.label()),
            None => say!(words, "standing-paused", round = round),
        },
    }
}

/// What to do next, when it is not to choose an action.
pub fn advice(encounter: &Encounter, words: Words) -> Option<String> {
    match &encounter.step_error {
        Some(cause) => Some(say!(words, "trouble", cause = cause)),
        None if campaign::stage(encounter).is_some() => campaign::advice(encounter, words),
        None if encounter.battle.question().is_some() => None,
        None if encounter.battle.steps() == 0 && encounter.battle.outcome().is_none() => {
            Some(say!(words, "advice-setup"))
        }
        None => encounter.waiting().is_none().then(|| nobody_acts(&encounter.battle, words)),
    }
}

pub fn overview(encounter: &Encounter, words: Words) -> Page {
    let mut page = vec![inert(standing(encounter, words)).bold().into()];
    if campaign::party(encounter, words).is_none() {
        page.extend(map::picture(&encounter.battle, &Overlay::of_turn(&encounter.battle), words));
    }
    page.extend(board::lines(encounter, words));
    page.extend(plain(advice(encounter, words)));
    page
}

pub fn first_legal_target(action: &peleja::Action) -> Option<UnitId> {
    action.targets.iter().find(|target| target.1.is_none()).map(|target| target.0)
}

/// Why it cannot be used, with the rounds that a cooldown has left.
pub fn refusal_text(action: &peleja::Action, actor: Unit, battle: &Battle, words: Words) -> Option<String> {
    let refusal = action.refusal.as_ref()?;
    // It is the actor's turn, so the ability is `triggered`.
    if refusal.reason == peleja::Reason::NotYourTurn {
        return Some(say!(words, "only-as-a-reaction"));
    }
    let ability = actor.abilities().find(|ability| ability.definition().id() == action.ability.id());
    let rounds = ability.and_then(|ability| ability.cooldown().checked_div(battle.content().round_seconds()));
    Some(match rounds.filter(|_| refusal.reason == peleja::Reason::OnCooldown) {
        Some(rounds) => {
            format!("{} ({})", refusal.text(words.0), say!(words, "mark-rounds", left = words.number(rounds)))
        }
        None => refusal.text(words.0),
    })
}

/// The waiting unit's abilities, each with a preview on its first legal target or the reason that it has none.
pub fn actions(encounter: &Encounter, words: Words) -> Page {
    let battle = &encounter.battle;
    let Some(actor) = encounter.waiting() else {
        return plain(
            campaign::decision_lines(encounter, words).unwrap_or_else(|| question::lines(battle, words)),
        );
    };
    let line = |action: &peleja::Action| {
        let name = cards::action_label(action, actor, words);
        let Some(target) = first_legal_target(action) else {
            return match refusal_text(action, actor, battle, words) {
                Some(reason) => format!("  ✗ {name}: {reason}"),
                None => format!("  ✓ {name}: {}", action.ability.describe(words.0)),
            };
        };
        match forecast::lines(&Action::new(actor.id(), action.ability.id(), target), battle, words) {
            Ok(lines) if lines.is_empty() => format!("  ✓ {name}: {}", action.ability.describe(words.0)),
            Ok(lines) if lines.len() > 1 => {
                format!("  ✓ {name} → {}; {}", lines[0], say!(words, "and-more", count = lines.len() - 1))
            }
            Ok(lines) => format!("  ✓ {name} → {}", lines[0]),
            Err(message) => format!("  ✓ {name}: {message}"),
        }
    };
    match battle.actions(actor.id()) {
        Ok(actions) => plain(actions.iter().map(line)),
        Err(error) => plain([words.error(&error)]),
    }
}

/// All that there is to know of one unit.
pub fn sheet(unit: Unit, battle: &Battle, words: Words) -> Page {
    let name = |name| battle.content().stat_name(name, words.0);
    let resources = unit.resources().filter(|resource| !resource.hidden).map(|resource| {
        format!("{} {}/{}", name(resource.name), words.number(resource.value), words.number(resource.maximum))
    });
    let is_limit =
        |stat: &str| stat.strip_prefix("max_").is_some_and(|resource| unit.resource(resource).is_some());
    let stats = unit.stats().filter(|stat| !is_limit(stat.0)).filter_map(|(stat, value)| {
        value
            .filter(|&value| value != Number::ZERO)
            .map(|value| format!("{} {}", name(stat), words.number(value)))
    });
    let hand = unit.hand();
    let is_own =
        |ability: &peleja::Ability| hand.iter().all(|card| card.ability.id() != ability.definition().id());
    let abilities = unit.abilities().filter(is_own).map(|ability| {
        let charges = ability.charges().map(|charges| format!(" ×{charges}"));
        ability.definition().name(words.0) + &charges.unwrap_or_default()
    });
    let sections: [(_, Vec<_>); 6] = [
        ("sheet-form", unit.is_transformed().then(|| unit.definition().name(words.0)).into_iter().collect()),
        ("sheet-resources", resources.collect()),
        (
            "sheet-statuses",
            unit.statuses()
                .filter(|held| !held.definition().is_hidden())
                .map(|held| board::badge(held, words).content.into_owned())
                .collect(),
        ),
        ("sheet-abilities", abilities.collect()),
        (
            "sheet-items",
            unit.items().filter(|item| !item.is_hidden()).map(|item| item.name(words.0)).collect(),
        ),
        ("sheet-stats", stats.collect()),
    ];
    let filled = sections.iter().filter(|section| !section.1.is_empty());
    let mut page = vec![
        inert(format_args!("{} ({}, {})", unit.label(), unit.name(), unit.team().label())).bold().into(),
    ];
    page.extend(plain(
        filled.map(|(message, parts)| format!("  {}", say!(words, message, list = parts.join(", ")))),
    ));
    page.extend(plain(cards::piles(unit, words).into_iter().map(|pile| format!("  {pile}"))));
    page
}

fn help(battle: &Battle, words: Words) -> Page {
    let mut page = Vec::new();
    for verb in Verb::all_for(battle) {
        let key = verb.key();
        let others = words.spellings("verb", key).split_off(1);
        let others = if others.is_empty() { String::new() } else { format!("  ({})", others.join(", ")) };
        page.push(Line::from(vec![words.usage(verb).bold(), others.dim()]));
        page.push(format!("    {}", say!(words, &format!("help-{key}"))).into());
    }
    page.push(Line::default());
    page.extend(plain(say!(words, "help-more").lines().map(str::to_owned)));
    page
}
