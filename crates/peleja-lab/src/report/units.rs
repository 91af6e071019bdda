//! What each unit does in an average battle.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use peleja::Mode;
use serde::Serialize;

use crate::Tally;
use crate::recorder::HEALTH;
use crate::statistics::{MILLION, ratio};
use crate::tally::{Flow, FlowKind, Named, SummonTally, UnitTally, add_fields};

/// One unit; or a team entry with a `count` above 8; or all that a team summons of one definition.
///
/// Amounts and counts are averages for one battle, of all the units in the row together. Damage is what health
/// and shields really lost, and healing what health really gained. Kills and damage are of enemies, unless they
/// are called friendly.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UnitResult {
    /// Its id in the scenario, or for summons that of their definition.
    pub name: String,
    /// Its team's name.
    pub team: String,
    /// The id of its definition.
    pub unit: String,
    /// The display name of its definition.
    pub display_name: String,
    /// Whether the row is of summons.
    pub summoned: bool,
    /// For summons: the names of the rows whose [`Self::summons`] they are among.
    pub summoners: Vec<String>,
    /// How many units enter the battle.
    pub count: f64,
    /// The share of those that are not dead at the end; `None` if none ever entered.
    pub survival: Option<f64>,
    /// The enemies that it kills.
    pub kills: f64,
    /// The others of its own team that it kills.
    pub friendly_kills: f64,
    /// The damage that it deals to enemies.
    pub damage: f64,
    /// The damage that it deals to itself and to its team.
    pub friendly_damage: f64,
    /// The damage that its [`Self::summons`] deal to enemies. It is in their own rows too.
    pub summon_damage: f64,
    /// What its hits have left over when the target's health runs out.
    pub overkill: f64,
    /// The share that was critical, of its hits that could be.
    pub crit_rate: Option<f64>,
    /// The damage that it takes.
    pub damage_taken: f64,
    /// The part of that which its shields absorb.
    pub shielded: f64,
    /// What the shields that it gives absorb, whoever holds them.
    pub shielding: f64,
    /// The healing that it does.
    pub healing: f64,
    /// What its healing has left over when the target is full.
    pub overhealing: f64,
    /// The healing that it receives.
    pub healing_taken: f64,
    /// The turns or seconds in which a status forbids it to act.
    pub time_unable: f64,
    /// That as a share of its turns, or of its time alive.
    pub unable_share: f64,
    /// The share of its life in which it fights for another team than the one that it is listed under.
    pub turned_share: f64,
    /// Its damage by cause, the most first. Damage to other resources than health is listed too.
    pub damage_sources: Vec<Source>,
    /// The same for its friendly damage.
    pub friendly_damage_sources: Vec<Source>,
    /// Its damage by type, the most first.
    pub damage_types: Vec<Portion>,
    /// Its healing by cause, the most first. Healing of other resources than health is listed too.
    pub healing_sources: Vec<Source>,
    /// Its shielding by status or item, the most first.
    pub shielding_sources: Vec<Source>,
    /// What its summons do, and theirs in turn, by definition. It is empty in a row of summons.
    pub summons: Vec<SummonWork>,
    /// All of its abilities, the most used first.
    pub abilities: Vec<AbilityUse>,
    /// The statuses that it ever holds, the longest held first.
    pub statuses: Vec<StatusUptime>,
}

/// What a unit's summons of one definition do. The figures mean what they do in [`UnitResult`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SummonWork {
    /// The id of their definition.
    pub unit: String,
    /// Its display name.
    pub display_name: String,
    /// How many enter the battle.
    pub count: f64,
    /// The enemies that they kill.
    pub kills: f64,
    /// The others of their own team that they kill.
    pub friendly_kills: f64,
    /// The damage that they deal to enemies.
    pub damage: f64,
    /// The damage that they deal to themselves and to their team.
    pub friendly_damage: f64,
    /// The healing that they do.
    pub healing: f64,
    /// What the shields that they give absorb.
    pub shielding: f64,
}

