//! `peleja run`.

mod campaign;

use std::path::{Path, PathBuf};

use peleja::{Battle, Progress};

use crate::files::Overrides;
use crate::language::say;
use crate::outputs::{self, Kind};
use crate::players::PlayerFlags;
use crate::problem::{Finished, Problem};
use crate::telling::PrintOptions;

/// Play one battle, or a campaign, and tell what happens
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja run examples/raid.json
  peleja run examples/raid.json --seed 7 --explain
  peleja run examples/raid.json --player heroes=search
  peleja run examples/arena.json --html arena.html
  peleja run examples/arena.json --record arena.replay")]
pub struct Arguments {
    /// The scenario or the campaign
    file: PathBuf,
    /// The seed, in place of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write a replay to pass round, which holds what the battle can reach and needs no other file
    #[arg(long, value_name = "OUT", value_parser = outputs::replay)]
    record: Option<PathBuf>,
    #[command(flatten)]
    players: PlayerFlags,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    telling: PrintOptions,
}

pub fn run(arguments: &Arguments) -> Finished {
    outputs::keep_apart(&arguments.file, &[&arguments.record, &arguments.telling.html])?;
    let content = arguments.overrides.load_scenario_or_campaign(&arguments.file)?;
    if content.is_endless() {
        return Err(Problem::with_file(&arguments.file, say!("endless")));
    }
    let players = arguments.players.players();
    players.check(&content)?;
    let seed = arguments.seed.unwrap_or(content.seed());
    if content.is_campaign() {
        return campaign::run(arguments, players.campaign(&content, seed)?);
    }
    let mut battle = match Battle::new(&content, seed) {
        Ok(battle) => battle,
        Err(error) => return arguments.telling.report_failed_setup(&error),
    };
    if arguments.record.is_some() {
        battle.start_recording()?;
    }
    players.take_over(&mut battle)?;
    tell(&mut battle, &arguments.telling, &arguments.file, arguments.record.as_deref())
}

/// Plays a battle to its end. `record` is where its recording goes.
fn tell(battle: &mut Battle, telling: &PrintOptions, file: &Path, record: Option<&Path>) -> Finished {
    battle.set_detail(telling.detail());
    let mut printer = telling.begin(battle, file)?;
    let failure = loop {
        match battle.step() {
            Ok(Progress::Running) => printer.record(battle)?,
            Ok(_) => break printer.record(battle).map(|()| None)?,
            Err(error) => break Some(error),
        }
    };
    if let Some((path, replay)) = record.zip(battle.replay()) {
        Kind::Replay.write(path, &replay.for_sharing()?.to_bytes())?;
    }
    printer.finish(battle, failure.as_ref())
}
