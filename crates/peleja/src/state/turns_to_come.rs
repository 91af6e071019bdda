//! What is left of a round in turns.

use std::collections::BTreeMap;

use super::{Phase, State, Who};

pub(crate) struct TurnToCome {
    pub unit: Who,
    pub is_skipped: bool,
}

impl State {
    /// Its place in the initiative, which is past the end between rounds.
    pub fn first_turn_to_come(&self) -> usize {
        let turn = &self.globals.turn;
        if turn.phase == Phase::StartRound { usize::MAX } else { turn.next as usize }
    }

    /// Those of the living, in order.
    pub fn turns_to_come(&self) -> impl Iterator<Item = TurnToCome> {
        // A unit can have more turns in a round than it has to skip.
        let mut skips_met = BTreeMap::new();
        let units = self.initiative.iter().skip(self.first_turn_to_come()).copied();
        units.filter(|&unit| self.is_alive(unit)).map(move |unit| {
            let is_skipped = skips_met.get(&unit).unwrap_or(&0) < &self.profiles[unit].pace.turns_to_skip;
            if is_skipped {
                *skips_met.entry(unit).or_default() += 1;
            }
            TurnToCome { unit, is_skipped }
        })
    }
}
