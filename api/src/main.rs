//! Checks the lists in this folder against the code. With `--write`, brings them up to date.

mod command;
mod libraries;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type List = BTreeSet<String>;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(Path::new(HERE).join("..")).stderr(Stdio::inherit()).arg("--quiet");
    cargo
}

fn main() -> Result<ExitCode> {
    let writes = std::env::args().any(|argument| argument == "--write");
    let mut lists = vec![("command", command::list()?)];
    for library in ["peleja", "peleja-lab", "peleja-viewer"] {
        lists.push((library, libraries::list(library)?));
    }
    let mut is_stale = false;
    for (name, present) in lists {
        let path = Path::new(HERE).join(name).with_extension("txt");
        let kept: List = std::fs::read_to_string(&path)?.lines().map(String::from).collect();
        kept.difference(&present)
            .for_each(|line| println!("{name}: gone, which may need an upgrade step: {line}"));
        present.difference(&kept).for_each(|line| println!("{name}: new: {line}"));
        if writes {
            let draft = path.with_extension("draft");
            std::fs::write(&draft, present.iter().flat_map(|line| [line, "\n"]).collect::<String>())?;
            std::fs::rename(draft, path)?;
        } else {
            is_stale |= kept != present;
        }
    }
    if is_stale {
        eprintln!("If that is meant, run: cargo run --manifest-path api/Cargo.toml -- --write");
    }
    Ok(u8::from(is_stale).into())
}
