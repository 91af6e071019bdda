//! Where a campaign's parties fall, what is left of them, and what they choose.

use std::collections::BTreeSet;
use std::io::{self, Write};

use peleja_lab::Simulation;

use crate::lab::figures::{amount, bar, interval, or_dash, percent, whole};
use crate::language::{label, labels, say, word};

use crate::lab::text_table::TextTable;
use crate::lab::{CommandLine, STRONG};
use crate::terminal::{FAINT, Inert};

pub fn print(out: &mut dyn Write, simulation: &Simulation, command: CommandLine) -> io::Result<()> {
    print_falls(out, simulation)?;
    if let Some((battle, seed)) = simulation.deadliest_battle().and_then(|it| Some((it, it.falling_seed?))) {
        let watch = Inert(command.flag("seed", seed));
        writeln!(
            out,
            "  {FAINT}{}{FAINT:#}",
            say!("watch-a-fall", watch, battle = Inert(&battle.display_name))
        )?;
    }
    print_members(out, simulation)?;
    print_picks(out, simulation)
}

fn print_falls(out: &mut dyn Write, simulation: &Simulation) -> io::Result<()> {
    write!(out, "\n{STRONG}{}{STRONG:#}", label("where-parties-fall"))?;
    let mut table = TextTable::default()
        .words(labels(["battle"]))
        .figures(labels(["reach-it", "then-win", "interval-95", "fall-here"]))
        .words([""])
        .figures(labels(["health-in", "health-out", "length"]));
    for battle in &simulation.battles {
        let share = |runs: u64| runs as f64 / simulation.runs.max(1) as f64;
        let mut row = vec![battle.display_name.clone(), percent(share(battle.reached))];
        if battle.reached > 0 {
            row.extend([
                percent(battle.rate.win_rate),
                interval(&battle.rate),
                or_dash(share(battle.falls), percent),
                bar(share(battle.falls), 12),
                percent(battle.health_before),
                or_dash(battle.health_after, percent),
                format!("{} {}", amount(battle.length), word(battle.length_unit)),
            ]);
        }
        table.row(row);
    }
    table.print(out)
}

fn print_members(out: &mut dyn Write, simulation: &Simulation) -> io::Result<()> {
    let members =
        || simulation.battles.iter().flat_map(|it| it.members.iter().map(move |member| (it, member)));
    let resources: BTreeSet<_> = members().flat_map(|(_, member)| member.resources.keys()).collect();
    let mut resources = Vec::from_iter(resources);
    if resources.is_empty() {
        return Ok(());
    }
    resources.sort_by_key(|name| *name != "health");
    write!(out, "\n{STRONG}{}{STRONG:#}", label("left-after-a-win"))?;
    let mut table = TextTable::default()
        .words(labels(["battle", "member"]))
        .figures(labels(["on-its-feet"]))
        .figures(&resources);
    for (battle, member) in members() {
        let left = resources
            .iter()
            .map(|name| member.resources.get(*name).map_or_else(String::new, |&it| amount(it)));
        table.row(
            [battle.display_name.clone(), member.name.clone(), percent(member.standing)]
                .into_iter()
                .chain(left),
        );
    }
    table.print(out)
}

fn print_picks(out: &mut dyn Write, simulation: &Simulation) -> io::Result<()> {
    if simulation.battles.iter().all(|battle| battle.picks.is_empty()) {
        return Ok(());
    }
    write!(out, "\n{STRONG}{}{STRONG:#}", label("what-parties-choose"))?;
    let mut table = TextTable::default().words(labels(["after-battle", "option"])).figures(labels([
        "offered",
        "chosen",
        "then-finish",
    ]));
    for battle in &simulation.battles {
        for pick in &battle.picks {
            table.row([
                battle.display_name.clone(),
                format!(
                    "{} {}",
                    word(&pick.to),
                    pick.display_name.clone().unwrap_or_else(|| word("nothing"))
                ),
                whole(pick.offered),
                percent(pick.taken as f64 / pick.offered as f64),
                if pick.taken > 0 { percent(pick.win_rate) } else { "-".to_owned() },
            ]);
        }
    }
    table.print(out)?;
    writeln!(out, "  {FAINT}{}{FAINT:#}", say!("picks-caveat"))
}
