//! The public [`Recorder`].

use peleja::{Battle, Error, EventKind, Language, Mode, Number, Outcome};
use serde::Serialize;

use crate::breakdown::Breakdowns;
use crate::field::Field;
use crate::glossary::{Glossary, Member, Term};
use crate::log::{self, Log};
use crate::map::{Cells, Outline};
use crate::packing::{self, NONE, PackedRows};
use crate::page;
use crate::roster::Roster;
use crate::transcript::Transcript;

/// Past this many bytes before compression, a page would be slow to open.
const MOST_BYTES: usize = 48_000_000;
/// In base64, with the script and the styles, this is a page of under 20 MB.
const MOST_DEFLATED: usize = 14_500_000;
/// Less room than this is not worth deflating everything again for.
const LEAST_ROOM: usize = 2_000_000;
/// A round has steps for each unit, so to read every unit after each would cost the square of their number.
/// In turns, a battle of more units than this is a crowd, and a step reads only those that it concerns.
const MOST_READ_IN_FULL: usize = 100;
/// How many of a crowd's coming turns are shown.
const TURNS_AHEAD: usize = 20;

/// Hears a battle as it is played, and makes a page of it.
///
/// Set the battle to [`Detail::Explanations`](peleja::Detail::Explanations), or hits and heals will have no
/// breakdown. A battle that is too long or too crowded for a page is kept in part, and the page says so.
pub struct Recorder {
    summary: Summary,
    glossary: Glossary,
    /// Time, step, round. A frame is the battle after a step, or after a call that had events.
    frames: PackedRows<3>,
    /// Frame, the acting unit, its main and utility actions, the initiative list, how many have yet to act.
    /// A list that is cut short ends in `NONE`.
    turns: PackedRows<6>,
    log: Log,
    transcript: Transcript,
    field: Field,
    cells: Cells,
    roster: Roster,
    /// The size up to which the recording is known to fit in a page.
    allowance: usize,
}

#[derive(Serialize)]
struct Summary {
    title: String,
    /// The text that names the stat `max_health`.
    max_health: i64,
    realtime: bool,
    /// As text, because JavaScript's numbers cannot hold every seed.
    seed: String,
    teams: Vec<String>,
    /// For each team.
    allies: Vec<Vec<usize>>,
    /// Of the whole battle, even where the recording stopped short.
    steps: u64,
    time: Number,
    round: u32,
    outcome: Option<Outcome>,
    winner: Option<usize>,
    failures: Vec<Failure>,
    stopped: bool,
}

#[derive(PartialEq, Serialize)]
struct Failure {
    frame: i64,
    message: String,
}

#[derive(Serialize)]
struct Header<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    terms: &'a [Term],
    members: &'a [Member],
    omits_units: bool,
    map: Option<&'a Outline>,
}

impl Recorder {
    /// Starts from the battle as it is now. `title` heads the page, and `language` is that of all its words.
    pub fn new(battle: &Battle, title: &str, language: Language) -> Self {
        let mut glossary = Glossary::new(language);
        let summary = Summary {
            title: title.to_owned(),
            max_health: glossary.stat_name(battle.content(), "max_health"),
            realtime: battle.mode() == Mode::Realtime,
            seed: battle.seed().to_string(),
            teams: battle.teams().map(|team| team.label()).collect(),
            steps: 0,
            time: Number::ZERO,
            round: 0,
            outcome: None,
            winner: None,
            allies: battle.teams().map(|team| team.allies().map(|ally| ally.index()).collect()).collect(),
            failures: Vec::new(),
            stopped: false,
        };
        let mut recorder = Self {
            summary,
            cells: Cells::new(battle, &mut glossary),
            glossary,
            frames: PackedRows::new(3),
            turns: PackedRows::new(1),
            log: Log::new(),
            transcript: Transcript::default(),
            field: Field::new(),
            roster: Roster::default(),
            allowance: MOST_DEFLATED,
        };
        recorder.note_progress(battle);
        recorder.add_frame(battle);
        // Units are numbered as they are met, and the page lists them in unit order.
        battle.units().for_each(|unit| _ = recorder.glossary.unit(unit));
        recorder.read_views(battle, true);
        recorder
    }

    /// To be called once after each step, and after each other call that replaces [`Battle::events`], such
    /// as [`Battle::submit`]. What [`Battle::place`] and its like change is seen at the next hearing.
    pub fn record(&mut self, battle: &Battle) {
        let has_stepped = battle.steps() != self.summary.steps;
        let is_new = has_stepped || battle.events().len() > 0;
        // With no events, nothing tells which units the host has changed.
        let concerns_all =
            !is_new || battle.round() != self.summary.round || battle.outcome() != self.summary.outcome;
        self.note_progress(battle);
        self.summary.stopped = self.summary.stopped || !self.has_room();
        if self.summary.stopped {
            return;
        }
        if is_new {
            self.add_frame(battle);
        }
        let frame = self.frame();
        for decision in battle.deliberations().iter().filter(|_| has_stepped) {
            self.log.hear_decision(frame, decision, battle, &mut self.glossary);
        }
        let mut breakdowns = Breakdowns::new(battle);
        for event in battle.events() {
            let breakdown = breakdowns.hear(&event.kind, &mut self.glossary);
            if let Some(pieces) = event.pieces(self.glossary.language) {
                self.log.hear(frame, &event, &pieces, breakdown, &mut self.glossary);
                self.transcript.hear(&pieces);
            }
            if self.has_arena() {
                self.field.hear_event(frame, &event.kind, battle, &mut self.glossary);
            }
            if let (EventKind::TerrainChanged { cells, .. }, Some(map)) = (&event.kind, battle.map()) {
                self.cells.hear_change(frame, cells, map, &mut self.glossary);
            }
        }
        self.read_views(battle, concerns_all);
    }

