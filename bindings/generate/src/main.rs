//! Writes each language's wrappers of the shared layer's calls. Then, from the source of the C library and of the
//! shared rows, it writes the C header and the declarations for C#, Dart and TypeScript.
//!
//! Run it in `bindings/`. With `--check` it writes nothing, and fails if a file is out of date.

mod answers;
mod calls;
mod csharp;
mod dart;
mod interface;
mod sorts;
mod stamp;
mod typescript;
mod wrappers;

use std::fs;
use std::path::{Path, PathBuf};

use interface::Interface;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SHARED_ROWS: [&str; 4] = ["rows.rs", "event_row.rs", "keywords.rs", "error.rs"];

fn sources_in(folder: &str) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).map_err(|error| format!("run this in `bindings/`: {error}"))?;
    let mut sources = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    sources.retain(|path| !path.ends_with("lib.rs"));
    sources.sort();
    Ok(sources)
}

fn header(sources: &[PathBuf]) -> Result<String> {
    let builder =
        cbindgen::Builder::new().with_config(cbindgen::Config::from_file("generate/cbindgen.toml")?);
    let mut header = Vec::new();
    sources.iter().fold(builder, cbindgen::Builder::with_src).generate()?.write(&mut header);
    Ok(String::from_utf8(header)?)
}

fn update(path: &str, text: String) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|written| written == text) {
        Ok(())
    } else if std::env::args().any(|argument| argument == "--check") {
        Err(format!("{path} is out of date: run `cargo run -p peleja-generate`").into())
    } else {
        Ok(fs::write(path, text)?)
    }
}

fn write_wrappers() -> Result<()> {
    let calls = calls::read(&sources_in("shared/src")?)?;
    update("c/src/calls.g.rs", wrappers::c::file(&calls))?;
    update("csharp/Peleja/Battle.g.cs", wrappers::csharp::file(&calls))?;
    update("dart/lib/src/battle.g.dart", wrappers::dart::file(&calls))?;
    update("godot/src/battle/calls.g.rs", wrappers::godot::file(&calls))?;
    update("javascript/wasm/src/calls.g.rs", wrappers::wasm::file(&calls))?;
    update("javascript/src/calls.g.ts", wrappers::typescript::file(&calls))?;
    update("python/src/calls.g.rs", wrappers::python::file(&calls))?;
    let template = fs::read_to_string("python/native.pyi.in")?;
    update("python/peleja/_native.pyi", wrappers::python::stubs(&calls, &template))
}

fn write_declarations() -> Result<()> {
    let rows = SHARED_ROWS.iter().map(|file| Path::new("shared/src").join(file));
    let sources: Vec<_> = rows.chain(sources_in("c/src")?).collect();
    let interface = Interface::read(&sources)?;
    update("c/include/peleja.h", header(&sources)?)?;
    update("csharp/Peleja/Native.g.cs", csharp::native(&interface))?;
    update("csharp/Peleja/Rows.g.cs", csharp::rows(&interface))?;
    update("dart/lib/src/native.g.dart", dart::native(&interface))?;
    update("dart/lib/src/release.g.dart", dart::release())?;
    update("dart/lib/src/rows.g.dart", dart::rows(&interface))?;
    update("javascript/src/keywords.g.ts", typescript::keywords(&interface))?;
    update("javascript/src/rows.g.ts", typescript::rows(&interface))
}

fn main() -> Result<()> {
    // First, since the C library's wrappers are among what the declarations are read from.
    write_wrappers()?;
    write_declarations()
}
