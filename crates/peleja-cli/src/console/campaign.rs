//! A campaign at the table. Each battle has a session of its own, which goes on through the rests and choices after it.

use peleja::{Battle, Campaign, CampaignStep, Content, Control, Error, Section, Unit};
use serde::{Deserialize, Serialize};

use super::encounter::Encounter;
use super::grammar::{Slot, Values, Verb};
use super::notes::PlaySettings;
use super::overrides::CommandError;
use super::words::{Words, say};
use super::{question, reports};
use crate::telling::campaign::CampaignWords;

/// The campaign that a session's battle is part of.
#[derive(Clone)]
pub struct Journey {
    pub campaign: Campaign,
    /// Of the session's battle, among the campaign's.
    pub place: usize,
}

/// It is stored, so a new field needs a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredJourney {
    campaign: String,
    place: usize,
}

/// Where a campaign stands once its session's battle is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The party has yet to leave the battle that it has won.
    Won,
    Choosing,
    /// For the next battle.
    Ready,
    Over,
}

/// The whole campaign, of which a session holds one battle picked.
pub fn whole_of(battle: &Content) -> Result<Content, Error> {
    Ok(Content::from_sources(&battle.sources().set("battle", "null"))?)
}

impl Journey {
    /// With its first battle.
    pub fn start(content: &Content, seed: u64) -> Result<(Self, Battle), Error> {
        let mut campaign = Campaign::new(content, seed)?;
        campaign.set_team_control(content.party().unwrap_or_default(), Control::Host)?;
        Self::at_next_battle(campaign)
    }

    fn at_next_battle(mut campaign: Campaign) -> Result<(Self, Battle), Error> {
        match campaign.step()? {
            CampaignStep::Battle(battle) => Ok((Self { place: campaign.battles_won(), campaign }, *battle)),
            _ => Err(Error::Unreadable(crate::language::say!("damaged-campaign").into())),
        }
    }

    pub fn stored(&self) -> StoredJourney {
        StoredJourney { campaign: self.campaign.save(), place: self.place }
    }

    pub fn load(content: &Content, stored: &StoredJourney) -> Result<Self, Error> {
        let campaign = Campaign::load(content, &stored.campaign)?;
        Ok(Self { place: stored.place.min(campaign.battles_won()), campaign })
    }

    pub fn heading(&self, words: Words) -> String {
        CampaignWords::new(words.0).heading(&self.campaign, self.place)
    }

    fn has_moved_on(&self) -> bool {
        self.campaign.battles_won() > self.place
    }
}

/// `None` during a battle, and if there is no campaign.
pub fn stage(encounter: &Encounter) -> Option<Stage> {
    let journey = encounter.journey.as_ref().filter(|_| encounter.battle.outcome().is_some())?;
    let campaign = &journey.campaign;
    let has_won = encounter
        .battle
        .teams()
        .any(|team| campaign.content().party() == Some(team.name()) && team.has_won());
    Some(match journey.has_moved_on() {
        false if has_won => Stage::Won,
        true if campaign.decision().is_some() => Stage::Choosing,
        true if !campaign.is_won() => Stage::Ready,
        _ => Stage::Over,
    })
}

/// Whether there is nothing more to play.
pub fn is_finished(encounter: &Encounter) -> bool {
    encounter.battle.outcome().is_some() && stage(encounter).is_none_or(|stage| stage == Stage::Over)
}

/// What to do next, between battles.
pub fn advice(encounter: &Encounter, words: Words) -> Option<String> {
    let campaign = &encounter.journey.as_ref()?.campaign;
    let telling = CampaignWords::new(words.0);
    Some(match stage(encounter)? {
        Stage::Won => say!(words, "campaign-move-on"),
        Stage::Choosing => say!(words, "how-to-choose", command = question::command(0, words)),
        Stage::Ready => {
            say!(words, "campaign-ready", battle = telling.heading(campaign, campaign.battles_won()))
        }
        Stage::Over => telling.verdict(campaign),
    })
}

/// A line for each member, once the party has left the battle.
pub fn party(encounter: &Encounter, words: Words) -> Option<Vec<String>> {
    let journey = encounter.journey.as_ref().filter(|journey| journey.has_moved_on())?;
    Some(CampaignWords::new(words.0).party(&journey.campaign.camp().ok()?))
}