    /// To be called in place of [`Self::record`] when a step fails. The battle may go on afterwards.
    pub fn record_failure(&mut self, error: &Error) {
        let failure = Failure { frame: self.frame(), message: error.text(self.glossary.language) };
        if self.summary.failures.last() != Some(&failure) {
            self.summary.failures.push(failure);
        }
    }

    /// The HTML of what has been recorded so far. The same battle gives the same page.
    pub fn to_html(&self) -> String {
        let language = self.glossary.language;
        page::assemble(&self.deflated(), &self.transcript.to_html(&self.summary.title, language), language)
    }

    /// How well a battle deflates is known only by trying, but what is added cannot take more than its own size.
    fn has_room(&mut self) -> bool {
        let size = self.size();
        if size > self.allowance && size < MOST_BYTES {
            let room = MOST_DEFLATED.saturating_sub(self.deflated().len());
            if room >= LEAST_ROOM {
                self.allowance = MOST_BYTES.min(size + room);
            }
        }
        size <= self.allowance
    }

    fn deflated(&self) -> Vec<u8> {
        let Glossary { terms, members, omits_units, texts, lists, .. } = &self.glossary;
        let map = self.cells.outline.as_ref();
        let header = Header { summary: &self.summary, terms, members, omits_units: *omits_units, map };
        let mut out = Vec::with_capacity(self.size());
        packing::write_bytes(&mut out, &serde_json::to_vec(&header).expect("the header has no maps"));
        texts.write(&mut out);
        lists.write(&mut out);
        self.frames.write(&mut out);
        self.turns.write(&mut out);
        self.log.0.write(&mut out);
        self.field.write(&mut out);
        self.cells.write(&mut out);
        self.roster.write(&mut out);
        page::deflate(&out)
    }

    fn note_progress(&mut self, battle: &Battle) {
        let summary = &mut self.summary;
        summary.steps = battle.steps();
        summary.time = battle.time();
        summary.round = battle.round();
        summary.outcome = battle.outcome();
        summary.winner = battle.winner().map(|team| team.index());
    }

    fn add_frame(&mut self, battle: &Battle) {
        self.frames.push([battle.time().millionths(), battle.steps() as i64, battle.round().into()]);
    }

    fn frame(&self) -> i64 {
        self.frames.rows() as i64 - 1
    }

    fn has_arena(&self) -> bool {
        self.summary.realtime || self.cells.outline.is_some()
    }

    fn read_views(&mut self, battle: &Battle, concerns_all: bool) {
        let frame = self.frame();
        if self.has_arena() {
            self.field.hear(frame, battle, &mut self.glossary);
        }
        let is_crowd = !self.summary.realtime && self.roster.present() > MOST_READ_IN_FULL;
        if !self.summary.realtime {
            self.read_turn(battle, is_crowd);
        }
        // Last, so that every unit named so far has its tracks.
        if is_crowd && !concerns_all {
            let named = battle.events().flat_map(|event| log::units_in(&event.kind));
            self.roster.hear_of(named.chain(battle.acting()), frame, battle, &mut self.glossary);
        } else {
            self.roster.hear(frame, battle, &mut self.glossary);
        }
    }

    fn read_turn(&mut self, battle: &Battle, is_crowd: bool) {
        let frame = self.frame();
        let glossary = &mut self.glossary;
        let acting = glossary.unit(battle.acting());
        let mut order: Vec<i64>;
        let upcoming;
        if is_crowd {
            let mut ahead = battle.upcoming();
            order = ahead.by_ref().take(TURNS_AHEAD).map(|unit| glossary.unit(unit)).collect();
            order.extend(ahead.next().map(|_| NONE));
            upcoming = order.len();
            order.splice(..0, (acting != NONE).then_some(acting));
        } else {
            order = battle.initiative().map(|unit| glossary.unit(unit)).collect();
            upcoming = battle.upcoming().count();
        }
        let (main, utility) =
            battle.actions_left().map_or((NONE, NONE), |left| (left.main.into(), left.utility.into()));
        let order = glossary.lists.list(&order);
        self.turns.track([frame, acting, main, utility, order, upcoming as i64]);
    }

    fn size(&self) -> usize {
        let pools = self.glossary.texts.size() + self.glossary.lists.size();
        pools
            + self.frames.size()
            + self.turns.size()
            + self.log.0.size()
            + self.field.size()
            + self.cells.size()
            + self.roster.size()
    }
}

impl std::fmt::Debug for Recorder {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Recorder").field("frames", &self.frames.rows()).finish_non_exhaustive()
    }
}
