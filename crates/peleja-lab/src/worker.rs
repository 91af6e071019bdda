//! One thread's battle, reused for each of its runs.

use std::ops::Range;

use peleja::{Battle, Campaign, CampaignStep, Content, Error, Mode, Number, Outcome, Team};

use crate::Wording;
use crate::players::hand_over;
use crate::recorder::Recorder;
use crate::tally::{Ending, Tally};

pub(crate) struct Worker<'a> {
    content: &'a Content,
    /// `None` until a seed has been set up without failing.
    battle: Option<Battle>,
    pub recorder: Option<Recorder<'a>>,
    pub summon_rise: Option<&'a SummonRise>,
    tally: Tally,
}

/// A step that is added to a base stat of each unit of one definition that a team summons.
#[derive(Clone)]
pub(crate) struct SummonRise {
    pub team: usize,
    pub unit: String,
    pub stat: String,
    pub step: Number,
}

fn length_of(battle: &Battle) -> Number {
    if battle.mode() == Mode::Turns { battle.round().into() } else { battle.time() }
}

impl<'a> Worker<'a> {
    pub fn new(content: &'a Content, blank: &Tally) -> Self {
        let recorder = (!blank.frame.brief).then(|| Recorder::new(content));
        Self { content, battle: None, recorder, summon_rise: None, tally: blank.clone() }
    }

    pub fn play(&mut self, run: u64) -> Option<Ending> {
        let ending = match self.content.is_campaign() {
            true => self.play_campaign(run),
            false => self.play_seed(self.tally.seed_of(run)),
        };
        match &ending {
            Ok(ending) => self.tally.count_ending(run, *ending),
            Err(error) => self.tally.count_failure(run, Wording::of_error(error)),
        }
        ending.ok()
    }

    fn play_seed(&mut self, seed: u64) -> Result<Ending, Error> {
        let battle = match &mut self.battle {
            Some(battle) => battle.reset(seed).map(|()| battle)?,
            none => {
                let battle = none.insert(Battle::new(self.content, seed)?);
                battle.expect_many_resets();
                if let Some(SummonRise { team, unit, stat, step }) = self.summon_rise {
                    battle.raise_summons(*team, unit, stat, *step)?;
                    // A unit can be summoned while the battle is set up.
                    battle.reset(seed)?;
                }
                battle
            }
        };
        hand_over(battle, &self.tally.frame.teams, &self.tally.frame.players)?;
        let outcome = match &mut self.recorder {
            Some(recorder) => recorder.follow(battle)?,
            None => battle.run()?,
        };
        Ok(Ending::of(battle, outcome, length_of(battle), |team| team.index()))
    }

    /// A campaign ends as its last battle does.
    fn play_campaign(&mut self, run: u64) -> Result<Ending, Error> {
        let mut campaign = Campaign::new(self.content, self.tally.seed_of(run))?;
        let Tally { frame, battles, .. } = &mut self.tally;
        frame
            .teams
            .iter()
            .zip(&frame.players)
            .try_for_each(|(team, &it)| campaign.set_team_control(team, it))?;
        let place_of = |team: Team| frame.teams.iter().position(|name| name == team.name()).unwrap_or(0);
        let mut decisions = Vec::new();
        let mut ending = Ending { outcome: Outcome::Draw, allies: 0, length: Number::ZERO };
        loop {
            let place = campaign.battles_won();
            match campaign.step()? {
                CampaignStep::Battle(mut battle) => {
                    let tally = &mut battles[place];
                    tally.count_arrival(&campaign, &battle);
                    let outcome = battle.run()?;
                    campaign.finish_battle(&battle)?;
                    tally.length += u128::try_from(length_of(&battle).millionths()).unwrap_or(0);
                    if campaign.is_lost() {
                        tally.count_fall(run)
                    } else {
                        tally.count_win(&campaign, &battle)
                    }
                    ending = Ending::of(&battle, outcome, (place as u32 + 1).into(), place_of);
                }
                CampaignStep::Chose(decision, chosen) => decisions.push((place - 1, decision, chosen)),
                CampaignStep::Camped(_) => {}
                _ => break,
            }
        }
        for (place, decision, chosen) in decisions {
            battles[place].count_decision(&decision, chosen, campaign.is_won());
        }
        Ok(ending)
    }

    pub fn into_tally(mut self) -> Tally {
        if let Some(mut recorder) = self.recorder {
            self.tally.deaths = std::mem::take(&mut recorder.deaths);
            self.tally.units = recorder.into_units();
        }
        self.tally
    }
}

impl Tally {
    /// Takes in what a worker counted while it played `runs`.
    pub(crate) fn gather(&mut self, worker: Worker, runs: &[Range<u64>]) {
        self.add(worker.into_tally());
        self.cover(runs.iter().cloned());
    }
}
