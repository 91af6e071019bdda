//! Lists of rows, copied into the caller's array.

use peleja_shared::{Name, Result, UnitHandle};

use crate::battle::{BATTLES, Battle};
use crate::errors::{Code, NO_ROOM, guard};
use crate::memory::output;

pub(crate) unsafe fn copy_out<Row: Copy>(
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
