//! `peleja cards`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use peleja_lab::{Change, DeckStudy};

use crate::lab::figures::{amount, bar, interval, noise_mark, percent, points, span, whole};
use crate::lab::headlines::Headlined;
use crate::lab::text_table::TextTable;
use crate::lab::{Answer, Ending, Options, STRONG};
use crate::language::labels;
use crate::problem::Finished;

const USUAL_RUNS: u64 = 2_000;

/// Rank a deck's cards by what one more or one fewer does, against each other team
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja cards examples/decks.json
  peleja cards examples/decks.json --team brawlers --add venom,insight
  peleja cards examples/decks.json --player search:200 --runs 100")]
pub struct Arguments {
    /// The scenario
    file: PathBuf,
    /// Whose deck to study [default: the first team that has one]
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// The team's entry that holds it [default: the first that has one]
    #[arg(long, value_name = "ID")]
    unit: Option<String>,
    /// Cards to try that the deck lacks
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    add: Vec<String>,
    /// How many battles each deck plays against each team [default: as many as fit in about 6 s for a deck, up to 2000]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    #[command(flatten)]
    options: Options,
}

impl Answer for DeckStudy {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.interrupted, failures: &self.failures, succeeded: true }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let Arguments { file, team, unit, add, runs, options } = arguments;
    let content = options.overrides.load_scenario(file)?;
    let plan = options.plan(*runs, USUAL_RUNS);
    let study = options.ask(|lab| lab.study_deck(&content, team.as_deref(), unit.as_deref(), add, plan))?;
    options.tell(study, &content, &[options.run_command(file)], |out, study| {
        study.headline().print(out, STRONG)?;
        print_field(out, study)?;
        print_cards(out, study)
    })
}

fn print_field(out: &mut dyn Write, study: &DeckStudy) -> io::Result<()> {
    let mut table = TextTable::default()
        .words(labels(["against"]))
        .figures(labels(["wins"]))
        .words([""])
        .figures(labels(["interval-95", "runs"]));
    for opponent in &study.field {
        let rate = &opponent.rate;
        table.row([
            opponent.team.clone(),
            percent(rate.win_rate),
            bar(rate.win_rate, 20),
            interval(rate),
            whole(opponent.runs),
        ]);
    }
    table.print(out)
}

fn print_cards(out: &mut dyn Write, study: &DeckStudy) -> io::Result<()> {
    let mut table = TextTable::default()
        .words(labels(["card"]))
        .figures(labels(["copies", "plays", "one-more", "interval-95"]))
        .words([""])
        .figures(labels(["one-fewer", "interval-95"]))
        .words([""]);
    let cells = |change: Option<Change>| {
        change.map_or_else(Default::default, |change| {
            [points(change.difference), span(&change, points), noise_mark(&change)]
        })
    };
    for card in &study.cards {
        let start = [card.id.clone(), whole(card.copies.into()), amount(card.plays)];
        table.row(start.into_iter().chain(cells(card.added)).chain(cells(card.removed)));
    }
    table.print(out)
}
