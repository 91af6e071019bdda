//! A scenario's settings and script.

use super::Compiler;
use super::battles::{battles_mut, name_battles};
use super::effect::Context;
use super::inherit::Definitions;
use super::names::{ABILITY, PLACED};
use super::teams::write_out_entry;
use super::values::{ANY_COUNT, AT_LEAST_ONE, Bound};
use crate::content::library::{Library, Override};
use crate::content::model::{Origin, Scenario, ScriptAction, ScriptEntry, ScriptTarget, Settings};
use crate::content::read::{Node, Value};
use crate::content::schema::keywords::{ENDLESS, HOST_MOVES, MODE};
use crate::content::schema::{CAMPAIGN_FIELDS, SCENARIO, Shape, is_spelling_of};
use crate::messages::message;
use crate::sorting::SortStably;

fn starts_with(change: &Override, field: &str) -> bool {
    change.step(0).is_some_and(|step| is_spelling_of(step, field))
}

/// The battle of a campaign whose teams `change` points into.
fn battle_changed<'a>(campaign: &'a mut Node, change: &Override) -> Option<&'a mut Node> {
    change.step(2).filter(|step| starts_with(change, "battles") && is_spelling_of(step, "teams"))?;
    let place = change.after(1).row(campaign.items_of("battles"))?;
    battles_mut(campaign)?.get_mut(place)
}

impl Compiler<'_> {
    pub(super) fn changed_scenario(&mut self, library: &Library, units: &Definitions) -> Node {
        let mut scenario = library.scenario.clone();
        // A change that follows the picking of a battle is to that battle, unless only a campaign has its field.
        let changes = &library.scenario_overrides;
        let picked =
            changes.iter().rposition(|change| starts_with(change, "battle")).unwrap_or(changes.len());
        let (to_the_battle, to_the_file): (Vec<_>, Vec<_>) =
            changes.iter().enumerate().partition(|(place, change)| {
                *place > picked && !CAMPAIGN_FIELDS.iter().any(|field| starts_with(change, field.name))
            });
        name_battles(&mut scenario);
        to_the_file.iter().for_each(|(_, change)| self.change_scenario(&mut scenario, change, units));
        let mut scenario = self.settled_campaign(scenario);
        to_the_battle.iter().for_each(|(_, change)| self.change_scenario(&mut scenario, change, units));
        scenario
    }

    fn change_scenario(&mut self, scenario: &mut Node, change: &Override, units: &Definitions) {
        if starts_with(change, "teams") {
            write_out_entry(scenario, change, units);
        } else if let Some(battle) = battle_changed(scenario, change) {
            write_out_entry(battle, &change.after(2), units);
        }
        change.apply(scenario, &Shape::Object(&SCENARIO), self.report);
    }

    pub(super) fn scenario(&mut self, node: &Node, units: &Definitions) -> Option<Scenario> {
        // Settings alone make no scenario, so a file may hold them for teams that are given elsewhere.
        let first = node.entries().find(|entry| matches!(&*entry.key, "teams" | "script" | "expect"))?;
        let message = match (node.has("mode"), node.has("teams")) {
            (true, true) => None,
            (false, false) => Some(message!("scenario_needs_mode_and_teams", field = first.key)),
            (has_mode, _) => Some(message!(
                "scenario_needs",
                field = first.key,
                missing = if has_mode { "teams" } else { "mode" }
            )),
        };
        if let Some(message) = message {
            self.report.add(first.key_span, message);
        }
        let placements = self.placements(node, units);
        let settings = Settings {
            mode: MODE.of(node, "mode").unwrap_or_default(),
            max_rounds: self.whole(node, "max_rounds", AT_LEAST_ONE).unwrap_or(Settings::DEFAULT_MAX_ROUNDS),
            max_seconds: self
                .time(node, "max_seconds", Bound::NotNegative)
                .unwrap_or(Settings::DEFAULT_MAX_SECONDS),
            host_moves: HOST_MOVES.of(node, "movement").unwrap_or(false),
            endless: ENDLESS.of(node, "ends").unwrap_or(false),
            teams: self.names.teams.names().map(Into::into).collect(),
            alliances: self.alliances(node),
            map: self.map.clone(),
            endings: if placements.is_some() { self.endings(node) } else { Vec::new() },
        };
        let seed = self.seed(node).unwrap_or(0);
        let rows = node.items_of("script").iter();
        let mut script: Vec<_> =
            rows.filter_map(|row| self.script_entry(row, placements.is_some())).collect();
        script.sort_stably(|entry| entry.due);
        let (placements, entries) = placements?;
        Some(Scenario {
            settings,
            seed,
            placements,
            entries,
            written_endings: node.items_of("endings").iter().map(Node::to_json).collect(),
            written_map_places: node.get("map").map(|map| {
                ["spots", "regions"]
                    .into_iter()
                    .filter_map(|key| Some((key, map.get(key)?.to_json())))
                    .collect()
            }),
            script,
            expectations: self.expectations(node.items_of("expect")),
        })
    }

    /// Read apart from other numbers, since a seed can be far larger than they can.
    fn seed(&mut self, scenario: &Node) -> Option<u64> {
        let node = scenario.get("seed")?;
        let (Value::Number(text) | Value::Text(text)) = &node.value else { return None };
        if !text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()) {
            return self.whole(scenario, "seed", ANY_COUNT).map(u64::from);
        }
        text.parse().ok().or_else(|| self.report.refuse(node.span, message!("bad_seed", limit = u64::MAX)))
    }

    fn scripted_walk(&mut self, node: &Node) -> Option<ScriptAction> {
        if !(self.has_map && self.has_no_space) {
            self.forbid(node, &["move"], |field| message!("only_on_cells", field));
        }
        self.forbid(node, &["target"], |field| message!("does_not_go_with", field, other = "move"));
        self.position(node.get("move")?, 0).map(ScriptAction::Walk)
    }

    fn script_entry(&mut self, node: &Node, are_units_known: bool) -> Option<ScriptEntry> {
        let due = self.moment(node, "script_entry", ["round", "at"]);
        let action = match self.one_of(node, "script_entry", &["use", "effects", "move"]) {
            Some("move") => self.scripted_walk(node),
            Some("use") => self.refer(ABILITY, node.get("use")?).map(ScriptAction::Use),
            _ => Some(ScriptAction::Effects(self.effects(node, "effects", Context::new(Origin::Script)))),
        };
        if !are_units_known {
            return None;
        }
        let actor = node.get("actor").and_then(|actor| self.place(PLACED, actor));
        let target = match node.get("target") {
            None => actor.map(ScriptTarget::Unit),
            Some(cell)
                if cell.text().is_some_and(|name| self.has_map && self.names.placed.get(name).is_none()) =>
            {
                self.position(cell, 0).map(ScriptTarget::Point)
            }
            Some(unit) if unit.text().is_some() => self.place(PLACED, unit).map(ScriptTarget::Unit),
            Some(point) => self.point(point).map(ScriptTarget::Point),
        };
        Some(ScriptEntry { due: due?, actor: actor?, target: target?, action: action? })
    }
}
