//! Events as sentences.

use super::{Language, Mention, Piece, Text, say};
use crate::battle::{Cause, Event, EventKind, Held, Mark, Outcome, Team, Unit};
use crate::content::{Defined, Definition, Section, title_of};
use crate::ids::ResourceId;
use crate::number::Number;
use crate::rules::{Loss, TurnChange};

impl<'a> Event<'a> {
    /// One sentence, or a heading for the start of a round or a turn. `None` for what only a renderer needs:
    /// wind-ups, launches, impacts, areas, and the ends of turns and zones. Also `None` for what happens to a hidden
    /// status or resource.
    ///
    /// ```
    /// use peleja::{Battle, Content, Language};
    ///
    /// let content = Content::from_json(r#"{"mode": "turns", "teams": {
    ///     "a": [{"id": "ana", "resources": {"health": 9}}], "b": [{"id": "bia", "resources": {"health": 9}}]}}"#)?;
    /// let mut battle = Battle::new(&content, 1)?;
    /// battle.step()?;
    /// let told: Vec<_> = battle.events().filter_map(|event| event.text(Language::Portuguese)).collect();
    /// assert_eq!(told, ["Rodada 1"]);
    /// # Ok::<(), peleja::Error>(())
    /// ```
    pub fn text(&self, language: Language) -> Option<String> {
        language.event(self).map(|text| text.to_string())
    }

    /// [`Self::text`], cut into pieces that say what they mention.
    pub fn pieces(&self, language: Language) -> Option<Vec<Piece<'a>>> {
        language.event(self).map(|text| text.0)
    }
}

impl Team<'_> {
    /// Its name as a title, so that `red_army` is `Red Army`.
    pub fn label(&self) -> String {
        title_of(self.name())
    }
}

