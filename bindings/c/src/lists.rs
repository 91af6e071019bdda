//! Lists of rows, copied into the caller's array.

use peleja_shared::{
    AbilityRow, ActionRow, EventRow, Name, ProjectileRow, ResourceRow, Result, StatusRow, UnitHandle,
    UnitRow, ZoneRow,
};

use crate::battle::{BATTLES, Battle};
use crate::errors::{Code, NO_ROOM, guard};
use crate::memory::output;

/// Kept between calls, so that reading a frame allocates nothing.
#[derive(Default)]
pub(crate) struct Buffers {
    events: Vec<EventRow>,
    units: Vec<UnitRow>,
    teams: Vec<Name>,
    initiative: Vec<UnitHandle>,
    projectiles: Vec<ProjectileRow>,
    zones: Vec<ZoneRow>,
    resources: Vec<ResourceRow>,
    statuses: Vec<StatusRow>,
    abilities: Vec<AbilityRow>,
    actions: Vec<ActionRow>,
}

unsafe fn copy_out<Row: Copy>(
    battle: *mut Battle,
    (rows, capacity, count): (*mut Row, usize, *mut usize),
    read: impl FnOnce(&mut Battle) -> Result<&[Row]>,
) -> Code {
    let mut fits = true;
    let code = guard(|| {
        let count = unsafe { output(count, "count") }?;
        if capacity > 0 {
            unsafe { output(rows, "rows") }?;
        }
        BATTLES.with(battle, |battle| {
            let found = read(battle)?;
            fits = *count.write(found.len()) <= capacity;
            if fits && !found.is_empty() {
                unsafe { rows.copy_from_nonoverlapping(found.as_ptr(), found.len()) };
            }
            Ok(())
        })
    });
    if fits { code } else { NO_ROOM }
}

/// What happened in the last step, or in the last other call that ran rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_events(
    battle: *mut Battle,
    rows: *mut EventRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.events(&mut buffers.events);
            Ok(&buffers.events)
        })
    }
}

/// The units, in unit order: the living, the dead, and reinforcements on their way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_units(
    battle: *mut Battle,
    rows: *mut UnitRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.units(&mut buffers.units);
            Ok(&buffers.units)
        })
    }
}

/// The teams' names, as written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_teams(
    battle: *mut Battle,
    rows: *mut Name,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.teams(&mut buffers.teams);
            Ok(&buffers.teams)
        })
    }
}

/// In turns: the living units in this round's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_initiative(
    battle: *mut Battle,
    rows: *mut UnitHandle,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.initiative(&mut buffers.initiative);
            Ok(&buffers.initiative)
        })
    }
}

/// The projectiles in flight, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_projectiles(
    battle: *mut Battle,
    rows: *mut ProjectileRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.projectiles(&mut buffers.projectiles);
            Ok(&buffers.projectiles)
        })
    }
}

/// The zones, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_zones(
    battle: *mut Battle,
    rows: *mut ZoneRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.zones(&mut buffers.zones);
            Ok(&buffers.zones)
        })
    }
}

/// A unit's resources, health first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_resources(
    battle: *mut Battle,
    unit: UnitHandle,
    rows: *mut ResourceRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.resources(unit, &mut buffers.resources)?;
            Ok(&buffers.resources)
        })
    }
}

/// A unit's status instances, oldest first, suppressed ones included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_statuses(
    battle: *mut Battle,
    unit: UnitHandle,
    rows: *mut StatusRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.statuses(unit, &mut buffers.statuses)?;
            Ok(&buffers.statuses)
        })
    }
}

/// A unit's abilities, with their cooldowns and charges.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_abilities(
    battle: *mut Battle,
    unit: UnitHandle,
    rows: *mut AbilityRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.abilities(unit, &mut buffers.abilities)?;
            Ok(&buffers.abilities)
        })
    }
}

/// What a unit may do. Each ability has one row with no target, which tells whether it is legal on anything, and
/// then a row for each unit of the side that it is meant for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_actions(
    battle: *mut Battle,
    unit: UnitHandle,
    rows: *mut ActionRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    unsafe {
        copy_out(battle, (rows, capacity, count), |Battle { battle, buffers, .. }| {
            battle.actions(unit, &mut buffers.actions)?;
            Ok(&buffers.actions)
        })
    }
}
