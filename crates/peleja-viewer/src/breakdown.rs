//! How a number came about, as the rows of the page's table: from the dice and the formula to where it went.

use peleja::{Battle, Definition, EventKind, Explanation, Line, Number, RollPurpose, Stage, Unit, UnitId};

use crate::glossary::Glossary;
use crate::packing::NONE;

/// A breakdown shows this many rolls at most, the latest. The log has them all.
const MOST_ROLLS: usize = 8;

/// The result of a row is a text, up to `Roll`. The rest share out the total, and have an amount in millionths.
#[derive(Clone, Copy)]
enum Role {
    Step,
    Stat,
    Roll,
    /// Its words name the shield.
    Absorbed,
    Excess,
    /// Its words name the resource.
    Changed,
}

/// A list of: its words, its result and its [`Role`].
fn row(words: &str, result: i64, role: Role, glossary: &mut Glossary) -> i64 {
    let words = glossary.texts.text(words);
    glossary.lists.list(&[words, result, role as i64])
}

fn step(line: &Line, words: Option<String>, glossary: &mut Glossary) -> i64 {
    let result = glossary.texts.text(&line.result_text(glossary.language));
    let words = words.unwrap_or_else(|| line.step_text(glossary.language));
    row(&words, result, if line.stat.is_some() { Role::Stat } else { Role::Step }, glossary)
}

/// The list of a stat's rows.
pub fn of_stat(explanation: &Explanation, glossary: &mut Glossary) -> i64 {
    let rows: Vec<i64> = explanation.lines().map(|line| step(&line, None, glossary)).collect();
    glossary.lists.list(&rows)
}

fn changes_nothing(line: &Line) -> bool {
    match line.stage {
        Stage::Multiplier => line.value == Number::ONE,
        Stage::Reduction | Stage::Rounding => line.value == Number::ZERO,
        _ => false,
    }
}

struct Roll<'a> {
    actor: UnitId,
    /// Whom it was for, if each unit got its own.
    target: Option<UnitId>,
    /// The dice, and the name by which a formula knows them.
    words: String,
    total: u32,
    /// Whether something has come of it.
    is_spent: bool,
    /// The cause of the hit or heal that came of it, whose next targets share it.
    served: Option<Definition<'a>>,
}

/// Follows the events of one step, to know which dice led up to each hit and heal.
pub struct Breakdowns<'a> {
    battle: &'a Battle,
    rolls: Vec<Roll<'a>>,
}

impl<'a> Breakdowns<'a> {
    pub fn new(battle: &'a Battle) -> Self {
        Self { battle, rolls: Vec::new() }
    }

    /// The list of the event's rows, if it is an explained hit or heal.
    pub fn hear(&mut self, event: &EventKind<'a>, glossary: &mut Glossary) -> i64 {
        use EventKind::*;
        match *event {
            Rolled { actor, target, dice, total, site, .. } => {
                let words = match self.battle.purpose_of(site).0 {
                    RollPurpose::Named(name) => format!("{dice} (“{}”)", name.replace('_', " ")),
                    _ => dice.to_string(),
                };
                let (actor, target) = (actor.id(), target.map(|target| target.id()));
                // A spent roll for all stays through the rolls that are for one target.
                self.rolls.retain(|roll| !roll.is_spent || (roll.target.is_none() && target.is_some()));
                if self.rolls.len() == MOST_ROLLS {
                    self.rolls.remove(0);
                }
                self.rolls.push(Roll { actor, target, words, total, is_spent: false, served: None });
            }
            Damage { actor, target, cause, resource, lost: changed, explanation: Some(ref why), .. }
            | Heal { actor, target, cause, resource, gained: changed, explanation: Some(ref why), .. } => {
                let formula = why.formula(glossary.language);
                // A plain number owes nothing to dice that have already served.
                let cause = cause.definition.filter(|_| formula.is_some());
                let mut rows = self.spend(actor, target, cause, glossary);
                rows.extend(steps(why, formula, glossary));
                let resource = self.battle.content().stat_name(resource, glossary.language);
                rows.extend(shares(why, &resource, changed, glossary));
                return glossary.lists.list(&rows);
            }
            Used { .. } | TurnStarted { .. } | Impact { .. } => self.rolls.clear(),
            Dodged { .. } | Immune { .. } | Cancelled { .. } => {
                self.rolls.iter_mut().for_each(|roll| roll.is_spent = true);
            }
            _ => {}
        }
        NONE
    }

    fn spend(
        &mut self,
        actor: Unit,
        target: Unit,
        cause: Option<Definition<'a>>,
        glossary: &mut Glossary,
    ) -> Vec<i64> {
        let key = |cause: Definition| (cause.section(), cause.index());
        let mut rows = Vec::new();
        for roll in &mut self.rolls {
            let is_for_it = roll.actor == actor.id() && roll.target.is_none_or(|it| it == target.id());
            let is_shared = roll.served.is_some() && roll.served.map(key) == cause.map(key);
            if is_for_it && (!roll.is_spent || is_shared) {
                (roll.is_spent, roll.served) = (true, cause);
                let total = glossary.texts.text(&roll.total.to_string());
                rows.push(row(&roll.words, total, Role::Roll, glossary));
            }
        }
        rows
    }
}

/// Up to the amount that the log tells. A step that changes nothing is left out, unless influences made it so.
fn steps(explanation: &Explanation, mut formula: Option<String>, glossary: &mut Glossary) -> Vec<i64> {
    let is_share = |line: &Line| matches!(line.stage, Stage::Shield | Stage::Excess);
    let lines: Vec<_> = explanation.lines().take_while(|line| !is_share(line)).collect();
    let mut rows = Vec::new();
    for group in lines.split_inclusive(|line| line.stat.is_none()) {
        let Some((own, stats)) = group.split_last() else { continue };
        if changes_nothing(own) && stats.iter().all(|line| line.stage == Stage::Base) {
            continue;
        }
        rows.extend(stats.iter().map(|line| step(line, None, glossary)));
        rows.push(step(own, formula.take_if(|_| own.stage == Stage::Base), glossary));
    }
    rows
}

/// Where the amount went, unless all of it reached the resource.
fn shares(explanation: &Explanation, resource: &str, changed: Number, glossary: &mut Glossary) -> Vec<i64> {
    let mut rows = Vec::new();
    for line in explanation.lines().filter(|line| line.value != Number::ZERO) {
        let role = match line.stage {
            Stage::Shield => Role::Absorbed,
            Stage::Excess => Role::Excess,
            _ => continue,
        };
        let shield = line.status.map(|status| status.name(glossary.language)).unwrap_or_default();
        rows.push(row(&shield, line.value.millionths(), role, glossary));
    }
    if !rows.is_empty() {
        rows.push(row(resource, changed.millionths(), Role::Changed, glossary));
    }
    rows
}
