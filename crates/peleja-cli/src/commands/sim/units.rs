//! The part of `peleja sim` that tells what each unit does.

use std::io::{self, Write};

use peleja_lab::{Simulation, Source, UnitResult};

use crate::lab::figures::{amount, or_dash, percent};
use crate::lab::text_table::{TextTable, print_list};
use crate::lab::{STRONG, ranking};
use crate::language::{label, labels, say, word};
use crate::terminal::{FAINT, Inert};

pub fn print(out: &mut dyn Write, simulation: &Simulation) -> io::Result<()> {
    if simulation.units.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{STRONG}{}{STRONG:#}", label("each-unit"))?;
    let mut table = TextTable::default().words(labels(["team", "unit"])).figures(labels([
        "survives",
        "kills",
        "damage",
        "by-summons",
        "to-own-side",
        "allies-killed",
        "overkill",
        "crits",
        "taken",
        "healing",
        "shielding",
        "cant-act",
        "on-another-team",
    ]));
    for team in simulation.units.chunk_by(|one, other| one.team == other.team) {
        for (place, unit) in team.iter().enumerate() {
            table.row([
                if place == 0 { unit.team.clone() } else { String::new() },
                name_of(unit),
                unit.survival.map_or("-".to_owned(), percent),
                or_dash(unit.kills, amount),
                or_dash(unit.damage, amount),
                or_dash(unit.summon_damage, amount),
                or_dash(unit.friendly_damage, amount),
                or_dash(unit.friendly_kills, amount),
                or_dash(unit.overkill, amount),
                or_dash(unit.crit_rate, percent),
                or_dash(unit.damage_taken, amount),
                or_dash(unit.healing, amount),
                or_dash(unit.shielding, amount),
                or_dash(unit.unable_share, percent),
                or_dash(unit.turned_share, percent),
            ]);
        }
    }
    table.print(out)?;
    print_ranking(out, simulation)?;
    print_unused(out, simulation)?;
    simulation.units.iter().try_for_each(|unit| print_unit(out, unit))
}

fn name_of(unit: &UnitResult) -> String {
    match (unit.summoned, unit.count > 1.0) {
        (true, _) => {
            let (name, copies) = (&unit.name, amount(unit.count));
            let summoners = match &unit.summoners[..] {
                [] => return say!("summoned", name, copies),
                [only] => only.clone(),
                [first, last] => say!("list-and", first, last),
                [first, others @ ..] => {
                    say!("list-and", first, last = say!("list-others", others = others.len()))
                }
            };
            say!("summoned-by", name, copies, summoners)
        }
        (false, true) => format!("{} ×{:.0}", unit.name, unit.count),
        (false, false) => unit.name.clone(),
    }
}

fn print_ranking(out: &mut dyn Write, simulation: &Simulation) -> io::Result<()> {
    let headings = labels(["uses", "damage", "per-use", "of-its-teams", "healing", "shielding"]);
    let mut table = TextTable::default().words(labels(["ability", "team"])).figures(headings);
    for row in ranking::of(simulation) {
        table.row([
            row.name,
            row.team.to_owned(),
            or_dash(row.uses, amount),
            or_dash(row.damage, amount),
            or_dash(row.damage_per_use, amount),
            or_dash(row.share, percent),
            or_dash(row.healing, amount),
            or_dash(row.shielding, amount),
        ]);
    }
    if !table.is_empty() {
        writeln!(out, "\n{STRONG}{}{STRONG:#}", label("all-abilities"))?;
    }
    table.print(out)
}

fn print_unused(out: &mut dyn Write, simulation: &Simulation) -> io::Result<()> {
    let unused = |unit: &UnitResult| {
        let names: Vec<_> =
            unit.abilities.iter().filter(|it| it.uses == 0.0).map(|it| &*it.display_name).collect();
        (!names.is_empty()).then(|| format!("{}: {}", name_of(unit), names.join(", ")))
    };
    let lines: Vec<_> = simulation.units.iter().filter_map(unused).collect();
    if lines.is_empty() {
        return writeln!(out, "\n{}", say!("all-abilities-used"));
    }
    writeln!(out, "\n{STRONG}{}{STRONG:#}", label("abilities-never-used"))?;
    lines.iter().try_for_each(|line| writeln!(out, "  {}", Inert(line)))
}

fn print_unit(out: &mut dyn Write, unit: &UnitResult) -> io::Result<()> {
    if unit.statuses.is_empty() && unit.summons.is_empty() && causes(unit).is_empty() {
        return Ok(());
    }
    write!(
        out,
        "\n{STRONG}{}{STRONG:#} {FAINT}{}{FAINT:#}",
        Inert(name_of(unit)),
        say!("of-team", team = Inert(&unit.team))
    )?;
    let mut table = TextTable::default().words(labels(["source"])).figures(labels([
        "uses",
        "as-extra-attack",
        "cut-short",
        "hits",
        "damage",
        "to-own-side",
        "overkill",
        "crits",
        "healing",
        "overheal",
        "shielding",
    ]));
    for (kind, id, resource) in causes(unit) {
        let is_it =
            |source: &&Source| (&*source.kind, &*source.id, &*source.resource) == (kind, id, resource);
        let [damage, friendly, healing, shielding] = sources(unit).map(|sources| sources.iter().find(is_it));
        let ability = unit.abilities.iter().find(|ability| kind == "ability" && ability.id == id);
        let source = damage.or(friendly).or(healing).or(shielding);
        table.row([
            source
                .map(ranking::source_name)
                .or(ability.map(|it| it.display_name.clone()))
                .unwrap_or_default(),
            ability.map_or("-".to_owned(), |ability| amount(ability.uses)),
            or_dash(ability.map(|ability| ability.extra_attacks), amount),
            or_dash(ability.map(|ability| ability.interruptions), amount),
            or_dash(damage.map(|damage| damage.hits), amount),
            or_dash(damage.map(|damage| damage.amount), amount),
            or_dash(friendly.map(|friendly| friendly.amount), amount),
            or_dash(damage.map(|damage| damage.wasted), amount),
            or_dash(damage.and_then(|damage| damage.crit_rate), percent),
            or_dash(healing.map(|healing| healing.amount), amount),
            or_dash(healing.map(|healing| healing.wasted), amount),
            or_dash(shielding.map(|shielding| shielding.amount), amount),
        ]);
    }
    table.print(out)?;
    if table.is_empty() {
        writeln!(out)?;
    }
    let types = unit
        .damage_types
        .iter()
        .map(|portion| format!("{} {}", portion.display_name, amount(portion.amount)));
    let titles = labels(["damage-by-type", "status-uptime"]).map(|title| title + ":");
    let width = titles.iter().map(|title| title.chars().count()).max().unwrap_or(0);
    let [by_type, by_status] = titles.map(|title| format!("{title:width$}"));
    print_list(out, &by_type, types)?;
    // A status that comes and goes within one turn or tick is never seen at the start of one.
    let uptimes = unit.statuses.iter().map(|status| match status.uptime {
        0.0 => format!("{} {}", status.display_name, word("briefly")),
        uptime => format!("{} {}", status.display_name, percent(uptime)),
    });
    print_list(out, &by_status, uptimes)?;
    print_summons(out, unit)
}

fn print_summons(out: &mut dyn Write, unit: &UnitResult) -> io::Result<()> {
    let headings =
        labels(["count", "kills", "damage", "to-own-side", "allies-killed", "healing", "shielding"]);
    let mut table = TextTable::default().words(labels(["its-summons"])).figures(headings);
    for it in &unit.summons {
        let figures =
            [it.count, it.kills, it.damage, it.friendly_damage, it.friendly_kills, it.healing, it.shielding];
        table.row([it.display_name.clone()].into_iter().chain(figures.map(|figure| or_dash(figure, amount))));
    }
    table.print(out)
}

fn sources(unit: &UnitResult) -> [&[Source]; 4] {
    [&unit.damage_sources, &unit.friendly_damage_sources, &unit.healing_sources, &unit.shielding_sources]
}

/// The kind, id and resource of each row: those of its sources, each list the most first, and the other abilities.
fn causes(unit: &UnitResult) -> Vec<(&str, &str, &str)> {
    let mut causes = Vec::new();
    for source in sources(unit).into_iter().flatten() {
        let cause = (&*source.kind, &*source.id, &*source.resource);
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    for ability in &unit.abilities {
        if !causes.iter().any(|&(kind, id, _)| (kind, id) == ("ability", &ability.id)) {
            causes.push(("ability", &ability.id, "health"));
        }
    }
    causes
}
