//! Whether playing well matters, and what is broken.

use peleja::Control;
use peleja_lab::{Finding, Flaw, Skill};

use super::headline::{Headline, Headlined, listed};
use super::players::{player_name, whose_play};
use crate::lab::figures::{counted, percent, points, span, whole};

pub const NOT_MEASURED: &str = "not measured";

impl Headlined for Skill {
    fn headline(&self) -> Headline {
        let rate_of = |player| {
            self.levels.iter().find(|level| level.player == player).map(|it| percent(it.rate.win_rate))
        };
        let rates = [self.players[&self.team], Control::Tactics, Control::Random].map(rate_of);
        let (Some(gain), [Some(good), Some(tactics), Some(random)]) = (self.gain, rates) else {
            return Headline::plain("Not every level of play was measured.").notes(whose_play(&self.players));
        };
        let verdict = match gain.noise {
            true => "Good play does no better than tactics, beyond noise",
            false if gain.difference > 0.0 => "Playing well matters",
            false => "The tactics beat the search",
        };
        let found = match self.findings.len() {
            0 if self.interrupted => "Nothing broken had been found.".to_owned(),
            0 => "Nothing broken was found.".to_owned(),
            findings => format!("{} confirmed on fresh seeds.", counted(findings as u64, "finding")),
        };
        Headline::stressing(
            format!("{verdict}: team {} wins ", self.team),
            good,
            format!(" with good play, {tactics} on tactics and {random} at random."),
        )
        .note(format!(
            "On the same seeds, good play makes a difference of {} (95% interval {}).",
            points(gain.difference),
            span(&gain, points)
        ))
        .note(found)
        .notes(whose_play(&self.players))
    }
}

/// What is wrong, and the evidence for it.
pub fn finding(finding: &Finding) -> [String; 2] {
    let abilities = listed(&finding.abilities, "and");
    let battles = counted(finding.runs, "fresh battle");
    match &finding.flaw {
        Flaw::Unused { uses: 0, used_at_random, .. } => [
            format!("Good play never uses {abilities}."),
            match used_at_random {
                true => format!("It had no use in {battles}."),
                false => format!("It had no use in {battles}, nor in random play, so it may never be legal."),
            },
        ],
        Flaw::Unused { uses, .. } => [
            format!("Good play almost never uses {abilities}."),
            format!("It had {} in {battles}.", counted(*uses, "use")),
        ],
        Flaw::Spam { spammed, good_play, .. } => [
            format!("Spamming {abilities} does as well as good play."),
            format!(
                "When those who have it use nothing else, the team wins {} of {battles}; good play wins {}.",
                percent(spammed.win_rate),
                percent(good_play.win_rate)
            ),
        ],
        Flaw::Stall { timeouts, .. } => [
            match finding.abilities.is_empty() {
                true => "Doing nothing stalls the battle.".to_owned(),
                false => format!("Using only {abilities} stalls the battle."),
            },
            format!("{} of {battles} timed out, even with ten times the limit.", whole(*timeouts)),
        ],
        Flaw::Loop { loops, .. } => [
            format!("A unit can repeat {abilities} without bound."),
            format!("It took 100 actions in a row in {} of {battles}.", whole(*loops)),
        ],
        _ => [format!("Something is wrong with {abilities}."), format!("It showed in {battles}.")],
    }
}

pub fn forbidding(skill: &Skill) -> String {
    let player = player_name(skill.ability_player);
    format!("Team {} alone loses each ability in turn, and {player} plays it on the same seeds.", skill.team)
}

pub fn combinations(skill: &Skill) -> String {
    let tried = counted(skill.combinations_tried as u64, "combination");
    let which = if skill.tried_every_combination { "all there are" } else { "not all there are" };
    format!("Tried for stalls and loops: {tried} of up to three abilities, which is {which}.")
}
