//! The battle's events as styled lines.

use std::fmt::Display;

use peleja::{Battle, EventKind, Piece};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::{Line, Span};
use serde::{Deserialize, Serialize};

use super::words::Words;
use crate::telling::colors;
use crate::terminal::Inert;

/// Any text that may hold a user's goes through here.
pub fn inert(text: impl Display) -> Span<'static> {
    Span::raw(Inert(text).to_string())
}

pub fn colored(color: Option<anstyle::Color>) -> Style {
    match color {
        Some(anstyle::Color::Ansi(color)) => {
            Style::new().fg(Color::Indexed(anstyle::Ansi256Color::from_ansi(color).0))
        }
        Some(anstyle::Color::Ansi256(color)) => Style::new().fg(Color::Indexed(color.0)),
        _ => Style::new(),
    }
}

fn styled(piece: &Piece) -> Span<'static> {
    let style = colors::style(piece);
    let span = inert(&piece.text).style(colored(style.get_fg_color()));
    if style.get_effects().contains(anstyle::Effects::BOLD) { span.bold() } else { span }
}

/// One command's part of the log, as a session stores it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredLog {
    lines: Vec<Vec<StoredSpan>>,
    breakdowns: Vec<Vec<StoredSpan>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSpan {
    text: String,
    /// Among a terminal's 256.
    color: Option<u8>,
    bold: bool,
    dim: bool,
    underlined: bool,
}

impl StoredSpan {
    fn of(span: &Span) -> Self {
        let has = |modifier| span.style.add_modifier.contains(modifier);
        Self {
            text: span.content.to_string(),
            color: if let Some(Color::Indexed(color)) = span.style.fg { Some(color) } else { None },
            bold: has(Modifier::BOLD),
            dim: has(Modifier::DIM),
            underlined: has(Modifier::UNDERLINED),
        }
    }

    fn span(&self) -> Span<'static> {
        let mut style = self.color.map_or(Style::new(), |color| Style::new().fg(Color::Indexed(color)));
        style.add_modifier.set(Modifier::BOLD, self.bold);
        style.add_modifier.set(Modifier::DIM, self.dim);
        style.add_modifier.set(Modifier::UNDERLINED, self.underlined);
        // The file may have been written by anyone.
        inert(&self.text).style(style)
    }
}

#[derive(Clone)]
pub struct Log {
    words: Words,
    lines: Vec<Line<'static>>,
    /// Each hit and heal, with its breakdown.
    breakdowns: Vec<Line<'static>>,
    /// Where each command that was added starts, in those two.
    commands: Vec<(usize, usize)>,
}

impl Log {
    pub fn new(words: Words) -> Self {
        Self { words, lines: Vec::new(), breakdowns: Vec::new(), commands: Vec::new() }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.words);
    }

    pub fn lines(&self) -> &[Line<'static>] {
        &self.lines
    }

    /// Those of the last command that had any.
    pub fn breakdowns(&self) -> &[Line<'static>] {
        let start = self.commands.iter().map(|start| start.1).rfind(|&start| start < self.breakdowns.len());
        &self.breakdowns[start.unwrap_or(0)..]
    }

    pub fn stored(&self) -> StoredLog {
        let stored =
            |lines: &[Line]| lines.iter().map(|line| line.iter().map(StoredSpan::of).collect()).collect();
        StoredLog { lines: stored(&self.lines), breakdowns: stored(&self.breakdowns) }
    }

    pub fn add_command(&mut self, told: &StoredLog) {
        let line = |spans: &Vec<StoredSpan>| spans.iter().map(StoredSpan::span).collect::<Line>();
        self.commands.push((self.lines.len(), self.breakdowns.len()));
        self.lines.extend(told.lines.iter().map(line));
        self.breakdowns.extend(told.breakdowns.iter().map(line));
    }

    pub fn drop_commands(&mut self, count: usize) {
        if let Some((lines, breakdowns)) = self.commands.drain(self.commands.len() - count..).next() {
            self.lines.truncate(lines);
            self.breakdowns.truncate(breakdowns);
        }
    }

    /// Notes a command of the game master's.
    pub fn quote(&mut self, command: &str) {
        if !command.is_empty() {
            self.lines.push(inert(format_args!("> {command}")).dim().into());
        }
    }

    pub fn remark(&mut self, text: &str) {
        self.lines.push(inert(format_args!("  {text}")).bold().into());
    }

    pub fn record(&mut self, battle: &Battle) {
        let language = self.words.0;
        for event in battle.events() {
            let Some(pieces) = event.pieces(language) else { continue };
            let (margin, emphasis) = match event.kind {
                EventKind::RoundStarted { .. } | EventKind::Ended { .. } => {
                    ("", Modifier::BOLD | Modifier::UNDERLINED)
                }
                EventKind::TurnStarted { .. } => ("", Modifier::BOLD),
                EventKind::Died { .. } => ("  ", Modifier::BOLD),
                _ => ("  ", Modifier::empty()),
            };
            let spans = pieces.iter().map(|piece| styled(piece).add_modifier(emphasis));
            let line: Line = [margin.into()].into_iter().chain(spans).collect();
            if let EventKind::Damage { explanation: Some(explanation), .. }
            | EventKind::Heal { explanation: Some(explanation), .. } = &event.kind
            {
                self.breakdowns.push(line.clone());
                let steps = explanation.summary(language).into_iter();
                self.breakdowns.extend(steps.map(|step| Line::from(inert(format_args!("    {step}")))));
            }
            self.lines.push(line);
        }
    }
}
