//! The benchmarks of routes. They are a program of their own, which builds without Bevy.

mod armies;
#[allow(dead_code, unused_imports, reason = "the main benchmarks use the rest of it")]
#[path = "../../src/harness/mod.rs"]
mod harness;
mod maze;
mod single;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::prelude::*;

const USAGE: &str = "\
Usage: peleja-bench-routes [ROW...] [--rounds N]
       peleja-bench-routes --published FILE.scen

  ROW               only this row (route-16) or family of rows (route)
  --rounds N        take the median of N rounds (7)
  --published FILE  compare with the lengths in a Moving AI scenario file, whose map lies beside it

Exits with 1 if the contenders of a row did different work or a route is too long, and 2 on a bad argument.";

fn run() -> Result<bool, Box<dyn Error>> {
    let mut words = Vec::new();
    let mut rounds = const { NonZeroUsize::new(7).unwrap() };
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Value(word) => words.push(word.string()?),
            Long("rounds") => rounds = parser.value()?.parse()?,
            Long("published") => return single::check_published(&PathBuf::from(parser.value()?)),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let mut rows = Vec::from([1, 4, 16].map(single::row));
    rows.extend(armies::marches());
    rows.extend(armies::scales());
    if let Some(word) = words.iter().find(|word| !rows.iter().any(|row| row.answers_to(word))) {
        return Err(format!("no row is named {word:?}").into());
    }
    rows.retain(|row| words.is_empty() || words.iter().any(|word| row.answers_to(word)));
    let results: Vec<_> = rows.into_iter().map(|row| harness::measure(row, rounds)).collect();
    print!("{}", harness::report::table(&results));
    for result in &results {
        result.mismatches.iter().for_each(|mismatch| eprintln!("error: {}: {mismatch}", result.name));
    }
    Ok(results.iter().all(|result| result.mismatches.is_empty()))
}

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}
