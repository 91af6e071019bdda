//! `peleja new`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::lab::shell_path;
use crate::language::say;
use crate::problem::{Finished, Problem};
use crate::terminal::{self, FAINT, Inert};

/// Start a small working game in a folder
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja new my-game
  peleja new my-arena --mode realtime")]
pub struct Arguments {
    /// The folder; it is made if need be, and nothing in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How time passes in the game
    #[arg(long, value_enum, default_value = "turns")]
    mode: Mode,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    /// Rounds, with a turn for each unit
    Turns,
    /// Seconds, with positions and projectiles
    Realtime,
}

const BATTLE: &str = "battle.json";

macro_rules! template {
    ($mode:literal, $($name:literal),*) => {
        vec![$(($name, include_str!(concat!("templates/", $mode, "/", $name)))),*]
    };
}

pub fn run(arguments: &Arguments) -> Finished {
    let folder = &arguments.folder;
    let schema = super::schema::text()? + "\n";
    let mut files = match arguments.mode {
        Mode::Turns => template!(
            "turns",
            "battle.json",
            "content/units.json",
            "content/abilities.json",
            "tests/burning.json"
        ),
        Mode::Realtime => template!(
            "realtime",
            "battle.json",
            "content/units.json",
            "content/abilities.json",
            "tests/burning.json"
        ),
    };
    files.push((".schema.json", &schema));
    let files: Vec<_> = files.into_iter().map(|(name, text)| (folder.join(name), text)).collect();
    if let Some((taken, _)) =
        files.iter().find(|(path, _)| path.symlink_metadata().is_ok() && !is_blank(path))
    {
        return Err(Problem::with_file(taken, say!("new-in-the-way")));
    }
    for (done, (path, text)) in files.iter().enumerate() {
        if let Err(cause) = write_new(path, text) {
            // Half a game would stand in the way of another try.
            files[..done].iter().for_each(|(path, _)| drop(std::fs::remove_file(path)));
            return Err(Problem::unwritable(path, &cause));
        }
    }
    let mut out = terminal::output();
    print_next_steps(&mut out, folder)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// The file is afterwards whole or absent, and one that has appeared meanwhile is left alone.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Opened here, because a temporary file would otherwise be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    let persisted = if is_blank(path) { file.persist(path) } else { file.persist_noclobber(path) };
    persisted.map(drop).map_err(|failure| failure.error)
}

/// An empty file has nothing to lose.
fn is_blank(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() == 0 && !it.permissions().readonly())
}

fn print_next_steps(out: &mut impl Write, folder: &Path) -> io::Result<()> {
    let game = shell_path(folder);
    let battle = shell_path(&folder.join(BATTLE));
    let steps = [
        (format!("run {battle}"), say!("next-run")),
        (format!("sim {battle}"), say!("next-sim")),
        (format!("test {game}"), say!("next-test")),
        (format!("check {game} --watch"), say!("next-check")),
    ];
    let width = steps.iter().map(|(command, _)| command.chars().count()).max().unwrap_or(0);
    writeln!(out, "{}\n", say!("new-made", folder = Inert(folder.display())))?;
    steps.iter().try_for_each(|(command, purpose)| {
        writeln!(out, "  peleja {:width$}  {FAINT}# {purpose}{FAINT:#}", Inert(command))
    })
}
