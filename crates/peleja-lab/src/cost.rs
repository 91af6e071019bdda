//! What battles cost to play. Work is counted and never timed, so whatever follows from it repeats on any machine.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use peleja::{Battle, Campaign, CampaignStep, Content, Control, Mode, Progress, Team};

use crate::scale::power_within;
use crate::{Lab, Monitor, Plan, Players};

/// The work that one core does in about a second, in a release build.
pub(crate) const SECOND: u64 = 30_000_000;
/// With a searching player, the usual runs of one figure take at most this, and those of a whole question that.
const FOR_A_FIGURE: u64 = 20 * SECOND;
const FOR_A_QUESTION: u64 = 90 * SECOND;
/// Fewer say nothing, so these are played whatever they cost.
pub(crate) const FEWEST_RUNS: u64 = 10;
/// How many battles are played to learn what one costs.
const SAMPLES: u64 = 4;
/// Looking at so many units costs about as much as an event.
const UNITS_TO_AN_EVENT: u64 = 4;
/// On a map, what each living unit adds to a step, for sight, aim and routes.
const FOR_A_UNIT_ON_A_MAP: u64 = 8;
/// In turns, a unit that is far from its target looks over most of the map. So many cells cost about an event.
const CELLS_TO_AN_EVENT: u64 = 3;
/// What a playout costs before its first step.
const START_OF_A_PLAYOUT: u64 = 8;
/// What it costs to set a battle or a rest up from a party's loadouts, and to take them back.
const SETTING_UP: u64 = 500;
/// In real time the search also plays out stances that it then leaves alone, and tells of none of those playouts.
const UNTOLD_PLAYOUTS: u64 = 500;

/// Work that some battles share. Whether they overdraw it does not depend on the order in which they are played.
pub(crate) struct Allowance<'a> {
    most: u64,
    spent: AtomicU64,
    monitor: &'a Monitor,
}

impl<'a> Allowance<'a> {
    pub fn new(most: u64, monitor: &'a Monitor) -> Self {
        Self { most, spent: AtomicU64::new(0), monitor }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Whether it is overdrawn, or the lab was stopped.
    pub fn has_run_out(&self) -> bool {
        self.spent() > self.most || self.monitor.is_stopped()
    }

    fn spend(&self, work: u64) {
        self.spent.fetch_update(Relaxed, Relaxed, |spent| Some(spent.saturating_add(work))).ok();
    }
}

/// Counts the work of one battle: its steps, its events, and the playouts of those who search.
pub(crate) struct Meter<'a> {
    allowance: &'a Allowance<'a>,
    /// The work of a battle in which nobody searches.
    plain: u64,
    playouts: u64,
}

impl<'a> Meter<'a> {
    /// For a battle that its players have just taken over.
    pub fn new(battle: &Battle, allowance: &'a Allowance<'a>, plain: u64) -> Self {
        let untold = |team: Team| match team.control() {
            Control::Search { playouts } if battle.mode() == Mode::Realtime => {
                UNTOLD_PLAYOUTS.min(4 * u64::from(playouts))
            }
            _ => 0,
        };
        Self { allowance, plain, playouts: battle.teams().map(untold).sum() }
    }

    /// Charges for the battle's last step, and tells whether there is work left for another.
    pub fn count(&mut self, battle: &Battle) -> bool {
        let living: u64 = battle.teams().map(|team| u64::from(team.living())).sum();
        let events = battle.events().len() as u64;
        // A tick moves everybody, while few steps in turns look at more than one unit.
        let looks = if battle.mode() == Mode::Realtime { living } else { living / UNITS_TO_AN_EVENT };
        let on_the_map = battle.map().map_or(0, |map| {
            let cells = if battle.mode() == Mode::Turns { map.width() * map.height() } else { 0 };
            living * FOR_A_UNIT_ON_A_MAP + u64::from(cells) / CELLS_TO_AN_EVENT
        });
        let step = 1 + events + looks + on_the_map;
        let considered = battle.deliberations().iter().flat_map(|decision| &decision.considered);
        let playouts: u64 = considered.map(|option| u64::from(option.playouts)).sum();
        self.playouts += playouts;
        // Nobody tells how long a playout was. It is taken to be halfway between half a plain battle, which is
        // charged now, and the rest of this battle, which is charged as it is played.
        let now = playouts.saturating_mul(START_OF_A_PLAYOUT + self.plain / 4);
        self.allowance.spend(step.saturating_mul(1 + self.playouts / 2).saturating_add(now));
        !self.allowance.has_run_out()
    }
}

