//! Errors: no panic crosses into C, and each thread keeps its last failure.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use peleja_shared::{Error, ErrorKind, Reason, Result, UnitHandle};

use crate::memory::c_string;

/// What a call answers: `PELEJA_OK`, `PELEJA_NO_ROOM` or a `PelejaErrorKind`.
pub type Code = u32;

/// The call succeeded.
pub const OK: Code = 0;

/// The list does not fit in `capacity` rows. None was written, and `count` tells how many there are.
pub const NO_ROOM: Code = 100;

/// Why a call failed.
#[repr(C)]
pub struct LastError {
    /// For people. For content that does not load it is the whole report.
    pub message: *const c_char,
    /// A JSON object that has, by kind, `diagnostics`; `reason`, `status_id` and `text`; `definition` and
    /// `effect_id`; or `step`.
    pub details_json: *const c_char,
    /// For a failed step: the unit that was acting.
    pub actor: UnitHandle,
    /// For a failed step: the holder of the status at fault.
    pub holder: UnitHandle,
    /// What sort it is.
    pub kind: ErrorKind,
    /// For a refusal: why.
    pub reason: Reason,
}

thread_local! {
    /// With the texts that it points to.
    static LAST: RefCell<Option<(LastError, [CString; 2])>> = const { RefCell::new(None) };
}

/// This thread's last failure, or null if it has had none. It is valid until the thread's next one.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_last_error() -> *const LastError {
    let address = LAST.try_with(|last| last.borrow().as_ref().map(|last| &raw const last.0));
    address.ok().flatten().unwrap_or(std::ptr::null())
}

/// Runs the body of an exported function.
pub(crate) fn guard(body: impl FnOnce() -> Result<()>) -> Code {
    let error = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return OK,
        Ok(Err(error)) => error,
        Err(panic) => {
            let why = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Error::new(ErrorKind::Internal, format!("a bug in Peleja: {}", why.unwrap_or("a panic")))
        }
    };
    let texts = [c_string(&error.message), c_string(&error.details_json())];
    let Error { kind, reason, actor, holder, .. } = error;
    let last = LastError {
        message: texts[0].as_ptr(),
        details_json: texts[1].as_ptr(),
        actor,
        holder,
        kind,
        reason,
    };
    // A thread that is exiting has no storage left, and gets the code alone.
    let _ = LAST.try_with(|stored| stored.replace(Some((last, texts))));
    kind as Code
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handles::Registry;

    #[test]
    fn a_panic_is_an_error_and_spoils_only_the_object_that_it_happened_in() {
        let table = Registry::new("thing");
        let spoilt = table.add(1);
        let sound = table.add(2);
        assert_eq!(guard(|| table.with(spoilt, |_| panic!("oh no"))), ErrorKind::Internal as Code);
        let message = unsafe { std::ffi::CStr::from_ptr((*peleja_last_error()).message) };
        assert_eq!(message, c"a bug in Peleja: oh no");
        assert_eq!(guard(|| table.with(spoilt, |_| Ok(()))), ErrorKind::Internal as Code);
        assert_eq!(guard(|| table.with(sound, |_| Ok(()))), OK);
        assert_eq!(guard(|| table.remove(spoilt)), OK);
    }
}
