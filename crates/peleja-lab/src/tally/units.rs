//! What is counted for each unit. Amounts are in millionths.

use peleja::Definition;
use serde::{Deserialize, Serialize};

use super::sums::{add_fields, combine};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Named {
    pub id: String,
    pub display_name: String,
}

impl From<Definition<'_>> for Named {
    fn from(definition: Definition<'_>) -> Self {
        Self { id: definition.id().to_owned(), display_name: definition.display_name().to_owned() }
    }
}

/// One unit, a crowd from one team entry, or all that a team summons of one definition.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct UnitKey {
    pub team: usize,
    pub summoned: bool,
    /// The number of its first unit, which keeps the scenario's order.
    pub place: usize,
    pub name: String,
    /// How many the scenario places.
    pub count: usize,
    pub definition: Named,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UnitTally {
    pub key: UnitKey,
    pub fielded: u64,
    pub deaths: u64,
    pub revivals: u64,
    pub work: Work,
    pub taken: u128,
    pub shielded: u128,
    pub healed: u128,
    /// The moments that it was alive for: ticks, or the starts of anyone's turns.
    pub moments: u64,
    /// In turns only.
    pub own_turns: u64,
    /// Ticks, or its own turns.
    pub unable: u64,
    /// The moments in which it fought for another team.
    pub turned: u64,
    pub abilities: Vec<AbilityTally>,
    pub flows: Vec<Flow>,
    pub statuses: Vec<StatusTally>,
    /// With the summons of its summons. A row of summons has none of its own.
    pub summons: Vec<SummonTally>,
}

/// What a unit does to others, which is credited to its summoner too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub kills: u64,
    pub friendly_kills: u64,
    pub damage: u128,
    pub friendly_damage: u128,
    pub healing: u128,
    pub shielding: u128,
}

impl Work {
    pub fn add(&mut self, other: &Self) {
        add_fields!(self, other, kills, friendly_kills, damage, friendly_damage, healing, shielding);
    }
}

/// A summoner's summons of one definition.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SummonTally {
    pub definition: Named,
    pub fielded: u64,
    pub work: Work,
}

impl UnitTally {
    pub fn work_of_summons(&self) -> Work {
        let mut total = Work::default();
        self.summons.iter().for_each(|summons| total.add(&summons.work));
        total
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AbilityTally {
    pub ability: Named,
    pub uses: u64,
    pub extra_attacks: u64,
    pub interruptions: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StatusTally {
    pub status: Named,
    pub applications: u64,
    pub moments: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum FlowKind {
    #[default]
    Damage,
    /// To the unit itself or to its team.
    FriendlyDamage,
    Healing,
    Shielding,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct FlowKey {
    pub nature: FlowKind,
    /// `ability`, `status`, `item`, `damage_type` or `script`.
    pub kind: String,
    pub cause: Named,
    pub resource: String,
    /// `None` unless it is damage.
    pub damage_type: Option<Named>,
}

/// Damage of one type, healing or shielding, from one cause.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flow {
    pub key: FlowKey,
    pub hits: u64,
    pub could_crit: u64,
    pub crits: u64,
    pub amount: u128,
    /// Overkill, or healing past the maximum.
    pub wasted: u128,
}

pub(super) fn merge(units: &mut Vec<UnitTally>, more: Vec<UnitTally>) {
    units.extend(more);
    combine(
        units,
        |one, other| one.key.cmp(&other.key),
        |own, other| {
            add_fields!(own, other, fielded, deaths, revivals, moments, own_turns, unable, turned);
            add_fields!(own, other, taken, shielded, healed);
            own.work.add(&other.work);
            own.summons.append(&mut other.summons);
            own.abilities.append(&mut other.abilities);
            own.flows.append(&mut other.flows);
            own.statuses.append(&mut other.statuses);
        },
    );
    for unit in units {
        combine(
            &mut unit.summons,
            |one, other| one.definition.cmp(&other.definition),
            |own, other| {
                add_fields!(own, other, fielded);
                own.work.add(&other.work);
            },
        );
        combine(
            &mut unit.abilities,
            |one, other| one.ability.cmp(&other.ability),
            |own, other| add_fields!(own, other, uses, extra_attacks, interruptions),
        );
        combine(
            &mut unit.flows,
            |one, other| one.key.cmp(&other.key),
            |own, other| add_fields!(own, other, hits, could_crit, crits, amount, wasted),
        );
        combine(
            &mut unit.statuses,
            |one, other| one.status.cmp(&other.status),
            |own, other| add_fields!(own, other, applications, moments),
        );
    }
}
