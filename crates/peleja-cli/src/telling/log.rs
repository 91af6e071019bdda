//! A battle as a log for people, written as it is played.

use std::io::{self, Write};

use anstyle::Style;
use peleja::{Battle, Catalogue, Event, EventKind, Language, Mode, Number, Unit};

use super::colors;
use crate::language::WORDS;
use crate::terminal::{self, FAINT, Inert};

const STRONG: Style = Style::new().bold();
/// For each team, so that an army's result still fits on a screen.
const UNITS_LISTED: usize = 20;

pub struct Log {
    out: Box<dyn Write>,
    language: Language,
    words: &'static Catalogue,
    /// In real time: the decimal places that tell one tick from the next.
    time_places: Option<usize>,
    in_turn: bool,
}

impl Log {
    pub fn new(battle: &Battle, language: Language) -> Self {
        let places = if battle.content().tick_rate() <= 100 { 2 } else { 3 };
        Self {
            out: Box::new(terminal::output()),
            language,
            words: WORDS.of(language),
            time_places: (battle.mode() == Mode::Realtime).then_some(places),
            in_turn: false,
        }
    }

    pub fn introduce(&mut self, battle: &Battle) -> io::Result<()> {
        for team in battle.teams() {
            let members =
                battle.units().filter(|unit| unit.team().index() == team.index() && unit.is_alive());
            let (listed, others) = self.some_of(members);
            let names: Vec<_> = listed.iter().map(|unit| unit.label().into_owned()).chain(others).collect();
            writeln!(self.out, "{STRONG}{}{STRONG:#}: {}", Inert(team.label()), Inert(names.join(", ")))?;
        }
        for team in battle.teams().filter(|team| team.control() != peleja::Control::Tactics) {
            let arguments = [("team", team.label().into()), ("player", team.control().to_string().into())];
            writeln!(self.out, "{FAINT}{}{FAINT:#}", Inert(self.words.say("played-by", &arguments)))?;
        }
        let seed = self.words.say("seed", &[("seed", battle.seed().to_string().into())]);
        writeln!(self.out, "{FAINT}{seed}{FAINT:#}{}", if self.time_places.is_some() { "\n" } else { "" })
    }

    pub fn record<'a>(&mut self, mut events: impl Iterator<Item = Event<'a>>) -> io::Result<()> {
        events.try_for_each(|event| self.tell(&event))
    }

    fn tell(&mut self, event: &Event<'_>) -> io::Result<()> {
        if matches!(event.kind, EventKind::RoundStarted { .. } | EventKind::TurnEnded { .. }) {
            self.in_turn = false;
        }
        let Some(pieces) = event.pieces(self.language) else { return Ok(()) };
        let (margin, emphasis) = match event.kind {
            EventKind::RoundStarted { .. } | EventKind::Ended { .. } => ("\n".to_owned(), STRONG),
            EventKind::TurnStarted { .. } => {
                self.in_turn = true;
                ("  ".to_owned(), STRONG)
            }
            EventKind::Died { .. } => (self.margin(event.time), STRONG),
            EventKind::Rolled { .. }
            | EventKind::ResourceChanged { .. }
            | EventKind::StatusExpired { .. } => (self.margin(event.time), FAINT),
            _ => (self.margin(event.time), Style::new()),
        };
        let faint = if margin.trim().is_empty() { Style::new() } else { FAINT };
        write!(self.out, "{faint}{margin}{faint:#}")?;
        for piece in &pieces {
            let style = colors::style(piece) | emphasis.get_effects();
            write!(self.out, "{style}{}{style:#}", Inert(&piece.text))?;
        }
        writeln!(self.out)?;
        if let EventKind::Damage { explanation: Some(explanation), .. }
        | EventKind::Heal { explanation: Some(explanation), .. } = &event.kind
        {
            for line in explanation.summary(self.language) {
                writeln!(self.out, "{:1$}{FAINT}{2}{FAINT:#}", "", margin.len() + 2, Inert(line))?;
            }
        }
        Ok(())
    }

    fn margin(&self, time: Number) -> String {
        let Some(places) = self.time_places else { return " ".repeat(if self.in_turn { 4 } else { 2 }) };
        let seconds = time.millionths() / 1_000_000;
        let fraction = format!("{:06}", time.millionths() % 1_000_000);
        let mark = if self.language == Language::Portuguese { ',' } else { '.' };
        format!("{seconds:>3}{mark}{fraction:.places$} s  ")
    }

    /// The result's own sentence has been told, as the last event.
    pub fn finish(mut self, battle: &Battle, failed: bool) -> io::Result<()> {
        if !failed {
            let length = match battle.mode() {
                _ if battle.outcome().is_none() => format!("\n{}", self.words.say("unfinished", &[])),
                Mode::Turns => self.words.say("lasted-rounds", &[("rounds", battle.round().into())]),
                _ => {
                    self.words.say("lasted-seconds", &[("seconds", battle.time().text(self.language).into())])
                }
            };
            writeln!(self.out, "{length}")?;
            self.list_survivors(battle)?;
        }
        self.out.flush()
    }

    fn list_survivors(&mut self, battle: &Battle) -> io::Result<()> {
        for team in battle.teams().filter(|team| team.living() > 0) {
            let heading = self
                .words
                .say("survivors", &[("team", team.label().into()), ("living", team.living().into())]);
            writeln!(self.out, "{}", Inert(heading))?;
            let living = battle.units().filter(|unit| unit.team().index() == team.index() && unit.is_alive());
            let (listed, others) = self.some_of(living);
            let width = listed.iter().map(|unit| unit.label().chars().count()).max().unwrap_or(0).min(40);
            for unit in listed {
                let resources = unit.resources().filter(|resource| !resource.hidden).map(|resource| {
                    let name = battle.content().stat_name(resource.name, self.language);
                    let [value, maximum] =
                        [resource.value, resource.maximum].map(|part| part.text(self.language));
                    format!("{name} {value}/{maximum}")
                });
                let resources = resources.collect::<Vec<_>>().join("  ");
                writeln!(self.out, "  {:width$}  {}", Inert(unit.label()), Inert(resources))?;
            }
            others.iter().try_for_each(|others| writeln!(self.out, "  {others}"))?;
        }
        Ok(())
    }

    /// The first few, and words for the rest.
    fn some_of<'a>(&self, mut units: impl Iterator<Item = Unit<'a>>) -> (Vec<Unit<'a>>, Option<String>) {
        let listed = units.by_ref().take(UNITS_LISTED).collect();
        let others = units.count();
        (listed, (others > 0).then(|| self.words.say("more-units", &[("count", others.into())])))
    }
}
