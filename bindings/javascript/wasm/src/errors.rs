//! Throwing the package's `PelejaError`.

use peleja_shared::{Error, ErrorKind, UnitHandle};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorFromEngine)]
    fn error_from_engine(
        code: &str,
        message: &str,
        actor: UnitHandle,
        holder: UnitHandle,
        details_json: &str,
    ) -> JsValue;
}

pub type Result<T> = std::result::Result<T, Thrown>;

pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        error_from_engine(error.kind.into(), &error.message, error.actor, error.holder, &error.details_json())
    }
}

pub fn left_out(tool: &str) -> Thrown {
    Error::invalid(format!("the small build has no {tool}: build the package without --small")).into()
}

#[wasm_bindgen]
pub fn set_message_language(language: &str) -> Result<()> {
    Ok(peleja_shared::set_message_language(language)?)
}

#[wasm_bindgen]
pub fn refuse_key(what: &str, key: &str, known: Vec<String>) -> Result<()> {
    Err(peleja_shared::unknown_key(what, key, &known).into())
}

/// A panic would otherwise be a trap that says only "unreachable".
#[wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_val(Thrown(Error::new(ErrorKind::Internal, panic.to_string())).into())
    }));
}
