//! A party's way through a campaign's battles. It holds only loadouts: battles, rests and rewards are all played by a [`Battle`].

mod carrying;
mod expectations;
mod players;
mod stops;

pub(crate) use expectations::check_expectations;
pub use stops::{Camp, Decision, Pick};

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battle::{Battle, Error, Loadout};
use crate::content::Content;
use crate::content::model::{CampaignDef, Control};
use crate::messages::message;
use crate::state::mix;
use stops::Task;

/// One run through content that has `battles`.
///
/// ```
/// use peleja::{Campaign, CampaignStep, Content};
///
/// let content = Content::from_json(r#"{
///   "mode": "turns",
///   "abilities": {"hit": {"effects": [{"type": "damage", "amount": 10}]}},
///   "units": {"rat": {"resources": {"health": 20}, "abilities": ["hit"]}},
///   "teams": {"heroes": [{"unit": "rat", "id": "hero", "resources": {"health": 100}}]},
///   "battles": [{"teams": {"vermin": [{"unit": "rat"}]}}, {"teams": {"vermin": [{"unit": "rat", "count": 2}]}}]
/// }"#)?;
/// let mut campaign = Campaign::new(&content, 7)?;
/// while let CampaignStep::Battle(mut battle) = campaign.step()? {
///     battle.run()?;
///     campaign.finish_battle(&battle)?;
/// }
/// assert_eq!(campaign.battles_won(), 2);
/// # Ok::<(), peleja::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Campaign {
    content: Content,
    plan: Arc<CampaignDef>,
    state: State,
}

// Hosts and sessions store it, so its names never change and a new field needs a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct State {
    #[serde(with = "as_text")]
    seed: u64,
    party: Vec<Member>,
    players: BTreeMap<String, Control>,
    won: usize,
    is_lost: bool,
    /// How many rows of the last battle's `after` have been opened.
    stops_made: usize,
    /// What is left to play of the last of those.
    tasks: VecDeque<Task>,
    decision: Option<Decision>,
}

/// A seed can be larger than the numbers that JavaScript keeps exact.
mod as_text {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// One of the party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// Its name in every battle.
    pub name: String,
    /// What it takes to the next battle.
    pub loadout: Loadout,
}

impl Member {
    /// False if it is dead.
    pub fn is_alive(&self) -> bool {
        !self.loadout.has_no_health()
    }
}

/// What came of a [step](Campaign::step).
#[derive(Debug)]
#[non_exhaustive]
pub enum CampaignStep {
    /// The next battle, set up. Play it, and hand it to [`Campaign::finish_battle`]. Until then each step gives it anew.
    Battle(Box<Battle>),
    /// A member has had a rest or a reward.
    Camped(Box<Camp>),
    /// The party's player has taken the option at this place.
    Chose(Decision, usize),
    /// The host controls the party, and has a [decision](Campaign::decision) to make.
    Waiting,
    /// The campaign is over, and [won](Campaign::is_won) or lost.
    Ended,
}

impl Campaign {
    /// Starts with the party fresh. The seed gives the luck of every battle, rest and offer.
    ///
    /// # Errors
    /// If the content is not a campaign.
    pub fn new(content: &Content, seed: u64) -> Result<Self, Error> {
        let compiled = content.compiled();
        let plan = compiled.campaign.clone().ok_or_else(|| Error::invalid(message!("no_campaign")))?;
        let members = compiled.scenario.iter().flat_map(|camp| &camp.placements);
        let party =
            members.map(|it| Member { name: it.name.to_string(), loadout: Loadout::default() }).collect();
        Ok(Self { content: content.clone(), plan, state: State { seed, party, ..State::default() } })
    }

