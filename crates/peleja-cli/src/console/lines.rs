//! Line mode: a command on each line of standard input, and plain text out.

use std::io::{self, BufRead, BufReader, Write};

use encoding_rs_io::DecodeReaderBytes;

use super::interpreter::{Console, Reply};
use super::reports;
use super::words::say;
use crate::problem::{Finished, Problem, exit_code};
use crate::terminal::{self, BAD, IgnoreClosedPipe, Inert};

/// Every line is played whether or not the output is read, and it succeeds if none was rejected.
pub fn run(console: &mut Console) -> Finished {
    let mut out = IgnoreClosedPipe(terminal::output());
    let mut all_accepted = true;
    writeln!(out, "{}", Inert(&console.greeting))?;
    print_board(&mut out, console)?;
    // PowerShell saves a script in UTF-16, with a byte-order mark.
    let input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
    for (bytes, number) in input.split(b'\n').zip(1_u64..) {
        let bytes =
            bytes.map_err(|error| Problem::Unusable(crate::language::say!("unreadable-input", error)))?;
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let turn = |console: &Console| {
            let battle = &console.encounter.battle;
            let places = battle.map().map(|_| battle.positions().collect::<Vec<_>>());
            (
                battle.steps() == 0,
                battle.round(),
                battle.acting().map(|unit| unit.id()),
                battle.outcome(),
                places,
            )
        };
        let logged = console.history.log.lines().len();
        let turn_before = turn(console);
        // Nothing is printed until the command is saved, so whatever was seen survives a kill.
        let reply = match str::from_utf8(&bytes) {
            Ok(_) => console.execute(line, None),
            Err(_) => Err(say!(console.words, "not-utf8")),
        };
        writeln!(out, "> {}", Inert(line))?;
        match reply {
            Ok(Reply::Acted(notice) | Reply::Played(notice)) => {
                // The first new line quotes the command.
                console
                    .history
                    .log
                    .lines()
                    .iter()
                    .skip(logged + 1)
                    .try_for_each(|line| writeln!(out, "{line}"))?;
                notice.iter().try_for_each(|notice| writeln!(out, "{}", Inert(notice)))?;
                if turn(console) != turn_before
                    || super::campaign::stage(&console.encounter).is_some()
                    || console.encounter.step_error.is_some()
                    || console.encounter.battle.question().is_some()
                {
                    print_board(&mut out, console)?;
                }
            }
            Ok(Reply::Rewound(notice)) => {
                writeln!(out, "{}", Inert(notice))?;
                print_board(&mut out, console)?;
            }
            Ok(Reply::Asked) => writeln!(out, "{}", Inert(console.roll_prompt_text().unwrap_or_default()))?,
            Ok(Reply::Said(text)) => writeln!(out, "{}", Inert(text))?,
            Ok(Reply::Page(lines)) => lines.iter().try_for_each(|line| writeln!(out, "{line}"))?,
            Ok(Reply::Quit) => break,
            Err(message) => {
                out.flush()?;
                let place = say!(console.words, "line-number", number = number);
                writeln!(anstream::stderr(), "{BAD}{place}{BAD:#}: {}", Inert(message)).ok();
                all_accepted = false;
            }
        }
        out.flush()?;
    }
    if console.roll_prompt.is_some() {
        writeln!(out, "{}", say!(console.words, "cancelled"))?;
    }
    console.exit_hint().iter().try_for_each(|exit_hint| writeln!(out, "{}", Inert(exit_hint)))?;
    out.flush()?;
    Ok(exit_code(all_accepted))
}

fn print_board(out: &mut impl Write, console: &Console) -> io::Result<()> {
    writeln!(out)?;
    let board = reports::overview(&console.encounter, console.words);
    let actions = reports::actions(&console.encounter, console.words);
    board.iter().chain(&actions).try_for_each(|line| writeln!(out, "{}", line.to_string().trim_end()))?;
    out.flush()
}
