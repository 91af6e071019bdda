//! The effects and the units that a host brings to a battle.

use std::ffi::c_char;

use peleja_shared::{self as shared, Error, Millionths, Number, Position, Result, UnitHandle};

use crate::battle::{Battle, on};
use crate::errors::Code;
use crate::memory::{answer, input, list, text};

/// What an effect does, and with which of its fields.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(u32)]
pub enum EffectKind {
    /// All the effects of the ability `name`, free of its legality, cost and cooldown.
    Ability = 1,
    /// A direct hit of `amount`, of the damage type `name`.
    Damage = 2,
    /// Healing of `amount`.
    Heal = 3,
    /// Adds `amount` to the resource `name`, with no modifiers.
    ModifyResource = 4,
    /// Applies the status `name`, with `stacks` and `duration` if it has them.
    ApplyStatus = 5,
    /// Sets the `stacks` or the `duration` of the status `name`.
    ModifyStatus = 6,
    /// Removes every instance of the status `name`.
    RemoveStatus = 7,
    /// Brings back a dead unit, with `amount` health, or all of it if that is 0.
    Revive = 8,
    /// As `Damage`, but no one's blow, as from a trap: it takes no bonuses and is never critical.
    Hazard = 9,
}

/// Something for `peleja_battle_apply` to do.
#[repr(C)]
pub struct Effect {
    /// The id that the kind asks for.
    pub name: *const c_char,
    /// How much.
    pub amount: Millionths,
    /// In the status's own unit; -1 is permanent.
    pub duration: Millionths,
    /// A `PelejaEffectKind`.
    pub kind: u32,
    /// The status's stacks.
    pub stacks: u32,
    /// Whether `stacks` is given.
    pub has_stacks: bool,
    /// Whether `duration` is given.
    pub has_duration: bool,
}

pub(crate) unsafe fn read_effect(given: *const Effect) -> Result<shared::Effect> {
    let given = unsafe { input(given, "effect") }?;
    let kind = EffectKind::from_repr(given.kind);
    let kind = kind.ok_or_else(|| Error::invalid(format!("{} is no kind of effect", given.kind)))?;
    let name = || unsafe { text(given.name, "name") };
    let amount = Number::from_millionths(given.amount);
    let stacks = given.has_stacks.then_some(given.stacks);
    let duration = given.has_duration.then_some(Number::from_millionths(given.duration));
    Ok(match kind {
        EffectKind::Ability => shared::Effect::ability(name()?),
        EffectKind::Damage => shared::Effect::damage(amount, name()?),
        EffectKind::Hazard => shared::Effect::hazard(amount, name()?),
        EffectKind::Heal => shared::Effect::heal(amount),
        EffectKind::ModifyResource => shared::Effect::modify_resource(name()?, amount),
        EffectKind::ApplyStatus => shared::Effect::apply_status(name()?, stacks, duration),
        EffectKind::ModifyStatus => shared::Effect::modify_status(name()?, stacks, duration),
        EffectKind::RemoveStatus => shared::Effect::remove_status(name()?),
        EffectKind::Revive => shared::Effect::revive((given.amount != 0).then_some(amount)),
    })
}

/// A value for one of a status's params.
#[repr(C)]
pub struct Param {
    /// The param.
    pub name: *const c_char,
    /// Its value.
    pub value: Millionths,
}

pub(crate) unsafe fn read_params(given: *const Param, count: usize) -> Result<Vec<(String, Number)>> {
    let read = |param: &Param| {
        Ok((unsafe { text(param.name, "name") }?.to_owned(), Number::from_millionths(param.value)))
    };
    unsafe { list(given, count, "values") }?.iter().map(read).collect()
}

/// A base stat of a unit's own.
#[repr(C)]
pub struct BaseStat {
    /// The stat. `max_health` gives the unit that much health.
    pub name: *const c_char,
    /// Its value.
    pub value: Millionths,
}

/// A unit to add to a battle.
#[repr(C)]
pub struct Spawn {
    /// The id of its definition.
    pub unit: *const c_char,
    /// Its team.
    pub team: *const c_char,
    /// A name that no other unit has; null for one like `wolf#3`.
    pub name: *const c_char,
    /// Where it stands.
    pub at: Position,
    /// Its own base stats.
    pub stats: *const BaseStat,
    /// How many stats.
    pub stat_count: usize,
}

unsafe fn read_spawn(given: *const Spawn) -> Result<shared::Spawn> {
    unsafe {
        let given = input(given, "spawn")?;
        let mut spawn =
            shared::Spawn::new(text(given.unit, "unit")?, text(given.team, "team")?).at(given.at.into());
        if !given.name.is_null() {
            spawn = spawn.named(text(given.name, "name")?);
        }
        for stat in list(given.stats, given.stat_count, "stats")? {
            spawn = spawn.stat(text(stat.name, "name")?, Number::from_millionths(stat.value));
        }
        Ok(spawn)
    }
}

/// Adds a unit, with its items and starting statuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_spawn(
    battle: *mut Battle,
    spawn: *const Spawn,
    unit: *mut UnitHandle,
) -> Code {
    on(battle, |battle| unsafe { answer(unit, "unit", || battle.spawn(&read_spawn(spawn)?)) })
}

/// Adds a unit with a loadout, given as JSON such as `{"items": ["sword"]}` or what `peleja_battle_loadout_json` gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_spawn_with_loadout(
    battle: *mut Battle,
    spawn: *const Spawn,
    loadout: *const c_char,
    unit: *mut UnitHandle,
) -> Code {
    on(battle, |battle| unsafe {
        answer(unit, "unit", || {
            battle.spawn(&shared::with_loadout(read_spawn(spawn)?, text(loadout, "loadout")?)?)
        })
    })
}
