//! A unit's tally, with small keys for finding its parts without comparing names.

use peleja::{Definition, Flowed, Section, Unit};

use crate::tally::{
    AbilityTally, Flow, FlowKey, FlowKind, Named, StatusTally, SummonTally, UnitKey, UnitTally,
};

pub(crate) const HEALTH: &str = "health";

pub(crate) struct Row {
    pub tally: UnitTally,
    /// The id of its team entry; `None` for summons.
    pub entry: Option<String>,
    /// These two are in step with the tally's lists of the same name.
    abilities: Vec<usize>,
    statuses: Vec<usize>,
    /// A number for each effect or shield that has been met, with its place among the tally's flows.
    flows: Vec<(u64, usize)>,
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

    #[inline(always)]
    pub(super) fn ability(&mut self, ability: Definition) -> &mut AbilityTally {
        let index = ability.index();
        let place = self.abilities.iter().position(|&known| known == index);
        let place = place.unwrap_or_else(|| self.add_ability(ability));
        &mut self.tally.abilities[place]
    }

    #[cold]
    fn add_ability(&mut self, ability: Definition) -> usize {
        self.abilities.push(ability.index());
        self.tally.abilities.push(AbilityTally { ability: ability.into(), ..AbilityTally::default() });
        self.abilities.len() - 1
    }

    /// Its place among the tally's statuses.
    #[inline(always)]
    pub(super) fn status(&mut self, status: Definition) -> usize {
        let index = status.index();
        self.statuses.iter().position(|&known| known == index).unwrap_or_else(|| self.add_status(status))
    }

    #[cold]
    fn add_status(&mut self, status: Definition) -> usize {
        self.statuses.push(status.index());
        self.tally.statuses.push(StatusTally { status: status.into(), ..StatusTally::default() });
        self.statuses.len() - 1
    }

    /// Its place among the tally's summons.
    pub(super) fn summon(&mut self, unit: Definition) -> usize {
        let summons = &mut self.tally.summons;
        summons.iter().position(|known| known.definition.id == unit.id()).unwrap_or_else(|| {
            summons.push(SummonTally { definition: unit.into(), ..SummonTally::default() });
            summons.len() - 1
        })
    }

    #[inline(always)]
    pub(super) fn flow(&mut self, nature: FlowKind, flowed: Flowed) -> &mut Flow {
        let key = move || flow_key(nature, flowed.cause(), flowed.damage_type(), flowed.resource());
        self.numbered_flow(nature, flowed.effect_number().into(), key)
    }

    pub(super) fn shielding(&mut self, shield: Definition) -> &mut Flow {
        let number = 2 * shield.index() as u64 + u64::from(shield.section() == Section::Item);
        let nature = FlowKind::Shielding;
        self.numbered_flow(nature, number, || flow_key(nature, Some(shield), None, HEALTH))
    }

    #[inline(always)]
    fn numbered_flow(&mut self, nature: FlowKind, number: u64, key: impl FnOnce() -> FlowKey) -> &mut Flow {
        let number = number << 8 | nature as u64;
        let place = match self.flows.iter().find(|known| known.0 == number) {
            Some(&(_, place)) => place,
            None => self.add_flow(number, key()),
        };
        &mut self.tally.flows[place]
    }

    #[cold]
    fn add_flow(&mut self, number: u64, key: FlowKey) -> usize {
        let flows = &mut self.tally.flows;
        let place = flows.iter().position(|flow| flow.key == key).unwrap_or_else(|| {
            flows.push(Flow { key, ..Flow::default() });
            flows.len() - 1
        });
        self.flows.push((number, place));
        place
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