/// Damage, healing or shielding from one cause.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Source {
    /// `ability`, `status`, `item`, `damage_type` (for its `on_hit`) or `script`.
    pub kind: String,
    /// The cause's id.
    pub id: String,
    /// The cause's display name.
    pub display_name: String,
    /// The resource that it changes.
    pub resource: String,
    /// How many times it lands in a battle.
    pub hits: f64,
    /// What it comes to in a battle.
    pub amount: f64,
    /// The overkill or overhealing on top of that.
    pub wasted: f64,
    /// The share that was critical, of its hits that could be.
    pub crit_rate: Option<f64>,
}

/// The damage of one type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Portion {
    /// The type's id.
    pub id: String,
    /// The type's display name.
    pub display_name: String,
    /// What it comes to in a battle.
    pub amount: f64,
}

/// How often a unit uses an ability.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AbilityUse {
    /// The ability's id.
    pub id: String,
    /// The ability's display name.
    pub display_name: String,
    /// Its releases in a battle: exactly 0 if it was never used.
    pub uses: f64,
    /// How many of those are the extra attack that agility gives in turns.
    pub extra_attacks: f64,
    /// Its wind-ups and channels that are cut short in a battle.
    pub interruptions: f64,
}

/// How much a unit has a status.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StatusUptime {
    /// The status's id.
    pub id: String,
    /// The status's display name.
    pub display_name: String,
    /// How many times it is applied to the unit in a battle.
    pub applications: f64,
    /// The share of the unit's life with an active instance: of ticks, or of the starts of anyone's turns.
    pub uptime: f64,
}

/// Turns totals into averages for one battle.
#[derive(Clone, Copy)]
struct PerBattle(f64);

impl PerBattle {
    fn count(self, total: u64) -> f64 {
        ratio(total as f64, self.0)
    }

    fn amount(self, millionths: u128) -> f64 {
        ratio(millionths as f64, self.0 * MILLION)
    }
}

fn share(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

fn total<'a>(flows: impl Iterator<Item = &'a Flow>) -> Flow {
    flows.fold(Flow::default(), |mut sum, flow| {
        add_fields!(sum, flow, hits, could_crit, crits, amount, wasted);
        sum
    })
}

impl UnitResult {
    pub(super) fn of(unit: &UnitTally, tally: &Tally) -> Self {
        let each = PerBattle(tally.runs() as f64);
        let flows = |nature| unit.flows.iter().filter(|flow| flow.key.nature == nature).collect::<Vec<_>>();
        let hits = flows(FlowKind::Damage);
        let heals = flows(FlowKind::Healing);
        let of_health =
            |flows: &[&Flow]| total(flows.iter().copied().filter(|flow| flow.key.resource == HEALTH));
        let damage = of_health(&hits);
        let healing = of_health(&heals);
        let (unable, chances) = match tally.frame.mode {
            Mode::Turns => (each.count(unit.unable), unit.own_turns),
            _ => (ratio(each.count(unit.unable), tally.frame.tick_rate.into()), unit.moments),
        };
        let fallen = unit.deaths.saturating_sub(unit.revivals);
        Self {
            name: unit.key.name.clone(),
            team: tally.frame.teams.get(unit.key.team).cloned().unwrap_or_default(),
            unit: unit.key.definition.id.clone(),
            display_name: unit.key.definition.display_name.clone(),
            summoned: unit.key.summoned,
            summoners: summoners(unit, tally),
            count: each.count(unit.fielded),
            survival: share(unit.fielded.saturating_sub(fallen), unit.fielded),
            kills: each.count(unit.work.kills),
            friendly_kills: each.count(unit.work.friendly_kills),
            damage: each.amount(unit.work.damage),
            friendly_damage: each.amount(unit.work.friendly_damage),
            summon_damage: each.amount(unit.work_of_summons().damage),
            overkill: each.amount(damage.wasted),
            crit_rate: share(damage.crits, damage.could_crit),
            damage_taken: each.amount(unit.taken),
            shielded: each.amount(unit.shielded),
            shielding: each.amount(unit.work.shielding),
            healing: each.amount(unit.work.healing),
            overhealing: each.amount(healing.wasted),
            healing_taken: each.amount(unit.healed),
            time_unable: unable,
            turned_share: share(unit.turned, unit.moments).unwrap_or(0.0),
            unable_share: share(unit.unable, chances).unwrap_or(0.0),
            damage_sources: sources(&hits, each),
            friendly_damage_sources: sources(&flows(FlowKind::FriendlyDamage), each),
            damage_types: damage_types(&hits, each),
            healing_sources: sources(&heals, each),
            shielding_sources: sources(&flows(FlowKind::Shielding), each),
            summons: unit.summons.iter().map(|summons| summon_work(summons, each)).collect(),
            abilities: abilities(unit, each),
            statuses: statuses(unit, each),
        }
    }
}

