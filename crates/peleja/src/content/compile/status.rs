//! Statuses and items.

use super::Compiler;
use super::inherit::{Merged, is_partial};
use super::names::{BUCKET, DAMAGE_TYPE, STATUS};
use super::values::{ANY_COUNT, AT_LEAST_ONE, Bound, presentation, text};
use crate::content::editing::SymbolKind;
use crate::content::model::*;
use crate::content::read::Node;
use crate::content::schema::keywords::*;
use crate::content::schema::{self, is_spelling_of};
use crate::formula::{Formula, Role, Visibility};
use crate::ids::{DenseId, VersionId};
use crate::messages::message;
use crate::number::Number;

pub(super) const COMPONENT: Visibility = Visibility::STATUS.with(Visibility::BOTH_UNITS);
const HOLDER_ALONE: Visibility = Visibility::STATUS.with(Visibility::ACTOR);

/// Each amount's channels when `scope` is `actor`, and when it is `target`.
const AMOUNTS: [(&str, &[Channel], &[Channel]); 5] = [
    ("damage_dealt", &[Channel::DamageDealt], &[]),
    ("damage_taken", &[Channel::DamageTaken], &[Channel::DamageTaken]),
    ("healing_dealt", &[Channel::HealingDealt], &[]),
    ("healing_taken", &[Channel::HealingTaken], &[Channel::HealingTaken]),
    (
        "effect_amount",
        &[Channel::DamageDealt, Channel::HealingDealt],
        &[Channel::DamageTaken, Channel::HealingTaken],
    ),
];

