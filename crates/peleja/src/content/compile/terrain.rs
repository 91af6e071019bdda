//! Terrains. Each is compiled as a status, with `on_enter` and `on_stay` among its triggers.

use super::Compiler;
use super::inherit::{Definitions, Merged};
use super::values::Bound;
use crate::content::editing::SymbolKind;
use crate::content::library::Library;
use crate::content::model::{TerrainDef, TerrainKind};
use crate::content::read::{Entry, Node, Span};
use crate::content::schema::maps::{BLOCKED, Blocked};
use crate::content::schema::{EFFECTS, Part, walk};
use crate::limits;
use crate::messages::message;
use crate::number::{Number, SCALE};

/// The fields of a terrain that mean something only to a unit that holds it.
const HELD: [&str; 9] = [
    "on_enter",
    "on_stay",
    "influences",
    "triggers",
    "action_constraints",
    "shield",
    "immunities",
    "untargetable",
    "abilities",
];

/// The id of the terrain that a legend's entry defines, if it defines one.
pub(in crate::content) fn defined_by(entry: &Entry) -> Option<(&str, Span)> {
    let own = entry.node.get("id").and_then(|id| Some((id.text()?, id.span)));
    (entry.node.is_map() && !entry.node.has("terrain")).then(|| own.unwrap_or((&entry.key, entry.key_span)))
}

impl Compiler<'_> {
    /// Adds those that the map's legend defines to the statuses.
    pub(super) fn declare_terrains(
        &mut self,
        library: &Library,
        scenario: &Node,
        statuses: &mut Definitions,
    ) {
        let written = library.statuses.iter().filter(|(_, definition)| definition.section.name == "terrains");
        self.names.terrains = written.map(|(name, _)| (name.clone(), ())).collect();
        for entry in scenario.get("map").into_iter().flat_map(|map| map.entries_of("legend")) {
            let Some((id, at)) = defined_by(entry) else { continue };
            self.report.note_definition(SymbolKind::Status, id, at);
            match statuses.get(id).filter(|first| !first.at.is_built_in()) {
                Some(first) => self.report.clash(at, message!("defined_twice", name = id), "first", first.at),
                None => {
                    statuses.insert(id.into(), Merged::alone(entry.node.clone(), at));
                    self.names.terrains.insert(id.into(), ());
                }
            }
        }
        let maps = self.whole_campaign.iter().filter_map(|battle| battle.get("map"));
        for entry in maps.flat_map(|map| map.entries_of("legend")) {
            if let Some((id, at)) = defined_by(entry).filter(|(id, _)| statuses.get(id).is_none()) {
                self.report.note_definition(SymbolKind::Status, id, at);
                statuses.insert(id.into(), Merged::alone(entry.node.clone(), at));
                self.names.terrains.insert(id.into(), ());
            }
        }
        // A terrain's id also names its cells, wherever a region can be named.
        for id in self.names.terrains.names() {
            self.report.note_derived(SymbolKind::Tag, id, "", (SymbolKind::Status, id));
        }
    }

    pub fn terrain_named(&mut self, node: &Node) -> Option<TerrainKind> {
        match node.text()? {
            name if self.names.terrains.get(name).is_some() => {
                self.report.note_use(SymbolKind::Status, name, node.span);
                Some(TerrainKind::Defined(self.out.statuses.intern(name)))
            }
            "floor" => Some(TerrainKind::Floor),
            "wall" => Some(TerrainKind::Wall),
            name => {
                self.report.unknown(
                    node.span,
                    "terrain",
                    name,
                    self.names.terrains.names().chain(["floor", "wall"]),
                );
                None
            }
        }
    }

    pub(super) fn terrain(&mut self, node: &Node) -> TerrainDef {
        self.forbid(node, &["auras"], |field| message!("not_for_terrains", field));
        let blocks = |what| node.items_of("blocks").iter().any(|word| BLOCKED.meaning(word) == Some(what));
        let mut deals_damage = false;
        for effects in ["on_enter", "on_stay"].iter().filter_map(|key| node.get(key)) {
            walk(effects, &EFFECTS, &mut |part, _| deals_damage |= part == Part::Object("damage"));
        }
        TerrainDef {
            cost: self.map_factor(node, "cost"),
            blocks_walking: blocks(Blocked::Walking),
            blocks_flying: blocks(Blocked::Flying),
            blocks_sight: blocks(Blocked::Sight),
            cover: self.number(node, "cover", Bound::NotNegative).unwrap_or_default(),
            is_avoided: node.flag_of("avoid").unwrap_or(deals_damage),
            affects_fliers: node.is_set("affects_fliers"),
            is_held: HELD.iter().any(|key| node.has(key) && node.flag_of(key) != Some(false)),
        }
    }

    /// A cost or a scale, which is 1 if absent.
    pub(super) fn map_factor(&mut self, node: &Node, key: &str) -> Number {
        let Some(value) = self.number(node, key, Bound::Any) else { return Number::ONE };
        let allowed = Number(value.0.clamp(SCALE / limits::MAP_FACTOR, SCALE * limits::MAP_FACTOR));
        if let Some(field) = node.get(key).filter(|_| allowed != value) {
            self.report.add(field.span, message!("map_factor_out_of_range", field = key));
        }
        allowed
    }

    /// The terrain as a status.
    pub(super) fn with_terrain_triggers(&self, node: &Node) -> Node {
        let word = |text| Node::word(node.span, text);
        let staying = match self.has_no_space {
            true => ("boundary", word("end_activation")),
            false => ("interval", node.get("stay_interval").cloned().unwrap_or_else(|| word("1"))),
        };
        let mut triggers = node.items_of("triggers").to_vec();
        for (key, when) in [("on_enter", ("on", word("entered_cell"))), ("on_stay", staying)] {
            triggers
                .extend(node.get(key).map(|list| Node::object(list.span, [when, ("effects", list.clone())])));
        }
        Node::object(node.span, [("triggers", Node::list(node.span, triggers))]).over(node)
    }
}
