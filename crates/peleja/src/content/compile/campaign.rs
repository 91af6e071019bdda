//! A campaign's `carry`, its rests and rewards, and what follows each battle.

use super::Compiler;
use super::battles::scenario_of;
use super::effect::Context;
use super::names::{ABILITY, Kind, RESOURCE, STATUS};
use super::values::{AT_LEAST_ONE, Bound, text};
use crate::content::editing::SymbolKind;
use crate::content::library::Ordered;
use crate::content::model::{BattleDef, CampaignDef, Carry, Kept, Origin, Rest, Stop};
use crate::content::read::{Node, Value};
use crate::content::title_of;
use crate::formula::{Formula, Visibility};
use crate::limits;
use crate::messages::message;
use crate::number::Number;

impl Compiler<'_> {
    /// After its camp has been compiled.
    pub(super) fn campaign(&mut self, node: &Node) -> Option<CampaignDef> {
        let party = node.text_of("party")?;
        let at = node.get("teams")?.get(party)?.span;
        match self.out.scenario.as_ref().map(|camp| camp.placements.len()) {
            Some(0) => drop(self.report.add(at, message!("party_is_empty"))),
            Some(members) if members > limits::PARTY => {
                self.report.add(at, message!("party_too_large", limit = limits::PARTY));
            }
            _ => {}
        }
        for expectation in node.items_of("expect") {
            self.forbid(expectation, &["round", "at"], |field| message!("campaign_has_no_rounds", field));
        }
        let (ids, rests) = self.rests(node);
        let usual = self.stops(node, &ids);
        let rows = node.items_of("battles");
        let battles = rows.iter().zip(1..).map(|(battle, number)| BattleDef {
            id: text(battle, "id").unwrap_or_default(),
            display_name: text(battle, "display_name"),
            after: if battle.has("after") || number == rows.len() {
                self.stops(battle, &ids)
            } else {
                usual.clone()
            },
        });
        let battles = battles.collect();
        let scenarios: Vec<_> = rows.iter().filter_map(|battle| scenario_of(node, battle)).collect();
        self.check_population(&scenarios, node);
        let has_maps = scenarios.iter().any(|scenario| scenario.has("map"));
        let has_both_modes =
            scenarios.iter().any(|scenario| scenario.text_of("mode") != node.text_of("mode"));
        let nothing = Node::map(node.span, Vec::new());
        let carry = self.carry(node.get("carry").unwrap_or(&nothing));
        Some(CampaignDef { party: party.into(), carry, rests, battles, has_maps, has_both_modes })
    }

    /// Every battle is compiled at once, so they share one battle's limit.
    fn check_population(&mut self, scenarios: &[Node], campaign: &Node) -> Option<()> {
        let mut total = 0;
        for scenario in scenarios {
            total += self.counts(scenario)?.into_iter().flatten().map(|count| count as usize).sum::<usize>();
        }
        let at = campaign.entry("battles")?.key_span;
        if total > limits::POPULATION {
            self.report.refuse(at, message!("campaign_too_crowded"))
        } else {
            Some(())
        }
    }

    fn carry(&mut self, node: &Node) -> Carry {
        let mut health = |key| self.bounded(node, key, Visibility::ACTOR, Bound::NotNegative);
        Carry {
            downed: health("downed").unwrap_or(Formula::Constant(Number::ONE)),
            fallen: health("fallen").unwrap_or(Formula::ZERO),
            health: node.flag_of("health").unwrap_or(true),
            resources: self.kept(node, "resources", || RESOURCE),
            charges: node.flag_of("charges").unwrap_or(true),
            cooldowns: node.is_set("cooldowns"),
            items: node.flag_of("items").unwrap_or(true),
            abilities: node.flag_of("abilities").unwrap_or(true),
            statuses: self.kept(node, "statuses", || STATUS).unwrap_or(Kept::NONE),
            cards: self.kept(node, "cards", || ABILITY).unwrap_or(Kept::NONE),
            form: node.is_set("form"),
        }
    }

    fn kept<T: Clone>(&mut self, carry: &Node, key: &str, kind: fn() -> Kind<T>) -> Option<Kept> {
        let node = carry.get(key)?;
        if matches!(node.value, Value::Flag(true)) {
            return Some(Kept::All);
        }
        let known = node.items().iter().filter(|name| self.refer(kind(), name).is_some());
        Some(Kept::Only(known.filter_map(Node::text).map(Into::into).collect()))
    }

    /// The rests and then the rewards, after their ids.
    fn rests(&mut self, campaign: &Node) -> (Ordered<()>, Vec<Rest>) {
        let mut ids = Ordered::default();
        let mut rests = Vec::new();
        for section in ["rests", "rewards"] {
            for entry in campaign.entries_of(section) {
                if ids.place(&entry.key).is_some() {
                    self.report.add(entry.key_span, message!("defined_twice", name = entry.key));
                    continue;
                }
                self.report.note_definition(SymbolKind::Rest, &entry.key, entry.key_span);
                ids.insert(entry.key.clone(), ());
                let node = &entry.node;
                rests.push(Rest {
                    id: (*entry.key).into(),
                    display_name: node
                        .text_of("display_name")
                        .map_or_else(|| title_of(&entry.key), Into::into),
                    description: text(node, "description"),
                    is_reward: section == "rewards",
                    effects: self.effects(node, "effects", Context::new(Origin::Script)),
                    condition: self.formula(node, "condition", Visibility::ACTOR),
                    prefer: self.formula_or_zero(node, "prefer", Visibility::ACTOR),
                });
            }
        }
        (ids, rests)
    }

    fn stops(&mut self, owner: &Node, rests: &Ordered<()>) -> Vec<Stop> {
        let rows = self.limited_list(owner, "after");
        rows.iter().map(|row| self.stop(row, rests)).collect()
    }

    fn stop(&mut self, row: &Node, rests: &Ordered<()>) -> Stop {
        let names = if row.is_map() { self.limited_list(row, "one_of") } else { std::slice::from_ref(row) };
        if let Some(list) = row.get("one_of").filter(|list| names.is_empty() && !list.is_faulty()) {
            self.report.add(list.span, message!("nothing_to_choose"));
        }
        let place = |name: &Node| {
            let id = name.text()?;
            self.report.note_use(SymbolKind::Rest, id, name.span);
            rests.place(id).or_else(|| {
                self.report.unknown(name.span, "rest", id, rests.names());
                None
            })
        };
        Stop {
            one_of: names.iter().filter_map(place).collect(),
            among: self.whole(row, "among", AT_LEAST_ONE),
            is_optional: row.is_set("optional"),
        }
    }

    fn limited_list<'a>(&mut self, owner: &'a Node, field: &str) -> &'a [Node] {
        let rows = owner.items_of(field);
        if let Some(extra) = rows.get(limits::STOPS) {
            self.report.add(extra.span, message!("too_many_stops", field, limit = limits::STOPS));
        }
        rows
    }
}
