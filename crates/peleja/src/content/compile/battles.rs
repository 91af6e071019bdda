//! Makes scenarios of a campaign: one for each battle, and the camp that the party is in between them.

use std::collections::HashSet;
use std::rc::Rc;

use super::Compiler;
use crate::content::editing::SymbolKind;
use crate::content::read::{Entry, Node, Value};
use crate::content::schema::{CAMPAIGN_FIELDS, SCENARIO_FIELDS};
use crate::limits;
use crate::messages::message;

/// What a battle's own entry for a member of the party can say.
const PLACING: [&str; 2] = ["at", "spacing"];

fn only(node: &Node, keeps: impl Fn(&str) -> bool) -> Node {
    Node::map(node.span, node.all_entries().iter().filter(|entry| keeps(&entry.key)).cloned().collect())
}

fn with(node: &Node, key: &str, value: Node) -> Node {
    let mut node = node.clone();
    if let Some(fields) = node.entries_mut() {
        match fields.iter_mut().find(|field| &*field.key == key) {
            Some(field) => field.node = value,
            None => fields.push(Entry { key: key.into(), key_span: value.span, node: value }),
        }
    }
    node
}

fn is_scenario_field(key: &str) -> bool {
    SCENARIO_FIELDS.iter().any(|field| field.name == key)
}

fn name_of(entry: &Node) -> Option<&str> {
    entry.text_of("id").or(entry.text_of("unit"))
}

pub(super) fn battles_mut(campaign: &mut Node) -> Option<&mut Vec<Node>> {
    match &mut campaign.entries_mut()?.iter_mut().find(|entry| &*entry.key == "battles")?.node.value {
        Value::List(battles) => Some(Rc::make_mut(battles)),
        _ => None,
    }
}

/// Gives each battle an id, by which an override can name it.
pub(super) fn name_battles(campaign: &mut Node) {
    for (battle, number) in battles_mut(campaign).into_iter().flatten().zip(1..) {
        if !battle.has("id") {
            *battle = with(battle, "id", Node::word(battle.span, &format!("battle_{number}")));
        }
    }
}

/// The party alone. The other teams are there with no units, so that expectations can name them.
pub(super) fn camp(campaign: &Node) -> Option<Node> {
    let party = campaign.text_of("party")?;
    let written = campaign.get("teams")?;
    let party_entry = written.entry(party)?;
    // A place may be a spot on each battle's map.
    let members = party_entry.node.items().iter().map(|member| only(member, |key| !PLACING.contains(&key)));
    let mut teams =
        vec![Entry { node: Node::list(party_entry.node.span, members.collect()), ..party_entry.clone() }];
    let mut seen = HashSet::from([party]);
    let others =
        [campaign].into_iter().chain(campaign.items_of("battles")).flat_map(|it| it.entries_of("teams"));
    for team in others.filter(|team| seen.insert(&team.key)) {
        teams.push(Entry { node: Node::list(team.node.span, Vec::new()), ..team.clone() });
    }
    let settings = only(campaign, |key| matches!(key, "mode" | "seed" | "expect"));
    Some(with(&settings, "teams", Node::map(written.span, teams)))
}

pub(super) fn scenario_of(campaign: &Node, battle: &Node) -> Option<Node> {
    let shared = only(campaign, |key| is_scenario_field(key) && key != "expect");
    let scenario = only(battle, is_scenario_field).over(&shared);
    let party = campaign.text_of("party")?;
    let members = campaign.get("teams")?.get(party)?;
    let own = battle.get("teams").map_or(&[][..], |teams| teams.items_of(party));
    let placed =
        members.items().iter().map(|member| match own.iter().find(|it| name_of(it) == name_of(member)) {
            Some(entry) => {
                Node { span: member.span, ..only(entry, |key| PLACING.contains(&key)).over(member) }
            }
            None => member.clone(),
        });
    let names: HashSet<_> = members.items().iter().map(name_of).collect();
    let guests = own.iter().filter(|entry| !names.contains(&name_of(entry))).cloned();
    let team = Node::list(members.span, placed.chain(guests).collect());
    Some(with(&scenario, "teams", with(scenario.get("teams")?, party, team)))
}

