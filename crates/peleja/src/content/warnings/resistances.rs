//! Resistances and weaknesses that the clamp on damage reduction takes away.

use std::collections::HashSet;

use super::game::{Game, INFLUENCE, percent};
use super::{Code, Findings, names};
use crate::content::compile::Kind;
use crate::content::model::Operation;
use crate::content::read::Node;
use crate::messages::{Message, message};
use crate::number::Number;

const REDUCTION: &str = "damage_reduction";

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    game.fighters.iter().for_each(|unit| of_unit(game, unit, findings));
    of_influences(game, findings);
}

fn is_defence(game: &Game<'_>, stat: &str) -> bool {
    let damage_type = stat.strip_suffix("_resistance");
    stat == REDUCTION || damage_type.is_some_and(|name| game.get(Kind::DamageType, name).is_some())
}

fn of_unit(game: &Game<'_>, unit: &Node, findings: &mut Findings<'_>) {
    let own_reduction = unit.get("stats").and_then(|stats| stats.get(REDUCTION));
    let reduction = own_reduction.or(game.get(Kind::Stat, REDUCTION).map(|stat| &stat.node));
    for stat in unit.entries_of("stats").filter(|stat| is_defence(game, &stat.key)) {
        let Some(value) = game.survey.constant(&stat.node, None) else { continue };
        let beside =
            reduction.filter(|_| &*stat.key != REDUCTION).and_then(|it| game.survey.constant(it, None));
        let total = value.saturating_add(beside.unwrap_or_default());

        if let Some((message, help)) = clamped(game, value, total)
            && !starts_with_influence(game, unit, &stat.key)
        {
            findings.add(Code::ClampedResistance, unit, stat.node.span, message, help);
        }
    }
}

/// Whether the unit's items or statuses change the sum, so that its base stats do not tell it.
fn starts_with_influence(game: &Game<'_>, unit: &Node, stat: &str) -> bool {
    let held = |key, kind| names(unit, key).filter_map(move |name| game.get(kind, name));
    let held = held("items", Kind::Item).chain(held("statuses", Kind::Status));
    let mut channels =
        held.flat_map(|it| it.node.items_of("influences")).filter_map(|it| it.text_of("channel"));
    channels.any(|channel| channel == stat || channel == REDUCTION)
}

/// An influence can offset another, as when armour is shredded, so it is judged only if nothing pulls against it.
fn of_influences(game: &Game<'_>, findings: &mut Findings<'_>) {
    let influences = game.parts(INFLUENCE).iter().filter_map(|&(influence, owner)| {
        let stat = influence.text_of("channel").filter(|stat| is_defence(game, stat))?;
        Some((stat, influence.get("value")?, Some((influence, owner))))
    });
    let bases = game.fighters.iter().flat_map(|unit| unit.entries_of("stats")).map(|it| (&*it.key, &it.node));
    let bases = bases.chain(game.all(Kind::Stat).map(|stat| (&*stat.name, &stat.node)));
    let bases = bases.filter(|(stat, _)| is_defence(game, stat)).map(|(stat, node)| (stat, node, None));
    let mut raised = HashSet::new();
    let mut lowered = HashSet::new();
    for (stat, node, _) in bases.chain(influences.clone()) {
        let value = game.survey.constant(node, None);
        raised.extend(value.is_none_or(|value| value > Number::ZERO).then_some(stat));
        lowered.extend(value.is_none_or(|value| value < Number::ZERO).then_some(stat));
    }
    for (stat, node, owned) in influences {
        let (Some(value), Some((influence, owner))) = (game.survey.constant(node, None), owned) else {
            continue;
        };
        let is_weakness = value < Number::ZERO;
        let against = if is_weakness { &raised } else { &lowered };
        let is_opposed = match stat {
            REDUCTION => !against.is_empty(),
            _ => against.contains(stat) || against.contains(REDUCTION),
        };
        // With no battle, the armour that it shreds may be defined elsewhere.
        let may_be_opposed = is_opposed || (is_weakness && game.mode.is_none());
        let is_a_share = matches!(game.operation(influence), Some(Operation::Add | Operation::Override));
        if let Some((message, help)) = clamped(game, value, value).filter(|_| is_a_share && !may_be_opposed) {
            findings.add(Code::ClampedResistance, &owner.node, node.span, message, help);
        }
    }
}

/// The message and the help, if `value` takes `total` past the clamp.
fn clamped(game: &Game<'_>, value: Number, total: Number) -> Option<(Message, Message)> {
    let least = game.rules.min_damage_reduction;
    let most = game.rules.max_damage_reduction;
    let (rule, limit) = match total {
        _ if value < Number::ZERO && total < least => ("min_damage_reduction", least),
        _ if value > Number::ZERO && total > most && most < Number::ONE => ("max_damage_reduction", most),
        _ => return None,
    };
    let message = message!(
        "clamped_resistance",
        is_alone = total == value,
        percent = percent(total),
        rule,
        limit = percent(limit)
    );
    let help = match total > Number::ONE && total.is_whole() && total <= Number::from(100_u32) {
        true => message!("help_percent_sign", total),
        false => message!("help_move_the_clamp", rule, percent = percent(total.min(Number::ONE))),
    };
    Some((message, help))
}
