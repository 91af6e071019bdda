//! Runs the console's commands, for either front end.

use std::io::Write;

use ratatui::text::Line;

use super::action::{Action, Dice};
use super::campaign::{self, Stage};
use super::encounter::Encounter;
use super::grammar::{self, Keyword, Slot, Values, Verb};
use super::history::History;
use super::opening::{Opened, Opening};
use super::overrides::{self, CommandError};
use super::parse::{self, Parser};
use super::reports;
use super::words::{Words, say};
use crate::problem::Problem;
use crate::terminal::Inert;

pub struct Console {
    pub(super) encounter: Encounter,
    pub(super) history: History,
    pub(super) words: Words,
    pub(super) greeting: String,
    pub(super) roll_prompt: Option<RollPrompt>,
}

/// An action that waits for a roll of real dice.
#[derive(Clone)]
pub(super) struct RollPrompt {
    pub(super) action: Action,
    dice: Dice,
}

/// What came of a command that was accepted.
pub(super) enum Reply {
    /// An ability was used. The log has the events, and this is anything more to say.
    Acted(Option<String>),
    /// The same, for any other change.
    Played(Option<String>),
    /// The battle was put back, or forward again, or gave way to the next.
    Rewound(String),
    Asked,
    Said(String),
    Page(Vec<Line<'static>>),
    Quit,
}

/// The error is a message, and then nothing has changed.
pub(super) type Answer = Result<Reply, String>;

impl Console {
    pub fn open(opening: &Opening) -> Result<Self, Problem> {
        let Opened { history, encounter, greeting, omissions } = opening.open()?;
        for omission in omissions {
            writeln!(anstream::stderr(), "{}", Inert(omission)).ok();
        }
        Ok(Self { encounter, history, words: opening.words, greeting, roll_prompt: None })
    }

    fn parser(&self) -> Parser<'_> {
        Parser { battle: &self.encounter.battle, words: self.words }
    }

    /// `critical` is the call for an action that has none of its own.
    pub(super) fn execute(&mut self, line: &str, critical: Option<bool>) -> Answer {
        if let Some(roll_prompt) = self.roll_prompt.clone() {
            return self.answer(roll_prompt, line, critical);
        }
        let (verb, values) = self.parser().command(line)?;
        if let Some(reply) = self.look(verb, &values) {
            return reply;
        }
        let stage = campaign::stage(&self.encounter);
        match verb {
            Verb::Undo => self.undo(values.whole(Slot::Count).unwrap_or(1) as usize),
            Verb::Redo => self.redo(),
            Verb::Next if stage == Some(Stage::Ready) => self.begin_next_battle(),
            Verb::Next if stage == Some(Stage::Won) => self.go_on(verb, &values, line),
            Verb::Choose | Verb::Tactics if stage == Some(Stage::Choosing) => self.go_on(verb, &values, line),
            _ if stage == Some(Stage::Choosing) => Err(say!(self.words, "choose-first")),
            _ if self.encounter.battle.outcome().is_some() => Err(say!(self.words, "is-over")),
            _ if self.encounter.battle.question().is_some()
                && !matches!(verb, Verb::Choose | Verb::Tactics | Verb::Auto) =>
            {
                Err(say!(self.words, "choose-first"))
            }
            Verb::Use => {
                let asks = self.encounter.settings.real_dice
                    || (values.has(Keyword::Roll) && values.get(Slot::Roll).is_none());
                self.act(Action::from_values(&values, &self.encounter, self.words)?, asks, critical)
            }
            _ => self
                .change(|encounter, words| overrides::apply(encounter, verb, &values, line, words))
                .map(Reply::Played),
        }
    }

    /// Between a campaign's battles.
    fn go_on(&mut self, verb: Verb, values: &Values, line: &str) -> Answer {
        let played = self.change(|encounter, words| {
            encounter.begin(line);
            campaign::go_on(encounter, verb, values, words).map(|()| None)
        });
        played.map(Reply::Played)
    }

    fn begin_next_battle(&mut self) -> Answer {
        let words = self.words;
        let journey = self.encounter.journey.as_ref().ok_or_else(|| say!(words, "is-over"))?;
        let next =
            campaign::next_encounter(&self.encounter, journey, words).map_err(|error| words.error(&error))?;
        let (encounter, aside) = self.history.follow_with(next)?;
        self.set_encounter(encounter);
        Ok(Reply::Rewound(say!(words, "campaign-battle-kept", path = aside.display())))
    }

