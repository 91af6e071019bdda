//! `peleja replay`.

use std::io::Write;
use std::path::{Path, PathBuf};

use peleja::{Content, Playback, Replay};

use crate::files::{self, Overrides};
use crate::language::Catalogue;
use crate::problem::{Finished, Problem, exit_code};
use crate::telling::Telling;
use crate::terminal::{self, Inert};

/// Play a recorded battle and verify every step of it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja replay arena.replay
  peleja replay arena.replay --html arena.html
  peleja replay arena.replay --content examples/arena.json")]
pub struct Arguments {
    /// The replay
    file: PathBuf,
    /// Play it under these rules instead, and name the first event that changes; exits 1 if one does
    #[arg(long, value_name = "FILE")]
    content: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    telling: Telling,
}

pub fn run(arguments: &Arguments) -> Finished {
    let replay = files::read_replay(&arguments.file)?;
    let changed = match &arguments.content {
        Some(file) => Some(arguments.overrides.load(file)?),
        None => arguments.overrides.applied_to(replay.content())?,
    };
    match changed {
        Some(_) if arguments.telling.html.is_some() => Err(Problem::Unusable(
            "--html shows a replay as it was recorded, so it cannot go with --content or --set".into(),
        )),
        Some(content) => compare(&replay, &content, arguments.telling.json),
        None => verify(replay.play()?, &arguments.file, &arguments.telling),
    }
}

fn verify(mut playback: Playback, file: &Path, telling: &Telling) -> Finished {
    playback.set_detail(telling.detail());
    let mut teller = telling.begin(playback.battle(), file)?;
    let failure = loop {
        match playback.advance() {
            Ok(true) => {
                teller.hear(playback.battle())?;
                teller.hear_failure(playback.failure());
            }
            Ok(false) => break None,
            Err(error) => break Some(error),
        }
    };
    let code = teller.finish(playback.battle(), failure.as_ref())?;
    if failure.is_none() && !telling.json {
        let mut out = terminal::output();
        let words = Catalogue::common(telling.lang.language);
        let steps = words.say("verified-steps", &[("steps", playback.battle().steps().into())]);
        writeln!(out, "{}{}{0:#}: {steps}", terminal::GOOD, words.say("verified", &[]))?;
        out.flush()?;
    }
    Ok(code)
}

fn compare(replay: &Replay, content: &Content, json: bool) -> Finished {
    let change = replay.first_change(content)?;
    if json {
        terminal::print_json(&serde_json::json!({ "change": change }))?;
        return Ok(exit_code(change.is_none()));
    }
    let mut out = terminal::output();
    match &change {
        None => writeln!(out, "No event changed.")?,
        Some(change) => {
            writeln!(out, "The first event that changed is in step {}.", change.step)?;
            for (side, event, other) in
                [("recorded", &change.before, &change.after), ("now", &change.after, &change.before)]
            {
                write!(out, "{side:>10}:")?;
                let Some(fields) = event.as_ref().and_then(|event| event.as_object()) else {
                    writeln!(out, " no more events")?;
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
