//! `peleja replay`.

use std::io::Write;
use std::path::PathBuf;

use peleja::{Content, Error, Playback, RULES_REVISION, Replay};

use crate::files::{self, Overrides};
use crate::language::{say, spoken};
use crate::outputs::{self, Kind};
use crate::problem::{Finished, Problem, exit_code};
use crate::telling::{BattlePrinter, PrintOptions};
use crate::terminal::{self, Inert};

/// Play a recorded battle and verify every step of it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja replay arena.replay
  peleja replay arena.replay --html arena.html
  peleja replay raid.session.replay --record raid.replay
  peleja replay arena.replay --content examples/arena.json")]
pub struct Arguments {
    /// The replay
    file: PathBuf,
    /// Play it under these rules instead, and name the first event that changes; exits 1 if one does
    #[arg(long, value_name = "FILE")]
    content: Option<PathBuf>,
    /// Also write it as a replay to pass round, which holds only what the battle can reach
    #[arg(long, value_name = "OUT", value_parser = outputs::replay)]
    record: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    telling: PrintOptions,
}

pub fn run(arguments: &Arguments) -> Finished {
    outputs::keep_apart(&arguments.file, &[&arguments.record, &arguments.telling.html])?;
    let replay = files::read_replay(&arguments.file)?;
    let changed = match &arguments.content {
        Some(file) => Some(crate::files::one_battle(arguments.overrides.load(file)?, file)?),
        None => arguments.overrides.applied_to(replay.content())?,
    };

    if replay.rules_revision().is_none() {
        remark(say!("unverifiable"));
    }
    match changed {
        Some(_) if arguments.telling.html.is_some() || arguments.record.is_some() => {
            Err(Problem::Unusable(say!("replay-as-recorded")))
        }
        Some(content) => compare(&replay, &content, arguments.telling.json),
        None => play(&replay, arguments),
    }
}

fn remark(text: impl std::fmt::Display) {
    writeln!(anstream::stderr(), "{}", Inert(text)).ok();
}

fn play(replay: &Replay, Arguments { file, record, telling, .. }: &Arguments) -> Finished {
    let mut playback = replay.play()?;
    playback.set_detail(telling.detail());
    let mut printer = telling.begin(playback.battle(), file)?;
    let mut divergence = tell(&mut playback, &mut printer)?;
    playback.play_on();
    divergence = divergence.or(tell(&mut playback, &mut printer)?);
    if let Some((path, played)) = record.as_ref().zip(playback.battle().replay()) {
        Kind::Replay.write(path, &played.for_sharing()?.to_bytes())?;
    }
    let code = printer.finish(playback.battle(), None)?;
    if let Some(divergence) = divergence {
        return Err(divergence.into());
    }
    let (Some(rules), false) = (replay.rules_revision(), telling.json) else { return Ok(code) };
    let mut out = terminal::output();

    let steps = say!("verified-steps", count = playback.battle().steps());
    writeln!(out, "{}{}{0:#}: {steps}", terminal::GOOD, say!("verified"))?;
    if rules != RULES_REVISION {
        writeln!(out, "{}", say!("later-rules", recorded = rules, present = RULES_REVISION))?;
    }
    out.flush()?;
    Ok(code)
}

/// Tells the calls that are left, and gives the first divergence. From each divergence to the next checkpoint nothing
/// is told, since the present rules would tell what did not happen.
fn tell(playback: &mut Playback, printer: &mut BattlePrinter) -> Result<Option<Error>, Problem> {
    let mut divergence = None;
    let mut last_omission = String::new();
    loop {
        match playback.advance() {
            Ok(true) => {
                printer.record(playback.battle())?;
                printer.record_failure(playback.failure());
            }
            Ok(false) => return Ok(divergence),
            Err(error @ Error::Diverged { .. }) => divergence = divergence.or(Some(error)),
            Err(other) => return Err(other.into()),
        }
        // A step that fails does so again for each that was recorded after it.
        if let Some(omission) =
            playback.omission().map(|it| it.text(spoken())).filter(|it| *it != last_omission)
        {
            remark(&omission);
            last_omission = omission;
        }
    }
}

fn compare(replay: &Replay, content: &Content, json: bool) -> Finished {
    let change = replay.first_change(content)?;
    if json {
        terminal::print_json(&serde_json::json!({ "change": change }))?;
        return Ok(exit_code(change.is_none()));
    }
    let mut out = terminal::output();
    match &change {
        None => writeln!(out, "{}", say!("no-change"))?,
        Some(change) => {
            writeln!(out, "{}", say!("first-change", step = change.step))?;
            for (side, event, other) in [
                (say!("side-recorded"), &change.before, &change.after),
                (say!("side-now"), &change.after, &change.before),
            ] {
                write!(out, "{side:>10}:")?;
                let Some(fields) = event.as_ref().and_then(|event| event.as_object()) else {
                    writeln!(out, " {}", say!("no-more-events"))?;
                    continue;
                };
                for (name, value) in fields.iter().filter(|field| !field.1.is_null()) {
                    let style = if other.as_ref().is_some_and(|other| other[name] == *value) {
                        anstyle::Style::new()
                    } else {
                        terminal::BAD
                    };
                    write!(out, " {style}{name}={}{style:#}", Inert(value))?;
                }
                writeln!(out)?;
            }
        }
    }
    terminal::is_still_read(out.flush())?;
    Ok(exit_code(change.is_none()))
}
