//! The rules, as tests: a file for each mechanic, and each test titled as a rule.

pub mod generator;
pub mod harness;

mod allocation;
mod areas;
mod auras;
mod built_in;
mod cooldowns;
mod crowds;
mod damage;
mod effects;
mod failure;
mod formulas;
mod groups;
mod host;
mod influences;
mod instances;
mod interception;
mod legality;
mod limits;
mod loading;
mod movement;
mod projectiles;
mod properties;
mod reactions;
mod removal;
mod scenarios;
mod selectors;
mod shields;
mod summons;
mod tactics;
mod ticks;
mod triggers;
mod turns;
mod units;
mod warnings;
mod windups;
