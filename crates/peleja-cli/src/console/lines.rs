//! Line mode: a command on each line of standard input, and plain text out.

use std::io::{self, BufRead, Write};

use super::words::say;
use super::{Console, Reply, reports};
use crate::terminal::{self, BAD, Inert};

pub fn run(console: &mut Console) -> io::Result<()> {
    let mut out = terminal::output();
    writeln!(out, "{}", Inert(&console.greeting))?;
    print_board(&mut out, console)?;
    for (line, number) in io::stdin().lock().split(b'\n').zip(1_u64..) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let turn = |console: &Console| {
            let battle = &console.table.battle;
            (battle.steps() == 0, battle.round(), battle.acting().map(|unit| unit.id()), battle.outcome())
        };
        let (logged, turn_before) = (console.table.log.lines().len(), turn(console));
        // Nothing is printed until the command is saved, so whatever was seen survives a kill.
        let reply = console.obey(line, None);
        writeln!(out, "> {}", Inert(line))?;
        match reply {
            Ok(Reply::Acted(notice) | Reply::Played(notice)) => {
                // The first new line quotes the command.
                console
                    .table
                    .log
                    .lines()
                    .iter()
                    .skip(logged + 1)
                    .try_for_each(|line| writeln!(out, "{line}"))?;
                notice.iter().try_for_each(|notice| writeln!(out, "{}", Inert(notice)))?;
                if turn(console) != turn_before || console.table.trouble.is_some() {
                    print_board(&mut out, console)?;
                }
            }
            Ok(Reply::Rewound(notice)) => {
                writeln!(out, "{}", Inert(notice))?;
                print_board(&mut out, console)?;
            }
            Ok(Reply::Asked) => writeln!(out, "{}", Inert(console.asking().unwrap_or_default()))?,
            Ok(Reply::Said(text)) => writeln!(out, "{}", Inert(text))?,
            Ok(Reply::Page(lines)) => lines.iter().try_for_each(|line| writeln!(out, "{line}"))?,
            Ok(Reply::Quit) => break,
            Err(message) => {
                out.flush()?;
                let place = say!(console.words, "line-number", number = number);
                writeln!(anstream::stderr(), "{BAD}{place}{BAD:#}: {}", Inert(message))?;
            }
        }
        out.flush()?;
    }
    if console.question.is_some() {
        writeln!(out, "{}", say!(console.words, "cancelled"))?;
    }
    console.farewell().iter().try_for_each(|farewell| writeln!(out, "{}", Inert(farewell)))?;
    out.flush()
}

fn print_board(out: &mut impl Write, console: &Console) -> io::Result<()> {
    writeln!(out)?;
    let (board, actions) =
        (reports::overview(&console.table, console.words), reports::actions(&console.table, console.words));
    board.iter().chain(&actions).try_for_each(|line| writeln!(out, "{}", line.to_string().trim_end()))?;
    out.flush()
}
