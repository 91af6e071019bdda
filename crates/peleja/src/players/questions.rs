//! How the players answer a question in the middle of a step.

use super::dice::Dice;
use super::portfolio::{model_the_others, play_out};
use super::racing::{Trials, race};
use super::worth::{Judge, Worth};
use super::{Advice, Suggestion, turns};
use crate::battle::{Battle, Error, Trial};
use crate::interruption::unless_interrupted;
use crate::rules::Question;
use crate::state::{Decider, Who};

impl Battle {
    pub(super) fn weigh_answers(&self, asked: Who, question: &Question, playouts: u32) -> Suggestion {
        // The answer of its tactics is the one to beat.
        let usual = question.by_tactics as usize;
        let others = (0..question.options.len()).filter(|&option| option != usual);
        let options: Vec<_> = [usual].into_iter().chain(others).collect();
        let ranked = match self.view().state.clock.is_realtime {
            true => rank_in_real_time(self, asked, &options, playouts),
            false => turns::rank_answers(self, asked, &options, playouts),
        };
        Suggestion::new(vec![self.handle(asked)], &ranked, |option| {
            Advice::Choice(self.answer_as_choice(asked, option))
        })
    }

    /// Tells whether the question was a player's.
    pub(super) fn let_a_player_answer(&mut self) -> Result<bool, Error> {
        let Some((asked, question)) = self.asked().zip(self.question()) else { return Ok(false) };
        let state = self.view().state;
        let mut suggestion = None;
        let choice = match state.units[asked].decider {
            Decider::Host | Decider::Tactics => None,
            Decider::Random => {
                let mut dice = Dice::of_the_battle(state, !self.questions_before());
                Some(self.answer_as_choice(asked, dice.below(question.options.len())))
            }
            Decider::Search => suggestion
                .insert(unless_interrupted(self.weigh_answers(
                    asked,
                    question,
                    state.profiles[asked].playouts,
                ))?)
                .choice()
                .cloned(),
        };
        let Some(choice) = choice else { return Ok(false) };
        self.choose(&choice)?;
        self.deliberations.extend(suggestion);
        Ok(true)
    }
}

fn rank_in_real_time(battle: &Battle, asked: Who, options: &[usize], playouts: u32) -> Vec<Trials> {
    let team = battle.view().state.units[asked].team;
    let mut trial = Trial::of(battle, team);
    let mut judge = Judge::new(battle, team);
    race(options.iter().copied(), playouts, |option, salt| {
        if trial.restart_with_answer(salt, option as u32).is_err() {
            return Worth::default();
        }
        // Any sooner, and the tick might not come to its question.
        model_the_others(&mut trial);
        play_out(&mut trial, &mut judge)
    })
}
