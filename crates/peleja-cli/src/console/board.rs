//! The units in their order, with health and statuses.

use peleja::{Number, Status, Unit};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::encounter::Encounter;
use super::levels;
use super::log::{colored, inert};
use super::map::tags;
use super::words::{Words, say};
use crate::telling::colors;

const TEAM_COLORS: [Color; 4] = [Color::Cyan, Color::Magenta, Color::Yellow, Color::Green];
const BAR_CELLS: i128 = 8;
/// A longer cell pushes the rest of its own line along, and no other.
const WIDEST_COLUMN: usize = 24;

/// A line for each unit of [`Encounter::lineup`]; or, between a campaign's battles, for each member of the party.
pub fn lines(encounter: &Encounter, words: Words) -> Vec<Line<'static>> {
    if let Some(party) = super::campaign::party(encounter, words) {
        return super::reports::plain(party);
    }
    let acting =
        encounter.battle.acting().filter(|_| encounter.battle.outcome().is_none()).map(|unit| unit.id());
    let units = encounter.lineup();
    let map = encounter.battle.map();
    let tags = map.map(|_| tags::of_units(&encounter.battle)).unwrap_or_default();
    let place = |unit: Unit| {
        let tag = tags.get(&unit.id()).filter(|_| unit.is_alive())?;
        Some(format!("{tag} {}", map?.cell_name(unit.position())?))
    };
    let rows: Vec<_> = units.iter().map(|&unit| cells(unit, place(unit), words)).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0).min(WIDEST_COLUMN);
    let widths = [0, 1, 2, 3, 4].map(width);
    let line = |(unit, row): (&Unit, &[Span<'static>; 5])| {
        let acts = acting == Some(unit.id());
        let mut line = Line::from(if acts { "▶ " } else { "  " });
        for (cell, width) in row.iter().zip(widths).filter(|cell| cell.1 > 0) {
            line.extend([cell.clone(), " ".repeat(width.saturating_sub(cell.width()) + 1).into()]);
        }
        for (place, note) in notes(*unit, words).into_iter().enumerate() {
            line.extend([if place == 0 { " " } else { " · " }.into(), note]);
        }
        match (acts, unit.is_alive()) {
            (_, false) => line.dim(),
            (true, _) => line.bold(),
            _ => line,
        }
    };
    units.iter().zip(&rows).map(line).collect()
}

pub fn team_color(unit: Unit) -> Color {
    TEAM_COLORS[unit.team().index() % TEAM_COLORS.len()]
}

fn cells(unit: Unit, place: Option<String>, words: Words) -> [Span<'static>; 5] {
    let maximum = unit.resources().next().map_or(Number::ZERO, |health| health.maximum);
    let health = i128::from(unit.health().millionths());
    let most = i128::from(maximum.millionths()).max(1);
    // Rounded up, so that the last point still shows.
    let full = ((health * BAR_CELLS + most - 1) / most).clamp(0, BAR_CELLS) as usize;
    let color = match health * 4 / most {
        0 => Color::Red,
        1 => Color::Yellow,
        _ => Color::Green,
    };
    let shield = Some(unit.shield()).filter(|&points| points > Number::ZERO);
    let shield = shield.map(|points| format!(" +{}", words.number(points))).unwrap_or_default();
    // A commander is no target, so its health tells nothing.
    let unless_commander = |text: String| if unit.is_commander() { String::new() } else { text };
    [
        place.unwrap_or_default().fg(team_color(unit)),
        inert(unit.label()).fg(team_color(unit)),
        levels::mark(unit.control(), words).dim(),
        unless_commander("█".repeat(full) + &"░".repeat(BAR_CELLS as usize - full)).fg(color),
        unless_commander(format!("{}/{}{shield}", words.number(unit.health()), words.number(maximum))).into(),
    ]
}

/// Statuses that run out come first, since a narrow screen cuts the end of the line.
fn notes(unit: Unit, words: Words) -> Vec<Span<'static>> {
    if !unit.is_alive() {
        return vec![say!(words, if unit.has_arrived() { "mark-dead" } else { "mark-away" }).into()];
    }
    let (passing, lasting): (Vec<_>, Vec<_>) = unit
        .statuses()
        .filter(|held| !held.definition().is_hidden())
        .partition(|held| held.duration().is_some());
    let resources = unit.resources().skip(1).filter(|resource| !resource.hidden).map(|resource| {
        let [value, maximum] = [resource.value, resource.maximum].map(|part| words.number(part));
        inert(format_args!("{} {value}/{maximum}", resource.name.replace('_', " ")))
    });
    let badges = |held: Vec<Status<'_>>| held.into_iter().map(|held| badge(held, words)).collect::<Vec<_>>();
    let intent = unit.intent().map(|intent| {
        let target = intent.target.filter(|target| target.id() != unit.id());
        let target = target.map(|target| format!(" → {}", target.label())).unwrap_or_default();
        inert(say!(words, "mark-intent", action = intent.ability.name(words.0) + &target)).italic()
    });
    intent.into_iter().chain(badges(passing)).chain(resources).chain(badges(lasting)).collect()
}

/// Such as `Poison ×3 (2r)`.
pub fn badge(status: Status, words: Words) -> Span<'static> {
    let mut text = status.definition().name(words.0);
    if status.stacks() > 1 {
        text += &format!(" ×{}", status.stacks());
    }
    if let Some(left) = status.duration() {
        let message = if status.counts_rounds() { "mark-rounds" } else { "mark-seconds" };
        text += &format!(" ({})", say!(words, message, left = words.number(left)));
    }
    if !status.is_active() {
        return inert(say!(words, "mark-suppressed", status = text)).style(Style::new().dim());
    }
    inert(text).style(colored(status.definition().color().and_then(colors::color)))
}
