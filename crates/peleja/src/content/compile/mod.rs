//! Compiles definitions: checks what they mean, and turns their names into dense ids.
//!
//! A reader that meets a fault reports it and answers `None` or a harmless stand-in, so that one load finds them
//! all. What is compiled with stand-ins is not used.
//!
//! Stored content is the exception: a check that is newer than it must not refuse it, so its faults are forgiven. A
//! new check therefore reports its fault and keeps the value.

mod ability;
mod action_kinds;
mod battles;
mod campaign;
mod cycles;
mod damage_type;
mod deck;
mod declare;
mod effect;
mod expect;
mod footwork;
mod formulas;
mod inherit;
mod map;
pub(crate) mod names;
mod noting;
mod place;
mod rules;
mod scenario;
mod short_form;
mod sides;
mod snapshot;
mod status;
mod survey;
mod tables;
mod teams;
mod terrain;
mod trigger;
mod unit;
mod values;

use super::library::Library;
use super::model::{Channel, Compiled, Summary, Traits, UnitDef};
use super::read::{Document, Node, Reading, Span};
use super::report::Report;
use super::revision::Name;
use crate::formula::Visibility;
use crate::ids::{DenseId, StatId, VersionId};
use crate::messages::message;
pub(crate) use effect::Context;
use names::Names;
pub(crate) use survey::Kind;
pub(super) use survey::{Survey, Written};
pub(super) use terrain::defined_by;
pub(crate) use values::Bound;

/// `extends`, team entries and named formulas copy what is written. These bound the copies, in nodes.
const COPIES_FOR_FREE: usize = 3_000_000;
const COPIES_FOR_EACH_NODE: usize = 16;

pub(crate) struct Compiler<'a> {
    pub out: Compiled,
    pub report: &'a mut Report,
    pub names: Names,
    /// `None` once it has run out.
    copies_left: Option<usize>,
    /// The site of the next roll in the effect being compiled.
    next_site: u32,
    /// Where the status being compiled first reads `stacks`.
    reads_stacks: Option<Span>,
    /// Only a scenario in real time needs radii and speeds.
    pub has_no_space: bool,
    /// Whether the scenario has a map, and that map once it is compiled without a fault.
    pub has_map: bool,
    map: Option<std::sync::Arc<super::model::MapDef>>,
    /// Where influences are written, by their version and place.
    influence_spans: std::collections::HashMap<(VersionId, usize), Span>,
    /// A campaign and all its battles, any of which may declare a resource or a terrain that its definitions name.
    whole_campaign: Vec<Node>,
}

/// The result means something only if `report` is still clean. It comes with all that the sources define.
pub(super) fn compile(reading: &Reading, earlier: Compiled, report: &mut Report) -> (Compiled, Vec<Name>) {
    let Compiler { out, names, .. } = compiler_after(reading, earlier, report).0;
    let entries = out.scenario.iter().flat_map(|scenario| &scenario.entries).map(|entry| entry.first.kind);
    let entries =
        entries.filter(|&kind| out.kinds.get(kind).is_some() && UnitDef::is_entry_key(out.kinds.name(kind)));
    let mut defined: Vec<_> = entries.map(Name::Kind).collect();
    defined.extend(names.kinds.iter().filter_map(|(_, kind)| kind.map(Name::Kind)));
    defined.extend(names.stats.iter().map(|(_, stat)| Name::Stat(*stat)));
    defined.extend(names.curves.iter().chain(names.charts.iter()).map(|(_, table)| Name::Lookup(*table)));
    defined.extend(names.damage_types.iter().map(|(_, damage_type)| Name::DamageType(*damage_type)));
    defined.extend(names.statuses.iter().map(|(_, facts)| Name::Status(facts.id)));
    defined.extend(names.items.iter().map(|(_, item)| Name::Item(*item)));
    defined.extend(names.abilities.iter().map(|(_, ability)| Name::Ability(*ability)));
    (out, defined)
}

/// The compiler with its work done, and what it worked on.
fn compiler_after<'a>(
    reading: &Reading,
    earlier: Compiled,
    report: &'a mut Report,
) -> (Compiler<'a>, Library) {
    let library = Library::new(reading, report);
    let written: usize = reading.documents.iter().flat_map(Document::roots).map(Node::weight).sum();
    let mut compiler = Compiler {
        out: Compiled {
            revision: earlier.revision + 1,
            scenario: None,
            campaign: None,
            unfit_for_realtime: None,
            ..earlier
        },
        report,
        names: Names::default(),
        copies_left: Some(written.saturating_mul(COPIES_FOR_EACH_NODE).saturating_add(COPIES_FOR_FREE)),
        next_site: 0,
        reads_stacks: None,
        has_no_space: false,
        has_map: false,
        map: None,
        influence_spans: Default::default(),
        whole_campaign: Vec::new(),
    };
    compiler.library(&library);
    (compiler, library)
}

