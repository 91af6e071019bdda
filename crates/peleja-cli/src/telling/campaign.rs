//! What happens around a campaign's battles, as lines for a terminal.

use anstyle::Style;
use peleja::{Battle, Camp, Campaign, Catalogue, Decision, Error, Language, Pick, Section, Topic, Unit};

use super::colors;
use crate::language::WORDS;
use crate::terminal::Inert;

const STRONG: Style = Style::new().bold();

pub struct CampaignWords {
    language: Language,
    words: &'static Catalogue,
}

pub fn strong(text: String) -> String {
    format!("{STRONG}{}{STRONG:#}", Inert(text))
}

fn label(camp: &Battle, member: &str) -> String {
    camp.unit_named(member).map_or_else(|_| member.into(), |unit| unit.label().into_owned())
}

impl CampaignWords {
    pub fn new(language: Language) -> Self {
        Self { language, words: WORDS.of(language) }
    }

    fn about_battle(&self, message: &str, campaign: &Campaign, place: usize) -> String {
        let battles = campaign.content().battles();
        let count = battles.len();
        let name = { battles }.nth(place).map_or("", |battle| battle.display_name);
        let number = place + 1;
        self.words.say(message, &[("number", number.into()), ("count", count.into()), ("name", name.into())])
    }

    pub fn heading(&self, campaign: &Campaign, place: usize) -> String {
        self.about_battle("campaign-battle", campaign, place)
    }

    pub fn title(&self, camp: &Camp) -> String {
        format!("{} ({})", camp.display_name, label(&camp.battle, &camp.member))
    }

    pub fn camp(&self, camp: &Camp) -> Vec<String> {
        let events = camp.battle.events().filter_map(|event| event.pieces(self.language)).map(|pieces| {
            let styled =
                pieces.iter().map(|piece| format!("{0}{1}{0:#}", colors::style(piece), Inert(&piece.text)));
            format!("  {}", styled.collect::<String>())
        });
        [String::new(), strong(self.title(camp))].into_iter().chain(events).collect()
    }

    /// Such as `Ana chooses a card to gain`.
    pub fn question(&self, camp: &Battle, decision: &Decision) -> String {
        let topic = match decision.topic {
            None => return self.words.say("campaign-choice", &[]),
            Some(Topic::Create) => "create",
            Some(Topic::Modify) => "modify",
            Some(Topic::Exhaust) => "exhaust",
            Some(Topic::Copy) => "copy",
            Some(Topic::React) => "react",
            Some(_) => "other",
        };
        let member = decision.options.first().and_then(|pick| pick.member.as_deref()).unwrap_or_default();
        self.words
            .say("campaign-question", &[("member", label(camp, member).into()), ("topic", topic.into())])
    }

    pub fn option(&self, camp: &Battle, decision: &Decision, pick: &Pick) -> String {
        let Some(name) = &pick.display_name else { return self.words.say("campaign-decline", &[]) };
        let card = pick.id.as_deref().and_then(|id| camp.content().definition(Section::Ability, id));
        match (decision.topic, &pick.member) {
            (Some(_), _) => card.map_or_else(|| name.clone(), |card| card.name(self.language)),
            (None, Some(member)) if camp.units().count() > 1 => format!("{name} ({})", label(camp, member)),
            (None, _) => name.clone(),
        }
    }

    pub fn chose(&self, camp: &Battle, decision: &Decision, chosen: usize) -> String {
        let mut options: Vec<_> =
            decision.options.iter().map(|pick| self.option(camp, decision, pick)).collect();
        let arguments = [
            ("question", self.question(camp, decision).into()),
            ("chosen", options.remove(chosen).into()),
            ("others", options.join(", ").into()),
        ];
        Inert(self.words.say("campaign-chose", &arguments)).to_string()
    }

    /// That the party has won them all, or else that the campaign ends at the next battle.
    pub fn verdict(&self, campaign: &Campaign) -> String {
        match campaign.is_won() {
            true => self.words.say("campaign-won", &[("count", campaign.battles_won().into())]),
            false => self.about_battle("campaign-lost", campaign, campaign.battles_won()),
        }
    }

    /// How it ended, and the party as it was left.
    pub fn ending(&self, campaign: &Campaign) -> Result<Vec<String>, Error> {
        let sentence = self.verdict(campaign);
        let seed = self.words.say("campaign-seed", &[("seed", campaign.seed().to_string().into())]);
        let party = if campaign.is_won() { self.party(&campaign.camp()?) } else { Vec::new() };
        Ok([String::new(), format!("{} {seed}", strong(sentence))].into_iter().chain(party).collect())
    }

    /// A line for each member, with its resources, items and deck.
    pub fn party(&self, camp: &Battle) -> Vec<String> {
        let width = camp.units().map(|unit| unit.label().chars().count()).max().unwrap_or(0).min(40);
        let line =
            |unit: Unit| format!("  {:width$}  {}", Inert(unit.label()), Inert(self.holdings(camp, unit)));
        camp.units().map(line).collect()
    }

    fn holdings(&self, camp: &Battle, unit: Unit) -> String {
        if !unit.is_alive() {
            return self.words.say("campaign-dead", &[]);
        }
        let resources = unit.resources().filter(|resource| !resource.hidden).map(|resource| {
            let [value, maximum] = [resource.value, resource.maximum].map(|part| part.text(self.language));
            format!("{} {value}/{maximum}", camp.content().stat_name(resource.name, self.language))
        });
        let held = unit.items().chain(unit.statuses().map(|status| status.definition()));
        let held: Vec<_> = held.filter(|it| !it.is_hidden()).map(|it| it.name(self.language)).collect();
        let mut copies = std::collections::BTreeMap::<_, u32>::new();
        unit.cards()
            .iter()
            .for_each(|card| *copies.entry(card.ability.name(self.language)).or_default() += 1);
        let cards: Vec<_> = copies.iter().map(|(card, copies)| format!("{copies}× {card}")).collect();
        let lists = [held, cards]
            .into_iter()
            .filter(|list| !list.is_empty())
            .map(|list| format!("[{}]", list.join(", ")));
        resources.chain(lists).collect::<Vec<_>>().join("  ")
    }
}
