//! Numbers, and the release.

use std::ffi::c_char;

use peleja_shared::{Millionths, number};

use crate::errors::{Code, guard};
use crate::memory::{answer, text};

/// 1, in millionths.
pub const ONE: Millionths = 1_000_000;

/// The library's release, such as `0.1.0`.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The nearest double.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_number_to_double(value: Millionths) -> f64 {
    number::to_f64(value)
}

/// The nearest millionths. It is an error if the double is not finite or is too large.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_number_from_double(value: f64, number: *mut Millionths) -> Code {
    guard(|| unsafe { answer(number, "number", || number::from_f64(value)) })
}

/// Reads a number as content writes it, such as `1.5` or `35%`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_number_parse(written: *const c_char, number: *mut Millionths) -> Code {
    guard(|| unsafe { answer(number, "number", || number::parse(text(written, "written")?)) })
}
