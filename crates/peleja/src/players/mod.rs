//! The random and the searching player. They see a battle only through its legal moves and forks of it, and what they
//! decide goes in as ordinary inputs, so a replay never searches.

pub(crate) mod dice;
pub(crate) mod fractions;
mod portfolio;
mod questions;
mod racing;
mod reflex;
mod suggestion;
mod turns;
pub(crate) mod worth;

pub use suggestion::{Advice, Considered, Suggestion};

use crate::battle::{Battle, Error, Trial, UnitId};
use crate::content::model::Control;
use crate::interruption::unless_interrupted;
use crate::limits;
use crate::messages::message;
use crate::rules::Move;
use crate::state::{Decider, Who};
use dice::Dice;

/// The percent of a budget that the best move gets once it is known, to tell its chance of winning. That never changes the move.
const TO_ESTIMATE_A_SUGGESTION: u64 = 25;
const TO_ESTIMATE_A_DECISION: u64 = 4;

impl Battle {
    /// What the searching player would have a unit do now, and what else it weighed, with the chance of winning after each.
    /// It plays out at most `playouts` forks, and changes nothing. The same state always gives the same answer.
    ///
    /// # Errors
    /// If the handle or the budget is bad, a formula fails, or the unit has no [choices](Self::choices).
    pub fn suggest(&self, unit: UnitId, playouts: u32) -> Result<Suggestion, Error> {
        Control::Search { playouts }.checked().map_err(Error::invalid)?;
        let actor = self.resolve(unit)?;
        if let Some(question) = self.question().filter(|_| self.asked() == Some(actor)) {
            return unless_interrupted(self.weigh_answers(actor, question, playouts));
        }
        let moves = self.moves_of(actor)?;
        if moves.is_empty() {
            return Err(Error::not_now(message!("nothing_to_decide")));
        }
        unless_interrupted(self.search(actor, &moves, playouts, TO_ESTIMATE_A_SUGGESTION))
    }

    /// What the searching player weighed for the call that the [events](Self::events) are of: nothing, unless that was a
    /// step in which it had a decision to make.
    pub fn deliberations(&self) -> &[Suggestion] {
        &self.deliberations
    }

    fn moves_of(&self, actor: Who) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        self.for_each_move(actor, |legal| moves.push(legal))?;
        if self.view().state.space.counts_cells && !moves.is_empty() {
            let mut trial = Trial::of(self, self.view().state.units[actor].team);
            trial.move_by_tactics(actor).inspect(|chosen| chosen.join(&mut moves));
        }
        Ok(moves)
    }

    fn search(&self, actor: Who, moves: &[Move], playouts: u32, to_estimate: u64) -> Suggestion {
        let ranked = match self.view().state.clock.is_realtime {
            true => reflex::rank(self, actor, moves, playouts, to_estimate),
            false => turns::rank(self, actor, moves, playouts, to_estimate),
        };
        Suggestion::new(vec![self.handle(actor)], &ranked, |option| {
            Advice::Choice(self.choice_of(actor, moves[option]))
        })
    }

    /// Has the players make the decisions that the next step waits for. Tells whether that was the step.
    #[inline(never)]
    pub(crate) fn let_players_decide(&mut self) -> Result<bool, Error> {
        if self.question().is_some() {
            return self.let_a_player_answer();
        }
        let state = self.view().state;
        if state.clock.is_realtime {
            return self.review_stances().map(|()| false);
        }
        let Some(actor) = self.chooser().filter(|&unit| state.units[unit].decider.is_player()) else {
            return Ok(false);
        };
        let moves = self.moves_of(actor)?;
        let actions = moves.len() - 1;
        let mut suggestion = None;
        let choice = if actions == 0 || state.globals.turn.actions_taken >= limits::ACTIONS_OF_A_PLAYER {
            None
        } else if state.units[actor].decider == Decider::Random {
            Some(self.choice_of(actor, moves[Dice::of_the_battle(state, actor.0).below(actions)]))
        } else {
            let playouts = state.profiles[actor].playouts;
            let found = unless_interrupted(self.search(actor, &moves, playouts, TO_ESTIMATE_A_DECISION))?;
            suggestion.insert(found).choice().cloned()
        };
        self.choose(&choice.unwrap_or_else(|| self.choice_of(actor, Move::PASS)))?;
        self.deliberations.extend(suggestion);
        Ok(true)
    }

    fn review_stances(&mut self) -> Result<(), Error> {
        // Every team decides before any stance changes, so that none sees another's answer.
        let due = self.view().state.teams_to_review().filter(|_| self.outcome().is_none());
        let reviews: Vec<_> =
            due.map(|team| unless_interrupted(portfolio::review(self, team))).collect::<Result<_, _>>()?;
        for review in reviews {
            self.perform(&review.input)?;
            self.deliberations.extend(review.deliberations);
        }
        Ok(())
    }
}
