//! Listens to battles, and counts what each unit does.

mod hearing;
mod row;
mod shields;

pub(crate) use row::{HEALTH, Row};

use peleja::{Battle, Content, Error, EventKind, Mode, Outcome, Progress, TeamEntry, Unit};

use crate::tally::{UnitKey, UnitTally};
use shields::Shields;

/// A team entry with a larger `count` is one row, so that an army's report stays readable.
const LARGEST_COUNT_APART: usize = 8;

pub(crate) struct Recorder<'a> {
    /// Those of the scenario's units first.
    pub rows: Vec<Row>,
    entries: Vec<TeamEntry<'a>>,
    /// The row of each unit that the scenario places, by its number. Empty until a battle has been seen.
    placed: Vec<usize>,
    /// The present battle's units, by number. It is never shortened, so that their lists are reused.
    watches: Vec<Watch>,
    /// How many of `watches` are of the present battle.
    watched: usize,
    /// The moments so far in the present battle: ticks, or the starts of turns.
    clock: u64,
    shields: Shields,
}

/// How a unit has been since something last happened to its life or its statuses.
#[derive(Default)]
struct Watch {
    row: usize,
    since: u64,
    alive: bool,
    /// Places among its row's statuses.
    holds: Vec<usize>,
    summoner: Option<Summoner>,
}

/// The unit of the scenario that a summon goes back to, through any number of other summons.
#[derive(Clone, Copy)]
struct Summoner {
    row: usize,
    /// Among that row's summons.
    place: usize,
}

fn number(unit: Unit) -> usize {
    unit.id().number() as usize
}

impl<'a> Recorder<'a> {
    pub fn new(content: &'a Content) -> Self {
        let entries = content.team_entries().collect();
        Self {
            rows: Vec::new(),
            entries,
            placed: Vec::new(),
            watches: Vec::new(),
            watched: 0,
            clock: 0,
            shields: Shields::default(),
        }
    }

    /// Plays a battle that has just been set up. One that fails is counted up to the step that failed.
    pub fn follow(&mut self, battle: &mut Battle) -> Result<Outcome, Error> {
        self.begin(battle);
        let ending = self.listen(battle);
        (0..self.watched).for_each(|unit| self.settle(unit));
        ending
    }

    pub fn into_units(self) -> Vec<UnitTally> {
        self.rows.into_iter().map(|row| row.tally).collect()
    }

    fn listen(&mut self, battle: &mut Battle) -> Result<Outcome, Error> {
        let (is_realtime, has_auras) = (battle.mode() == Mode::Realtime, battle.content().has_auras());
        loop {
            let progress = battle.step()?;
            let mut starts_turn = false;
            for event in battle.events() {
                starts_turn |= matches!(event.kind, EventKind::TurnStarted { .. });
                self.hear(&event.kind);
            }
            if has_auras && (is_realtime || starts_turn) {
                battle.units().for_each(|unit| self.look_at(unit));
            }
            match progress {
                Progress::Ended(outcome) => return Ok(outcome),
                Progress::Running => self.clock += u64::from(is_realtime || starts_turn),
                _ => return battle.run(),
            }
            // A constraint can have a condition, so no event tells when it starts to bind.
            if is_realtime {
                for unit in battle.units().filter(|unit| !unit.can_act() && unit.is_alive()) {
                    self.row(unit).tally.unable += 1;
                }
            }
        }
    }

    fn begin(&mut self, battle: &Battle) {
        if self.placed.is_empty() {
            self.make_rows(battle);
        }
        (self.clock, self.watched) = (0, 0);
        self.shields.clear();
        for unit in battle.units() {
            self.row(unit).tally.fielded += u64::from(unit.has_arrived());
            self.look_at(unit);
        }
    }

    fn make_rows(&mut self, battle: &Battle) {
        let mut units = battle.units();
        for entry in &self.entries {
            let count = entry.units().len();
            let is_crowd = count > LARGEST_COUNT_APART;
            for (rank, unit) in units.by_ref().take(count).enumerate() {
                if rank == 0 || !is_crowd {
                    let (name, count) =
                        if is_crowd { (entry.id().to_owned(), count) } else { (unit.name().into_owned(), 1) };
                    let key = UnitKey { place: number(unit), name, count, ..UnitKey::default() };
                    self.rows.push(Row::new(key, Some(entry.id()), unit));
                }
                self.placed.push(self.rows.len() - 1);
            }
        }
    }

    #[inline]
    fn row(&mut self, unit: Unit) -> &mut Row {
        let number = number(unit);
        if number >= self.watched || self.watches[number].row == usize::MAX {
            self.meet(unit);
        }
        &mut self.rows[self.watches[number].row]
    }

    fn meet(&mut self, unit: Unit) {
        let number = number(unit);
        if self.watches.len() <= number {
            self.watches.resize_with(number + 1, Watch::default);
        }
        while self.watched <= number {
            let watch = &mut self.watches[self.watched];
            (watch.row, watch.alive, watch.summoner) = (usize::MAX, false, None);
            watch.holds.clear();
            self.watched += 1;
        }
        self.watches[number].row = self.placed.get(number).copied().unwrap_or_else(|| self.summons_row(unit));
    }

    fn summons_row(&mut self, unit: Unit) -> usize {
        let (team, name) = (unit.team().index(), unit.definition().id());
        let is_its = |key: &UnitKey| key.summoned && key.team == team && key.name == name;
        self.rows.iter().rposition(|row| is_its(&row.tally.key)).unwrap_or_else(|| {
            self.rows.push(Row::new(
                UnitKey { summoned: true, name: name.to_owned(), ..UnitKey::default() },
                None,
                unit,
            ));
            self.rows.len() - 1
        })
    }

    /// Counts the moments since the unit was last looked at.
    fn settle(&mut self, unit: usize) {
        let watch = &mut self.watches[unit];
        if watch.alive {
            let (tally, moments) = (&mut self.rows[watch.row].tally, self.clock - watch.since);
            tally.moments += moments;
            watch.holds.iter().for_each(|&status| tally.statuses[status].moments += moments);
        }
        watch.since = self.clock;
    }

    fn look_at(&mut self, unit: Unit) {
        self.row(unit);
        self.settle(number(unit));
        let watch = &mut self.watches[number(unit)];
        watch.alive = unit.is_alive();
        watch.holds.clear();
        for status in unit.statuses().filter(|status| status.is_active()) {
            let place = self.rows[watch.row].status(status.definition());
            if !watch.holds.contains(&place) {
                watch.holds.push(place);
            }
        }
    }
}
