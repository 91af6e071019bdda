//! The bounds that keep any content, however wild, from hanging or exhausting the game that loads it.

use crate::number::{Number, SCALE};

pub(crate) const WORK_IN_A_STEP: i64 = 100_000;
pub(crate) const WORK_FOR_EACH_UNIT: i64 = 1_000;
pub(crate) const REACTION_DEPTH: u32 = 32;
/// Of JSON, effects, formulas, `extends` and `include`, and of stats that read stats.
pub(crate) const NESTING: u32 = 64;
/// Nesting and reactions multiply, so their product needs a bound of its own to protect the stack.
pub(crate) const EFFECT_DEPTH: u32 = 160;
/// Influences evaluated to read one stat.
pub(crate) const WORK_IN_A_STAT: u32 = 100_000;
/// So many of those count as one of a step's work.
pub(crate) const INFLUENCES_FOR_ONE_WORK: u32 = 16;
pub(crate) const FILE_BYTES: u64 = 64 << 20;
/// Of JSON. Reading so many takes most of a gigabyte.
pub(crate) const VALUES_IN_A_FILE: usize = 2_500_000;
/// Also once the named formulas in it are written out.
pub(crate) const FORMULA_CHARACTERS: usize = 4_096;
/// Dice in a roll, jumps, repeats, pulses, actions in a turn, instances on a holder, units in a summon.
pub(crate) const COUNT: u32 = 1_000;
pub(crate) const SIDES_OF_A_DIE: u32 = 1_000_000;
/// Units; live projectiles; zones and delays.
pub(crate) const POPULATION: usize = 1_000_000;
/// Units times stats and resources, which is what a battle's memory grows with.
pub(crate) const STAT_CELLS: usize = 50_000_000;
pub(crate) const TEAMS: usize = 1_000;
pub(crate) const BUCKETS: usize = 64;
pub(crate) const COORDINATE: Number = Number(1_000_000 * SCALE);
pub(crate) const TICK_RATE: u32 = 1_000;
pub(crate) const SHORTEST_INTERVAL: Number = Number(SCALE / 1_000);
pub(crate) const FLIGHT_SECONDS: Number = Number(60 * SCALE);
