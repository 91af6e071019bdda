//! What one team did in one battle.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use peleja::{Battle, Error, EventKind, Mode, Number, Outcome, Progress, UnitId};

use super::Order;
use crate::Players;
use crate::Wording;
use crate::cost::{Allowance, Meter};

/// So many actions in a row are taken to have no bound. It is where the random and the searching player end a turn.
const WITHOUT_BOUND: u32 = 100;
/// In real time, actions are in a row if they are no further apart than this, in millionths of a second.
const IN_A_ROW: i64 = 100_000;

#[derive(Clone, Default)]
pub(crate) struct Seen {
    pub seed: u64,
    pub is_won: bool,
    /// The round or the second at which it timed out, if it did.
    pub timeout: Option<Number>,
    /// The message of the step that failed.
    pub failure: Option<Wording>,
    /// By the team's units, for each ability.
    pub uses: BTreeMap<String, u64>,
    /// The most actions that one of the team's units took in a row.
    pub longest_streak: u32,
    /// The abilities of the first streak that had no bound.
    pub repeated: BTreeSet<String>,
    /// The definitions that were summoned, each with whether that was for the team.
    pub summons: BTreeSet<(String, bool)>,
}

/// A unit's actions in one turn, or in real time with no pause between them.
#[derive(Default)]
struct Streak {
    abilities: Vec<String>,
    last: Number,
}

pub(crate) struct Spotter<'a> {
    pub order: Order<'a>,
    pub players: &'a Players,
    /// The work of a battle in which nobody searches.
    pub plain: u64,
}

impl Spotter<'_> {
    pub fn follow(&self, run: u64, allowance: &Allowance) -> Seen {
        let mut seen = Seen { seed: self.order.seed.wrapping_add(run), ..Seen::default() };
        seen.failure = self.play(&mut seen, allowance).err().map(|error| Wording::of_error(&error));
        seen
    }

    fn play(&self, seen: &mut Seen, allowance: &Allowance) -> Result<(), Error> {
        let mut battle = Battle::new(self.order.content, seen.seed)?;
        self.players.take_over(&mut battle)?;
        let mut meter = Meter::new(&battle, allowance, self.plain);
        let mut streaks = HashMap::new();
        loop {
            let progress = battle.step()?;
            self.note_events(&battle, seen, &mut streaks);
            let has_repeated = self.order.stops_at_repeats && !seen.repeated.is_empty();
            if !meter.count(&battle) || progress != Progress::Running || has_repeated {
                break;
            }
        }
        let length = if battle.mode() == Mode::Turns { battle.round().into() } else { battle.time() };
        seen.is_won = battle.teams().any(|team| team.name() == self.order.team && team.has_won());
        seen.timeout = (battle.outcome() == Some(Outcome::Timeout)).then_some(length);
        Ok(())
    }

    fn note_events(&self, battle: &Battle, seen: &mut Seen, streaks: &mut HashMap<UnitId, Streak>) {
        for event in battle.events() {
            match event.kind {
                EventKind::TurnStarted { .. } => streaks.clear(),
                EventKind::Spawned { actor: Some(_), target, .. } => {
                    let is_own = target.team().name() == self.order.team;
                    seen.summons.insert((target.original_definition().id().to_owned(), is_own));
                }
                EventKind::Used { actor, ability, .. } if actor.team().name() == self.order.team => {
                    *seen.uses.entry(ability.id().to_owned()).or_default() += 1;
                    let streak = streaks.entry(actor.id()).or_default();
                    if event.time.millionths() - streak.last.millionths() > IN_A_ROW {
                        streak.abilities.clear();
                    }
                    streak.last = event.time;
                    streak.abilities.push(ability.id().to_owned());
                    seen.note_streak(&mut streak.abilities);
                }
                _ => {}
            }
        }
    }
}

impl Seen {
    fn note_streak(&mut self, abilities: &mut Vec<String>) {
        self.longest_streak = self.longest_streak.max(abilities.len() as u32);
        if abilities.len() >= WITHOUT_BOUND as usize {
            // What came early may have been used once, on the way into the loop.
            let later = abilities.drain(..).skip(WITHOUT_BOUND as usize / 2);
            if self.repeated.is_empty() {
                self.repeated.extend(later);
            }
        }
    }
}
