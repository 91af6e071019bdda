//! `peleja schema`.

use std::io::Write;
use std::process::ExitCode;

use peleja::{Content, Language};
use serde_json::Value;

use crate::language::of_json;
use crate::problem::Finished;
use crate::terminal;

/// Print a JSON Schema of content files, for completion in editors
#[derive(clap::Args)]
#[command(
    after_help = "Then begin each file with \"$schema\": \".schema.json\". The dot keeps it out of included folders.

Examples:
  peleja schema > .schema.json"
)]
pub struct Arguments {}

/// It is JSON, so its descriptions follow `--lang` and not the locale.
pub fn text() -> serde_json::Result<String> {
    let english = Content::json_schema();
    if of_json() == Language::English {
        return Ok(english);
    }
    let mut schema = serde_json::from_str(&english)?;
    translate(&mut schema, of_json());
    serde_json::to_string_pretty(&schema)
}

fn translate(schema: &mut Value, language: Language) {
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = language.description(description).to_owned();
    }
    match schema {
        Value::Object(fields) => fields.values_mut().for_each(|part| translate(part, language)),
        Value::Array(parts) => parts.iter_mut().for_each(|part| translate(part, language)),
        _ => {}
    }
}

pub fn run() -> Finished {
    let mut out = terminal::output();
    writeln!(out, "{}", text()?)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
