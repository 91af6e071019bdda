//! Texts for players.

use std::ffi::c_char;

use peleja_shared::{UnitHandle, keyword, set_message_language};

use crate::battle::{Battle, on};
use crate::content::{Content, content_at};
use crate::errors::{Code, guard};
use crate::memory::{answer, give_text, text};

/// Sets the language of the engine's errors, warnings and expectations, for every thread: `en` or `pt-BR`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_set_message_language(language: *const c_char) -> Code {
    guard(|| set_message_language(unsafe { text(language, "language") }?))
}

/// A tooltip: what a definition does, in words made from its rules. `language` is `en` or `pt-BR`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_content_describe(
    content: *mut Content,
    section: *const c_char,
    id: *const c_char,
    language: *const c_char,
    tooltip: *mut *mut c_char,
) -> Code {
    guard(|| unsafe {
        let section = keyword(text(section, "section")?)?;
        let id = text(id, "id")?;
        let language = text(language, "language")?;
        answer(tooltip, "tooltip", || give_text(&content_at(content)?.describe(section, id, language)?))
    })
}

/// The last call's events as lines for a combat log, each ending in a line feed. `language` is `en` or `pt-BR`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_narrate(
    battle: *mut Battle,
    language: *const c_char,
    lines: *mut *mut c_char,
) -> Code {
    on(battle, |battle| unsafe {
        answer(lines, "lines", || give_text(&battle.narrate(text(language, "language")?)?))
    })
}

/// What to call a unit in front of people, such as `Knight` or `Imp 2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_battle_unit_label(
    battle: *mut Battle,
    unit: UnitHandle,
    label: *mut *mut c_char,
) -> Code {
    on(battle, |battle| unsafe { answer(label, "label", || give_text(&battle.unit_label(unit)?)) })
}
