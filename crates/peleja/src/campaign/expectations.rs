//! Checking a campaign's `expect` entries, and those of its battles.

use super::{Campaign, CampaignStep, has_won};
use crate::battle::{Battle, Error, Expectation, WinRate, add_up};
use crate::content::Content;
use crate::content::model::{self, Measure};
use crate::messages::message;
use crate::number::Number;

fn wanted_of(content: &Content) -> &[model::Expectation] {
    content.compiled().scenario.as_ref().map_or(&[], |scenario| &scenario.expectations)
}

fn team_name(battle: &Battle, team: u32) -> &str {
    battle.teams().nth(team as usize).map_or("", |team| team.name())
}

/// The share of runs in which a team wins the battle at the place `of_battle`, or else whichever is the last to be played.
fn win_rate(content: &Content, of_battle: Option<usize>) -> Box<WinRate<'_>> {
    Box::new(move |names, team, runs, players| {
        let mut wins = 0_u32;
        for run in 0..runs {
            let mut campaign = Campaign::new(content, content.seed().wrapping_add(run.into()))?;
            for &(played, player) in players {
                campaign.set_team_control(team_name(names, played), player)?;
            }
            let mut is_won = false;
            while of_battle.is_none_or(|last| campaign.battles_won() <= last)
                && let Some(battle) = campaign.play_a_battle()?
            {
                let counts = of_battle.is_none_or(|last| campaign.battles_won() == last);
                is_won = counts && has_won(&battle, team_name(names, team));
                campaign.finish_battle(&battle)?;
            }
            wins += u32::from(is_won);
        }
        Ok(Number::from(wins).checked_div(runs.into()).unwrap_or_default())
    })
}

pub(crate) fn check_expectations(content: &Content) -> Result<Vec<Expectation>, Error> {
    let mut campaign = Campaign::new(content, content.seed())?;
    let wanted = wanted_of(content);
    let mut tallies = vec![Number::ZERO; wanted.len()];
    let mut results = Vec::new();
    let mut last = None;
    loop {
        match campaign.step()? {
            CampaignStep::Battle(mut battle) => {
                let place = campaign.battles_won();
                let listen = |battle: &Battle| add_up(&mut tallies, wanted, battle);
                results.extend(battle.check_while_playing(&win_rate(content, Some(place)), listen)?);
                battle.run()?;
                campaign.finish_battle(&battle)?;
                last = Some((place, battle));
            }
            CampaignStep::Camped(camp) => add_up(&mut tallies, wanted, &camp.battle),
            CampaignStep::Chose(..) => {}
            CampaignStep::Waiting | CampaignStep::Ended => break,
        }
    }
    let Some((place, last)) = last else { return Ok(results) };
    let ended = message!("campaign_ended", battle = campaign.plan.battles[place].id);
    for (place, unreached) in content.battles().enumerate().skip(place + 1) {
        let battle = Battle::new(unreached.scenario, 0)?;
        let win_rate = &*win_rate(content, Some(place));
        results.extend(wanted_of(unreached.scenario).iter().map(|entry| match entry.measure {
            Measure::WinRate { .. } => {
                battle.expectation(entry, battle.measure(&entry.measure, Number::ZERO, win_rate))
            }
            _ => battle.expectation(entry, (false, ended.clone())),
        }));
    }
    let camp = campaign.camp()?;
    results.extend(wanted.iter().zip(tallies).map(|(entry, tally)| {
        let result = match entry.measure {
            Measure::Winner(team) => {
                let winner = last
                    .winner()
                    .map_or(message!("nobody"), |winner| message!("as_written", text = winner.name()));
                let actual = if campaign.is_won() {
                    winner
                } else {
                    message!("winner_of_lost_campaign", winner, ended)
                };
                (has_won(&last, team_name(&camp, team)), actual)
            }
            _ => camp.measure(&entry.measure, tally, &win_rate(content, None)),
        };
        camp.expectation(entry, result)
    }));
    Ok(results)
}
