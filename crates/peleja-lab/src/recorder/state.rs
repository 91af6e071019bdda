//! The rows of a recorder, and what it knows of each unit of the present battle.

use peleja::{Battle, Content, Mode, TeamEntry, Unit};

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
    placed: Vec<usize>,
    /// The present battle's units, by number. It is never shortened, so that their lists are reused.
    pub(super) states: Vec<UnitState>,
    /// How many of `states` are of the present battle.
    pub(super) units_in_battle: usize,
    /// The moments so far in the present battle: ticks, or the starts of turns.
    pub(super) clock: u64,
    pub(super) is_realtime: bool,
    /// In the step that is being counted.
    pub(super) has_begun_a_turn: bool,
    pub(super) shields: Shields,
    pub deaths: Deaths,
}

/// How a unit has been since something last happened to its life or its statuses.
#[derive(Default)]
pub(super) struct UnitState {
    pub(super) row: usize,
    since: u64,
    alive: bool,
    /// Whether it fights for another team than its row's.
    turned: bool,
    /// In turns this is counted as each of its turns starts instead.
    is_unable: bool,
    /// Places among its row's statuses.
    holds: Vec<usize>,
    pub(super) summoner: Option<Summoner>,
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
            units_in_battle: 0,
            clock: 0,
            is_realtime: content.mode() == Some(Mode::Realtime),
            has_begun_a_turn: false,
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
        self.units_in_battle = 0;
        self.shields.clear();
        for unit in battle.units() {
            self.row(unit).tally.fielded += u64::from(unit.has_arrived());
            self.refresh(unit);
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
        let number = number(unit);
        if number >= self.units_in_battle || self.states[number].row == usize::MAX {
            self.register(unit);
        }
        &mut self.rows[self.states[number].row]
    }

    #[cold]
    fn register(&mut self, unit: Unit) {
        let number = number(unit);
        if self.states.len() <= number {
            self.states.resize_with(number + 1, UnitState::default);
        }
        while self.units_in_battle <= number {
            let state = &mut self.states[self.units_in_battle];
            state.row = usize::MAX;
            state.alive = false;
            state.summoner = None;
            state.holds.clear();
            self.units_in_battle += 1;
        }
        self.states[number].row = self.placed.get(number).copied().unwrap_or_else(|| self.summons_row(unit));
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
    pub(super) fn count_elapsed(&mut self, unit: usize) {
        let state = &mut self.states[unit];
        if state.alive {
            let tally = &mut self.rows[state.row].tally;
            let moments = self.clock - state.since;
            tally.moments += moments;
            tally.turned += if state.turned { moments } else { 0 };
            tally.unable += if state.is_unable { moments } else { 0 };
            state.holds.iter().for_each(|&status| tally.statuses[status].moments += moments);
        }
        state.since = self.clock;
    }

    pub(super) fn refresh(&mut self, unit: Unit) {
        self.row(unit);
        self.count_elapsed(number(unit));
        let state = &mut self.states[number(unit)];
        state.alive = unit.is_alive();
        state.turned = unit.team().index() != self.rows[state.row].tally.key.team;
        state.is_unable = self.is_realtime && !unit.can_act();
        state.holds.clear();
        for status in unit.statuses().filter(|status| status.is_active() && !status.definition().is_hidden())
        {
            let place = self.rows[state.row].status(status.definition());
            if !state.holds.contains(&place) {
                state.holds.push(place);
            }
        }
    }
}