fn summoners(UnitTally { key, .. }: &UnitTally, tally: &Tally) -> Vec<String> {
    let teammates = tally.units.iter().filter(|other| key.summoned && other.key.team == key.team);
    let summons_it = |other: &&UnitTally| other.summons.iter().any(|it| it.definition == key.definition);
    teammates.filter(summons_it).map(|other| other.key.name.clone()).collect()
}

fn summon_work(SummonTally { definition, fielded, work }: &SummonTally, each: PerBattle) -> SummonWork {
    SummonWork {
        unit: definition.id.clone(),
        display_name: definition.display_name.clone(),
        count: each.count(*fielded),
        kills: each.count(work.kills),
        friendly_kills: each.count(work.friendly_kills),
        damage: each.amount(work.damage),
        friendly_damage: each.amount(work.friendly_damage),
        healing: each.amount(work.healing),
        shielding: each.amount(work.shielding),
    }
}

/// The flows are in order, so those that differ only by damage type are neighbours.
fn sources(flows: &[&Flow], each: PerBattle) -> Vec<Source> {
    let are_one = |Flow { key: one, .. }: &Flow, Flow { key: other, .. }: &Flow| {
        (&one.kind, &one.cause, &one.resource) == (&other.kind, &other.cause, &other.resource)
    };
    let groups = flows.chunk_by(|one, other| are_one(one, other));
    let mut totals: Vec<_> = groups.map(|group| (&group[0].key, total(group.iter().copied()))).collect();
    totals.sort_by_key(|(key, sum)| (key.resource != HEALTH, Reverse(sum.amount)));
    let sources = totals.into_iter().map(|(key, sum)| Source {
        kind: key.kind.clone(),
        id: key.cause.id.clone(),
        display_name: key.cause.display_name.clone(),
        resource: key.resource.clone(),
        hits: each.count(sum.hits),
        amount: each.amount(sum.amount),
        wasted: each.amount(sum.wasted),
        crit_rate: share(sum.crits, sum.could_crit),
    });
    sources.collect()
}

fn damage_types(hits: &[&Flow], each: PerBattle) -> Vec<Portion> {
    let mut totals: BTreeMap<&Named, u128> = BTreeMap::new();
    for flow in hits.iter().filter(|flow| flow.key.resource == HEALTH) {
        if let Some(damage_type) = &flow.key.damage_type {
            let sum = totals.entry(damage_type).or_default();
            *sum = sum.saturating_add(flow.amount);
        }
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|&(_, amount)| Reverse(amount));
    let portions = totals.into_iter().map(|(named, amount)| Portion {
        id: named.id.clone(),
        display_name: named.display_name.clone(),
        amount: each.amount(amount),
    });
    portions.collect()
}

fn abilities(unit: &UnitTally, each: PerBattle) -> Vec<AbilityUse> {
    let mut tallies: Vec<_> = unit.abilities.iter().collect();
    tallies.sort_by_key(|tally| Reverse(tally.uses));
    let uses = tallies.into_iter().map(|tally| AbilityUse {
        id: tally.ability.id.clone(),
        display_name: tally.ability.display_name.clone(),
        uses: each.count(tally.uses),
        extra_attacks: each.count(tally.extra_attacks),
        interruptions: each.count(tally.interruptions),
    });
    uses.collect()
}

fn statuses(unit: &UnitTally, each: PerBattle) -> Vec<StatusUptime> {
    // A terrain that is only walked through has neither.
    let mut tallies: Vec<_> = unit.statuses.iter().filter(|it| it.moments + it.applications > 0).collect();
    tallies.sort_by_key(|tally| Reverse(tally.moments));
    let uptimes = tallies.into_iter().map(|tally| StatusUptime {
        id: tally.status.id.clone(),
        display_name: tally.status.display_name.clone(),
        applications: each.count(tally.applications),
        uptime: share(tally.moments, unit.moments).unwrap_or(0.0),
    });
    uptimes.collect()
}
