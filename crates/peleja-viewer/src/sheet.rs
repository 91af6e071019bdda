//! The rest of a unit's character sheet: its other resources, abilities, cards, items and form, and its stats explained.

use std::hash::{DefaultHasher, Hash, Hasher};

use peleja::{Ability, Card, Content, Number, Unit};

use crate::breakdown;
use crate::glossary::Glossary;
use crate::packing::{NONE, PackedRows};

/// Each table is the frame and a list.
pub struct Sheet {
    /// Name, value and maximum of each resource but health.
    resources: PackedRows<2>,
    /// Each ability, whether it is cooling down, and its charges.
    abilities: PackedRows<2>,
    /// Pile, ability, cost and copies of each set of equal cards.
    cards: PackedRows<2>,
    /// The ability and the target of its intent, if it has one.
    intent: PackedRows<2>,
    /// What it is transformed into, if anything, and then each item.
    gear: PackedRows<2>,
    /// Name and explanation of each stat.
    stats: PackedRows<2>,
    known: Vec<KnownStat>,
    /// A hash of the statuses, without their durations, when the stats were last explained.
    influences: u64,
}

#[derive(Clone, Copy, Default)]
struct KnownStat {
    value: Option<Number>,
    lines: usize,
    entry: [i64; 2],
}

impl Sheet {
    pub fn new() -> Self {
        let resources = PackedRows::new(2);
        let abilities = PackedRows::new(1);
        let stats = PackedRows::new(1);
        let [cards, intent, gear] = [1, 1, 1].map(PackedRows::new);
        Self { resources, abilities, cards, intent, gear, stats, known: Vec::new(), influences: 0 }
    }

    pub fn hear(
        &mut self,
        frame: i64,
        unit: Unit,
        content: &Content,
        glossary: &mut Glossary,
        scratch: &mut Vec<i64>,
    ) {
        scratch.clear();
        for resource in unit.resources().skip(1).filter(|resource| !resource.hidden) {
            let name = glossary.stat_name(content, resource.name);
            scratch.extend([name, resource.value.millionths(), resource.maximum.millionths()]);
        }
        self.resources.track([frame, glossary.lists.list(scratch)]);

        scratch.clear();
        let mut cards = unit.cards();
        // The hand is what a reader looks for first.
        cards.sort_by_key(|card| {
            (card.pile != "hand", card.pile != "draw", card.pile, card.ability.id(), card.cost)
        });
        let is_alike = |one: &Card, other: &Card| {
            (one.pile, one.ability.id(), one.cost) == (other.pile, other.ability.id(), other.cost)
        };
        for equal in cards.chunk_by(is_alike) {
            let Card { pile, ability, cost, .. } = equal[0];
            let cost = cost.map_or(NONE, Number::millionths);
            scratch.extend([glossary.pile_name(pile), glossary.term(ability), cost, equal.len() as i64]);
        }
        self.cards.track([frame, glossary.lists.list(scratch)]);

        scratch.clear();
        if let Some(intent) = unit.intent() {
            scratch.extend([glossary.term(intent.ability), glossary.unit(intent.target)]);
        }
        self.intent.track([frame, glossary.lists.list(scratch)]);

        scratch.clear();
        let is_own =
            |ability: &Ability| cards.iter().all(|card| card.ability.id() != ability.definition().id());
        for ability in unit.abilities().filter(is_own) {
            let cooling = ability.cooldown() > Number::ZERO;
            let charges = ability.charges();
            scratch.extend([
                glossary.term(ability.definition()),
                cooling.into(),
                charges.map_or(NONE, i64::from),
            ]);
        }
        self.abilities.track([frame, glossary.lists.list(scratch)]);

        scratch.clear();
        scratch.push(glossary.term(unit.is_transformed().then(|| unit.definition())));
        scratch.extend(unit.items().filter(|item| !item.is_hidden()).map(|item| glossary.term(item)));
        self.gear.track([frame, glossary.lists.list(scratch)]);

        if self.explain_stats(unit, content, glossary) {
            scratch.clear();
            scratch.extend(self.known.iter().filter(|stat| stat.value.is_some()).flat_map(|stat| stat.entry));
            self.stats.track([frame, glossary.lists.list(scratch)]);
        }
    }

    /// Putting a stat into words is slow, so it is done only when its value or what bears on it has changed.
    fn explain_stats(&mut self, unit: Unit, content: &Content, glossary: &mut Glossary) -> bool {
        let mut hasher = DefaultHasher::new();
        unit.definition().index().hash(&mut hasher);
        for status in unit.statuses().chain(unit.item_instances()) {
            (status.instance_id(), status.stacks(), status.is_active(), status.source().id())
                .hash(&mut hasher);
        }
        let influenced = std::mem::replace(&mut self.influences, hasher.finish()) != self.influences;
        let mut changed = false;
        let hidden: Vec<_> = unit.resources().filter(|resource| resource.hidden).map(|it| it.name).collect();
        let is_shown =
            |stat: &str| stat.strip_prefix("max_").is_none_or(|resource| !hidden.contains(&resource));
        for (place, (name, value)) in unit.stats().filter(|stat| is_shown(stat.0)).enumerate() {
            if place == self.known.len() {
                self.known.push(KnownStat::default());
            }
            let known = &mut self.known[place];
            if known.value == value && !influenced {
                continue;
            }
            let Ok(explanation) = unit.explain(name) else {
                changed |= known.value.take().is_some();
                continue;
            };
            let lines = explanation.lines().len();
            if known.value != value || known.lines > 1 || lines > 1 {
                let entry = [glossary.stat_name(content, name), breakdown::of_stat(&explanation, glossary)];
                *known = KnownStat { value, lines, entry };
                changed = true;
            }
        }
        changed
    }

    fn tables(&self) -> [&PackedRows<2>; 6] {
        [&self.resources, &self.abilities, &self.cards, &self.intent, &self.gear, &self.stats]
    }

    pub fn size(&self) -> usize {
        self.tables().iter().map(|table| table.size()).sum()
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        self.tables().iter().for_each(|table| table.write(out));
    }
}
