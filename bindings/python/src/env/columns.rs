//! The columns of an observation: their names, and where each one is.
//!
//! Those of the battle come first, then the same ones for each slot, and then those of the map's cells.

use peleja::{Battle, Topic};

use super::cast::Cast;
use super::slots::Slots;

pub const TOPICS: [(Topic, &str); 7] = [
    (Topic::Discard, "discard"),
    (Topic::Exhaust, "exhaust"),
    (Topic::Move, "move"),
    (Topic::Copy, "copy"),
    (Topic::Modify, "modify"),
    (Topic::Create, "create"),
    (Topic::React, "react"),
];
/// So many of the oldest are shown.
pub const ZONES: usize = 8;
pub const PROJECTILES: usize = 8;
const OF_A_CELL: [&str; 4] = ["cost", "blocks_sight", "cover", "avoid"];

/// A run of rows that each have `PARTS` columns. Where the scenario has no use for it, it has no rows.
#[derive(Clone, Copy)]
pub struct Table<const PARTS: usize> {
    first: usize,
    rows: usize,
}

impl<const PARTS: usize> Table<PARTS> {
    #[inline]
    pub fn row(self, values: &mut [f32], row: impl Into<Option<usize>>) -> Option<&mut [f32; PARTS]> {
        let row = row.into().filter(|&row| row < self.rows)?;
        values[self.first + row * PARTS..].first_chunk_mut()
    }

    #[inline]
    pub fn set(self, values: &mut [f32], row: impl Into<Option<usize>>, parts: [f32; PARTS]) {
        if let Some(row) = self.row(values, row) {
            *row = parts;
        }
    }

    #[inline]
    pub fn whole(self, values: &mut [f32]) -> &mut [f32] {
        &mut values[self.first..][..self.rows * PARTS]
    }
}

#[derive(Default)]
struct Names(Vec<String>);

impl Names {
    /// One row, if it `is_used`.
    fn row<const PARTS: usize>(&mut self, is_used: bool, parts: [&str; PARTS]) -> Table<PARTS> {
        let first = self.0.len();
        self.0.extend(parts.iter().filter(|_| is_used).map(|&part| part.to_owned()));
        Table { first, rows: is_used.into() }
    }

    /// A column is named `group.id.part`, or `group.id` for an empty part.
    fn table<const PARTS: usize>(
        &mut self,
        group: &str,
        ids: impl IntoIterator<Item = impl std::fmt::Display>,
        parts: [&str; PARTS],
    ) -> Table<PARTS> {
        let first = self.0.len();
        for id in ids {
            let name = |part: &str| format!("{group}.{id}{}{part}", if part.is_empty() { "" } else { "." });
            self.0.extend(parts.map(name));
        }
        Table { first, rows: (self.0.len() - first) / PARTS }
    }
}

pub struct BattleColumns {
    names: Names,
    pub clock: Table<2>,
    pub team: Table<1>,
    pub turn: Table<3>,
    pub topic: Table<1>,
    pub amount: Table<1>,
    /// Abilities, then statuses, then items.
    pub cause: Table<1>,
    pub zones: Table<6>,
    pub projectiles: Table<6>,
}

impl BattleColumns {
    fn new(cast: &Cast) -> Self {
        let mut names = Names::default();
        let first = |count, is_used: bool| 1..=if is_used { count } else { 0 };
        let causes = [("ability", &cast.abilities), ("status", &cast.statuses), ("item", &cast.items)];
        let causes =
            causes.iter().flat_map(|(kind, all)| all.ids.iter().map(move |id| format!("{kind}.{id}")));
        let of_a_zone = ["exists", "ally", "x", "y", "radius", "seconds_left"];
        let of_a_projectile = ["exists", "ally", "x", "y", "to_x", "to_y"];
        Self {
            clock: names.row(true, ["round", "time"]),
            team: names.table("team", &cast.teams, [""]),
            turn: names.row(!cast.is_realtime, ["main_actions", "utility_actions", "movement_left"]),
            topic: names.table("question", TOPICS.map(|topic| topic.1), [""]),
            amount: names.row(true, ["question.amount"]),
            cause: names.table("question.cause", causes, [""]),
            zones: names.table("zone", first(ZONES, cast.has_positions()), of_a_zone),
            projectiles: names.table("projectile", first(PROJECTILES, cast.is_realtime), of_a_projectile),
            names,
        }
    }
}

