//! The bounds that keep any content, however wild, from hanging or exhausting the game that loads it.

use crate::number::{Number, SCALE};

pub(crate) const WORK_IN_A_STEP: i64 = 100_000;
pub(crate) const WORK_FOR_EACH_UNIT: i64 = 1_000;
/// Unless `rules.max_work` says otherwise. It takes one core a few seconds.
pub(crate) const WORK_IN_A_BATTLE: u64 = 20_000_000;
pub(crate) const WORK_FOR_EACH_STARTING_UNIT: u64 = 100_000;
/// So many units, projectiles, zones and delays that a tick or a round goes over count as one of a battle's work.
pub(crate) const ROWS_FOR_ONE_WORK: u64 = 4;
pub(crate) const REACTION_DEPTH: u32 = 32;
/// Of JSON, effects, formulas, `extends` and `include`, and of stats that read stats.
pub(crate) const NESTING: u32 = 64;
/// Effects, triggers, stats and formulas nest in each other, so they share one bound, which protects the stack.
/// Each counts roughly by the stack that it takes, and each level of an influence's formula counts 1.
pub(crate) const DEPTH: u32 = 1_000;
pub(crate) const DEPTH_OF_EFFECTS: u32 = 8;
pub(crate) const DEPTH_OF_A_TRIGGER: u32 = 8;
pub(crate) const DEPTH_OF_A_DEATH: u32 = 4;
pub(crate) const DEPTH_OF_A_STAT: u32 = 4;
/// Influences evaluated to read one stat.
pub(crate) const WORK_IN_A_STAT: u32 = 100_000;
/// So many of those count as one of a step's work.
pub(crate) const INFLUENCES_FOR_ONE_WORK: u32 = 16;
/// And so many units that aggregates look at.
pub(crate) const LOOKS_FOR_ONE_WORK: u32 = 16;
/// And so many units reached by auras that are settled before the end of a step.
pub(crate) const EARLY_AURAS_FOR_ONE_WORK: u32 = 16;
pub(crate) const FILE_BYTES: u64 = 64 << 20;
/// Of JSON. Reading so many takes most of a gigabyte.
pub(crate) const VALUES_IN_A_FILE: usize = 2_500_000;
/// Also once the named formulas in it are written out.
pub(crate) const FORMULA_CHARACTERS: usize = 4_096;
/// Dice in a roll, jumps, repeats, pulses, actions in a turn, instances on a holder, units in a summon.
pub(crate) const COUNT: u32 = 1_000;
pub(crate) const SIDES_OF_A_DIE: u32 = 1_000_000;
/// Of one die.
pub(crate) const EXPLOSIONS: u32 = 20;
/// Units; live projectiles; zones and delays.
pub(crate) const POPULATION: usize = 1_000_000;
/// Units times stats and resources, which is what a battle's memory grows with.
pub(crate) const STAT_CELLS: usize = 50_000_000;
pub(crate) const TEAMS: usize = 1_000;
/// Only so many teams, from the first, can be in alliances: each has a bit in a word.
pub(crate) const ALLIED_TEAMS: u32 = u64::BITS;
pub(crate) const BUCKETS: usize = 64;
pub(crate) const ACTION_KINDS: usize = 16;
/// A round may have [`COUNT`] turns, and so many more for each living unit.
pub(crate) const TURNS_FOR_EACH_UNIT: u32 = 100;
pub(crate) const COORDINATE: Number = Number(1_000_000 * SCALE);
/// The columns of a map, and its rows.
pub(crate) const MAP_SIDE: usize = 4_096;
/// Characters in a legend; spots; rectangles of regions.
pub(crate) const MAP_NAMES: usize = 250;
/// The tilesets and templates that a Tiled map reads.
#[cfg(feature = "tiled")]
pub(crate) const FILES_OF_A_MAP: u32 = 200;
/// Cells across.
pub(crate) const UNIT_SIZE: u8 = 16;
/// The cost of a terrain, and the scale of a map, are from one over this up to this.
pub(crate) const MAP_FACTOR: i64 = 1_000;
/// So many cells that an effect looks at count as one of a step's work.
pub(crate) const CELLS_FOR_ONE_WORK: u32 = 64;
pub(crate) const TICK_RATE: u32 = 1_000;
pub(crate) const SHORTEST_INTERVAL: Number = Number(SCALE / 1_000);
pub(crate) const FLIGHT_SECONDS: Number = Number(60 * SCALE);
/// After so many questions in one step, tactics answer the rest, since each answer plays the step again.
pub(crate) const QUESTIONS: u32 = 100;
/// In a campaign.
pub(crate) const BATTLES: usize = 100;
/// Its members.
pub(crate) const PARTY: usize = 100;
/// The rows of one `after`, and the names in one of its choices.
pub(crate) const STOPS: usize = 100;
/// For one decision of the searching player.
pub(crate) const PLAYOUTS: u32 = 1_000_000;
/// The random and the searching player end a turn after so many, since a combination may repeat without end.
pub(crate) const ACTIONS_OF_A_PLAYER: u32 = 100;

#[inline]
pub(crate) fn work_in_a_step(living: u32) -> i64 {
    WORK_IN_A_STEP + WORK_FOR_EACH_UNIT * i64::from(living)
}
