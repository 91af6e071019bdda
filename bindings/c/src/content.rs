//! Loading content, and reading its definitions.

use std::ffi::c_char;

use peleja_shared::{self as shared, Millionths, Result, keyword};

use crate::errors::{Code, guard};
use crate::handles::Registry;
use crate::memory::{answer, give_text, input, list, text};

/// A game's definitions, and perhaps a scenario. Battles keep their own reference to it.
pub struct Content(shared::Content);

static CONTENTS: Registry<Content> = Registry::new("content");

pub(crate) fn content_at(handle: *mut Content) -> Result<shared::Content> {
    CONTENTS.with(handle, |content| Ok(content.0.clone()))
}

pub(crate) fn give_content(content: shared::Content) -> *mut Content {
    CONTENTS.add(Content(content))
}

/// A content file in memory.
#[repr(C)]
pub struct File {
    /// The path by which `entry` or an `include` names it.
    pub name: *const c_char,
    /// Its text, which needs no terminator.
    pub bytes: *const u8,
    /// How many bytes.
    pub length: usize,
}

/// A change to one value of the files.
#[repr(C)]
pub struct Override {
    /// Such as `units.ogre.stats.agility`.
    pub path: *const c_char,
    /// JSON, or else text, such as `14` or `35%`.
    pub value: *const c_char,
}

/// What to load.
#[repr(C)]
pub struct Sources {
    /// The name of the file to start from.
    pub entry: *const c_char,
    /// The files in memory.
    pub files: *const File,
    /// How many files.
    pub file_count: usize,
    /// The values to change.
    pub overrides: *const Override,
    /// How many overrides.
    pub override_count: usize,
    /// Whether `entry` is a file or folder on the disk. If not, the disk is never read.
    pub from_disk: bool,
}

unsafe fn read_sources(given: *const Sources) -> Result<shared::Sources> {
    unsafe {
        let given = input(given, "sources")?;
        let entry = text(given.entry, "entry")?;
        let mut files = Vec::new();
        for file in list(given.files, given.file_count, "files")? {
            files.push((text(file.name, "name")?, list(file.bytes, file.length, "bytes")?));
        }
        let mut sources = shared::sources(entry, given.from_disk, &files)?;
        for change in list(given.overrides, given.override_count, "overrides")? {
            sources = sources.set(text(change.path, "path")?, text(change.value, "value")?);
        }
        Ok(sources)
    }
}

/// What a game needs to know of content in order to play it.
#[repr(C)]
pub struct ContentInfo {
    /// The scenario's `seed`.
    pub seed: u64,
    /// The game time in one round.
    pub round_seconds: Millionths,
    /// How many times a second to step a real-time battle.
    pub tick_rate: u32,
    /// Whether it has `mode` and `teams`.
    pub is_scenario: bool,
}

/// Checks and compiles content. The error's message is a report of every fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_content_load(sources: *const Sources, content: *mut *mut Content) -> Code {
    guard(|| unsafe {
        answer(content, "content", || shared::Content::load(&read_sources(sources)?).map(give_content))
    })
}

/// Loads complete sources as the next revision of `content`, for `peleja_battle_reload`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_content_revise(
    content: *mut Content,
    sources: *const Sources,
    revised: *mut *mut Content,
) -> Code {
    guard(|| unsafe {
        answer(revised, "revised", || content_at(content)?.revise(&read_sources(sources)?).map(give_content))
    })
}

/// Frees content.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_content_free(content: *mut Content) -> Code {
    guard(|| CONTENTS.remove(content))
}

/// Its seed and its clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_content_info(content: *mut Content, info: *mut ContentInfo) -> Code {
    let read = || {
        let content = content_at(content)?;
        let content = content.engine();
        Ok(ContentInfo {
            seed: content.seed(),
            round_seconds: content.round_seconds().millionths(),
            tick_rate: content.tick_rate(),
            is_scenario: content.mode().is_some(),
        })
    };
    guard(|| unsafe { answer(info, "info", read) })
}

/// The list of what loads but probably does not do what its author meant. Each has `code`, `message`, `file`,
/// `line`, `column` and `help`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_content_warnings_json(content: *mut Content, json: *mut *mut c_char) -> Code {
    guard(|| unsafe { answer(json, "json", || give_text(&content_at(content)?.warnings_json()?)) })
}

/// The list of the definitions in a section: `unit`, `ability`, `status`, `item` or `damage_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_content_definitions_json(
    content: *mut Content,
    section: *const c_char,
    json: *mut *mut c_char,
) -> Code {
    guard(|| unsafe {
        let section = keyword(text(section, "section")?)?;
        answer(json, "json", || give_text(&content_at(content)?.definitions_json(section)))
    })
}

/// One definition's `id`, `display_name`, `description`, `color`, `icon`, `tags` and `metadata`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_content_definition_json(
    content: *mut Content,
    section: *const c_char,
    id: *const c_char,
    json: *mut *mut c_char,
) -> Code {
    guard(|| unsafe {
        let section = keyword(text(section, "section")?)?;
        let id = text(id, "id")?;
        answer(json, "json", || give_text(&content_at(content)?.definition_json(section, id)?))
    })
}
