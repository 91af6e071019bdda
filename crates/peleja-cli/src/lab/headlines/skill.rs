//! Whether playing well matters, and what is broken.

use peleja::Control;
use peleja_lab::{Finding, Flaw, Skill};

use super::headline::{Headline, Headlined, listed};
use super::players::{player_name, whose_play};
use crate::lab::figures::{counted, percent, points, span, whole};
use crate::language::say;

impl Headlined for Skill {
    fn headline(&self) -> Headline {
        let rate_of = |player| {
            self.levels.iter().find(|level| level.player == player).map(|it| percent(it.rate.win_rate))
        };
        let rates = [self.players[&self.team], Control::Tactics, Control::Random].map(rate_of);
        let (Some(gain), [Some(good), Some(tactics), Some(random)]) = (self.gain, rates) else {
            return Headline::plain(say!("skill-unfinished")).notes(whose_play(&self.players));
        };
        let verdict = match gain.noise {
            true => say!("skill-no-better"),
            false if gain.difference > 0.0 => say!("skill-matters"),
            false => say!("skill-tactics-win"),
        };
        let found = match self.findings.len() {
            0 if self.interrupted => say!("skill-sound-so-far"),
            0 => say!("skill-sound"),
            findings => {
                say!("skill-findings", findings = counted(findings as u64, "finding"), count = findings)
            }
        };
        Headline::stressing(good, |good| {
            say!("skill-rates", verdict, good, tactics, random, team = self.team)
        })
        .note(say!("skill-gain", gain = points(gain.difference), span = span(&gain, points)))
        .note(found)
        .notes(whose_play(&self.players))
    }
}

/// What is wrong, and the evidence for it.
pub fn finding(finding: &Finding) -> [String; 2] {
    let abilities = listed(&finding.abilities);
    let battles = counted(finding.runs, "fresh-battle");
    match &finding.flaw {
        Flaw::Unused { uses: 0, used_at_random, .. } => [
            say!("flaw-never-used", abilities),
            match used_at_random {
                true => say!("flaw-no-use", battles),
                false => say!("flaw-never-legal", battles),
            },
        ],
        Flaw::Unused { uses, .. } => [
            say!("flaw-rarely-used", abilities),
            say!("flaw-few-uses", battles, uses = counted(*uses, "use")),
        ],
        Flaw::Spam { spammed, good_play, .. } => [
            say!("flaw-spam", abilities),
            say!(
                "flaw-spam-rates",
                battles,
                spammed = percent(spammed.win_rate),
                good = percent(good_play.win_rate)
            ),
        ],
        Flaw::Stall { timeouts, .. } => [
            match finding.abilities.is_empty() {
                true => say!("flaw-idle-stall"),
                false => say!("flaw-stall", abilities),
            },
            say!("flaw-timeouts", battles, timeouts = whole(*timeouts)),
        ],
        Flaw::Loop { loops, .. } => {
            [say!("flaw-loop", abilities), say!("flaw-streaks", battles, loops = whole(*loops))]
        }
        _ => [say!("flaw-other", abilities), say!("flaw-showed", battles)],
    }
}

pub fn forbidding(skill: &Skill) -> String {
    let player = player_name(skill.ability_player);
    say!("skill-forbidding", player, team = skill.team)
}

pub fn combinations(skill: &Skill) -> String {
    let tried = counted(skill.combinations_tried as u64, "combination");
    let which = if skill.tried_every_combination { "all" } else { "some" };
    say!("skill-combinations", tried, which)
}
