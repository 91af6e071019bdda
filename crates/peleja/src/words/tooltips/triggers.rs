//! When a status acts.

use super::effects::Clause;
use super::parties::Party;
use super::{Writer, phrase, spaced};
use crate::content::model::{Boundary, EffectList, Occasion, Trigger, When};

impl Writer<'_> {
    pub fn boundary(&self, boundary: Boundary, whose: Party) -> String {
        let message = match boundary {
            Boundary::StartRound => "boundary-start-round",
            Boundary::StartActivation => "boundary-start-turn",
            Boundary::EndActivation => "boundary-end-turn",
            Boundary::EndRound => "boundary-end-round",
        };
        phrase!(self, message, whose = self.called(whose))
    }

    /// Simple if more can be said at its end.
    pub fn trigger(&self, trigger: &Trigger) -> Clause {
        let (when, writer) = match trigger.when {
            When::Interval => (self.at_intervals(&trigger.interval), self.clone()),
            When::Boundary(boundary) => (self.boundary(boundary, Party::Holder), self.clone()),
            When::On(occasion) => {
                let (message, other) = heading(occasion);
                let mut writer = Self { occasion: Some(occasion), other, ..self.clone() };
                if occasion.holder_acts() {
                    writer.actor = Party::Holder;
                    writer.implied = None;
                }
                let tagged = self.tagged(&trigger.tags);
                let role = match occasion {
                    Occasion::AbilityUsed
                    | Occasion::BeforeStatus
                    | Occasion::CardDrawn
                    | Occasion::CardPlayed
                    | Occasion::CardDiscarded
                    | Occasion::CardExhausted
                    | Occasion::CardCreated => None,
                    Occasion::DamageDealt
                    | Occasion::BeforeDamageDealt
                    | Occasion::HitDealt
                    | Occasion::Kill
                    | Occasion::Missed => Some("dealing"),
                    Occasion::DamageTaken
                    | Occasion::BeforeDamageTaken
                    | Occasion::Death
                    | Occasion::BeforeDeath => Some("suffering"),
                    Occasion::Dodged => Some("dodging"),
                    _ => Some("other"),
                };
                let cause = match role.filter(|_| !tagged.is_empty()) {
                    Some(role) => spaced(Some(phrase!(self, "by-effect", role, tagged))),
                    None => tagged,
                };
                let reach = spaced(
                    trigger.reach.as_ref().map(|it| phrase!(self, "of-reach", reach = self.operand(it))),
                );
                (phrase!(self, message) + &reach + &cause, writer)
            }
        };
        let condition = trigger.condition.as_ref();
        let chance = trigger.chance.as_ref();
        let does = writer.guarded(writer.effects(trigger.effects), condition, chance, EffectList::default());
        let does = match trigger.optional {
            Some(_) => Clause::compound(phrase!(self, "if-chosen", does = does.text)),
            None => does,
        };
        match trigger.when {
            When::Interval if !does.compound => Clause::simple(format!("{} {when}", does.text)),
            When::Boundary(_) if !does.compound => Clause::compound(format!("{} {when}", does.text)),
            _ => Clause::compound(format!("{when}: {}", does.text)),
        }
    }
}

/// The message for an occasion, and who its `other` is.
fn heading(occasion: Occasion) -> (&'static str, Party) {
    match occasion {
        Occasion::CardDrawn => ("on-card-drawn", Party::Acting),
        Occasion::CardPlayed => ("on-card-played", Party::Target),
        Occasion::CardDiscarded => ("on-card-discarded", Party::Acting),
        Occasion::CardExhausted => ("on-card-exhausted", Party::Acting),
        Occasion::CardCreated => ("on-card-created", Party::Acting),
        Occasion::DeckShuffled => ("on-deck-shuffled", Party::Other),
        Occasion::EnteredCell => ("on-entered-cell", Party::Holder),
        Occasion::EnemyLeaves => ("on-enemy-leaves", Party::Target),
        Occasion::Applied => ("on-applied", Party::Other),
        Occasion::Expired => ("on-expired", Party::Other),
        Occasion::Removed => ("on-removed", Party::Other),
        Occasion::BattleStart => ("on-battle-start", Party::Other),
        Occasion::DamageTaken => ("on-damage-taken", Party::Attacker),
        Occasion::DamageDealt => ("on-damage-dealt", Party::Victim),
        Occasion::Healed => ("on-healed", Party::Healer),
        Occasion::Kill => ("on-kill", Party::Victim),
        Occasion::Death => ("on-death", Party::Killer),
        Occasion::AbilityUsed => ("on-ability-used", Party::Target),
        Occasion::HitTaken => ("on-hit-taken", Party::Attacker),
        Occasion::HitDealt => ("on-hit-dealt", Party::Victim),
        Occasion::Dodged => ("on-dodged", Party::Attacker),
        Occasion::Missed => ("on-missed", Party::Target),
        Occasion::BeforeDamageTaken => ("before-damage-taken", Party::Attacker),
        Occasion::BeforeDamageDealt => ("before-damage-dealt", Party::Victim),
        Occasion::BeforeHealed => ("before-healed", Party::Healer),
        Occasion::BeforeStatus => ("before-status", Party::Acting),
        Occasion::BeforeDeath => ("before-death", Party::Killer),
    }
}
