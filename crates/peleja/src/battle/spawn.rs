//! Adding a unit to a battle.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::handles::on_the_field;
use super::host::change;
use super::stored::stored;
use super::{Battle, Error, Input, Loadout, Unit, UnitId, error};
use crate::ids::KindId;
use crate::messages::message;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Arrival, hash_name};
use crate::state::mix;

/// A unit to add to a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Spawn(pub(super) Arc<Spawning>);

stored! { struct Spawning (unit: String, team: String) { name: Option<String>, at: Point, stats: Vec<(String, Number)>, loadout: Loadout } }

impl Spawn {
    /// A unit of the definition `unit`, on `team`.
    pub fn new(unit: impl Into<String>, team: impl Into<String>) -> Self {
        Self(Arc::new(Spawning {
            unit: unit.into(),
            team: team.into(),
            name: None,
            at: Point::default(),
            stats: Vec::new(),
            loadout: Loadout::default(),
        }))
    }

    /// A fresh unit made as `unit` was, with whatever its team entry changes, on the same team.
    pub fn like(unit: Unit) -> Self {
        let kind = unit.battle.world.state.original_kind(unit.who);
        Self::new(unit.battle.content.compiled().kinds.name(kind), unit.team().name())
    }

    /// Its team.
    pub fn team(mut self, team: impl Into<String>) -> Self {
        Arc::make_mut(&mut self.0).team = team.into();
        self
    }

    /// Its name, which no unit in the battle may have. Without one it is named like `wolf#3`.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        Arc::make_mut(&mut self.0).name = Some(name.into());
        self
    }

    /// Where it stands.
    pub fn at(mut self, point: Point) -> Self {
        Arc::make_mut(&mut self.0).at = point;
        self
    }

    /// A base stat of its own. `max_health` gives it that much health.
    pub fn stat(mut self, name: impl Into<String>, value: impl Into<Number>) -> Self {
        Arc::make_mut(&mut self.0).stats.push((name.into(), value.into()));
        self
    }

    /// What it brings with it. A stat that is also given by [`Self::stat`] has that value.
    pub fn loadout(mut self, loadout: Loadout) -> Self {
        Arc::make_mut(&mut self.0).loadout = loadout;
        self
    }
}

impl Battle {
    /// Adds a unit, with its items and starting statuses. In turns it acts from the next round.
    ///
    /// # Errors
    /// If a name is unknown or taken, the point is off the field, the loadout does not fit, the battle is over, or an effect fails.
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<UnitId, Error> {
        let serial = self.world.state.globals.next_serial;
        self.perform(&Input::Spawn(spawn.clone())).map(|_| self.handle_of_serial(serial))
    }

    pub(super) fn perform_spawn(&mut self, spawning: &Spawning) -> Result<UnitId, Error> {
        let content = self.content.compiled();
        let kind: KindId = error::find(&content.kinds, "unit", &spawning.unit)?;
        let team = self.place_of_team(&spawning.team)?;
        let loadout = spawning.loadout.look_up(content, kind)?;
        let stats = spawning
            .loadout
            .stats
            .iter()
            .chain(spawning.stats.iter().map(|(name, value)| (name, value)))
            .map(|(name, value)| Ok((error::find(&content.stats, "stat", name)?, *value)));
        let stats: Vec<_> = stats.collect::<Result<_, Error>>()?;
        // A name that comes back, as a player's does after each death, must not bring the same luck with it.
        let name_hash = spawning.name.as_deref().map(|name| hash_name(name) ^ mix(self.steps()));
        let arrival = Arrival { kind, team, at: on_the_field(spawning.at)?, name_hash, summoned: false };
        self.require_running()?;
        let serial = self.world.state.globals.next_serial;
        if let Some(name) = &spawning.name {
            if name.contains('#') || self.with_given_name(name).is_some() {
                return Err(Error::invalid(message!("name_taken", name)));
            }
            self.labels.push((serial, name.as_str().into()));
        }
        change!(self, |engine| engine.spawn(arrival, &stats, &loadout))?;
        Ok(self.handle_of_serial(serial))
    }
}
