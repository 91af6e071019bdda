//! The answer to whether playing well matters.

use peleja::Control;
use serde::Serialize;

use crate::{Change, Failures, Lineup, WinRate};

/// What good play is worth to a team, and what is wrong with its choices.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Skill {
    /// Whose play was varied.
    pub team: String,
    /// Who played each team, with good play for that one.
    pub players: Lineup,
    /// The seed of run 0.
    pub seed: u64,
    /// Random play, tactics, and the search at three budgets. The last is called good play.
    pub levels: Vec<Level>,
    /// What good play wins beyond tactics, on the same seeds.
    pub gain: Option<Change>,
    /// Who played the team while its abilities were forbidden.
    pub ability_player: Control,
    /// Those of the team and of its summons, the greatest loss first.
    pub abilities: Vec<AbilityWorth>,
    /// The faults that showed, and then showed again on fresh seeds.
    pub findings: Vec<Finding>,
    /// How many combinations of abilities were tried for stalls and loops.
    pub combinations_tried: usize,
    /// Whether those were all that there are of up to three abilities.
    pub tried_every_combination: bool,
    /// Whether it was stopped, and so lacks some of these.
    pub interrupted: bool,
    /// Of the levels.
    #[serde(flatten)]
    pub failures: Failures,
}

/// How the team fares with one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Level {
    /// Who played it.
    pub player: Control,
    /// How many battles.
    pub runs: u64,
    /// How often it won them.
    #[serde(flatten)]
    pub rate: WinRate,
    /// The battles that reached the time limit.
    pub timeouts: u64,
}

/// What an ability is worth to the team.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AbilityWorth {
    /// Its key in `abilities`.
    pub id: String,
    /// How often good play uses it in a battle.
    pub uses: f64,
    /// How many pairs of battles were played.
    pub runs: u64,
    /// The win rate with it and without it. `None` if it cannot be taken from this team alone, or no battle fitted.
    pub forbidden: Option<Change>,
    /// Where its loss is more than noise: a battle that is won with it, as it is lost without it.
    pub watch: Option<Watch>,
}

/// Something that is wrong with the team's choices.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What it is.
    #[serde(flatten)]
    pub flaw: Flaw,
    /// The abilities that it is about.
    pub abilities: Vec<String>,
    /// The fresh battles that confirmed it.
    pub runs: u64,
    /// One of those.
    pub watch: Watch,
}

/// The kinds of [`Finding`], with what the fresh battles showed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flaw {
    /// Good play uses the ability less than once in twenty battles.
    #[non_exhaustive]
    Unused {
        /// In all the battles.
        uses: u64,
        /// Whether random play used it. If not, it may never be legal.
        used_at_random: bool,
    },
    /// Those who have the ability do as well as good play by using nothing else.
    #[non_exhaustive]
    Spam {
        /// How often that wins.
        spammed: WinRate,
        /// How often good play does.
        good_play: WinRate,
    },
    /// With only these abilities, at least half the battles time out, even with ten times the limit.
    #[non_exhaustive]
    Stall {
        /// How many did.
        timeouts: u64,
    },
    /// A unit takes 100 actions in one turn, or in real time with at most a tenth of a second between them.
    #[non_exhaustive]
    Loop {
        /// In how many battles.
        loops: u64,
    },
}

/// What plays one battle again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Watch {
    /// Its seed.
    pub seed: u64,
    /// The paths and values that the lab had changed in the content.
    pub overrides: Vec<(String, String)>,
    /// Who played each team.
    pub players: Lineup,
    /// The same as a command. The lab knows no file, so it leaves this for its caller to fill in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}