impl Compiler<'_> {
    /// A campaign with its party and mode written out; or the scenario of the battle that it picks. A plain scenario
    /// stays as it is, and one with faults is emptied.
    pub(super) fn settled_campaign(&mut self, mut node: Node) -> Node {
        if !node.has("battles") {
            let fields: Vec<_> = CAMPAIGN_FIELDS.iter().map(|field| field.name).collect();
            self.forbid(&node, &fields, |field| message!("campaign_needs_battles", field));
            return node;
        }
        name_battles(&mut node);
        self.whole_campaign = [&node].into_iter().chain(node.items_of("battles")).cloned().collect();
        let settled = self.check_battles(&node).and_then(|()| self.with_party(&node));
        let settled = settled.and_then(|campaign| match campaign.get("battle") {
            Some(wanted) => scenario_of(&campaign, self.battle_named(&campaign, wanted)?),
            None => Some(campaign),
        });
        settled.unwrap_or_else(|| Node::map(node.span, Vec::new()))
    }

    fn check_battles(&mut self, campaign: &Node) -> Option<()> {
        let list = campaign.get("battles").filter(|list| !list.is_faulty())?;
        let battles = list.items();
        if battles.is_empty() || battles.len() > limits::BATTLES {
            return self.report.refuse(list.span, message!("bad_battle_count", limit = limits::BATTLES));
        }
        let mut ids = HashSet::new();
        for battle in battles {
            if battle.text().is_some() || battle.has("file") {
                return self.report.refuse(battle.span, message!("cannot_be_set", field = "file"));
            }
            let id = battle.get("id")?;
            self.report.note_definition(SymbolKind::Battle, id.text()?, id.span);
            if !ids.insert(id.text()?) {
                self.report.add(id.span, message!("battle_named_twice", name = id.text()?));
            }
            self.need_any(battle, "battle", &["file", "teams"]);
            self.forbid(battle, &["seed"], |field| message!("does_not_go_with", field, other = "battles"));
        }
        for endless in battles.iter().chain([campaign]).filter(|it| it.text_of("ends") == Some("never")) {
            self.forbid(endless, &["ends"], |_| message!("campaign_never_ends"));
        }
        battles.iter().all(|battle| battle.get("teams").is_some_and(Node::is_map)).then_some(())
    }

    /// The party and the mode are the first battle's, unless the campaign gives them.
    fn with_party(&mut self, campaign: &Node) -> Option<Node> {
        let first = campaign.items_of("battles").first()?;
        let mut teams = campaign.entries_of("teams").chain(first.entries_of("teams"));
        let party = match campaign.get("party") {
            None => teams.next().or_else(|| self.report.refuse(first.span, message!("party_is_empty")))?,
            Some(name) => {
                let wanted = name.text()?;
                teams.clone().find(|team| *team.key == *wanted).or_else(|| {
                    self.report.unknown(name.span, "team", wanted, teams.map(|team| &*team.key));
                    None
                })?
            }
        };
        let Some(mode) = campaign.get("mode").or(first.get("mode")) else {
            let at = campaign.entry("battles")?.key_span;
            return self.report.refuse(at, message!("campaign_needs_mode"));
        };
        for member in party.node.items() {
            self.forbid(member, &["arrives_round", "arrives_at"], |field| {
                message!("party_arrives_late", field)
            });
        }
        let own = campaign.get("teams").cloned().unwrap_or_else(|| Node::map(party.node.span, Vec::new()));
        let campaign = with(campaign, "teams", with(&own, &party.key, party.node.clone()));
        Some(with(&with(&campaign, "mode", mode.clone()), "party", Node::word(party.key_span, &party.key)))
    }

    fn battle_named<'a>(&mut self, campaign: &'a Node, wanted: &Node) -> Option<&'a Node> {
        let battles = campaign.items_of("battles");
        let (Value::Text(name) | Value::Number(name)) = &wanted.value else { return None };
        let by_id = || battles.iter().find(|battle| battle.text_of("id") == Some(name));
        let by_number = || battles.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        let found =
            if wanted.text().is_some() { by_id().or_else(by_number) } else { by_number().or_else(by_id) };
        found.or_else(|| {
            self.report.unknown(
                wanted.span,
                "battle",
                name,
                battles.iter().filter_map(|it| it.text_of("id")),
            );
            None
        })
    }
}
