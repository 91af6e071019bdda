//! Times that do not fit the rounds, ticks or boundaries of the game.

use super::game::{Game, TRIGGER};
use super::{Code, Findings};
use crate::content::compile::{Kind, Written};
use crate::content::model::Mode;
use crate::content::read::Node;
use crate::content::schema::Part;
use crate::content::schema::keywords::{BOUNDARY, COUNTED_BOUNDARY};
use crate::messages::message;
use crate::number::{Number, SCALE};

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    for status in game.all(Kind::Status) {
        duration(game, status, (&status.node, "default_duration"), status, findings);
        boundary(game, (&status.node, "duration_tick_boundary"), status, findings);
    }
    for &(effect, owner) in game.parts(Part::Object("apply_status")) {
        if let Some(status) = effect.text_of("status_id").and_then(|name| game.get(Kind::Status, name)) {
            duration(game, status, (effect, "duration"), owner, findings);
        }
    }
    for &(trigger, owner) in game.parts(TRIGGER) {
        boundary(game, (trigger, "boundary"), owner, findings);
    }
    match game.mode {
        Some(Mode::Turns) => cooldowns(game, findings),
        Some(Mode::Realtime) => intervals(game, findings),
        None => {}
    }
}

fn duration(
    game: &Game<'_>,
    status: &Written,
    (node, key): (&Node, &str),
    owner: &Written,
    findings: &mut Findings<'_>,
) -> Option<()> {
    let boundary = status.node.items_of("triggers").iter().find_map(|trigger| trigger.text_of("boundary"))?;
    let counts = COUNTED_BOUNDARY.of(&status.node, "duration_tick_boundary").flatten();
    let field = node.get(key).filter(|_| counts.is_none())?;
    let round = game.rules.round_seconds;
    // A time in rounds has no value where a round is worth nothing.
    let seconds = game.survey.constant(field, None).filter(|seconds| *seconds > Number::ZERO)?;
    let is_meant = match game.mode {
        Some(Mode::Realtime) => seconds >= round,
        _ => seconds.0 % round.0 == 0 && (seconds > round || round == Number::ONE),
    };
    if !is_meant {
        let message = message!("seconds_with_boundary", seconds, status = status.name, boundary, round);
        let help = message!("help_count_boundary", duration = in_rounds(seconds), boundary);
        findings.add(Code::SecondsWithBoundary, &owner.node, field.span, message, help);
    }
    Some(())
}

/// The same figure, as whole rounds.
fn in_rounds(figure: Number) -> String {
    match figure.whole() {
        ..=1 => "1 round".into(),
        rounds => format!("{rounds} rounds"),
    }
}

fn boundary(game: &Game<'_>, (node, key): (&Node, &str), owner: &Written, findings: &mut Findings<'_>) {
    let (Some(field), Some(boundary)) = (node.get(key), BOUNDARY.of(node, key)) else { return };
    if !game.rules.boundaries[boundary as usize] {
        let name = BOUNDARY.word(boundary);
        let message = message!("skipped_boundary", name, field = key);
        let help = message!("help_add_boundary", name);
        findings.add(Code::SkippedBoundary, &owner.node, field.span, message, help);
    }
}

fn cooldowns(game: &Game<'_>, findings: &mut Findings<'_>) {
    let round = game.rules.round_seconds;
    for ability in game.all(Kind::Ability).filter(|it| game.abilities_in_battle.contains(&*it.name)) {
        let cooldown = game.seconds(&ability.node, "cooldown").filter(|it| Number::ZERO < *it && *it < round);
        if let Some((seconds, field)) = cooldown.zip(ability.node.get("cooldown")) {
            let message = message!("short_cooldown", seconds, round);
            let help = message!("help_cooldown_in_rounds", cooldown = in_rounds(seconds));
            findings.add(Code::ShortCooldown, &ability.node, field.span, message, help);
        }
    }
}

fn intervals(game: &Game<'_>, findings: &mut Findings<'_>) {
    let rate = game.rules.tick_rate;
    let tick = Number(SCALE / i64::from(rate));
    for part in [TRIGGER, Part::Object("zone"), Part::Object("a channel")] {
        for &(node, owner) in game.parts(part) {
            let interval = game.seconds(node, "interval").filter(|interval| *interval < tick);
            if let Some((seconds, field)) = interval.zip(node.get("interval")) {
                let message = message!("short_interval", seconds, tick);
                let help = message!("help_longer_interval", tick, rate);
                findings.add(Code::ShortInterval, &owner.node, field.span, message, help);
            }
        }
    }
}
