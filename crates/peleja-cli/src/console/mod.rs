//! The game master's console. [`Console`] obeys one command language; [`lines`] and [`screen`] are its two faces.

mod action;
mod board;
mod choices;
mod conversion;
mod forecast;
mod grammar;
mod history;
pub mod lines;
mod log;
mod names;
mod opening;
mod overrides;
mod parse;
mod reports;
pub mod screen;
mod session_file;
mod table;
mod tokens;
mod words;

use std::io::Write;

use ratatui::text::Line;

use crate::problem::Problem;
use crate::terminal::Inert;
use action::{Action, Dice};
use grammar::{Keyword, Slot, Values, Verb};
use history::History;
use opening::Opened;
pub use opening::Opening;
use overrides::Objection;
use parse::Parser;
use table::Table;
pub use words::Words;
use words::say;

pub struct Console {
    table: Table,
    history: History,
    words: Words,
    greeting: String,
    question: Option<Question>,
}

/// An action that waits for a roll of real dice.
#[derive(Clone)]
struct Question {
    action: Action,
    dice: Dice,
}

/// What came of a command that was accepted.
enum Reply {
    /// An ability was used. The log has the events, and this is anything more to say.
    Acted(Option<String>),
    /// The same, for any other change.
    Played(Option<String>),
    /// The battle was put back, or forward again.
    Rewound(String),
    Asked,
    Said(String),
    Page(Vec<Line<'static>>),
    Quit,
}

/// The error is a message, and then nothing has changed.
type Answer = Result<Reply, String>;

impl Console {
    pub fn open(opening: &Opening) -> Result<Self, Problem> {
        let Opened { history, table, greeting, omissions } = opening.open()?;
        for omission in omissions {
            writeln!(anstream::stderr(), "{}", Inert(omission)).ok();
        }
        Ok(Self { table, history, words: opening.words, greeting, question: None })
    }

    fn parser(&self) -> Parser<'_> {
        Parser { battle: &self.table.battle, words: self.words }
    }

    /// `critical` is the call for an action that has none of its own.
    fn obey(&mut self, line: &str, critical: Option<bool>) -> Answer {
        if let Some(question) = self.question.clone() {
            return self.answer(question, line, critical);
        }
        let (verb, values) = self.parser().command(line)?;
        if let Some(reply) = self.look(verb, &values) {
            return reply;
        }
        match verb {
            Verb::Undo => self.undo(values.whole(Slot::Count).unwrap_or(1) as usize),
            Verb::Redo => self.redo(),
            _ if self.table.battle.outcome().is_some() => Err(say!(self.words, "is-over")),
            Verb::Use => {
                let asks = self.table.customs.real_dice
                    || (values.has(Keyword::Roll) && values.get(Slot::Roll).is_none());
                self.act(Action::from_values(&values, &self.table, self.words)?, asks, critical)
            }
            _ => self
                .change(|table, words| overrides::carry_out(table, verb, &values, line, words))
                .map(Reply::Played),
        }
    }

    /// `None` unless the command only reads.
    fn look(&self, verb: Verb, values: &Values) -> Option<Answer> {
        if verb == Verb::Quit {
            return Some(Ok(Reply::Quit));
        }
        reports::page(verb, values, &self.table, &self.history.log, self.words)
            .transpose()
            .map(|page| page.map(Reply::Page))
    }

    fn answer(
        &mut self,
        Question { mut action, dice }: Question,
        line: &str,
        critical: Option<bool>,
    ) -> Answer {
        let parser = self.parser();
        let number = line.trim_start().starts_with(|first: char| first.is_ascii_digit());
        if number {
            let values = parser.parts(grammar::ANSWER, line)?;
            action.rolls.extend(dice.totals(values.wholes(Slot::Roll)));
            action.take_rulings(&values, self.words)?;
            return self.act(action, true, critical);
        } else if parser.is(Keyword::Auto, line) {
            return self.act(action, false, critical);
        }
        let command = parser.command(line).ok();
        let undoes = matches!(command, Some((Verb::Undo, _)));
        if undoes && action.rolls.pop().is_some() {
            return self.act(action, true, critical);
        } else if undoes || parser.is(Keyword::Cancel, line) {
            self.question = None;
            return Ok(Reply::Said(say!(self.words, "cancelled")));
        }
        let looked = command.and_then(|(verb, values)| self.look(verb, &values));
        looked.unwrap_or_else(|| Err(say!(self.words, "dice-first", dice = dice.name())))
    }

    /// Plays the action, unless it `asks` and there is a roll still to ask for.
    fn act(&mut self, mut action: Action, asks: bool, critical: Option<bool>) -> Answer {
        let own_call = action.critical;
        action.critical = own_call.or(critical);
        let (next, unused) = action.check_rolls(&self.table.battle, self.words)?;
        if action.reaching.is_some() && !action.spreads(&self.table.battle) {
            return Err(say!(self.words, "no-area"));
        } else if let Some(dice) = next.filter(|_| asks) {
            self.question = Some(Question { action: Action { critical: own_call, ..action }, dice });
            return Ok(Reply::Asked);
        }
        self.change(|table, words| {
            table.begin(&action.line(&table.battle, words));
            table.call(|battle| battle.submit(&action.command()))?;
            let passed_by = action.passed_by(&table.battle);
            table.play_on()?;
            let notices = [
                (!unused.is_empty())
                    .then(|| say!(words, "rolls-unused", rolls = parse::listed(unused.iter()))),
                (!passed_by.is_empty())
                    .then(|| say!(words, "unreached", names = parse::listed(passed_by.iter()))),
            ];
            Ok(notices.into_iter().flatten().reduce(|first, second| format!("{first} {second}")))
        })
        .map(Reply::Acted)
    }

    /// A change counts only once it is on the disk.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Table, Words) -> Result<Option<String>, Objection>,
    ) -> Result<Option<String>, String> {
        let mut table = self.table.clone();
        let notice = change(&mut table, self.words).map_err(|objection| match objection {
            Objection::Engine(error) => self.words.error(&error),
            Objection::Said(message) => message,
        })?;
        self.history.add(&mut table)?;
        self.adopt(table);
        Ok(notice)
    }

    fn adopt(&mut self, table: Table) {
        self.table = table;
        self.question = None;
    }

    fn undo(&mut self, count: usize) -> Answer {
        let (table, commands) = self.history.undo(count)?;
        self.adopt(table);
        let lines = commands.iter().map(|command| format!("“{command}”"));
        Ok(Reply::Rewound(say!(self.words, "undone", commands = parse::listed(lines))))
    }

    fn redo(&mut self) -> Answer {
        let (table, command) = self.history.redo()?;
        self.adopt(table);
        Ok(Reply::Rewound(say!(self.words, "redone", command = command)))
    }

    fn asking(&self) -> Option<String> {
        let dice = &self.question.as_ref()?.dice;
        Some(say!(
            self.words,
            "ask-dice",
            dice = dice.name(),
            name = dice.unit,
            least = dice.count,
            most = dice.most()
        ))
    }

    /// How to go on with the session, if there is one.
    fn farewell(&self) -> Option<String> {
        let key = if self.table.battle.outcome().is_some() { "farewell-over" } else { "farewell" };
        let file = &self.history.file;
        file.exists().then(|| say!(self.words, key, path = file.path.display()))
    }
}
