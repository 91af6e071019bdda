//! A unit's tally, with small keys for finding its parts without comparing names.

use peleja::{Definition, Section, Unit};

use crate::tally::{
    AbilityTally, Flow, FlowKey, FlowKind, Named, StatusTally, SummonTally, UnitKey, UnitTally,
};

pub(crate) const HEALTH: &str = "health";

/// Each list of keys is in step with the tally's list of the same name.
pub(crate) struct Row {
    pub tally: UnitTally,
    /// The id of its team entry; `None` for summons.
    pub entry: Option<String>,
    abilities: Vec<usize>,
    statuses: Vec<usize>,
    flows: Vec<FlowIndices>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct FlowIndices {
    nature: FlowKind,
    cause: Option<(Section, usize)>,
    damage_type: Option<usize>,
    is_health: bool,
}

impl Row {
    pub(super) fn new(key: UnitKey, entry: Option<&str>, unit: Unit) -> Self {
        let key = UnitKey { team: unit.team().index(), definition: unit.original_definition().into(), ..key };
        let tally = UnitTally { key, ..UnitTally::default() };
        let mut row = Self {
            tally,
            entry: entry.map(str::to_owned),
            abilities: Vec::new(),
            statuses: Vec::new(),
            flows: Vec::new(),
        };
        // Those that it never uses must be listed too.
        for ability in unit.abilities() {
            row.ability(ability.definition());
        }
        for card in unit.cards() {
            row.ability(card.ability);
        }
        row
    }

    #[inline]
    pub(super) fn ability(&mut self, ability: Definition) -> &mut AbilityTally {
        let index = ability.index();
        let place = self.abilities.iter().position(|&known| known == index).unwrap_or_else(|| {
            self.abilities.push(index);
            self.tally.abilities.push(AbilityTally { ability: ability.into(), ..AbilityTally::default() });
            self.abilities.len() - 1
        });
        &mut self.tally.abilities[place]
    }

    /// Its place among the tally's statuses.
    #[inline]
    pub(super) fn status(&mut self, status: Definition) -> usize {
        let index = status.index();
        self.statuses.iter().position(|&known| known == index).unwrap_or_else(|| {
            self.statuses.push(index);
            self.tally.statuses.push(StatusTally { status: status.into(), ..StatusTally::default() });
            self.statuses.len() - 1
        })
    }

    /// Its place among the tally's summons.
    pub(super) fn summon(&mut self, unit: Definition) -> usize {
        let summons = &mut self.tally.summons;
        summons.iter().position(|known| known.definition.id == unit.id()).unwrap_or_else(|| {
            summons.push(SummonTally { definition: unit.into(), ..SummonTally::default() });
            summons.len() - 1
        })
    }

    #[inline]
    pub(super) fn flow(
        &mut self,
        nature: FlowKind,
        cause: Option<Definition>,
        damage_type: Option<Definition>,
        resource: &str,
    ) -> &mut Flow {
        let indices = FlowIndices {
            nature,
            cause: cause.map(|cause| (cause.section(), cause.index())),
            damage_type: damage_type.map(|damage_type| damage_type.index()),
            is_health: resource == HEALTH,
        };
        let is_it = |(known, flow): (&FlowIndices, &Flow)| {
            *known == indices && (indices.is_health || flow.key.resource == resource)
        };
        let place = self.flows.iter().zip(&self.tally.flows).position(is_it).unwrap_or_else(|| {
            self.flows.push(indices);
            self.tally
                .flows
                .push(Flow { key: flow_key(nature, cause, damage_type, resource), ..Flow::default() });
            self.flows.len() - 1
        });
        &mut self.tally.flows[place]
    }
}

#[cold]
fn flow_key(
    nature: FlowKind,
    cause: Option<Definition>,
    damage_type: Option<Definition>,
    resource: &str,
) -> FlowKey {
    let kind = match cause.map(|cause| cause.section()) {
        Some(Section::Ability) => "ability",
        Some(Section::Status) => "status",
        Some(Section::Item) => "item",
        Some(Section::DamageType) => "damage_type",
        _ => "script",
    };
    FlowKey {
        nature,
        kind: kind.to_owned(),
        cause: cause
            .map_or_else(|| Named { id: kind.to_owned(), display_name: kind.to_owned() }, Named::from),
        resource: resource.to_owned(),
        damage_type: damage_type.map(Named::from),
    }
}