/// What the party is asked between battles, and its options.
pub fn decision(encounter: &Encounter, words: Words) -> Option<(String, Vec<String>)> {
    let campaign = &encounter.journey.as_ref()?.campaign;
    let decision = campaign.decision()?;
    let camp = campaign.camp().ok()?;
    let telling = CampaignWords::new(words.0);
    let options = decision.options.iter().map(|pick| telling.option(&camp, decision, pick));
    Some((telling.question(&camp, decision), options.collect()))
}

/// What the option at that place does.
pub fn tooltip(option: usize, encounter: &Encounter, words: Words) -> Option<String> {
    let campaign = &encounter.journey.as_ref()?.campaign;
    let decision = campaign.decision()?;
    let id = decision.options.get(option)?.id.as_deref()?;
    if decision.topic.is_some() {
        return Some(reports::tooltip(campaign.content().definition(Section::Ability, id)?, words).join(" "));
    }
    let rest = campaign.content().describe_rests(words.0).into_iter().find(|rest| rest.id == id)?;
    Some(rest.description.into_iter().chain([&*rest.text]).collect::<Vec<_>>().join(" "))
}

pub fn decision_lines(encounter: &Encounter, words: Words) -> Option<Vec<String>> {
    let (question, options) = decision(encounter, words)?;
    let options =
        options.into_iter().enumerate().map(|(place, option)| match tooltip(place, encounter, words) {
            Some(text) => format!("  {}. {option}: {text}", place + 1),
            None => format!("  {}. {option}", place + 1),
        });
    Some([format!("{question}:")].into_iter().chain(options).collect())
}

/// `None` if the party has no decision to make.
pub fn hint(values: &Values, encounter: &Encounter, words: Words) -> Option<String> {
    let (_, options) = decision(encounter, words)?;
    let player = values.control(Slot::Searcher).unwrap_or(Control::SEARCH);
    let best = encounter.journey.as_ref()?.campaign.suggest(player).ok()?;
    Some(say!(words, "campaign-hint", option = options[best], command = question::command(best, words)))
}

/// Leaves the battle or makes a decision, and plays on to the next decision or battle.
pub fn go_on(
    encounter: &mut Encounter,
    verb: Verb,
    values: &Values,
    words: Words,
) -> Result<(), CommandError> {
    let Some(mut journey) = encounter.journey.take() else { return Ok(()) };
    let campaign = &mut journey.campaign;
    let telling = CampaignWords::new(words.0);
    match campaign.decision().cloned() {
        None => campaign.finish_battle(&encounter.battle)?,
        Some(decision) => {
            let most = decision.options.len();
            let option = match values.whole(Slot::Count).unwrap_or(0) as usize {
                _ if verb == Verb::Tactics => decision.by_tactics,
                number if (1..=most).contains(&number) => number - 1,
                _ => return Err(CommandError::Message(say!(words, "no-such-option", most = most))),
            };
            encounter.log.remark(&telling.chose(&campaign.camp()?, &decision, option));
            campaign.decide(option)?;
        }
    }
    while let CampaignStep::Camped(camp) = campaign.step()? {
        encounter.log.remark(&telling.title(&camp));
        encounter.log.record(&camp.battle);
    }
    encounter.journey = Some(journey);
    Ok(())
}

/// The table for the next battle, with the same dice and, as far as they go, the same players.
pub fn next_encounter(last: &Encounter, journey: &Journey, words: Words) -> Result<Encounter, Error> {
    let (journey, battle) = Journey::at_next_battle(journey.campaign.clone())?;
    let mut encounter = Encounter::new(battle, Some(journey), words)?;
    encounter.settings = PlaySettings { real_dice: last.settings.real_dice, ..PlaySettings::default() };
    let players: Vec<_> =
        encounter.battle.units().map(|unit| (unit.id(), player_of(unit, &last.battle))).collect();
    players.into_iter().try_for_each(|(unit, player)| encounter.battle.set_control(unit, player))?;
    Ok(encounter)
}

/// Whoever played it in the last battle. A newcomer is played by hand, unless nobody of its team was.
fn player_of(unit: Unit, last: &Battle) -> Control {
    let mut team =
        last.units().filter(|other| other.team().name() == unit.team().name()).map(|it| it.control());
    let as_its_team = team.next().filter(|_| team.all(|player| player != Control::Host));
    last.unit_named(&unit.name()).ok().map(|same| same.control()).or(as_its_team).unwrap_or(Control::Host)
}
