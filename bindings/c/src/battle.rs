//! Setting a battle up, and playing it.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};

use peleja_shared::{self as shared, Buffers, Millionths, Mode, Name, Number, Result, Standing};

use crate::content::{Content, content_at, give_content};
use crate::errors::{Code, guard};
use crate::handles::Registry;
use crate::memory::{answer, input, list, text};

/// One battle, in turns or in real time.
pub struct Battle {
    pub(crate) battle: shared::Battle,
    pub(crate) buffers: Buffers,
    /// The names that C has been lent.
    pub(crate) spelt: BTreeMap<Name, CString>,
}

pub(crate) static BATTLES: Registry<Battle> = Registry::new("battle");

pub(crate) fn give_battle(battle: shared::Battle) -> *mut Battle {
    BATTLES.add(Battle { battle, buffers: Buffers::default(), spelt: BTreeMap::new() })
}

/// The body of an exported function on a battle.
pub(crate) fn on(battle: *mut Battle, body: impl FnOnce(&mut shared::Battle) -> Result<()>) -> Code {
    guard(|| BATTLES.with(battle, |found| body(&mut found.battle)))
}

/// The frame of a battle that a game fills with `peleja_battle_spawn`.
#[repr(C)]
pub struct Setup {
    /// The teams' names.
    pub teams: *const *const c_char,
    /// How many teams.
    pub team_count: usize,
    /// The time limit in real time; 0 for the default.
    pub max_seconds: Millionths,
    /// The time limit in turns; 0 for the default.
    pub max_rounds: u32,
    /// False for turns.
    pub realtime: bool,
    /// Whether units stay where the game places them, and never walk.
    pub host_moves: bool,
    /// Whether nobody wins and there is no time limit.
    pub endless: bool,
}

unsafe fn read_setup(given: *const Setup) -> Result<shared::Setup> {
    let given = unsafe { input(given, "setup") }?;
    let teams = unsafe { list(given.teams, given.team_count, "teams") }?;
    let teams: Vec<_> = teams.iter().map(|&team| unsafe { text(team, "team") }).collect::<Result<_>>()?;
    let mut setup = shared::Setup::new(if given.realtime { Mode::Realtime } else { Mode::Turns }, teams);
    if given.max_seconds != 0 {
        setup = setup.max_seconds(Number::from_millionths(given.max_seconds));
    }
    if given.max_rounds != 0 {
        setup = setup.max_rounds(given.max_rounds);
    }
    if given.host_moves {
        setup = setup.host_moves();
    }
    Ok(if given.endless { setup.endless() } else { setup })
}

/// Sets up the content's scenario.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_new(
    content: *mut Content,
    seed: u64,
    battle: *mut *mut Battle,
) -> Code {
    guard(|| unsafe {
        answer(battle, "battle", || shared::Battle::new(&content_at(content)?, seed).map(give_battle))
    })
}

/// A battle with no units yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_empty(
    content: *mut Content,
    setup: *const Setup,
    seed: u64,
    battle: *mut *mut Battle,
) -> Code {
    guard(|| unsafe {
        let content = content_at(content)?;
        let setup = read_setup(setup)?;
        answer(battle, "battle", || shared::Battle::empty(&content, &setup, seed).map(give_battle))
    })
}

/// A copy that goes on independently. The unit handles and names given until now work in both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_clone(battle: *mut Battle, copy: *mut *mut Battle) -> Code {
    on(battle, |battle| unsafe { answer(copy, "copy", || Ok(give_battle(battle.clone()))) })
}

/// Frees a battle.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_battle_free(battle: *mut Battle) -> Code {
    guard(|| BATTLES.remove(battle))
}

/// Starts over with another seed. Old unit handles are then foreign, and names stay.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_battle_reset(battle: *mut Battle, seed: u64) -> Code {
    on(battle, |battle| battle.reset(seed))
}

/// Plays one tick in real time, and one boundary or action in turns. A step that fails changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_step(battle: *mut Battle, standing: *mut Standing) -> Code {
    on(battle, |battle| unsafe { answer(standing, "standing", || battle.step()) })
}

/// Plays to the end, with no events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_run(battle: *mut Battle, standing: *mut Standing) -> Code {
    on(battle, |battle| unsafe { answer(standing, "standing", || battle.run()) })
}

/// A new handle to the content that the battle is playing by, to revise and then free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_content(battle: *mut Battle, content: *mut *mut Content) -> Code {
    on(battle, |battle| unsafe { answer(content, "content", || Ok(give_content(battle.content()))) })
}

/// Goes on under other content. The statuses that were applied in play keep their old definitions.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_battle_reload(battle: *mut Battle, revised: *mut Content) -> Code {
    peleja_battle_reload_with(battle, revised, false)
}

/// As `peleja_battle_reload`. With `upgrade_statuses`, those statuses take their new definitions too.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_battle_reload_with(
    battle: *mut Battle,
    content: *mut Content,
    upgrade_statuses: bool,
) -> Code {
    on(battle, |battle| battle.reload(&content_at(content)?, upgrade_statuses))
}
