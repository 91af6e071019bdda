//! Where a campaign's parties fall.

use std::collections::BTreeMap;

use peleja::Mode;
use serde::Serialize;

use crate::statistics::{MILLION, ratio};
use crate::{Tally, WinRate};

/// How the party fares at one battle of a campaign.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BattleResult {
    /// Its id.
    pub id: String,
    /// Its `display_name`, or else its id.
    pub display_name: String,
    /// The runs that reached it.
    pub reached: u64,
    /// How often those won it.
    #[serde(flatten)]
    pub rate: WinRate,
    /// The runs that it ended, by a loss, a draw or a timeout.
    pub falls: u64,
    /// The seed of the first of those campaigns.
    pub falling_seed: Option<u64>,
    /// How long it is on average, in `length_unit`.
    pub length: f64,
    /// `rounds` or `seconds`.
    pub length_unit: &'static str,
    /// The party's average share of its health on reaching it.
    pub health_before: f64,
    /// The same as it ends in a win, before any rest.
    pub health_after: f64,
    /// What is left of each member then. Empty if it is never won.
    pub members: Vec<MemberResult>,
    /// The options of the decisions that follow it.
    pub picks: Vec<PickResult>,
}

/// One member of a party, at the end of a battle that is won.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MemberResult {
    /// Its name.
    pub name: String,
    /// The share of those wins in which it is on its feet.
    pub standing: f64,
    /// What it has of each resource, on average.
    pub resources: BTreeMap<String, f64>,
}

/// One option of the decisions after a battle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PickResult {
    /// `take` for a rest or a reward; for a card, `gain`, `change`, `remove`, `copy` or `move`; or `react`.
    pub to: String,
    /// Its id. `None` is to decline.
    pub id: Option<String>,
    /// Its name, to show.
    pub display_name: Option<String>,
    /// The decisions that had it.
    pub offered: u64,
    /// Those that took it.
    pub taken: u64,
    /// The share of those whose campaign was then won. Parties that differ take different options, so it is no cause.
    pub win_rate: f64,
}

impl BattleResult {
    pub(super) fn all_of(tally: &Tally) -> Vec<Self> {
        let mean = |total: u128, runs: u64| ratio(total as f64 / MILLION, runs as f64);
        let results =
            tally.frame.battles.iter().zip(&tally.battles).map(|((id, display_name, mode), battle)| {
                let members = battle.members.iter().map(|member| MemberResult {
                    name: member.name.clone(),
                    standing: ratio(member.standing as f64, battle.won as f64),
                    resources: member
                        .resources
                        .iter()
                        .map(|(name, &total)| (name.clone(), mean(total, battle.won)))
                        .collect(),
                });
                let picks = battle.picks.iter().map(|((to, id), pick)| PickResult {
                    to: to.clone(),
                    id: id.clone(),
                    display_name: pick.display_name.clone(),
                    offered: pick.offered,
                    taken: pick.taken,
                    win_rate: ratio(pick.wins as f64, pick.taken as f64),
                });
                Self {
                    id: id.clone(),
                    display_name: display_name.clone(),
                    reached: battle.reached,
                    rate: WinRate::new(battle.won, battle.reached),
                    falls: battle.falls.runs,
                    falling_seed: battle.falls.first.map(|run| tally.seed_of(run)),
                    length: mean(battle.length, battle.won.saturating_add(battle.falls.runs)),
                    length_unit: if *mode == Mode::Turns { "rounds" } else { "seconds" },
                    health_before: mean(battle.health_before, battle.reached),
                    health_after: mean(battle.health_after, battle.won),
                    members: members.collect(),
                    picks: picks.collect(),
                }
            });
        results.collect()
    }
}
