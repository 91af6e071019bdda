//! The events that have words, with the units, the number and the breakdown of each; and the searching player's decisions.

use peleja::{Battle, Definition, Event, EventKind, Mark, Number, Piece, Suggestion, Unit};

use crate::glossary::Glossary;
use crate::packing::{NONE, PackedRows};

/// What the page tells apart, to draw or to filter.
#[derive(Clone, Copy, Default)]
enum Kind {
    #[default]
    Other,
    Damage,
    Critical,
    Heal,
    Resource,
    Status,
    Action,
    Refusal,
    Avoided,
    Death,
    Presence,
    Round,
    Turn,
    Decision,
}

#[derive(Default)]
struct Entry<'a> {
    kind: Kind,
    actor: Option<Unit<'a>>,
    target: Option<Unit<'a>>,
    /// The damage type, or the status that refused.
    subject: Option<Definition<'a>>,
    cause: Option<Definition<'a>>,
    amount: Number,
}

/// Frame, sentence, kind, actor, target, subject, cause, amount, explanation.
pub struct Log(pub PackedRows<9>);

impl Log {
    pub fn new() -> Self {
        Self(PackedRows::new(1))
    }

    /// `breakdown` is the list of a hit's or a heal's rows.
    pub fn hear(
        &mut self,
        frame: i64,
        event: &Event,
        pieces: &[Piece],
        breakdown: i64,
        glossary: &mut Glossary,
    ) {
        let Entry { kind, actor, target, subject, cause, amount } = entry(&event.kind);
        self.0.push([
            frame,
            glossary.sentence(pieces),
            kind as i64,
            glossary.unit(actor),
            glossary.unit(target),
            glossary.term(subject),
            glossary.term(cause),
            amount.millionths(),
            breakdown,
        ]);
    }

    /// In place of an explanation it has a list of two lists: its units, and what was considered.
    pub fn hear_decision(
        &mut self,
        frame: i64,
        decision: &Suggestion,
        battle: &Battle,
        glossary: &mut Glossary,
    ) {
        let units: Vec<i64> =
            decision.units.iter().map(|&unit| glossary.unit(battle.unit(unit).ok())).collect();
        let detail = [glossary.lists.list(&units), glossary.options(&decision.considered, battle)];
        self.0.push([
            frame,
            glossary.sentence(&decision.pieces(battle, glossary.language)),
            Kind::Decision as i64,
            units.first().copied().unwrap_or(NONE),
            NONE,
            NONE,
            NONE,
            0,
            glossary.lists.list(&detail),
        ]);
    }
}

/// Who did it, and to whom.
pub fn units_in<'a>(event: &EventKind<'a>) -> impl Iterator<Item = Unit<'a>> + use<'a> {
    let Entry { actor, target, .. } = entry(event);
    actor.into_iter().chain(target)
}

fn between<'a>(
    kind: Kind,
    actor: impl Into<Option<Unit<'a>>>,
    target: impl Into<Option<Unit<'a>>>,
) -> Entry<'a> {
    Entry { kind, actor: actor.into(), target: target.into(), ..Entry::default() }
}

fn aimed_at(mark: Mark) -> Option<Unit> {
    if let Mark::Unit(unit) = mark { Some(unit) } else { None }
}

fn entry<'a>(event: &EventKind<'a>) -> Entry<'a> {
    use EventKind::*;
    match *event {
        Damage { actor, target, amount, crit, damage_type, cause, .. } => Entry {
            amount,
            subject: Some(damage_type),
            cause: cause.definition,
            ..between(if crit { Kind::Critical } else { Kind::Damage }, actor, target)
        },
        Heal { actor, target, amount, cause, .. } => {
            Entry { amount, cause: cause.definition, ..between(Kind::Heal, actor, target) }
        }
        ResourceChanged { actor, target, .. } => between(Kind::Resource, actor, target),
        StatusApplied { actor, target, .. }
        | StatusChanged { actor, target, .. }
        | StatusRemoved { actor, target, .. } => between(Kind::Status, actor, target),
        Equipped { actor, target, .. }
        | Unequipped { actor, target, .. }
        | AbilityGranted { actor, target, .. }
        | AbilityRevoked { actor, target, .. }
        | Transformed { actor, target, .. } => between(Kind::Status, actor, target),
        StatusExpired { target, .. } => between(Kind::Status, None, target),
        Used { actor, target, ability, .. } => {
            Entry { cause: Some(ability), ..between(Kind::Action, actor, aimed_at(target)) }
        }
        Refused { actor, target, ability, status_id, .. } => Entry {
            subject: status_id,
            cause: Some(ability),
            ..between(Kind::Refusal, actor, target.and_then(aimed_at))
        },
        Interrupted { actor, ability, status_id, .. } => {
            Entry { subject: status_id, cause: Some(ability), ..between(Kind::Refusal, actor, None) }
        }
        Immune { actor, target, .. }
        | Cancelled { actor, target, .. }
        | Redirected { actor, target, .. }
        | Dodged { actor, target, .. } => between(Kind::Avoided, actor, target),
        Died { actor, target, .. } => between(Kind::Death, actor, target),
        Revived { actor, target, .. } => between(Kind::Presence, actor, target),
        Spawned { actor, target, .. } => between(Kind::Presence, actor, target),
        Despawned { target, .. } => between(Kind::Presence, None, target),
        TeamChanged { target, .. } => between(Kind::Presence, None, target),
        RoundStarted { .. } | Ended { .. } => between(Kind::Round, None, None),
        TurnStarted { actor, .. } | TurnEnded { actor, .. } => between(Kind::Turn, actor, None),
        Fizzled { actor, target, .. } => between(Kind::Other, actor, target),
        TurnChanged { actor, target, .. } => between(Kind::Other, actor, target),
        Jumped { actor, target, .. } | Pushed { actor, target, .. } => between(Kind::Other, actor, target),
        CardsMoved { actor, target, .. }
        | CardChanged { actor, target, .. }
        | Intended { actor, target, .. } => between(Kind::Other, actor, target),
        Moved { actor, target, .. } => between(Kind::Other, actor, target),
        Rolled { actor, .. }
        | WindupStarted { actor, .. }
        | ZoneStarted { actor, .. }
        | TerrainChanged { actor, .. } => between(Kind::Other, actor, None),
        _ => Entry::default(),
    }
}