pub struct UnitColumns {
    names: Names,
    pub life: Table<4>,
    pub side: Table<2>,
    pub deciding: Table<1>,
    pub other_party: Table<1>,
    pub targeted: Table<1>,
    pub turn_to_come: Table<1>,
    pub busy: Table<2>,
    pub position: Table<2>,
    pub shield: Table<1>,
    pub kind: Table<1>,
    /// By the place of a resource among [`Self::maximums`].
    pub resources: Table<2>,
    /// Each resource's name, and the place of its `max_` among the stats.
    pub maximums: Vec<(String, usize)>,
    pub stats: Table<1>,
    pub statuses: Table<2>,
    pub items: Table<1>,
    pub abilities: Table<4>,
    pub piles: Table<2>,
    pub cards: Table<5>,
}

impl UnitColumns {
    fn new(cast: &Cast) -> Self {
        let mut names = Names::default();
        let stats = cast.stats.iter().zip(0..);
        let maximums: Vec<_> =
            stats.filter_map(|(stat, place)| Some((stat.strip_prefix("max_")?.to_owned(), place))).collect();
        let cards = cast.abilities.ids.iter().filter(|_| cast.has_decks);
        Self {
            life: names.row(true, ["alive", "dead", "downed", "can_act"]),
            side: names.row(true, ["mine", "ally"]),
            deciding: names.row(true, ["deciding"]),
            other_party: names.row(true, ["other_party"]),
            targeted: names.row(true, ["targeted"]),
            turn_to_come: names.row(!cast.is_realtime, ["turn_to_come"]),
            busy: names.row(true, ["busy", "busy_seconds"]),
            position: names.row(cast.has_positions(), ["x", "y"]),
            shield: names.row(true, ["shield"]),
            kind: names.table("unit", &cast.kinds.ids, [""]),
            resources: names.table("resource", maximums.iter().map(|it| &it.0), ["", "share"]),
            maximums,
            stats: names.table("stat", &cast.stats, [""]),
            statuses: names.table("status", &cast.statuses.ids, ["stacks", "duration"]),
            items: names.table("item", &cast.items.ids, [""]),
            abilities: names.table("ability", &cast.abilities.ids, ["held", "cooldown", "charges", "next"]),
            piles: names.row(cast.has_decks, ["cards_in_hand", "cards_to_draw"]),
            cards: names.table("card", cards, ["hand", "cost", "unseen", "discard", "elsewhere"]),
            names,
        }
    }

    pub fn len(&self) -> usize {
        self.names.0.len()
    }
}

pub struct Columns {
    pub battle: BattleColumns,
    pub unit: UnitColumns,
    pub cells: Table<{ OF_A_CELL.len() }>,
    pub len: usize,
}

impl Columns {
    pub fn new(cast: &Cast, slots: &Slots) -> Self {
        let (battle, unit) = (BattleColumns::new(cast), UnitColumns::new(cast));
        let first = battle.names.0.len() + slots.len() * unit.len();
        let rows = cast.cells.map_or(0, |cells| cells.len());
        Self { battle, unit, cells: Table { first, rows }, len: first + rows * OF_A_CELL.len() }
    }

    #[inline]
    pub fn of_slot<'a>(&self, values: &'a mut [f32], slot: usize) -> &'a mut [f32] {
        &mut values[self.battle.names.0.len() + slot * self.unit.len()..][..self.unit.len()]
    }

    pub fn names(&self, battle: &Battle, cast: &Cast, slots: &Slots) -> Vec<String> {
        let mut names = Names(self.battle.names.0.clone());
        for slot in slots.names(cast) {
            names.table(&slot, &self.unit.names.0, [""]);
        }
        let points = cast.cells.into_iter().flat_map(|cells| cells.points());
        names.table("cell", points.filter_map(|point| battle.map()?.cell_name(point)), OF_A_CELL);
        names.0
    }
}
