//! The rows of a recorder, and what it knows of each unit of the present battle.

use peleja::{Battle, Content, TeamEntry, Unit};

use super::row::Row;
use super::shields::Shields;
use crate::tally::{Deaths, UnitKey, UnitTally};

/// A team entry with a larger `count` is one row, so that an army's report stays readable.
const LARGEST_UNGROUPED_COUNT: usize = 8;

pub(crate) struct Recorder<'a> {
    /// Those of the scenario's units first.
    pub rows: Vec<Row>,
    entries: Vec<TeamEntry<'a>>,
    /// The row of each unit that the scenario places, by its number. Empty until a battle has been seen.
    pub(super) placed: Vec<usize>,
    /// The present battle's units, by number. It is never shortened, so that their lists are reused.
    pub(super) states: Vec<UnitState>,
    /// The row of each unit of the present battle, by number.
    pub(super) row_of: Vec<usize>,
    /// The moments so far in the present battle: ticks, or the starts of turns.
    pub(super) clock: u64,
    pub(super) shields: Shields,
    pub deaths: Deaths,
}

/// How a unit has been since something last happened to its life, its team or its freedom.
#[derive(Default)]
pub(super) struct UnitState {
    since: u64,
    /// The moments that it had lived by then.
    lived: u64,
    pub(super) alive: bool,
    /// Whether it fights for another team than its row's.
    pub(super) turned: bool,
    /// In turns this is counted as each of its turns starts instead.
    pub(super) is_unable: bool,
    /// In step with its row's statuses, as far as it goes.
    pub(super) holds: Vec<Hold>,
    pub(super) summoner: Option<Summoner>,
}

impl UnitState {
    #[inline]
    pub(super) fn lived_by(&self, now: u64) -> u64 {
        self.lived + if self.alive { now - self.since } else { 0 }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Hold {
    /// The active ones.
    pub(super) instances: u32,
    /// The moments that the unit had lived when that last changed.
    pub(super) since: u64,
}

/// The unit of the scenario that a summon goes back to, through any number of other summons.
#[derive(Clone, Copy)]
pub(super) struct Summoner {
    pub(super) row: usize,
    /// Among that row's summons.
    pub(super) place: usize,
}

#[inline]
pub(super) fn number(unit: Unit) -> usize {
    unit.id().number() as usize
}

impl<'a> Recorder<'a> {
    pub fn new(content: &'a Content) -> Self {
        let entries = content.team_entries().collect();
        Self {
            rows: Vec::new(),
            entries,
            placed: Vec::new(),
            states: Vec::new(),
            row_of: Vec::new(),
            clock: 0,
            shields: Shields::default(),
            deaths: Deaths::default(),
        }
    }

    pub fn into_units(self) -> Vec<UnitTally> {
        self.rows.into_iter().map(|row| row.tally).collect()
    }

    pub(super) fn begin(&mut self, battle: &Battle) {
        if self.placed.is_empty() {
            self.make_rows(battle);
        }
        self.clock = 0;
        self.row_of.clear();
        self.shields.clear();
        for unit in battle.units() {
            self.register(unit);
            self.row(unit).tally.fielded += u64::from(unit.has_arrived());
        }
    }

    fn make_rows(&mut self, battle: &Battle) {
        let mut units = battle.units();
        for entry in &self.entries {
            let count = entry.units().len();
            let is_crowd = count > LARGEST_UNGROUPED_COUNT;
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

    #[inline(always)]
    pub(super) fn row(&mut self, unit: Unit) -> &mut Row {
        let row = self.place_of_row(unit);
        &mut self.rows[row]
    }

    #[inline(always)]
    pub(super) fn place_of_row(&self, unit: Unit) -> usize {
        self.row_of[number(unit)]
    }

    pub(super) fn register(&mut self, unit: Unit) {
        let number = number(unit);
        if self.states.len() <= number {
            self.states.resize_with(number + 1, UnitState::default);
        }
        while self.row_of.len() <= number {
            let state = &mut self.states[self.row_of.len()];
            state.alive = false;
            state.lived = 0;
            state.holds.clear();
            state.summoner = None;
            self.row_of.push(usize::MAX);
        }
        self.row_of[number] = self.placed.get(number).copied().unwrap_or_else(|| self.summons_row(unit));
    }

    fn summons_row(&mut self, unit: Unit) -> usize {
        let team = unit.team().index();
        let name = unit.original_definition().id();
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
    #[inline(always)]
    pub(super) fn count_elapsed(&mut self, unit: usize, now: u64) {
        let state = &mut self.states[unit];
        if state.alive {
            let tally = &mut self.rows[self.row_of[unit]].tally;
            let moments = now - state.since;
            tally.moments += moments;
            tally.turned += if state.turned { moments } else { 0 };
            tally.unable += if state.is_unable { moments } else { 0 };
            state.lived += moments;
        }
        state.since = now;
    }

    /// Counts the moments up to the end of the battle.
    pub(super) fn count_the_rest(&mut self, unit: usize) {
        self.count_elapsed(unit, self.clock);
        let state = &self.states[unit];
        for (place, hold) in state.holds.iter().enumerate().filter(|(_, hold)| hold.instances > 0) {
            self.rows[self.row_of[unit]].tally.statuses[place].moments += state.lived - hold.since;
        }
    }
}
