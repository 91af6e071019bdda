//! Reading the caller's memory, and handing memory over.

use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::MaybeUninit;

use peleja_shared::{Error, Result};

unsafe extern "C" {
    safe fn calloc(count: usize, size: usize) -> *mut c_void;
    fn free(memory: *mut c_void);
}

/// Zeroed memory, or null if there is none, for languages that have no allocator of their own.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_alloc(size: usize) -> *mut c_void {
    calloc(size.max(1), 1)
}

/// Frees a `char *` or `uint8_t *` that this library gave, or what `peleja_alloc` did. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_free(memory: *mut c_void) {
    unsafe { free(memory) }
}

fn null(what: &str) -> Error {
    Error::invalid(format!("`{what}` is null"))
}

pub(crate) unsafe fn input<'a, T>(pointer: *const T, what: &str) -> Result<&'a T> {
    unsafe { pointer.as_ref() }.ok_or_else(|| null(what))
}

/// Take each output before doing anything, so that a call with a null one changes nothing.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T, what: &str) -> Result<&'a mut MaybeUninit<T>> {
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or_else(|| null(what))
}

/// Stores what `make` gives, if there is somewhere to store it.
pub(crate) unsafe fn answer<T>(pointer: *mut T, what: &str, make: impl FnOnce() -> Result<T>) -> Result<()> {
    let place = unsafe { output(pointer, what) }?;
    place.write(make()?);
    Ok(())
}

pub(crate) unsafe fn text<'a>(pointer: *const c_char, what: &str) -> Result<&'a str> {
    if pointer.is_null() {
        return Err(null(what));
    }
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|_| Error::invalid(format!("`{what}` is not UTF-8")))
}

/// An empty list may be null.
pub(crate) unsafe fn list<'a, T>(pointer: *const T, count: usize, what: &str) -> Result<&'a [T]> {
    if count == 0 {
        Ok(&[])
    } else if pointer.is_null() {
        Err(null(what))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Error::invalid(format!("`{what}` cannot be {count} long")))
    } else {
        Ok(unsafe { std::slice::from_raw_parts(pointer, count) })
    }
}

pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// A copy for the caller to free.
pub(crate) fn give_bytes(bytes: &[u8]) -> Result<*mut u8> {
    let copy = peleja_alloc(bytes.len()).cast::<u8>();
    if copy.is_null() {
        return Err(Error::invalid(format!("there is no memory for an answer of {} bytes", bytes.len())));
    }
    // SAFETY: `copy` is new, and as long as `bytes`.
    unsafe { copy.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    Ok(copy)
}

pub(crate) fn give_text(text: &str) -> Result<*mut c_char> {
    give_bytes(c_string(text).as_bytes_with_nul()).map(<*mut u8>::cast)
}
