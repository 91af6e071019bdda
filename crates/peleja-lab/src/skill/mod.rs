//! Whether playing well matters, and whether anything is broken.

mod abilities;
mod cards;
mod combinations;
mod kits;
mod report;
mod study;

use peleja::{Content, Control};

use crate::cost::SECOND;
use crate::error::chosen_team;
use crate::paired::Pairs;
use crate::sampling::Battles;
use crate::scale::ONE;
use crate::wording::wording;
use crate::{Change, Error, FailedRun, Failures, Lab, Plan};
pub use cards::{CardWorth, DeckStudy, Opponent};
use combinations::Combinations;
use kits::Kits;
pub use report::{AbilityWorth, Finding, Flaw, Level, Skill, Watch};
use study::{Seeds, Study, Way};

// How a minute's work is shared out. Good play is played a second time only if there is something to confirm.
const FOR_A_CHEAP_LEVEL: u64 = 2 * SECOND;
const FOR_GOOD_PLAY: u64 = 12 * SECOND;
const FOR_ABILITIES: u64 = 16 * SECOND;
const FOR_SPAM: u64 = 3 * SECOND;
const FOR_COMBINATIONS: u64 = 6 * SECOND;
/// Good play gets as many playouts as leave room for this many battles, and no fewer than that.
const RUNS_WANTED: u64 = 100;
const FEWEST_PLAYOUTS: u32 = 200;
/// Each budget is this many times the one before.
const BETWEEN_BUDGETS: u32 = 5;
/// A guess for the progress bar: the runs of each stage that is still to come.
const RUNS_IN_A_STAGE: u64 = 1_000;

impl Lab {
    /// Plays a team, or else the first team, at five levels of skill and without each of its abilities. It looks for
    /// abilities that good play never uses or that do as well when spammed, and for stalls and loops.
    ///
    /// With [`Plan::up_to`] it takes about a minute of one core's work, which is counted and never timed. With
    /// [`Plan::new`] every win rate has the plan's runs. If the lab's players name the team, that search is good play.
    ///
    /// # Errors
    /// If the content is not a scenario that ends, there is no such team, its player does not search, the plan has
    /// no runs, or the battles are too large for the minute.
    pub fn skill(&self, content: &Content, team: Option<&str>, plan: Plan) -> Result<Skill, Error> {
        plan.check()?;
        self.admit(content, plan)?;
        let team = &chosen_team(content, team)?;
        let seed = plan.first_seed(content);
        let exact_runs = (!plan.may_shrink).then_some(plan.runs);
        let study = Study { lab: self, content, team, seed, exact_runs, most_runs: plan.runs };
        let stages_left =
            |stages: u64| self.monitor.expect_more(stages * exact_runs.unwrap_or(RUNS_IN_A_STAGE));

        let [least, middle, most] = study.searches()?;
        let ways =
            [Control::Random, Control::Tactics, least, middle, most].map(|player| study.as_written(player));
        let budgets =
            [FOR_A_CHEAP_LEVEL, FOR_A_CHEAP_LEVEL, FOR_A_CHEAP_LEVEL, FOR_GOOD_PLAY / 3, FOR_GOOD_PLAY];
        let levels: [Battles; 5] = std::array::from_fn(|level| {
            stages_left(10 - level as u64);
            study.measure(&ways[level], Seeds::Usual, budgets[level])
        });
        let [random, tactics, .., good] = &levels;
        if good.runs() == 0 && !study.is_stopped() {
            return Err(too_large());
        }

        let kits = Kits::new(content, team, levels.iter().flat_map(|level| &level.seen));
        stages_left(5);
        let abilities = study.forbid_each(&kits, middle, good);
        stages_left(2);
        let mut findings = study.unused_and_spammed(&kits, &ways[4], good, random);
        let mut combinations = Combinations::search(&study, &kits);
        ways.iter().zip(&levels).for_each(|(way, battles)| combinations.add_loop_of(way, battles));
        findings.splice(..0, combinations.findings);

        let played = || ways.iter().zip(&levels).filter(|(_, battles)| battles.runs() > 0);
        Ok(Skill {
            team: team.clone(),
            players: self.with_player(team, most).players.lineup(content),
            seed,
            levels: played().map(level).collect(),
            gain: paired_wins(tactics, good),
            ability_player: middle,
            abilities,
            findings,
            combinations_tried: combinations.tried,
            tried_every_combination: combinations.tried_all,
            interrupted: study.is_stopped(),
            failures: study.failures(played()),
        })
    }
}

impl Study<'_> {
    /// The searching player at three budgets, the smallest first.
    fn searches(&self) -> Result<[Control; 3], Error> {
        let way = self.as_written(Control::Tactics);
        let most = match self.lab.players.named().get(self.team) {
            Some(&Control::Search { playouts }) => playouts,
            Some(_) => {
                return Err(Error::Invalid(wording!("studied-player")));
            }
            None => {
                let order = self.order(&way, Seeds::Usual, RUNS_WANTED, FOR_GOOD_PLAY);
                let affordable = self.lab.affordable_playouts(order, FEWEST_PLAYOUTS);
                let anyway = (self.exact_runs.is_some() || self.is_stopped()).then_some(FEWEST_PLAYOUTS);
                affordable.or(anyway).ok_or_else(too_large)?
            }
        };
        Ok([2, 1, 0].map(|steps| Control::Search { playouts: (most / BETWEEN_BUDGETS.pow(steps)).max(1) }))
    }

    fn failures<'a>(&self, levels: impl Iterator<Item = (&'a Way, &'a Battles)>) -> Failures {
        let mut failures = Failures::default();
        for (way, battles) in levels {
            for (seen, message) in battles.seen.iter().filter_map(|seen| Some((seen, seen.failure.clone()?)))
            {
                let Watch { seed, overrides, mut players, .. } = self.watch(way, seen);
                players.retain(|_, player| *player != Control::Tactics);
                failures.add(
                    &Failures { count: 1, examples: vec![FailedRun::new(seed, message, overrides, players)] },
                    &[],
                );
            }
        }
        failures
    }
}

fn too_large() -> Error {
    Error::Invalid(wording!("too-costly"))
}

fn level((way, battles): (&Way, &Battles)) -> Level {
    let timeouts = battles.count(|seen| seen.timeout.is_some());
    Level { player: way.player, runs: battles.runs(), rate: battles.win_rate(), timeouts }
}

/// Over the seeds that both played. `None` if there are none.
fn paired_wins(before: &Battles, after: &Battles) -> Option<Change> {
    let mut pairs = Pairs::default();
    for (before, after) in before.seen.iter().zip(&after.seen) {
        pairs.count(ONE * i128::from(before.is_won), ONE * i128::from(after.is_won));
    }
    (before.runs().min(after.runs()) > 0).then(|| pairs.rate())
}
