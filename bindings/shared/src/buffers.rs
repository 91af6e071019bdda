//! Memory for lists of rows.

use crate::{
    AbilityRow, ActionRow, CardRow, ChoiceRow, DestinationRow, EventRow, ItemRow, Name, ParamRow, PointRow,
    ProjectileRow, ResourceRow, SideRow, StatusRow, UnitHandle, UnitRow, ZoneRow,
};

/// The latest rows of each list, which a binding keeps between calls so that reading a frame allocates nothing.
#[derive(Default)]
#[allow(missing_docs, reason = "each is filled by the battle's method of that name")]
pub struct Buffers {
    pub events: Vec<EventRow>,
    pub units: Vec<UnitRow>,
    pub teams: Vec<Name>,
    pub sides: Vec<SideRow>,
    pub initiative: Vec<UnitHandle>,
    pub projectiles: Vec<ProjectileRow>,
    pub zones: Vec<ZoneRow>,
    pub resources: Vec<ResourceRow>,
    pub statuses: Vec<StatusRow>,
    pub items: Vec<ItemRow>,
    pub params: Vec<ParamRow>,
    pub abilities: Vec<AbilityRow>,
    pub cards: Vec<CardRow>,
    pub actions: Vec<ActionRow>,
    pub choices: Vec<ChoiceRow>,
    pub destinations: Vec<DestinationRow>,
    pub waypoints: Vec<PointRow>,
    pub cells_covered: Vec<PointRow>,
}