impl Lab {
    /// How many runs, up to `most`, suit the cost of this lab's players, for each of a question's `figures`.
    ///
    /// It is `most` unless somebody searches. Then a few battles are played and their work is counted, and the
    /// answer is what one core plays in about 20 seconds, or 90 for all the figures, but at least 10.
    pub fn affordable_runs(&self, content: &Content, most: u64, figures: u64) -> u64 {
        if self.players.most_playouts(content) == 0 || most <= FEWEST_RUNS {
            return most;
        }
        let budget = FOR_A_FIGURE.min(FOR_A_QUESTION / figures.max(1));
        let each = self.work_of_a_battle(content, budget / FEWEST_RUNS);
        rounded_down(each.map_or(0, |each| budget / each)).clamp(FEWEST_RUNS, most)
    }

    /// The plan, with its number of runs settled.
    pub(crate) fn fitted(&self, plan: Plan, content: &Content, figures: u64) -> Plan {
        let runs =
            if plan.may_shrink { self.affordable_runs(content, plan.runs, figures) } else { plan.runs };
        Plan { runs, may_shrink: false, ..plan }
    }

    /// The average work of a battle with this lab's players. `None` if the first takes more than `most`.
    pub(crate) fn work_of_a_battle(&self, content: &Content, most: u64) -> Option<u64> {
        let plain = self.plain_work(content, most)?;
        self.average_work(content, &self.players, plain, most)
    }

    /// The work of a battle in which tactics or chance stand in for the search, whichever is more. A decision cannot
    /// be cut short, so it is `None` if a single one is likely to take more than `most`.
    pub(crate) fn plain_work(&self, content: &Content, most: u64) -> Option<u64> {
        let most = most / u64::from(self.players.most_playouts(content) / 2).max(1);
        let with = |stand_in| self.average_work(content, &self.players.without_search(stand_in), 0, most);
        Some(with(Control::Tactics)?.max(with(Control::Random)?))
    }

    /// Of the first few battles that fit in `most` together.
    fn average_work(&self, content: &Content, players: &Players, plain: u64, most: u64) -> Option<u64> {
        let allowance = Allowance::new(most, &self.monitor);
        let mut average = None;
        for run in 0..SAMPLES {
            // A battle that fails has cost what it took to get there.
            let seed = content.seed().wrapping_add(run);
            if content.is_campaign() {
                let campaign = players.campaign(content, seed).ok()?;
                self.monitor.unless_given_up(|| meter_campaign(campaign, players, &allowance, plain));
            } else if let Ok(mut battle) = Battle::new(content, seed) {
                players.take_over(&mut battle).ok()?;
                self.monitor.unless_given_up(|| meter_battle(&mut battle, &allowance, plain));
            }
            if allowance.has_run_out() {
                break;
            }
            average = Some((allowance.spent() / (run + 1)).max(1));
        }
        average
    }
}

fn meter_battle(battle: &mut Battle, allowance: &Allowance, plain: u64) {
    let mut meter = Meter::new(battle, allowance, plain);
    while battle.step().is_ok_and(|it| meter.count(battle) && it == Progress::Running) {}
}

/// `plain` is the work of a whole campaign in which nobody searches.
fn meter_campaign(
    mut campaign: Campaign,
    players: &Players,
    allowance: &Allowance,
    plain: u64,
) -> Option<()> {
    let of_a_battle = plain / campaign.content().battles().len() as u64;
    let playouts = match players.of(campaign.content().party()?) {
        Control::Search { playouts } => playouts.into(),
        _ => 0,
    };
    while !allowance.has_run_out() {
        match campaign.step().ok()? {
            CampaignStep::Battle(mut battle) => {
                allowance.spend(SETTING_UP);
                meter_battle(&mut battle, allowance, of_a_battle);
                campaign.finish_battle(&battle).ok()?;
            }
            CampaignStep::Camped(_) => allowance.spend(SETTING_UP),
            CampaignStep::Chose(..) => allowance.spend(of_a_battle.saturating_mul(playouts)),
            _ => break,
        }
    }
    Some(())
}

/// To its first digit.
pub(crate) fn rounded_down(runs: u64) -> u64 {
    runs - runs % power_within(runs.into()) as u64
}
