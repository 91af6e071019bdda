//! What each ability does for a team, whichever of its units uses it.

use std::collections::BTreeMap;

use peleja_lab::{Simulation, Source};
use serde::Serialize;

use crate::language::word;

/// An ability, or a status or an item that does something by itself. Damage is to the health of enemies.
#[derive(Default, Serialize)]
pub struct Ranked<'a> {
    pub name: String,
    pub team: &'a str,
    pub uses: f64,
    pub damage: f64,
    pub damage_per_use: f64,
    /// Of its team's damage.
    pub share: f64,
    pub healing: f64,
    pub shielding: f64,
}

/// With its kind unless it is an ability, and its resource unless that is health: `Poison (status)`.
pub fn source_name(source: &Source) -> String {
    let kind = (!matches!(&*source.kind, "ability" | "script")).then(|| word(&source.kind));
    let notes = kind.into_iter().chain((source.resource != "health").then(|| source.resource.clone()));
    notes.fold(source.display_name.clone(), |name, note| format!("{name} ({note})"))
}

/// The most damage first, and then the most healing and shielding. Those that are never used are left out.
pub fn of(simulation: &Simulation) -> Vec<Ranked<'_>> {
    let mut rows = BTreeMap::<(&str, &str, &str), Ranked>::new();
    let mut team_damage = BTreeMap::<&str, f64>::new();
    for unit in &simulation.units {
        let team = &*unit.team;
        *team_damage.entry(team).or_default() += unit.damage;
        for ability in unit.abilities.iter().filter(|ability| ability.uses > 0.0) {
            let new = || Ranked { name: ability.display_name.clone(), team, ..Ranked::default() };
            rows.entry((team, "ability", &ability.id)).or_insert_with(new).uses += ability.uses;
        }
        let lists = [&unit.damage_sources, &unit.healing_sources, &unit.shielding_sources];
        for (place, sources) in lists.into_iter().enumerate() {
            for source in sources.iter().filter(|source| source.resource == "health") {
                let new = || Ranked { name: source_name(source), team, ..Ranked::default() };
                let row = rows.entry((team, &source.kind, &source.id)).or_insert_with(new);
                *[&mut row.damage, &mut row.healing, &mut row.shielding][place] += source.amount;
            }
        }
    }
    let mut rows: Vec<_> = rows.into_values().collect();
    for row in rows.iter_mut().filter(|row| row.damage > 0.0) {
        row.share = row.damage / team_damage[row.team];
        row.damage_per_use = if row.uses > 0.0 { row.damage / row.uses } else { 0.0 };
    }
    let support = |row: &Ranked| row.healing + row.shielding;
    rows.sort_by(|one, other| {
        let by_damage = other.damage.total_cmp(&one.damage);
        by_damage.then(support(other).total_cmp(&support(one))).then(other.uses.total_cmp(&one.uses))
    });
    rows
}
