//! Forks, decisions and suggestions.

use peleja_shared::{Control, Standing, SuggestionRow, UnitHandle};

use crate::battle::{Battle, give_battle, on};
use crate::errors::Code;
use crate::memory::{answer, output};

/// As `peleja_battle_set_unit_control`, with `host` if `by_host` is set, and else `tactics`.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_battle_set_control(battle: *mut Battle, unit: UnitHandle, by_host: bool) -> Code {
    let control = if by_host { Control::Host } else { Control::Tactics };
    on(battle, |battle| battle.set_control(unit, control).map(drop))
}

/// A copy with fresh luck, to try things out on and then free. Its dice follow from `salt`, where a clone would know
/// every coming roll. The unit handles and names given until now work in both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_fork(battle: *mut Battle, salt: u64, fork: *mut *mut Battle) -> Code {
    on(battle, |battle| unsafe { answer(fork, "fork", || Ok(give_battle(battle.fork(salt)))) })
}

/// Plays, with no events, until a unit of the host's has a decision to make or the battle ends. In either mode, the
/// standing is then `waiting`, with that unit as `acting`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_run_to_decision(battle: *mut Battle, standing: *mut Standing) -> Code {
    on(battle, |battle| unsafe { answer(standing, "standing", || battle.run_to_decision()) })
}

/// What the searching player would have a unit do now, and then its other choices from better to worse. It plays out
/// at most `playouts` forks, 2,000 being usual, and changes nothing. Asking again would search again, so the rows that
/// do not fit are left out, and `count` is how many were written: an array of one gets the best.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_suggest(
    battle: *mut Battle,
    unit: UnitHandle,
    playouts: u32,
    rows: *mut SuggestionRow,
    capacity: usize,
    count: *mut usize,
) -> Code {
    on(battle, |battle| unsafe {
        output(rows, "rows")?;
        answer(count, "count", || {
            let found = battle.suggest(unit, playouts)?;
            let fitting = found.len().min(capacity);
            rows.copy_from_nonoverlapping(found.as_ptr(), fitting);
            Ok(fitting)
        })
    })
}