    /// `None` unless the command only reads.
    fn look(&self, verb: Verb, values: &Values) -> Option<Answer> {
        if verb == Verb::Quit {
            return Some(Ok(Reply::Quit));
        }
        reports::page(verb, values, &self.encounter, &self.history.log, self.words)
            .transpose()
            .map(|page| page.map(Reply::Page))
    }

    fn answer(
        &mut self,
        RollPrompt { mut action, dice }: RollPrompt,
        line: &str,
        critical: Option<bool>,
    ) -> Answer {
        let parser = self.parser();
        let number = line.trim_start().starts_with(|first: char| first.is_ascii_digit());
        let roll = action.rolls.len();
        if number {
            let values = parser.parts(grammar::ANSWER, line)?;
            action.take_rulings(&values, roll as u32, self.words)?;
            // An advantage changes the dice whose faces these are.
            let dice = action.dice_after(roll, &self.encounter.battle, self.words)?.unwrap_or(dice);
            action.rolls.extend(dice.totals(values.wholes(Slot::Roll)));
            return self.act(action, true, critical);
        } else if [Keyword::Advantage, Keyword::Disadvantage].iter().any(|&edge| parser.is(edge, line)) {
            action.take_rulings(&parser.parts(grammar::RULING_ON_A_ROLL, line)?, roll as u32, self.words)?;
            return self.act(action, true, critical);
        } else if parser.is(Keyword::Auto, line) {
            return self.act(action, false, critical);
        }
        let command = parser.command(line).ok();
        let undoes = matches!(command, Some((Verb::Undo, _)));
        if undoes && action.rolls.pop().is_some() {
            return self.act(action, true, critical);
        } else if undoes || parser.is(Keyword::Cancel, line) {
            self.roll_prompt = None;
            return Ok(Reply::Said(say!(self.words, "cancelled")));
        }
        let looked = command.and_then(|(verb, values)| self.look(verb, &values));
        looked.unwrap_or_else(|| Err(say!(self.words, "dice-first", dice = dice.name())))
    }

    /// Plays the action, unless it `asks` and there is a roll still to ask for.
    fn act(&mut self, mut action: Action, asks: bool, critical: Option<bool>) -> Answer {
        let own_call = action.critical;
        action.critical = own_call.or(critical);
        let (next, unused) = action.check_rolls(&self.encounter.battle, self.words)?;
        if action.reaching.is_some() && !action.spreads(&self.encounter.battle) {
            return Err(say!(self.words, "no-area"));
        } else if let Some(dice) = next.filter(|_| asks) {
            self.roll_prompt = Some(RollPrompt { action: Action { critical: own_call, ..action }, dice });
            return Ok(Reply::Asked);
        }
        self.change(|encounter, words| {
            encounter.begin(&action.line(&encounter.battle, words));
            encounter.call(|battle| battle.submit(&action.command()))?;
            let passed_by = action.passed_by(&encounter.battle);
            encounter.play_on()?;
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
        change: impl FnOnce(&mut Encounter, Words) -> Result<Option<String>, CommandError>,
    ) -> Result<Option<String>, String> {
        let mut encounter = self.encounter.clone();
        let notice = change(&mut encounter, self.words).map_err(|error| match error {
            CommandError::Engine(error) => self.words.error(&error),
            CommandError::Message(message) => message,
        })?;
        self.history.add(&mut encounter)?;
        self.set_encounter(encounter);
        Ok(notice)
    }

    fn set_encounter(&mut self, encounter: Encounter) {
        self.encounter = encounter;
        self.roll_prompt = None;
    }

    fn undo(&mut self, count: usize) -> Answer {
        let (encounter, commands) = self.history.undo(count)?;
        self.set_encounter(encounter);
        let lines = commands.iter().map(|command| format!("“{command}”"));
        Ok(Reply::Rewound(say!(self.words, "undone", commands = parse::listed(lines))))
    }

    fn redo(&mut self) -> Answer {
        let (encounter, command) = self.history.redo()?;
        self.set_encounter(encounter);
        Ok(Reply::Rewound(say!(self.words, "redone", command = command)))
    }

    pub(super) fn roll_prompt_text(&self) -> Option<String> {
        let dice = &self.roll_prompt.as_ref()?.dice;
        Some(say!(
            self.words,
            "ask-dice",
            dice = dice.name(),
            name = dice.unit,
            purpose = dice.purpose,
            least = dice.kind.least(),
            most = dice.kind.most()
        ))
    }

    /// How to go on with the session, if there is one.
    pub(super) fn exit_hint(&self) -> Option<String> {
        let key = if campaign::is_finished(&self.encounter) { "farewell-over" } else { "farewell" };
        let file = &self.history.file;
        file.exists().then(|| say!(self.words, key, path = crate::lab::shell_path(&file.path)))
    }
}