impl Language {
    fn event<'a>(self, event: &Event<'a>) -> Option<Text<'a>> {
        use EventKind as Kind;
        Some(match event.kind {
            _ if is_bookkeeping(&event.kind) => return None,
            Kind::RoundStarted {} => say!(self, "round-started", round = event.round.to_string()),
            Kind::TurnStarted { actor } => say!(self, "turn-started", actor),
            Kind::TurnChanged { target, how, .. } => match how {
                TurnChange::Delay => say!(self, "turn-delayed", target),
                TurnChange::Hasten => say!(self, "turn-hastened", target),
                TurnChange::Skip => say!(self, "turn-lost", target),
                TurnChange::Grant => say!(self, "turn-gained", target),
            },
            Kind::Used { actor, ability, target, extra_attack } => {
                let (aim, target) = match target {
                    Mark::Unit(unit) => (if unit.id() == actor.id() { "self" } else { "unit" }, unit.into()),
                    Mark::Point(point) => ("point", self.place(actor.battle, point)),
                };
                let notes = aside([extra_attack.then(|| say!(self, "note-extra-attack"))]);
                say!(self, "used", actor, ability = self.mention(ability), aim, target, notes)
            }
            Kind::Intended { actor, ability, target } => {
                say!(
                    self,
                    "intended",
                    actor,
                    ability = self.mention(ability),
                    target,
                    alone = actor.id() == target.id()
                )
            }
            Kind::Refused { actor, ability, reason, status_id, text, .. } => {
                let reason = self.refusal(reason, status_id.map(|status| status.name(self)), text);
                let reason = Text::about(Mention::Reason, reason);
                say!(self, "refused", actor, ability = self.mention(ability), reason)
            }
            Kind::Interrupted { actor, ability, reason, status_id, text } => {
                let reason = self.refusal(reason, status_id.map(|status| status.name(self)), text);
                let reason = Text::about(Mention::Reason, reason);
                say!(self, "interrupted", actor, ability = self.mention(ability), reason)
            }
            Kind::Rolled { target: Some(target), dice, total, .. } => {
                say!(self, "rolled-for", target, dice = dice.to_string(), total = total.to_string())
            }
            Kind::Rolled { actor, dice, total, .. } => {
                say!(self, "rolled", actor, dice = dice.to_string(), total = total.to_string())
            }
            Kind::Damage { actor, target, amount, absorbed, crit, damage_type, resource, cause, .. } => {
                let damage = self.damage_name(damage_type);
                let damage = say!(self, "amount-of", amount = amount.text(self), what = damage);
                let on_health = damage_type.content.resources.id(resource) == Some(ResourceId::HEALTH);
                let notes = [
                    crit.then(|| Text::about(Mention::Critical, say!(self, "note-critical"))),
                    (!on_health)
                        .then(|| say!(self, "note-resource", resource = self.resource_name(resource))),
                    (absorbed > Number::ZERO).then(|| self.counted("note-absorbed", absorbed)),
                ];
                let damage = Text::about(Mention::Damage(damage_type), damage);
                let (by, cause) = self.cause(cause);
                let notes = aside(notes);
                say!(self, "damage", actor, target, damage, by, cause, notes)
            }
            Kind::Heal { actor, target, amount, gained, resource, cause, .. } => {
                let healing = Text::about(Mention::Healing, self.amount_of(gained, resource));
                let wasted = amount.saturating_sub(gained);
                let notes = aside([(wasted > Number::ZERO).then(|| self.counted("note-wasted", wasted))]);
                let (by, cause) = self.cause(cause);
                let by = if by == "ability" && actor.id() == target.id() { "status" } else { by };
                say!(self, "heal", actor, target, healing, by, cause, notes)
            }
            // As for a card that costs 0.
            Kind::ResourceChanged { amount: Number::ZERO, .. } => return None,
            Kind::ResourceChanged { target, resource, amount, cause, .. } => {
                let gain = amount >= Number::ZERO;
                let amount = self.amount_of(amount.magnitude(), resource);
                let (by, cause) = self.cause(cause);
                say!(self, "resource-changed", target, gain, amount, by, cause)
            }
            Kind::StatusApplied { target, status, stacks, duration, shield, merged, .. } => {
                let notes = self.standing(status, stacks, duration, shield);
                say!(self, "applied", target, status = self.mention(status.definition), merged, notes)
            }
            Kind::StatusChanged { target, status, stacks, duration, shield, .. } => {
                let notes = self.standing(status, stacks, duration, shield);
                say!(self, "changed", target, status = self.mention(status.definition), notes)
            }
            Kind::StatusExpired { target, status } => {
                say!(self, "expired", target, status = self.mention(status.definition))
            }
            Kind::StatusRemoved { actor, target, how, ref removed, .. } => {
                self.removal(actor, target, how, removed)
            }
            Kind::Immune { target, cause, .. } => self.caused("immune", target, cause),
            Kind::Dodged { actor, target, .. } => say!(self, "dodged", actor, target),
            Kind::Cancelled { target, by, cause, .. } => {
                let guard = self.guard(by);
                let (by, cause) = self.cause(cause);
                say!(self, "cancelled", target, guard, by, cause)
            }
            Kind::Redirected { target, to, by, .. } => {
                say!(self, "redirected", target, to, guard = self.guard(by))
            }
            Kind::Fizzled { actor, cause, .. } => self.caused("fizzled", actor, cause),
            Kind::Jumped { target, cause, .. } => self.caused("jumped", target, cause),
            Kind::ZoneStarted { actor, cause, .. } => self.caused("zone-started", actor, cause),
            Kind::Pushed { actor, target, to, .. } => {
                say!(self, "pushed", actor, target, to = self.place(target.battle, to))
            }
            Kind::Moved { target, how, to, .. } => {
                let how = match how {
                    crate::Travel::Walked => "walked",
                    crate::Travel::Dashed => "dashed",
                    crate::Travel::Teleported => "teleported",
                };
                say!(self, "moved", target, how, to = self.place(target.battle, to))
            }
            Kind::TerrainChanged { actor, cells, terrain, .. } => {
                let (one, count) = (cells.len() == 1, cells.len().to_string());
                let first = self.place(actor.battle, *cells.first()?);
                match terrain {
                    Some(terrain) => {
                        let terrain = self.terrain_name(actor.battle.content().compiled(), terrain.kind);
                        say!(self, "terrain-changed", actor, one, count, first, terrain)
                    }
                    None => say!(self, "terrain-restored", one, count, first),
                }
            }
            Kind::Spawned { actor: Some(actor), target, .. } => say!(self, "summoned", actor, target),
            Kind::Spawned { target, team, .. } => say!(self, "arrived", target, team = team.label()),
            Kind::Despawned { target } => say!(self, "despawned", target),
            Kind::TeamChanged { target, team } => say!(self, "team-changed", target, team = team.label()),
            Kind::Died { actor, target } => {
                say!(self, "died", actor, target, alone = actor.id() == target.id())
            }
            Kind::Revived { actor, target, health, .. } => {
                let health = Text::about(Mention::Healing, self.amount_of(health, "health"));
                say!(self, "revived", actor, target, health, alone = actor.id() == target.id())
            }
            Kind::CardsMoved { target, ref cards, from, to, cause, .. } => {
                self.cards_moved(target, cards, (from, to), cause)?
            }
            Kind::CardChanged { target, card, was, cost, .. } => {
                self.card_changed(target, card.ability, was, cost)
            }
            Kind::Equipped { target, item, .. } => say!(self, "equipped", target, item = self.mention(item)),
            Kind::Unequipped { target, item, .. } => {
                say!(self, "unequipped", target, item = self.mention(item))
            }
            Kind::AbilityGranted { target, ability, .. } => {
                say!(self, "ability-granted", target, ability = self.mention(ability))
            }
            Kind::AbilityRevoked { target, ability, .. } => {
                say!(self, "ability-revoked", target, ability = self.mention(ability))
            }
            Kind::Transformed { target, unit, reverted, health, .. } => {
                let health = self.amount_of(health, "health");
                say!(self, "transformed", target, form = self.mention(unit), reverted, health)
            }
            Kind::Ended { winner: Some(team), .. } => {
                let winners = [team].into_iter().chain(team.allies()).map(|team| Text::from(team.label()));
                let message = if team.allies().next().is_some() { "won-together" } else { "won" };
                say!(self, message, team = self.all_of(winners))
            }
            Kind::Ended { outcome: Outcome::Timeout, .. } => say!(self, "timed-out"),
            Kind::Ended { .. } => say!(self, "drawn"),
            Kind::TurnEnded { .. }
            | Kind::WindupStarted { .. }
            | Kind::Launched { .. }
            | Kind::Impact { .. }
            | Kind::Area { .. }
            | Kind::ZoneEnded { .. } => return None,
        })
    }

    fn amount_of(self, amount: Number, resource: &str) -> Text<'static> {
        say!(self, "amount-of", amount = amount.text(self), what = self.resource_name(resource))
    }

    /// The variant for the kind of cause, and its name.
    fn cause(self, cause: Cause<'_>) -> (&'static str, Text<'_>) {
        cause.definition.map_or(("nothing", Text::default()), |definition| {
            (
                if definition.section() == Section::Ability { "ability" } else { "status" },
                self.mention(definition),
            )
        })
    }

    fn caused<'a>(self, message: &str, unit: Unit<'a>, cause: Cause<'a>) -> Text<'a> {
        let (by, cause) = self.cause(cause);
        say!(self, message, unit, by, cause)
    }

    fn guard(self, status: Option<Definition<'_>>) -> Text<'_> {
        status.map_or_else(|| say!(self, "unnamed-guard"), |status| self.mention(status))
    }

    fn standing(self, status: Held, stacks: u32, duration: Number, shield: Option<Number>) -> Text<'static> {
        let Definition { content, what } = status.definition;
        let in_rounds =
            matches!(what, Defined::Version(version) if content.versions[version].counts.is_some());
        aside([
            (stacks != 1).then(|| self.counted("stacks", stacks)),
            shield.map(|points| self.counted("note-shield", points)),
            (duration >= Number::ZERO)
                .then(|| self.counted(if in_rounds { "rounds" } else { "seconds" }, duration)),
        ])
    }

    /// `Poison ×2 and Stun`.
    pub(super) fn tally_of<'a>(self, all: impl Iterator<Item = Definition<'a>>) -> Text<'a> {
        let mut kinds = Vec::<(Definition, u32)>::new();
        for definition in all {
            match kinds.iter_mut().find(|(kind, _)| kind.id() == definition.id()) {
                Some((_, count)) => *count += 1,
                None => kinds.push((definition, 1)),
            }
        }
        self.all_of(kinds.into_iter().map(|(kind, count)| match count {
            1 => self.mention(kind),
            _ => Text::joined([self.mention(kind), count.to_string().into()], " ×"),
        }))
    }

    fn removal<'a>(self, actor: Unit<'a>, target: Unit<'a>, how: Loss, removed: &[Held<'a>]) -> Text<'a> {
        let statuses = self.tally_of(removed.iter().map(|held| held.definition).filter(|it| !it.is_hidden()));
        let message = match how {
            Loss::Removed => "removed",
            Loss::Dispelled => "dispelled",
            Loss::ShieldBroken => "shield-broken",
            Loss::Displaced => "displaced",
        };
        say!(self, message, actor, target, statuses)
    }
}

fn is_bookkeeping(event: &EventKind) -> bool {
    use EventKind as Kind;
    match event {
        Kind::StatusApplied { status, .. }
        | Kind::StatusChanged { status, .. }
        | Kind::StatusExpired { status, .. } => status.definition.is_hidden(),
        Kind::Equipped { item, .. } | Kind::Unequipped { item, .. } => item.is_hidden(),
        Kind::StatusRemoved { removed, .. } => removed.iter().all(|status| status.definition.is_hidden()),
        Kind::Damage { target, resource, .. }
        | Kind::Heal { target, resource, .. }
        | Kind::ResourceChanged { target, resource, .. } => {
            target.resources().any(|held| held.hidden && held.name == *resource)
        }
        _ => false,
    }
}

/// ` (a, b)`, or nothing.
fn aside<'a, const N: usize>(notes: [Option<Text<'a>>; N]) -> Text<'a> {
    let mut text = Text::default();
    if notes.iter().any(Option::is_some) {
        text.push(" (", Mention::Nothing);
        text.append(&Text::joined(notes.into_iter().flatten(), ", "));
        text.push(")", Mention::Nothing);
    }
    text
}
