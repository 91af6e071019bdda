//! The battle's events as styled lines.

use std::fmt::Display;

use peleja::{Battle, EventKind, Piece};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::{Line, Span};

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

#[derive(Clone)]
pub struct Log {
    words: Words,
    lines: Vec<Line<'static>>,
    /// The hits and heals of the last command that had any, each with its breakdown.
    breakdowns: Vec<Line<'static>>,
    breakdowns_are_old: bool,
}

impl Log {
    pub fn new(words: Words) -> Self {
        Self { words, lines: Vec::new(), breakdowns: Vec::new(), breakdowns_are_old: false }
    }

    pub fn lines(&self) -> &[Line<'static>] {
        &self.lines
    }

    pub fn breakdowns(&self) -> &[Line<'static>] {
        &self.breakdowns
    }

    /// Notes a command of the game master's.
    pub fn quote(&mut self, command: &str) {
        if !command.is_empty() {
            self.lines.push(inert(format_args!("> {command}")).dim().into());
            self.breakdowns_are_old = true;
        }
    }

    pub fn hear(&mut self, battle: &Battle) {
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
                if std::mem::take(&mut self.breakdowns_are_old) {
                    self.breakdowns.clear();
                }
                self.breakdowns.push(line.clone());
                let steps = explanation.summary(language).into_iter();
                self.breakdowns.extend(steps.map(|step| Line::from(inert(format_args!("    {step}")))));
            }
            self.lines.push(line);
        }
    }
}
