//! Checksums, snapshots, saves and replays.

use peleja_shared::{self as shared, Result};

use crate::battle::{Battle, give_battle, on};
use crate::content::{Content, content_at};
use crate::errors::{Code, guard};
use crate::handles::Registry;
use crate::memory::{answer, give_bytes, list, output};

/// A copy of a battle's state, to go back to.
pub struct Snapshot(shared::Snapshot);

static SNAPSHOTS: Registry<Snapshot> = Registry::new("snapshot");

unsafe fn give_file(file: &[u8], bytes: *mut *mut u8, length: *mut usize) -> Result<()> {
    let (bytes, length) = unsafe { (output(bytes, "bytes")?, output(length, "length")?) };
    bytes.write(give_bytes(file)?);
    length.write(file.len());
    Ok(())
}

/// A hash of the whole state, the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_checksum(battle: *mut Battle, checksum: *mut u64) -> Code {
    on(battle, |battle| unsafe { answer(checksum, "checksum", || Ok(battle.checksum())) })
}

/// An empty snapshot, to take any number of times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_snapshot_new(snapshot: *mut *mut Snapshot) -> Code {
    guard(|| unsafe {
        answer(snapshot, "snapshot", || Ok(SNAPSHOTS.add(Snapshot(shared::Snapshot::default()))))
    })
}

/// Frees a snapshot.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_snapshot_free(snapshot: *mut Snapshot) -> Code {
    guard(|| SNAPSHOTS.remove(snapshot))
}

/// Takes a snapshot, reusing its memory.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_battle_snapshot(battle: *mut Battle, snapshot: *mut Snapshot) -> Code {
    on(battle, |battle| {
        SNAPSHOTS.with(snapshot, |snapshot| {
            battle.snapshot_into(&mut snapshot.0);
            Ok(())
        })
    })
}

/// Goes back to a snapshot of this battle.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_battle_restore(battle: *mut Battle, snapshot: *mut Snapshot) -> Code {
    on(battle, |battle| SNAPSHOTS.with(snapshot, |snapshot| battle.restore(&snapshot.0)))
}

/// The battle and its content, as bytes that load on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_save(
    battle: *mut Battle,
    bytes: *mut *mut u8,
    length: *mut usize,
) -> Code {
    on(battle, |battle| unsafe { give_file(&battle.save(), bytes, length) })
}

/// A saved battle. It has unit handles of its own: find its units by name or by number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_load(
    bytes: *const u8,
    length: usize,
    battle: *mut *mut Battle,
) -> Code {
    guard(|| unsafe {
        answer(battle, "battle", || shared::Battle::load(list(bytes, length, "bytes")?).map(give_battle))
    })
}

/// Loads a save under the game's present content: `peleja_battle_load`, and then `peleja_battle_reload_with`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_load_with(
    bytes: *const u8,
    length: usize,
    content: *mut Content,
    upgrade_statuses: bool,
    battle: *mut *mut Battle,
) -> Code {
    guard(|| unsafe {
        let save = list(bytes, length, "bytes")?;
        let content = content_at(content)?;
        answer(battle, "battle", || {
            shared::Battle::load_with(save, &content, upgrade_statuses).map(give_battle)
        })
    })
}

/// What has been recorded so far, as a file for `peleja replay` or `peleja_battle_from_replay`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_replay(
    battle: *mut Battle,
    bytes: *mut *mut u8,
    length: *mut usize,
) -> Code {
    on(battle, |battle| unsafe { give_file(&battle.replay()?, bytes, length) })
}

/// The battle as a recording left it, still recording.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_from_replay(
    bytes: *const u8,
    length: usize,
    battle: *mut *mut Battle,
) -> Code {
    guard(|| unsafe {
        answer(battle, "battle", || {
            shared::Battle::from_replay(list(bytes, length, "bytes")?).map(give_battle)
        })
    })
}
