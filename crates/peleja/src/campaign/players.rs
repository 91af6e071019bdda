//! How tactics, the random player and the searching player make a party's decisions.

use super::{Campaign, Decision};
use crate::battle::Error;
use crate::content::model::Control;
use crate::interruption::{is_interrupted, unless_interrupted};
use crate::messages::message;
use crate::players::fractions::ONE;
use crate::players::worth::health_left;
use crate::sorting::SortStably;
use crate::state::mix;

/// Keeps the search's salts away from the small seeds that people play.
const FIRST_SALT: u64 = 0x5eed_1e55_0000_0000;

impl Campaign {
    /// The place of the option that a player would take in the [decision](Self::decision). It changes nothing.
    ///
    /// The search plays the rest of the campaign out after each option, by tactics and with luck of its own. Each battle
    /// that is left counts as one of its playouts.
    ///
    /// # Errors
    /// If there is no decision, or the budget is out of bounds.
    pub fn suggest(&self, player: Control) -> Result<usize, Error> {
        let decision = self.decision().ok_or_else(|| Error::not_now(message!("no_decision")))?;
        Ok(match player.checked().map_err(Error::invalid)? {
            Control::Tactics | Control::Host => decision.by_tactics,
            Control::Random => self.dice().below(decision.options.len()),
            Control::Search { playouts } => unless_interrupted(self.search(decision, playouts as usize))?,
        })
    }

    /// Races the options on the same luck, and drops the worse half after each heat.
    fn search(&self, decision: &Decision, playouts: usize) -> usize {
        let battles_left = self.plan.battles.len() - self.state.won;
        if battles_left == 0 {
            return decision.by_tactics;
        }
        // The choice of tactics is first, and so wins a tie.
        let others = (0..decision.options.len()).filter(|&option| option != decision.by_tactics);
        let mut runners: Vec<_> =
            [decision.by_tactics].into_iter().chain(others).map(|option| (option, 0)).collect();
        let heats = runners.len().next_power_of_two().ilog2() as usize;
        let mut salt = FIRST_SALT;
        while runners.len() > 1 {
            let each = (playouts / (battles_left * heats * runners.len())).max(1);
            for _ in (0..each).take_while(|_| !is_interrupted()) {
                salt += 1;
                for (option, total) in &mut runners {
                    *total += self.fork(mix(salt)).worth_after(*option).unwrap_or(0);
                }
            }
            runners.sort_stably(|runner| -runner.1);
            runners.truncate(runners.len().div_ceil(2));
        }
        runners[0].0
    }

    /// Winning the campaign counts most, then each battle won, and then the margin of the last one.
    fn worth_after(mut self, option: usize) -> Result<i64, Error> {
        self.state.players.clear();
        self.decide(option)?;
        let party = self.plan.party.clone();
        let mut health = [0; 2];
        let is_won = self.run(|_, battle| {
            let team = battle.teams().position(|team| *team.name() == *party).unwrap_or(0);
            health = health_left(&battle.view(), team as u16);
        })?;
        let ending = if is_won { 4 * ONE + health[0] } else { ONE - health[1] };
        Ok(self.state.won as i64 * ONE + ending)
    }
}