impl Compiler<'_> {
    fn library(&mut self, library: &Library) {
        self.declare_formulas(&library.formulas);
        self.declare_piles(&library.rules);
        self.rules(&library.rules);
        let damage_types = self.inherit(&library.damage_types, "damage_type");
        let mut statuses = self.inherit(&library.statuses, "status");
        let items = self.inherit(&library.items, "item");
        let abilities = self.inherit(&library.abilities, "ability");
        let units = self.inherit(&library.units, "unit");
        let scenario = self.changed_scenario(library, &units);
        if self.report.takes_notes() {
            let battles = library.scenario.items_of("battles");
            [&library.scenario].into_iter().chain(battles).for_each(|it| self.note_scenario(it));
        }
        self.has_no_space = scenario.text_of("mode") != Some("realtime");
        self.has_map = scenario.has("map");
        self.declare_terrains(library, &scenario, &mut statuses);

        self.declare_stats(&library.stats, &damage_types, &units, &scenario);
        self.tables(&library.tables);
        self.declare_definitions(&statuses, &items, &abilities);
        self.declare_units(&units, &scenario);

        damage_types.iter().for_each(|(id, definition)| self.damage_type(id, &definition.node));
        statuses.iter().for_each(|(id, definition)| self.status(id, definition));
        items.iter().for_each(|(id, definition)| self.item(id, definition));
        abilities.iter().for_each(|(id, definition)| self.ability(id, definition));
        units.iter().for_each(|(id, definition)| self.unit(id, definition));
        if scenario.has("battles") {
            self.out.scenario =
                battles::camp(&scenario).and_then(|camp| self.scenario(&camp, &units)).map(Into::into);
            self.out.campaign = self.campaign(&scenario).map(Into::into);
        } else {
            self.out.scenario = self.scenario(&scenario, &units).map(Into::into);
        }
        self.out.rules.score = self.formula(&library.rules, "score", Visibility::ACTOR);
        self.out.rules.initiative =
            self.formula(&library.rules, "initiative", Visibility::ACTOR.with(Visibility::DICE));

        self.check_unused_formulas();
        self.check_stat_cycles(scenario.span);
        self.summarize();
    }

    /// Older versions too, since a revision can make a stat the maximum of a new resource.
    fn summarize(&mut self) {
        self.out.aims_at_dead_enemies = self
            .out
            .abilities
            .iter()
            .any(|(_, ability)| ability.targeting == super::model::Targeting::DeadEnemy);
        self.out.changes_teams = self.out.versions.iter().any(|(_, status)| status.joins_source)
            || self
                .out
                .effects
                .iter()
                .any(|(_, effect)| matches!(effect.kind, crate::effects::EffectKind::ChangeTeam(_)));
        for ability in (0..self.out.abilities.len()).map(crate::ids::AbilityId::at) {
            self.out.abilities[ability].summarize();
        }
        for kind in (0..self.out.kinds.len()).map(crate::ids::KindId::at) {
            let kind = &mut self.out.kinds[kind];
            kind.has_changing_weights =
                kind.tactics.iter().flat_map(|row| &row.weight).any(|it| it.constant().is_none());
            kind.tactics.iter_mut().for_each(|row| row.slot_bit = self.out.abilities[row.ability].slot_bit);
            kind.slots_of_tactics = kind.tactics.iter().fold(0, |all, row| match row.weight {
                Some(_) => u8::MAX,
                None => all | row.slot_bit,
            });
        }
        let Compiled { versions, stats, traits, .. } = &mut self.out;
        *traits = Traits::NONE;
        for version in (0..versions.len()).map(VersionId::at) {
            versions[version].summary =
                Summary::of(&versions[version], |stat: StatId| stats[stat].caps.is_some());
            *traits |= versions[version].summary.traits;
            if versions[version].terrain.as_ref().is_some_and(|terrain| terrain.is_held) {
                // It is given and taken away as an aura's status is.
                *traits |= Traits::AURA;
            }
            for influence in &versions[version].influences {
                if let Channel::Stat(stat) = influence.channel {
                    stats[stat].buckets |= 1_u64.wrapping_shl(influence.bucket.into());
                }
            }
        }
    }

    /// `None` if the copy would be one too many.
    fn copy(&mut self, weight: usize, at: Span) -> Option<()> {
        self.copies_left = self.copies_left?.checked_sub(weight);
        self.copies_left.map(drop).or_else(|| {
            let message = message!("too_many_copies");
            self.report.refuse(at, message)
        })
    }
}
