//! What good play wins, beside what default tactics do.

use peleja_lab::{GoodPlay, Simulation, Tuning};

use super::headline::{Headline, Headlined};
use super::players::player_name;
use crate::lab::figures::{counted, percent, rough_percent};
use crate::lab::{WithTrial, shell_word};
use crate::language::say;

impl Headlined for WithTrial<Simulation> {
    fn headline(&self) -> Headline {
        let notes = self.good_play.as_ref().and_then(|trial| {
            let on_tactics = &self.answer.team(&trial.team)?.rate;
            let on_tactics = say!("trial-tactics", team = trial.team, rate = percent(on_tactics.win_rate));
            Some(sentences(trial, &on_tactics, "measure"))
        });
        self.answer.headline().notes(notes.into_iter().flatten())
    }
}

impl Headlined for WithTrial<Tuning> {
    fn headline(&self) -> Headline {
        let notes = self.good_play.as_ref().zip(self.answer.closest.as_ref()).map(|(trial, closest)| {
            let on_tactics = say!(
                "trial-tactics-at",
                value = closest.label,
                team = trial.team,
                rate = percent(closest.rate.win_rate)
            );
            sentences(trial, &on_tactics, "tune")
        });
        self.answer.headline().notes(notes.into_iter().flatten())
    }
}

fn sentences(trial: &GoodPlay, on_tactics: &str, purpose: &str) -> [String; 2] {
    let advice = say!("trial-advice", purpose, player = shell_word(&format!("{}=search", trial.team)));
    let Some((rate, player)) = trial.rate.zip(trial.player) else {
        return [say!("trial-may-win", on_tactics), say!("trial-skipped", advice)];
    };
    let [about, low, high] = [rate.win_rate, rate.low, rate.high].map(rough_percent);
    [
        say!("trial-rate", on_tactics, about, low, high),
        say!("trial-size", advice, battles = counted(trial.runs, "battle"), player = player_name(player)),
    ]
}
