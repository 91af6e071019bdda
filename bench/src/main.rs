//! The command line of the benchmarks.

use std::error::Error;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use lexopt::prelude::*;
use peleja_bench::harness::{Row, measure, report};

const USAGE: &str = "\
Usage: peleja-bench [ROW...] [--json] [--rounds N] [--once CONTENDER]

  ROW               only this row (arena-500) or family of rows (arena)
  --json            print JSON in place of the table
  --rounds N        take the median of N rounds (7)
  --once CONTENDER  run only this contender, once, for a profiler

Exits with 1 if the contenders of a row did different work, and 2 on a bad argument.";

struct Options {
    words: Vec<String>,
    json: bool,
    rounds: NonZeroUsize,
    once: Option<String>,
    help: bool,
}

fn parse_options() -> Result<Options, lexopt::Error> {
    let rounds = const { NonZeroUsize::new(7).unwrap() };
    let mut options = Options { words: Vec::new(), json: false, rounds, once: None, help: false };
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Value(word) => options.words.push(word.string()?.to_lowercase()),
            Long("json") => options.json = true,
            Long("rounds") => options.rounds = parser.value()?.parse()?,
            Long("once") => options.once = Some(parser.value()?.string()?),
            Short('h') | Long("help") => options.help = true,
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(options)
}

fn chosen_rows(options: &Options) -> Result<Vec<Row>, String> {
    let mut rows = peleja_bench::rows();
    if let Some(word) = options.words.iter().find(|word| !rows.iter().any(|row| row.answers_to(word))) {
        let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
        return Err(format!("no row is named {word:?}; the rows are {}", names.join(", ")));
    }
    rows.retain(|row| options.words.is_empty() || options.words.iter().any(|word| row.answers_to(word)));
    if let Some(name) = &options.once {
        for row in &mut rows {
            let names: Vec<&str> = row.contenders.iter().map(|contender| contender.name).collect();
            row.contenders.retain(|contender| contender.name == name);
            if row.contenders.is_empty() {
                return Err(format!("{} has no contender {name:?}; it has {}", row.name, names.join(", ")));
            }
        }
    }
    Ok(rows)
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let options = parse_options()?;
    if options.help {
        println!("{USAGE}");
        return Ok(ExitCode::SUCCESS);
    }
    let rounds = if options.once.is_some() { NonZeroUsize::MIN } else { options.rounds };
    let mut results = Vec::new();
    for row in chosen_rows(&options)? {
        eprintln!("measuring {}", row.name);
        results.push(measure(row, rounds));
    }
    if options.json {
        println!("{:#}", report::json(&results));
    } else {
        print!("{}", report::table(&results));
    }
    let mut code = ExitCode::SUCCESS;
    for result in &results {
        for mismatch in &result.mismatches {
            eprintln!("error: {}: {mismatch}", result.name);
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error}\n\n{USAGE}");
        ExitCode::from(2)
    })
}
