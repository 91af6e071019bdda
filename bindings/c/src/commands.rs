//! Orders, and asking what they would do.

use std::ffi::c_char;

use peleja_shared::{self as shared, ActionRow, Aim, Position, Result, UnitHandle};

use crate::battle::{Battle, on};
use crate::errors::Code;
use crate::memory::{answer, give_text, input, list, text};

/// What an ability or an effect is aimed at.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Target {
    /// The unit.
    pub unit: UnitHandle,
    /// The place.
    pub point: Position,
    /// Whether it is the place that counts.
    pub at_point: bool,
}

impl From<Target> for Aim {
    fn from(target: Target) -> Self {
        if target.at_point { Self::Point(target.point) } else { Self::Unit(target.unit) }
    }
}

/// An ability for a unit to use. The fields after `target` are a game master's rulings, for turns.
#[repr(C)]
pub struct Order {
    /// Who uses it.
    pub actor: UnitHandle,
    /// The ability's id.
    pub ability: *const c_char,
    /// What it is aimed at.
    pub target: Target,
    /// The totals of real dice, for the action's first rolls.
    pub rolls: *const u32,
    /// How many rolls.
    pub roll_count: usize,
    /// The units that the action's areas reach; null for everyone that they affect.
    pub reaching: *const UnitHandle,
    /// How many units.
    pub reaching_count: usize,
    /// Whether `critical` decides the action's hits, in place of luck.
    pub calls_critical: bool,
    /// Whether they are critical.
    pub critical: bool,
}

pub(crate) unsafe fn read_order<'a>(given: *const Order) -> Result<shared::Order<'a>> {
    unsafe {
        let given = input(given, "order")?;
        let reaching = list(given.reaching, given.reaching_count, "reaching")?;
        Ok(shared::Order {
            rolls: list(given.rolls, given.roll_count, "rolls")?.to_vec(),
            critical: given.calls_critical.then_some(given.critical),
            reaching: (!given.reaching.is_null()).then(|| reaching.to_vec()),
            ..shared::Order::new(given.actor, text(given.ability, "ability")?, given.target.into())
        })
    }
}

/// Whether an order is legal now. A refusal is no error: it is in the verdict's `reason`, `status` and `text`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_check(
    battle: *mut Battle,
    order: *const Order,
    verdict: *mut ActionRow,
) -> Code {
    on(battle, |battle| unsafe { answer(verdict, "verdict", || battle.check(&read_order(order)?)) })
}

/// What an order would do: `exact`, and `units`, each with `unit`, `damage` and `healing` (`least`, `most`,
/// `expected`), `death_chance` and `statuses`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_preview_json(
    battle: *mut Battle,
    order: *const Order,
    json: *mut *mut c_char,
) -> Code {
    on(battle, |battle| unsafe {
        answer(json, "json", || give_text(&battle.preview_json(&read_order(order)?)?))
    })
}
