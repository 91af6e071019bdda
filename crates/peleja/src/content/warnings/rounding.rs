//! Small amounts that come again and again, and are rounded each time.

use super::game::{Game, TRIGGER};
use super::{Code, Findings};
use crate::content::compile::{Kind, Written};
use crate::content::model::Rounding;
use crate::content::read::Node;
use crate::content::schema::{Part, Shape, walk};
use crate::messages::message;
use crate::number::Number;

/// Rounding is worth a warning once it changes an amount by one part in this many.
const PARTS: i64 = 4;

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    let triggers = game.parts(TRIGGER).iter().filter(|(it, _)| it.has("interval") || it.has("boundary"));
    let channels = game.all(Kind::Ability).filter(|it| it.node.has("channel")).map(|it| (&it.node, it));
    for (repeated, owner) in triggers.chain(game.parts(Part::Object("zone"))).copied().chain(channels) {
        for effect in repeated.items_of("effects") {
            walk(effect, &Shape::Effect, &mut |part, node| {
                if matches!(part, Part::Object("damage" | "heal")) && !node.has("bonus") {
                    judge(game, node, owner, findings);
                }
            });
        }
    }
}

fn judge(game: &Game<'_>, effect: &Node, owner: &Written, findings: &mut Findings<'_>) -> Option<()> {
    let written = effect.get("amount")?;
    let param = || owner.node.get("params")?.get(written.text()?.trim().strip_prefix("params.")?);
    let field = param().unwrap_or(written);
    let amount = game.survey.constant(field, None).filter(|amount| *amount > Number::ZERO)?;
    let rounded = match game.rules.rounding {
        Rounding::Ceil => amount.ceil(),
        Rounding::Floor => amount.floor(),
        Rounding::Round => amount.round(),
        Rounding::None => None,
    }?;
    if (rounded.0 - amount.0).abs() * PARTS >= amount.0 {
        let message = message!("rounded_periodic", amount, rounded);
        let help = message!("help_whole_amount");
        findings.add(Code::RoundedPeriodic, &owner.node, field.span, message, help);
    }
    Some(())
}
