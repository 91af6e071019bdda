//! What became of the party at each battle of a campaign.

use std::collections::BTreeMap;

use peleja::{Battle, Campaign, Decision, Number};
use serde::{Deserialize, Serialize};

use super::{Occurrences, add_fields};

/// Amounts and shares are totals of millionths.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BattleTally {
    pub reached: u64,
    pub won: u64,
    /// The runs that it ended, but for those that failed.
    pub falls: Occurrences,
    /// In the runs that played it to its end.
    pub length: u128,
    /// The party's share of its health, on reaching it.
    pub health_before: u128,
    /// This and the members are of the runs that won it.
    pub health_after: u128,
    pub members: Vec<MemberTally>,
    /// What was on offer after it, by what was asked and the option's id.
    pub picks: Vec<((String, Option<String>), PickTally)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MemberTally {
    pub name: String,
    pub standing: u64,
    pub resources: BTreeMap<String, u128>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PickTally {
    pub display_name: Option<String>,
    pub offered: u64,
    pub taken: u64,
    /// The campaigns that were won after taking it.
    pub wins: u64,
}

fn millionths(number: Number) -> u128 {
    number.millionths().try_into().unwrap_or(0)
}

/// A member that has left the battle counts for nothing.
fn share_of_health(campaign: &Campaign, battle: &Battle) -> u128 {
    let units = campaign.party().iter().filter_map(|member| battle.unit_named(&member.name).ok());
    let (left, most) =
        units.filter_map(|unit| unit.resources().next()).fold((0, 0), |(left, most), health| {
            (left + millionths(health.value), most + millionths(health.maximum))
        });
    left * 1_000_000 / most.max(1)
}

/// What a decision is about, as a report names it.
fn subject(decision: &Decision) -> &'static str {
    match decision.topic {
        None => "take",
        Some(peleja::Topic::Create) => "gain",
        Some(peleja::Topic::Modify) => "change",
        Some(peleja::Topic::Exhaust) => "remove",
        Some(peleja::Topic::Copy) => "copy",
        Some(peleja::Topic::React) => "react",
        Some(_) => "move",
    }
}

impl BattleTally {
    pub fn count_arrival(&mut self, campaign: &Campaign, battle: &Battle) {
        self.reached += 1;
        self.health_before += share_of_health(campaign, battle);
    }

    pub fn count_win(&mut self, campaign: &Campaign, battle: &Battle) {
        self.won += 1;
        self.health_after += share_of_health(campaign, battle);
        if self.members.is_empty() {
            let blank =
                |member: &peleja::Member| MemberTally { name: member.name.clone(), ..MemberTally::default() };
            self.members = campaign.party().iter().map(blank).collect();
        }
        for member in &mut self.members {
            let Ok(unit) = battle.unit_named(&member.name) else { continue };
            member.standing += u64::from(unit.is_alive() && !unit.is_downed());
            for resource in unit.resources().filter(|resource| !resource.hidden) {
                *member.resources.entry(resource.name.into()).or_default() += millionths(resource.value);
            }
        }
    }

    pub fn count_fall(&mut self, run: u64) {
        self.falls.add(Occurrences { runs: 1, first: Some(run) });
    }

    /// A reward that is offered to several members counts once.
    pub fn count_decision(&mut self, decision: &Decision, chosen: usize, is_won: bool) {
        let offered: BTreeMap<_, _> =
            decision.options.iter().map(|pick| (&pick.id, &pick.display_name)).collect();
        for (id, display_name) in offered {
            let taken = u64::from(*id == decision.options[chosen].id);
            let tally = PickTally {
                display_name: display_name.clone(),
                offered: 1,
                taken,
                wins: taken * u64::from(is_won),
            };
            self.add_pick((subject(decision).into(), id.clone()), tally);
        }
    }

    fn add_pick(&mut self, key: (String, Option<String>), other: PickTally) {
        match self.picks.binary_search_by(|pick| pick.0.cmp(&key)) {
            Ok(place) => add_fields!(self.picks[place].1, other, offered, taken, wins),
            Err(place) => self.picks.insert(place, (key, other)),
        }
    }

    pub fn add(&mut self, other: Self) {
        add_fields!(self, other, reached, won, length, health_before, health_after);
        self.falls.add(other.falls);
        other.picks.into_iter().for_each(|(key, pick)| self.add_pick(key, pick));
        if self.members.is_empty() {
            self.members = other.members;
            return;
        }
        for (own, other) in self.members.iter_mut().zip(other.members) {
            add_fields!(own, other, standing);
            for (name, total) in other.resources {
                let own = own.resources.entry(name).or_default();
                *own = own.saturating_add(total);
            }
        }
    }
}
