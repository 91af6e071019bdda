//! The searching player in turns.

use super::dice::Dice;
use super::racing::{Trials, race};
use super::worth::Worth;
use crate::battle::{Battle, Trial};
use crate::rules::{Fallible, Move};
use crate::state::{Decider, Unit, Who};

/// A playout is judged as it stands after so many steps.
const HORIZON: u64 = 2_000;

pub(super) fn rank(battle: &Battle, actor: Who, moves: &[Move], playouts: u32) -> Vec<Trials> {
    let mut trial = Trial::of(battle);
    let team = trial.state().units[actor].team;
    let horizon = battle.steps() + HORIZON;
    let is_searched = |unit: &Unit| unit.decider == Decider::Search || unit.team == team;
    let mut later = Vec::new();
    let mut play_out = |option: usize, salt| -> Fallible<Worth> {
        let mut dice = Dice::new(salt);
        trial.restart(salt);
        trial.make_move(actor, moves[option])?;
        while let Some(next) = trial.advance(horizon, is_searched, &mut later)? {
            let chosen = match dice.below(2) {
                0 => trial.move_by_tactics(next)?,
                _ => later[dice.below(later.len() - 1)],
            };
            trial.make_move(next, chosen)?;
        }
        Ok(Worth::of(&trial.view(), team))
    };
    race(0..moves.len(), playouts, |option, salt| play_out(option, salt).unwrap_or_default())
}
