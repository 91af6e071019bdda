//! Influences in the wrong bucket or on the wrong channel.

use std::collections::{BTreeSet, HashSet};

use super::game::{Game, INFLUENCE, percent};
use super::{Code, Findings, names};
use crate::content::compile::Kind;
use crate::content::model::Operation;
use crate::content::read::Node;
use crate::content::schema::{Part, is_spelling_of};
use crate::messages::{Message, message};
use crate::number::Number;

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    let speeds = speeds_not_based_on_one(game);
    for &(influence, owner) in game.parts(INFLUENCE) {
        let (Some(channel), Some(value)) = (influence.text_of("channel"), influence.get("value")) else {
            continue;
        };
        let text = game.spelt_out(value, &owner.node);
        let Some(share) = lone_percentage(text) else { continue };
        match game.operation(influence) {
            Some(Operation::Multiply) if share <= Number::ONE && share != Number::ZERO => {
                let (message, help) = multiplier_words(text, share);
                findings.add(Code::PercentMultiplier, &owner.node, value.span, message, help);
            }
            Some(Operation::Add) if speeds.contains(&channel) && share != Number::ZERO => {
                let message = message!("flat_percent_speed", percent = percent(share), share, channel);
                let bucket = game.rules.buckets.iter().find(|it| it.operation == Operation::AddPercent);
                let help = match bucket {
                    Some(bucket) => message!("help_speed_bucket", bucket = bucket.id, share),
                    None => message!("help_speed_factor", factor = Number::ONE.saturating_add(share), share),
                };
                findings.add(Code::FlatPercentSpeed, &owner.node, value.span, message, help);
            }
            _ => {}
        }
    }
    effect_amounts(game, findings);
}

/// The percentage of `"20%"` or `"stacks * 20%"`. Whoever writes a sum or a function has thought about it.
fn lone_percentage(text: &str) -> Option<Number> {
    let (is_negative, product) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
    let mut factors = product.split('*').map(str::trim);
    let share: Number = factors.clone().find(|factor| factor.ends_with('%'))?.parse().ok()?;
    let is_scale = |factor: &str| factor == "stacks" || factor.ends_with('%');
    factors.all(is_scale).then(|| if is_negative { Number::ZERO.saturating_sub(share) } else { share })
}

fn multiplier_words(text: &str, share: Number) -> (Message, Message) {
    let message = message!("percent_multiplier", percent = percent(share), share);
    let factor = Number::ONE.saturating_add(share);
    let change = percent(Number(share.0.saturating_abs()));
    let help = match share {
        _ if text.contains('*') => {
            message!("help_add_to_whole", formula = format!("\"1 + {text}\""))
        }
        _ if share < Number::ZERO => message!("help_less", change, factor),
        _ => message!("help_more", change, factor, share),
    };
    (message, help)
}

/// On a base of 1, adding 20% and adding 0.2 are the same, and `attack_speed` usually has that base.
fn speeds_not_based_on_one(game: &Game<'_>) -> Vec<&'static str> {
    let own = game.fighters.iter().filter_map(|unit| unit.get("stats")?.get("attack_speed"));
    let mut bases = own.chain(game.get(Kind::Stat, "attack_speed").map(|stat| &stat.node));
    let has_other_base = bases.any(|base| game.survey.constant(base, None) != Some(Number::ONE));
    ["move_speed", "agility"].into_iter().chain(has_other_base.then_some("attack_speed")).collect()
}

fn effect_amounts(game: &Game<'_>, findings: &mut Findings<'_>) {
    let heals = game.parts(Part::Object("heal")).iter().map(|&(heal, owner)| {
        let inherited = (owner.kind == Kind::Ability).then_some(&owner.node).into_iter();
        inherited.chain([heal]).flat_map(|node| names(node, "tags")).chain(["heal"]).collect()
    });
    // A host can heal too, with no other tag.
    let heals: HashSet<BTreeSet<&str>> = heals.chain([BTreeSet::from(["heal"])]).collect();
    let on_heals: HashSet<&str> = heals.iter().flatten().copied().collect();
    let reaches_a_heal = |influence: &Node| {
        let required = names(influence, "required_tags");
        let excluded = names(influence, "excluded_tags");
        required.clone().all(|tag| tag != "heal" && on_heals.contains(tag))
            && !excluded.clone().any(|tag| tag == "heal")
            && heals.iter().any(|tags| {
                required.clone().all(|tag| tags.contains(tag))
                    && !excluded.clone().any(|tag| tags.contains(tag))
            })
    };
    for &(influence, owner) in game.parts(INFLUENCE) {
        let is_both = |name| is_spelling_of(name, "effect_amount") && game.get(Kind::Stat, name).is_none();
        let Some(channel) = influence.get("channel").filter(|it| it.text().is_some_and(is_both)) else {
            continue;
        };
        if reaches_a_heal(influence) {
            let side = if influence.text_of("scope") == Some("target") { "taken" } else { "dealt" };
            let message = message!("effect_amount_heals", side);
            let help = message!("help_effect_amount", side);
            findings.add(Code::EffectAmountHeals, &owner.node, channel.span, message, help);
        }
    }
}
