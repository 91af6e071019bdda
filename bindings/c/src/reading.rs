//! Reading single things from a battle.

use std::collections::btree_map::Entry;
use std::ffi::c_char;

use peleja_shared::{ApproachRow, Millionths, Name, Standing, UnitHandle, UnitRow};

use crate::battle::{BATTLES, Battle, on};
use crate::errors::{Code, guard};
use crate::memory::{answer, c_string, give_text, text};

/// The text of a name in this battle's rows, which is valid until the battle is freed. For 0 it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_name(
    battle: *mut Battle,
    name: Name,
    spelling: *mut *const c_char,
) -> Code {
    let spell = |Battle { battle, spelt, .. }: &mut Battle| {
        Ok(match spelt.entry(name) {
            Entry::Occupied(known) => known.get().as_ptr(),
            Entry::Vacant(new) => new.insert(c_string(battle.name(name)?)).as_ptr(),
        })
    };
    guard(|| unsafe { answer(spelling, "spelling", || BATTLES.with(battle, spell)) })
}

/// The name that a text has in this battle's rows, to compare them with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_intern(
    battle: *mut Battle,
    spelling: *const c_char,
    name: *mut Name,
) -> Code {
    on(battle, |battle| unsafe { answer(name, "name", || Ok(battle.intern(text(spelling, "spelling")?))) })
}

/// Where the battle stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_standing(battle: *mut Battle, standing: *mut Standing) -> Code {
    on(battle, |battle| unsafe { answer(standing, "standing", || Ok(battle.standing())) })
}

/// One unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_unit(
    battle: *mut Battle,
    unit: UnitHandle,
    row: *mut UnitRow,
) -> Code {
    on(battle, |battle| unsafe { answer(row, "row", || battle.unit(unit)) })
}

/// The unit with this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_unit_named(
    battle: *mut Battle,
    name: *const c_char,
    unit: *mut UnitHandle,
) -> Code {
    on(battle, |battle| unsafe { answer(unit, "unit", || battle.unit_named(text(name, "name")?)) })
}

/// The unit with this number, which is the same on every machine and after a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_unit_numbered(
    battle: *mut Battle,
    number: u32,
    unit: *mut UnitHandle,
) -> Code {
    on(battle, |battle| unsafe { answer(unit, "unit", || battle.unit_numbered(number)) })
}

/// A unit's id in the scenario, the name that the host gave it, or one like `wolf#3`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_unit_name(
    battle: *mut Battle,
    unit: UnitHandle,
    name: *mut *mut c_char,
) -> Code {
    on(battle, |battle| unsafe { answer(name, "name", || give_text(&battle.unit_name(unit)?)) })
}

/// The current value of a unit's stat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_stat(
    battle: *mut Battle,
    unit: UnitHandle,
    stat: *const c_char,
    value: *mut Millionths,
) -> Code {
    on(battle, |battle| unsafe { answer(value, "value", || battle.stat(unit, text(stat, "stat")?)) })
}

/// Whether the tag is on a unit or on one of its active statuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_has_tag(
    battle: *mut Battle,
    unit: UnitHandle,
    tag: *const c_char,
    has: *mut bool,
) -> Code {
    on(battle, |battle| unsafe { answer(has, "has", || battle.has_tag(unit, text(tag, "tag")?)) })
}

/// In real time, for a game that moves units itself: where a unit's tactics would take it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_approach(
    battle: *mut Battle,
    unit: UnitHandle,
    row: *mut ApproachRow,
) -> Code {
    on(battle, |battle| unsafe { answer(row, "row", || battle.approach(unit)) })
}

/// The list of steps by which a stat's current value comes about.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_explain_json(
    battle: *mut Battle,
    unit: UnitHandle,
    stat: *const c_char,
    json: *mut *mut c_char,
) -> Code {
    on(battle, |battle| unsafe {
        answer(json, "json", || give_text(&battle.explain_json(unit, text(stat, "stat")?)?))
    })
}

/// The last call's events in full, with an `explanation` of each hit and heal if the detail asks for them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_events_json(battle: *mut Battle, json: *mut *mut c_char) -> Code {
    on(battle, |battle| unsafe { answer(json, "json", || give_text(&battle.events_json())) })
}

/// The whole state: what `peleja run --json` prints, without `events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_state_json(battle: *mut Battle, json: *mut *mut c_char) -> Code {
    on(battle, |battle| unsafe { answer(json, "json", || give_text(&battle.state_json())) })
}

/// What a unit would take to another battle, for `peleja_battle_spawn_with_loadout`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_loadout_json(
    battle: *mut Battle,
    unit: UnitHandle,
    json: *mut *mut c_char,
) -> Code {
    on(battle, |battle| unsafe { answer(json, "json", || give_text(&battle.loadout_json(unit)?)) })
}
