//! Arguments with too many optional parts for a GDScript call.

use godot::prelude::*;
use peleja_shared::{Error, Order, Result, Setup, Snapshot, UnitHandle, keyword};

use crate::values::{aim, exact};

/// An ability for a unit to use. The `with_` methods add a game master's rulings, for turns, and return the order.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PelejaOrder {
    actor: UnitHandle,
    ability: String,
    target: Variant,
    rolls: Vec<i32>,
    critical: Option<bool>,
    reaching: Option<Vec<UnitHandle>>,
}

pub fn handles(units: &PackedInt64Array) -> Vec<UnitHandle> {
    units.as_slice().iter().map(|unit| unit.cast_unsigned()).collect()
}

impl PelejaOrder {
    pub fn checked(&self) -> Result<Order<'_>> {
        let roll =
            |&total: &i32| total.try_into().map_err(|_| Error::invalid(format!("no dice show {total}")));
        Ok(Order {
            rolls: self.rolls.iter().map(roll).collect::<Result<_>>()?,
            critical: self.critical,
            reaching: self.reaching.clone(),
            ..Order::new(self.actor, &self.ability, aim(&self.target)?)
        })
    }
}

#[godot_api]
impl PelejaOrder {
    /// `target` is a unit's handle or a `Vector2`.
    #[func]
    fn create(actor: i64, ability: String, target: Variant) -> Gd<Self> {
        let actor = actor.cast_unsigned();
        Gd::from_object(Self { actor, ability, target, rolls: Vec::new(), critical: None, reaching: None })
    }

    /// The totals of real dice, for the action's first rolls.
    #[func(gd_self)]
    fn with_rolls(mut order: Gd<Self>, totals: PackedInt32Array) -> Gd<Self> {
        order.bind_mut().rolls = totals.to_vec();
        order
    }

    /// Calls the action's hits critical or not.
    #[func(gd_self)]
    fn with_critical(mut order: Gd<Self>, critical: bool) -> Gd<Self> {
        order.bind_mut().critical = Some(critical);
        order
    }

    /// The units that the action's areas reach, in place of everyone that they affect.
    #[func(gd_self)]
    fn with_reach(mut order: Gd<Self>, units: PackedInt64Array) -> Gd<Self> {
        order.bind_mut().reaching = Some(handles(&units));
        order
    }
}

/// The frame of a battle that a game fills with `PelejaBattle.spawn`.
#[derive(GodotClass)]
#[class(init)]
pub struct PelejaSetup {
    /// `turns` or `realtime`.
    #[var]
    #[init(val = "realtime".into())]
    mode: GString,
    /// The teams' names.
    #[var]
    teams: PackedStringArray,
    /// The time limit in turns; 0 is the usual one.
    #[var]
    max_rounds: u32,
    /// The time limit in real time; 0 is the usual one.
    #[var]
    max_seconds: f64,
    /// Units stay where the game places them.
    #[var]
    host_moves: bool,
    /// Nobody wins, and there is no time limit.
    #[var]
    endless: bool,
}

impl PelejaSetup {
    pub fn checked(&self) -> Result<Setup> {
        let teams = self.teams.as_slice().iter().map(GString::to_string);
        let mut setup = Setup::new(keyword(&self.mode.to_string())?, teams);
        if self.max_rounds != 0 {
            setup = setup.max_rounds(self.max_rounds);
        }
        if self.max_seconds != 0.0 {
            setup = setup.max_seconds(exact(self.max_seconds)?);
        }
        setup = if self.host_moves { setup.host_moves() } else { setup };
        Ok(if self.endless { setup.endless() } else { setup })
    }
}

/// A copy of a battle's state, for `PelejaBattle.restore`.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PelejaSnapshot {
    pub snapshot: Snapshot,
}
