//! Stuns that one unit can renew before they end, at no cost and with no luck.

use super::game::{Game, TRIGGER};
use super::{Code, Findings, allows, names};
use crate::content::compile::{Kind, Written};
use crate::content::model::{Boundary, Mode};
use crate::content::read::Node;
use crate::content::schema::keywords::COUNTED_BOUNDARY;
use crate::messages::{Message, message};
use crate::number::{Number, Time};

/// A status that an ability is sure to give an enemy.
struct Given<'a> {
    effect: &'a Node,
    status: &'a Written,
}

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    // A game that intercepts statuses has its own way with repeated stuns.
    let interceptions = game.parts(TRIGGER).iter().filter(|(it, _)| it.text_of("before") == Some("status"));
    let interceptions: Vec<_> = interceptions.map(|(trigger, _)| *trigger).collect();
    let modes = game.mode.map_or(vec![Mode::Turns, Mode::Realtime], |mode| vec![mode]);
    for ability in game.all(Kind::Ability) {
        let is_used = game.mode.is_none() || game.abilities_in_battle.contains(&*ability.name);
        if !is_used || !is_unlimited(game, &ability.node) {
            continue;
        }
        let found = modes.iter().map(|mode| endless(game, ability, *mode)).collect::<Option<Vec<_>>>();
        let Some((stun, help)) = found.and_then(|found| found.into_iter().next()) else { continue };
        let sees_it = |trigger: &&Node| {
            let has = |tag| {
                names(&stun.status.node, "tags").chain(names(&ability.node, "tags")).any(|it| it == tag)
            };
            names(trigger, "required_tags").all(has)
        };
        if interceptions.iter().any(sees_it) || allows(&stun.status.node, Code::EndlessStun) {
            continue;
        }
        let message = message!("endless_stun", ability = ability.name, status = stun.status.name);

        let span = ability.node.get("cooldown").map_or(ability.at, |cooldown| cooldown.span);
        findings.add(Code::EndlessStun, &ability.node, span, message, help);
    }
}

fn is_unlimited(game: &Game<'_>, ability: &Node) -> bool {
    let mut prices = ability.entries_of("cost").map(|price| game.survey.constant(&price.node, None));
    !ability.has("charges") && !ability.has("condition") && prices.all(|price| price == Some(Number::ZERO))
}

/// A stun that the ability keeps up, and the help that says what would break it.
fn endless<'a>(game: &Game<'a>, ability: &'a Written, mode: Mode) -> Option<(Given<'a>, Message)> {
    let mut given = Vec::new();
    let node = &ability.node;
    let is_aimed_at_enemy = matches!(node.text_of("target"), None | Some("enemy" | "point"));
    Search { game, mode, given: &mut given }.effects(node.items_of("effects"), is_aimed_at_enemy, true);
    if given.iter().any(|it| it.status.node.has("immunities")) {
        return None;
    }
    let time = |key| if node.has(key) { game.seconds(node, key) } else { Some(Number::ZERO) };
    let round = game.rules.round_seconds;
    given.into_iter().filter(|it| stuns(&it.status.node)).find_map(|stun| {
        let counts = COUNTED_BOUNDARY.of(&stun.status.node, "duration_tick_boundary").flatten();
        let written = stun.effect.get("duration").or(stun.status.node.get("default_duration"));
        let worth = Some(if counts.is_some() { Number::ONE } else { round });
        let duration = written.map_or(Some(Number::MINUS_ONE), |it| game.survey.constant(it, worth))?;
        if duration == Number::MINUS_ONE {
            return Some((stun, message!("help_stun_permanent")));
        }
        let (is_kept_up, help) = if mode == Mode::Turns {
            let lost = turns_lost(duration, counts, round);
            (
                lost >= (time("cooldown")?.0 / round.0).max(1),
                message!("help_stun_rounds", rounds = lost.saturating_add(1)),
            )
        } else {
            let seconds = if counts.is_some() { duration.checked_mul(round)? } else { duration };
            let spare = seconds.saturating_sub(time("windup")?);
            (
                seconds > Number::ZERO && spare >= time("cooldown")?,
                message!("help_stun_seconds", seconds = spare),
            )
        };
        is_kept_up.then_some((stun, help))
    })
}

fn turns_lost(duration: Number, counts: Option<Boundary>, round: Time) -> i64 {
    match counts {
        None => duration.0 / round.0 + i64::from(duration.0 % round.0 > 0),
        Some(Boundary::StartActivation) => duration.whole() - 1,
        Some(_) => duration.whole(),
    }
}

/// It forbids every action, and has no trigger that could end it early or protect its holder afterwards.
fn stuns(status: &Node) -> bool {
    let is_total = |constraint: &Node| {
        !constraint.has("condition")
            && constraint.items_of("excluded_action_tags").is_empty()
            && names(constraint, "required_action_tags").all(|tag| tag == "action")
    };
    status.items_of("action_constraints").iter().any(is_total)
        && !status.items_of("triggers").iter().any(|trigger| trigger.has("on") || trigger.has("before"))
}

struct Search<'a, 'b> {
    game: &'b Game<'a>,
    mode: Mode,
    given: &'b mut Vec<Given<'a>>,
}

impl<'a> Search<'a, '_> {
    fn effects(&mut self, effects: &'a [Node], on_enemy: bool, is_direct: bool) {
        for effect in effects {
            let holds = match effect.get("condition") {
                None => true,
                Some(condition) => condition.text() == Some("realtime") && self.mode == Mode::Realtime,
            };
            let chance = self.game.number(effect, "chance");
            if holds && (!effect.has("chance") || chance.is_some_and(|chance| chance >= Number::ONE)) {
                self.effect(effect, on_enemy, is_direct);
            }
        }
    }

    fn effect(&mut self, effect: &'a Node, on_enemy: bool, is_direct: bool) {
        let on_enemy = match effect.get("target").map(Node::text) {
            None | Some(Some("target")) => on_enemy,
            Some(target) => target == Some("all_enemies"),
        };
        let named = |key, kind| self.game.get(kind, effect.text_of(key)?);
        match effect.text_of("type") {
            _ if effect.has("where") => {}
            Some("apply_status") if on_enemy => {
                self.given.extend(named("status_id", Kind::Status).map(|status| Given { effect, status }));
            }
            Some("damage") if is_direct => {
                let damage_type =
                    self.game.get(Kind::DamageType, effect.text_of("damage_type").unwrap_or("physical"));
                let lister = damage_type.filter(|_| !effect.has("on_hit")).map_or(effect, |it| &it.node);
                self.effects(lister.items_of("on_hit"), on_enemy, false);
            }
            Some("area") => {
                self.effects(
                    effect.items_of("effects"),
                    effect.text_of("affects") != Some("allies"),
                    is_direct,
                );
            }
            Some("chain" | "projectile" | "group" | "delay") => {
                self.effects(effect.items_of("effects"), on_enemy, is_direct);
            }
            _ => {}
        }
    }
}
