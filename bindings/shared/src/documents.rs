//! The rich and rare answers, as JSON. Units are named in them, and numbers are exact decimals.

use peleja::{Definition, Number, Point, Spawn, Spread, Unit};
use serde::Serialize;

use crate::json::text;
use crate::{Battle, Order, Result, UnitHandle};

#[derive(Serialize)]
struct Preview<'a> {
    exact: bool,
    units: Vec<Forecast<'a>>,
    #[serde(skip_serializing_if = "<[Point]>::is_empty")]
    cells: &'a [Point],
}

#[derive(Serialize)]
struct Forecast<'a> {
    unit: Unit<'a>,
    damage: Spread,
    healing: Spread,
    death_chance: Number,
    statuses: Vec<StatusChance<'a>>,
}

#[derive(Serialize)]
struct StatusChance<'a> {
    status_id: Definition<'a>,
    chance: Number,
}

/// Gives a spawn the loadout in a text of JSON, such as [`Battle::loadout_json`] writes.
pub fn with_loadout(spawn: Spawn, loadout: &str) -> Result<Spawn> {
    Ok(spawn.loadout(crate::strict::read(loadout, "a loadout")?))
}

impl Battle {
    /// The whole state: what `peleja run --json` prints, without `events`.
    pub fn state_json(&self) -> String {
        text(&self.engine.state())
    }

    /// The list of the last call's events in full, with an `explanation` of each hit and heal if the
    /// [detail](Self::set_detail) asks for them.
    pub fn events_json(&self) -> String {
        text(&self.engine.events().collect::<Vec<_>>())
    }

    /// What a unit would take to another battle, for [`with_loadout`]. It can be read after the end.
    pub fn loadout_json(&self, unit: UnitHandle) -> Result<String> {
        Ok(text(&self.view(unit)?.loadout()))
    }

    /// How a unit is shown, as [`crate::Content::definition_json`] has it. One that is written in its team has this too.
    pub fn definition_json(&self, unit: UnitHandle) -> Result<String> {
        Ok(crate::content::presentation(self.view(unit)?.definition()).to_string())
    }

    /// The list of steps by which a stat's current value comes about.
    pub fn explain_json(&self, unit: UnitHandle, stat: &str) -> Result<String> {
        Ok(text(&self.view(unit)?.explain(stat)?))
    }

    /// What an order would do: `exact`, and `units`, each with `unit`, `damage` and `healing` (`least`, `most`,
    /// `expected`), `death_chance` and `statuses` (`status_id`, `chance`). On a map, `cells` has those that it might cover or change, if any.
    pub fn preview_json(&self, order: &Order) -> Result<String> {
        let preview = self.engine.preview(&order.command()?)?;
        let units = preview.units.iter().map(|forecast| {
            let statuses =
                forecast.statuses.iter().map(|&(status_id, chance)| StatusChance { status_id, chance });
            Ok(Forecast {
                unit: self.engine.unit(forecast.unit)?,
                damage: forecast.damage,
                healing: forecast.healing,
                death_chance: forecast.death_chance,
                statuses: statuses.collect(),
            })
        });
        Ok(text(&Preview {
            exact: preview.exact,
            units: units.collect::<Result<_>>()?,
            cells: &preview.cells,
        }))
    }
}
