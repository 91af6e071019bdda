//! Where a battle stands: its clock, counters and turn.

use serde::Serialize;

use super::Who;
use crate::content::model::Actions;
use crate::number::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Ending {
    Win(u16),
    Draw,
    Timeout,
}

/// What the next step of a turn battle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Phase {
    #[default]
    StartRound,
    /// The next turn starts or, if there is none, the round ends.
    NextTurn,
    Acting,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Turn {
    pub phase: Phase,
    /// The next place in the initiative order.
    pub next: u32,
    pub unit: Who,
    pub actions: Actions,
    pub extra_attack: bool,
    pub actions_taken: u32,
    /// The last instance that existed when the turn began.
    pub last_instance: u64,
    /// The next script entry to consider for this turn.
    pub script_next: u32,
    /// The cost of the cells that the unit has walked.
    #[serde(skip_serializing_if = "super::is_default")]
    pub walked: crate::number::Number,
    /// Whether the last thing that it did was to walk.
    #[serde(skip_serializing_if = "super::is_default")]
    pub has_just_walked: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Globals {
    pub seed: u64,
    /// In a fork, what all luck is drawn from in place of the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub salt: Option<u64>,
    pub steps: u64,
    /// 0 until a turn battle's first round starts.
    pub round: u32,
    /// Of the round, or of the last tick.
    pub time: Time,
    pub ending: Option<Ending>,
    pub turn: Turn,
    /// The first script entry that is not yet past.
    pub script_next: u32,
    pub last_instance: u64,
    pub last_deferred: u64,
    pub next_serial: u32,
    /// Units that have left since the tables were last compacted.
    pub departures: u32,
    /// Of all its steps. It is saved but not checksummed, since it tells of the engine and not of the fight.
    #[serde(skip)]
    pub work: u64,
    #[serde(skip)]
    pub tallies: Tallies,
}

/// Figures that follow from the tables, kept so that a step need not look through them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tallies {
    /// Commanders are counted apart.
    pub living: u32,
    pub commanders: u32,
    pub at_start: u32,
    /// An alliance counts once.
    pub teams_standing: u32,
    pub flights: u32,
    pub timed_effects: u32,
    /// How many units the columns of stats have room for.
    pub stat_room: usize,
    /// No status timer, timed effect, or arrival or departure is due before these.
    pub next_timer: Time,
    pub next_timed_effect: Time,
    pub next_life_change: Time,
    /// A hash of the changed cells, and 0 if there are none.
    pub map_stamp: u64,
    /// Between two moments, no unit has come nearer to any point than this has grown.
    pub travel: crate::number::Number,
    /// In turns, if it is known: no unit with less agility than this has an extra attack on any other.
    pub agility_to_outpace: Option<crate::number::Number>,
    pub anyone_has_abilities: bool,
    /// Some unit has gained an ability that its definition lacks.
    pub anyone_has_gained: bool,
    /// Some unit has tactics, or has been busy, so ticks have actions and movement to look at.
    pub anyone_acts: bool,
    pub anyone_regenerates: bool,
    pub anyone_shows_intent: bool,
    /// Some unit may have extra turns or a change of place waiting for the next round.
    pub turns_are_owed: bool,
    /// Some unit or team has been handed to the random or the searching player.
    pub has_players: bool,
}