    /// Where it stands, as JSON, without the content or a battle that is under way.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.state).unwrap_or_default()
    }

    /// Goes on from a [save](Self::save). The content may have changed, as long as it has the same party and what that carries.
    ///
    /// # Errors
    /// If the content is not a campaign, or the text is not a save that fits it.
    pub fn load(content: &Content, saved: &str) -> Result<Self, Error> {
        let fresh = Self::new(content, 0)?;
        let unfit = || Error::Unreadable(message!("campaign_does_not_fit").into());
        let state: State = serde_json::from_str(saved).map_err(|_| unfit())?;
        let is_same_party = state.party.iter().map(|it| &it.name).eq(fresh.party().iter().map(|it| &it.name));
        let loaded = Self { state, ..fresh };
        let is_at_a_battle =
            loaded.state.won.saturating_add(loaded.state.is_lost.into()) <= loaded.plan.battles.len();
        if !is_same_party || !is_at_a_battle || !loaded.has_sound_stops() {
            return Err(unfit());
        }
        loaded.camp().map(|_| loaded)
    }

    /// The content that it is playing.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The seed that it started with.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The party, as listed, with its dead.
    pub fn party(&self) -> &[Member] {
        &self.state.party
    }

    /// How many battles the party has won, which is the place of the next among [`Content::battles`].
    pub fn battles_won(&self) -> usize {
        self.state.won
    }

    /// Whether the party has won every battle.
    pub fn is_won(&self) -> bool {
        self.state.won == self.plan.battles.len()
    }

    /// Whether the party has lost a battle, drawn it or run out of time.
    pub fn is_lost(&self) -> bool {
        self.state.is_lost
    }

    /// Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions.
    ///
    /// # Errors
    /// If no battle has such a team, or a budget is out of bounds.
    pub fn set_team_control(&mut self, team: &str, control: Control) -> Result<(), Error> {
        if self.content.team_names().all(|name| name != team) {
            return Err(Error::unknown("team", team, self.content.team_names()));
        }
        self.state.players.insert(team.into(), control.checked().map_err(Error::invalid)?);
        Ok(())
    }

    fn control_of(&self, team: &str) -> Control {
        self.state.players.get(team).copied().unwrap_or_default()
    }

    /// Goes on to the next thing that happens.
    ///
    /// # Errors
    /// If an effect or a formula fails, and then it would fail again.
    pub fn step(&mut self) -> Result<CampaignStep, Error> {
        loop {
            if let Some(decision) = self.state.decision.clone() {
                let player = self.control_of(&self.plan.party);
                if player == Control::Host {
                    return Ok(CampaignStep::Waiting);
                }
                let option = self.suggest(player)?;
                self.decide(option)?;
                return Ok(CampaignStep::Chose(decision, option));
            } else if !self.state.tasks.is_empty() {
                if let Some(camp) = self.play_task()? {
                    return Ok(CampaignStep::Camped(Box::new(camp)));
                }
            } else if self.stops_left() > 0 {
                self.open_stop()?;
            } else if self.is_won() || self.is_lost() {
                return Ok(CampaignStep::Ended);
            } else {
                return Ok(CampaignStep::Battle(Box::new(self.next_battle()?)));
            }
        }
    }

    /// Plays to the end with no events, and shows `fought` each battle as it ended, after its place. Tells whether the party won.
    ///
    /// # Errors
    /// As [`Self::step`] and [`Battle::run`], and if the host has a decision to make.
    pub fn run(&mut self, mut fought: impl FnMut(usize, &Battle)) -> Result<bool, Error> {
        while let Some(battle) = self.play_a_battle()? {
            fought(self.state.won, &battle);
            self.finish_battle(&battle)?;
        }
        Ok(self.is_won())
    }

    /// Plays up to the end of the next battle, if there is one.
    fn play_a_battle(&mut self) -> Result<Option<Box<Battle>>, Error> {
        loop {
            match self.step()? {
                CampaignStep::Battle(mut battle) => return battle.run().map(|_| Some(battle)),
                CampaignStep::Waiting => return Err(Error::not_now(message!("waiting_for_host"))),
                CampaignStep::Ended => return Ok(None),
                CampaignStep::Camped(_) | CampaignStep::Chose(..) => {}
            }
        }
    }

    /// The party as it is now, alone in a battle that has not started, to read its maximums, stats and the like.
    ///
    /// # Errors
    /// If putting on a status fails.
    pub fn camp(&self) -> Result<Battle, Error> {
        self.set_up(&self.content, 0, &self.state.party)
    }

    fn set_up(&self, content: &Content, seed: u64, party: &[Member]) -> Result<Battle, Error> {
        Battle::with_party(content, seed, party.iter().map(|member| (&*member.name, &member.loadout)))
    }

    fn next_battle(&self) -> Result<Battle, Error> {
        let due = self.content.battles().nth(self.state.won);
        let scenario = due.ok_or_else(|| Error::not_now(message!("no_battle_is_due")))?.scenario;
        let mut battle = self.set_up(scenario, self.seed_of_next_battle(), &self.state.party)?;
        for team in scenario.team_names().filter(|team| self.control_of(team) != Control::Tactics) {
            battle.set_team_control(team, self.control_of(team))?;
        }
        Ok(battle)
    }

    /// Cut to what a JSON number holds exactly.
    fn seed_of_next_battle(&self) -> u64 {
        self.luck(&[]) >> 11
    }

    /// Each battle and each stop has luck of its own, so a change to one leaves the others' as it was.
    fn luck(&self, purpose: &[usize]) -> u64 {
        let parts = [self.state.won].into_iter().chain(purpose.iter().copied());
        parts.fold(mix(self.state.seed), |luck, part| mix(luck.wrapping_add(part as u64 + 1)))
    }

    /// Takes the party out of the battle that the last step gave, or of a loaded save of it.
    ///
    /// # Errors
    /// If it is another battle or is not over, or a formula of the `carry` fails.
    pub fn finish_battle(&mut self, battle: &Battle) -> Result<(), Error> {
        let is_between =
            self.state.decision.is_some() || !self.state.tasks.is_empty() || self.stops_left() > 0;
        if is_between || self.is_won() || self.is_lost() {
            return Err(Error::not_now(message!("no_battle_is_due")));
        } else if battle.seed() != self.seed_of_next_battle() {
            return Err(Error::invalid(message!("not_the_battle_due")));
        } else if battle.outcome().is_none() {
            return Err(Error::not_now(message!("battle_not_over")));
        }
        let has_won = has_won(battle, &self.plan.party);
        self.state.party = self.party_after(battle, has_won)?;
        self.state.won += usize::from(has_won);
        self.state.is_lost = !has_won;
        self.state.stops_made = 0;
        Ok(())
    }
}

fn has_won(battle: &Battle, team: &str) -> bool {
    battle.teams().any(|other| other.name() == team && other.has_won())
}