impl Compiler<'_> {
    pub(super) fn status(&mut self, name: &str, definition: &Merged) {
        let id = self.out.statuses.intern(name);
        let node = &definition.node;
        self.report.note_scope(SymbolKind::Param, name);
        let status = match self.names.terrains.get(name) {
            Some(()) => StatusDef {
                terrain: Some(Box::new(self.terrain(node))),
                ..self.version(Identity::Status(id), &self.with_terrain_triggers(node))
            },
            None => self.version(Identity::Status(id), node),
        };
        if !node.has("max_stacks") && !is_partial(node) {
            if let Some(span) = self.reads_stacks {
                self.report.clash(
                    span,
                    message!("stacks_read_without_maximum", status = name),
                    "status",
                    definition.at,
                );
            } else if let Some(stacks) = node.get("default_stacks").filter(|_| status.default_stacks > 1) {
                self.report.clash(
                    stacks.span,
                    message!("stacks_without_maximum", status = name),
                    "status",
                    definition.at,
                );
            }
        }
        self.out.statuses[id] = self.out.versions.push(status);
    }

    pub(super) fn item(&mut self, name: &str, definition: &Merged) {
        let id = self.out.items.intern(name);
        // No status can be called this.
        self.report.note_scope(SymbolKind::Param, format_args!("\0{name}"));
        let item = StatusDef { dispellable: false, ..self.version(Identity::Item(id), &definition.node) };
        self.out.items[id] = self.out.versions.push(item);
    }

    /// It must be the next version to be pushed.
    fn version(&mut self, identity: Identity, node: &Node) -> StatusDef {
        let version = VersionId::at(self.out.versions.len());
        let mut params = Vec::new();
        for param in node.entries_of("params") {
            params.push((self.out.params.intern(&param.key), self.constant(&param.node).unwrap_or_default()));
            self.report.note_definition(SymbolKind::Param, &param.key, param.key_span);
            self.names.values.ever.insert(param.key.clone());
        }
        self.names.params = node.entries_of("params").map(|param| (param.key.clone(), ())).collect();
        self.reads_stacks = None;
        let counts = COUNTED_BOUNDARY.of(node, "duration_tick_boundary").flatten();
        let duration =
            self.number_in(node, "default_duration", self.round_of(counts.is_some()), Bound::Duration);
        let priority = self.priority(node).unwrap_or(0);
        // These two are worked out at the application anyway.
        let strength = self.formula_or_zero(node, "strength", COMPONENT);
        let shield = node.get("shield").map(|shield| self.shield(shield, is_partial(node)));
        let downed = node.is_set("downed");
        if downed {
            // A stronger rival would leave its holder free to act at 0 health.
            self.forbid(node, &["group"], |field| message!("does_not_go_with", field, other = "downed"));
        }
        let forbids_all =
            downed.then(|| Constraint { tags: TagFilter::default(), condition: None, reason: None });
        let first_effect = self.out.effects.len();
        let snapshot = self.open_snapshot(node, &mut params);
        let status = StatusDef {
            identity,
            revision: self.out.revision,
            tags: self.tags(node, "tags"),
            priority,
            default_stacks: self.whole(node, "default_stacks", ANY_COUNT).unwrap_or(1),
            max_stacks: self.whole(node, "max_stacks", AT_LEAST_ONE).unwrap_or(1),
            stacking: STACKING.of(node, "stacking").unwrap_or(Stacking::Add),
            default_duration: duration.filter(|duration| *duration != Number::MINUS_ONE),
            counts,
            counts_on_source: self.counts_on_source(node, counts),
            reapply: DURATION_REAPPLY.of(node, "duration_reapply").unwrap_or(DurationReapply::Replace),
            restart_interval: node.is_set("restart_interval"),
            per_source: node.is_set("per_source"),
            max_instances: self.whole(node, "max_instances", AT_LEAST_ONE).unwrap_or(100),
            params: params.into(),
            group: node.text_of("group").map(|group| self.out.tags.intern(group)),
            strength,
            dispellable: node.flag_of("dispellable").unwrap_or(!downed),
            influences: self.influences(node.items_of("influences"), version, priority),
            triggers: self.triggers(node.items_of("triggers"), version, counts.is_some()),
            constraints: node
                .items_of("action_constraints")
                .iter()
                .map(|row| self.constraint(row))
                .chain(forbids_all)
                .collect(),
            shield,
            immunities: self.tags(node, "immunities"),
            untargetable: node.is_set("untargetable"),
            forces_target: node.is_set("forces_target"),
            joins_source: node.is_set("joins_source"),
            downed,
            auras: node.items_of("auras").iter().filter_map(|row| self.aura(row)).collect(),
            terrain: None,
            catalyst: node.text_of("catalyst").map(|kind| self.out.tags.intern(kind)),
            slot: node.text_of("slot").map(|slot| self.out.tags.intern(slot)),
            abilities: node
                .items_of("abilities")
                .iter()
                .filter_map(|name| self.refer(super::names::ABILITY, name))
                .collect(),
            snapshot: snapshot.map(|fixed| self.close_snapshot(fixed, first_effect)),
            hidden: node.is_set("hidden"),
            presentation: presentation(node),
            summary: Summary::default(),
        };
        self.names.params = Default::default();
        status
    }

    pub(super) fn priority(&mut self, node: &Node) -> Option<i32> {
        self.whole(node, "priority", i32::MIN..=i32::MAX)
    }

    fn counts_on_source(&mut self, node: &Node, counts: Option<Boundary>) -> bool {
        let on_source = COUNTS_ON_SOURCE.of(node, "duration_owner") == Some(true);
        let is_hidden = is_partial(node) || node.get("duration_tick_boundary").is_some_and(Node::is_faulty);
        if on_source
            && !is_hidden
            && !matches!(counts, Some(Boundary::StartActivation | Boundary::EndActivation))
        {
            let reason = |field: &str| message!("duration_owner_without_activation", field);
            self.forbid(node, &["duration_owner"], reason);
        }
        on_source
    }

    fn influences(&mut self, rows: &[Node], version: VersionId, priority: i32) -> Box<[Influence]> {
        let mut influences = Vec::new();
        for row in rows {
            let value = self.formula_or_zero(row, "value", COMPONENT.with(Visibility::EFFECT));
            let condition = self.formula(row, "condition", COMPONENT.with(Visibility::EFFECT));
            let is_a_party = |node: &Formula| node.names(|role| matches!(role, Role::Actor | Role::Target));
            let influence = Influence {
                id: text(row, "influence_id"),
                channel: Channel::DamageDealt,
                bucket: row.get("bucket").and_then(|bucket| self.refer(BUCKET, bucket)).unwrap_or(0),
                needs_effect: value.any(is_a_party)
                    || condition.iter().any(|condition| condition.any(is_a_party)),
                depth: condition.iter().map(Formula::depth).fold(value.depth(), u32::max),
                value,
                condition,
                tags: self.tag_filter(row),
                priority: self.priority(row).unwrap_or(priority),
            };
            for channel in self.channels(row).unwrap_or_default() {
                self.influence_spans.insert((version, influences.len()), row.span);
                influences.push(Influence { channel, ..influence.clone() });
            }
        }
        influences.into()
    }

    fn channels(&mut self, influence: &Node) -> Option<Vec<Channel>> {
        let node = influence.get("channel")?;
        let name = node.text()?;
        if self.names.stats.get(name).is_some() {
            self.report.note_use(SymbolKind::Stat, name, node.span);
        }
        let is_taken = IS_TAKEN.of(influence, "scope") == Some(true);
        let channels =
            match (self.names.stats.get(name), AMOUNTS.iter().find(|row| is_spelling_of(name, row.0))) {
                (Some(_), _) if is_taken => Vec::new(),
                (Some(stat), _) => vec![Channel::Stat(*stat)],
                (None, Some((_, dealt, taken))) => if is_taken { taken } else { dealt }.to_vec(),
                (None, None) => {
                    let amounts = AMOUNTS.iter().map(|row| row.0);
                    self.report.unknown(
                        node.span,
                        "stat_or_channel",
                        name,
                        amounts.chain(self.names.stats.names()),
                    );
                    return None;
                }
            };
        if channels.is_empty() {
            self.forbid(influence, &["scope"], |field| message!("scope_not_taken", field));
        }
        Some(channels)
    }

    fn constraint(&mut self, node: &Node) -> Constraint {
        let [required, excluded] =
            ["required_action_tags", "excluded_action_tags"].map(|key| self.tags(node, key));
        Constraint {
            tags: TagFilter { required, excluded },
            condition: self.formula(node, "condition", HOLDER_ALONE),
            reason: text(node, "reason"),
        }
    }

    fn shield(&mut self, node: &Node, is_partial: bool) -> Shield {
        if !is_partial {
            schema::report_missing(node, &schema::SHIELD, self.report);
        }
        let types =
            |list: &Node| list.items().iter().filter_map(|name| self.refer(DAMAGE_TYPE, name)).collect();
        Shield {
            absorbs: node.get("absorbs").map(types),
            amount: self.formula_or_zero(node, "amount", COMPONENT),
            reapply: SHIELD_REAPPLY.of(node, "reapply").unwrap_or(ShieldReapply::Replace),
        }
    }

    fn aura(&mut self, node: &Node) -> Option<Aura> {
        let radius = self.bounded(node, "radius", HOLDER_ALONE, Bound::NotNegative);
        let filter = self.formula(node, "where", COMPONENT.with(Visibility::ANCHOR));
        let name = node.get("status_id")?;
        let status = self.refer(STATUS, name)?;
        if status.has_auras {
            self.report.add(name.span, message!("aura_with_auras", status = name.text()?));
        }
        let side = SIDE.of(node, "affects").unwrap_or(Side::Allies);
        Some(Aura { status: status.id, radius, reach: Reach { side, filter } })
    }
}
