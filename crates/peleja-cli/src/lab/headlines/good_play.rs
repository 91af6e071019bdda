//! What good play wins, beside what default tactics do.

use peleja_lab::{GoodPlay, Simulation, Tuning, WinRate};

use super::headline::{Headline, Headlined};
use super::players::player_name;
use crate::lab::figures::{counted, percent, rough_percent};
use crate::lab::{WithTrial, shell_word};

impl Headlined for WithTrial<Simulation> {
    fn headline(&self) -> Headline {
        let notes = self.good_play.as_ref().and_then(|trial| {
            let on_tactics = &self.answer.team(&trial.team)?.rate;
            Some(sentences(trial, "Team", on_tactics, "To measure it"))
        });
        self.answer.headline().notes(notes.into_iter().flatten())
    }
}

impl Headlined for WithTrial<Tuning> {
    fn headline(&self) -> Headline {
        let notes = self.good_play.as_ref().zip(self.answer.closest.as_ref()).map(|(trial, closest)| {
            sentences(trial, &format!("At {}, team", closest.label), &closest.rate, "To tune for it")
        });
        self.answer.headline().notes(notes.into_iter().flatten())
    }
}

fn sentences(trial: &GoodPlay, opening: &str, on_tactics: &WinRate, purpose: &str) -> [String; 2] {
    let team = &trial.team;
    let on_tactics = format!("{opening} {team} wins {} on default tactics", percent(on_tactics.win_rate));
    let advice = format!("{purpose}, add --player {}.", shell_word(&format!("{team}=search")));
    let Some((rate, player)) = trial.rate.zip(trial.player) else {
        return [
            format!("{on_tactics}, and may win more with good play."),
            format!("These battles are too large or too long for a quick trial of good play. {advice}"),
        ];
    };
    let [about, low, high] = [rate.win_rate, rate.low, rate.high].map(rough_percent);
    [
        format!("{on_tactics}; about {about} with good play (95% interval {low} to {high})."),
        format!(
            "Good play had a quick trial: {} with {}. {advice}",
            counted(trial.runs, "battle"),
            player_name(player)
        ),
    ]
}
