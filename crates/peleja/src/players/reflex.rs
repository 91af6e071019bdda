//! A suggestion in real time: which action one unit should begin now, if any.

use super::portfolio::{model_the_others, play_out};
use super::racing::{Trials, race};
use super::worth::Judge;
use crate::battle::{Battle, Trial};
use crate::content::model::Control;
use crate::interruption::is_interrupted;
use crate::number::Time;
use crate::rules::Move;
use crate::state::{Manner, Stance, Who};

/// How long a unit that passes is taken to do nothing.
const PAUSE: Time = Time::from_millionths(500_000);

pub(super) fn rank(
    battle: &Battle,
    actor: Who,
    moves: &[Move],
    playouts: u32,
    to_estimate: u64,
) -> Vec<Trials> {
    let mut trial = Trial::of(battle, battle.view().state.units[actor].team);
    let mut judge = Judge::new(battle, trial.state().units[actor].team);
    let until = Some(trial.state().globals.time.saturating_add(PAUSE));
    model_the_others(&mut trial);
    let stance = trial.state().profiles[actor].stance;
    trial.set_control(actor, Control::SEARCH);
    trial.set_stance(actor, stance);
    trial.keep();
    let mut play = |option: usize, salt| {
        trial.restart(salt);
        match moves[option] {
            Move::PASS if stance.manner == Manner::Usual => {
                trial.set_stance(actor, Stance { manner: Manner::Wait, until, ..stance });
            }
            Move::PASS => {}
            action => trial.order(actor, action),
        }
        play_out(&mut trial, &mut judge)
    };
    let mut ranked = race(0..moves.len(), playouts, &mut play);
    let left = playouts - ranked.iter().map(Trials::count).sum::<u32>();
    let best = &mut ranked[0];
    let salts = u64::from(best.count())..u64::from(playouts) * to_estimate / 100;
    for salt in salts.take(left as usize).take_while(|_| !is_interrupted()) {
        best.add(play(best.option, salt));
    }
    ranked
}
