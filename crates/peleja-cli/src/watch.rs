//! Running a command again whenever its content changes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use peleja::Sources;

use crate::lab::INTERRUPTED;
use crate::language::{say, system_cause};
use crate::problem::{Finished, Problem};
use crate::terminal::{FAINT, Inert};

/// Files are compared by their paths, so it does not matter how an editor saves them, or on what kind of drive.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
/// How long a command has to tell what it had found when Ctrl-C came.
const LOOKS_BEFORE_KILLING: u32 = 4;

#[derive(clap::Args)]
pub struct Watch {
    /// Run again whenever the content changes, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

impl Watch {
    pub fn or_once(&self, path: &Path, once: impl FnOnce() -> Finished) -> Finished {
        if self.watch { watch(path) } else { once() }
    }
}

fn watch(path: &Path) -> Finished {
    std::fs::metadata(path).map_err(|error| Problem::unreadable(path, &error))?;
    let (interrupt, interrupts) = mpsc::channel();
    ctrlc::set_handler(move || interrupt.send(()).unwrap_or_default())
        .map_err(|error| Problem::Unusable(say!("no-interrupts", error)))?;
    loop {
        let paths = Sources::path(path).paths();
        let started_with = stamps(&paths);
        let mut run = Some(Run::start()?);
        let mut last = started_with.clone();
        let changed = loop {
            if interrupts.recv_timeout(BETWEEN_LOOKS).is_ok() {
                run.iter_mut().for_each(Run::let_finish);
                return Ok(ExitCode::from(INTERRUPTED));
            }
            if run.take_if(Run::has_ended).is_some() {
                writeln!(anstream::stderr(), "{FAINT}{}{FAINT:#}", say!("watching"))?;
            }
            // A save can take several writes, so a change counts once the files have held still.
            let now = stamps(&paths);
            if let Some(changed) = difference(&started_with, &now).filter(|_| now == last) {
                break changed;
            }
            last = now;
        };
        drop(run);
        writeln!(
            anstream::stderr(),
            "\n{FAINT}{}{FAINT:#}",
            say!("file-changed", path = Inert(changed.display()))
        )?;
    }
}

/// This command without `--watch`. It is a process of its own, so that a change can cut a long one short.
struct Run(Child);

impl Run {
    fn start() -> Result<Self, Problem> {
        let mut arguments: Vec<_> = std::env::args_os().skip(1).collect();
        if let Some(place) = arguments.iter().position(|argument| argument == "--watch") {
            arguments.remove(place);
        }
        let child = std::env::current_exe().and_then(|program| Command::new(program).args(arguments).spawn());
        child.map(Self).map_err(|error| Problem::Unusable(say!("cannot-run", cause = system_cause(&error))))
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }

    fn let_finish(&mut self) {
        for _ in (0..LOOKS_BEFORE_KILLING).take_while(|_| !self.has_ended()) {
            std::thread::sleep(BETWEEN_LOOKS);
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

type Stamp = (PathBuf, u64, Option<SystemTime>);

/// Sorted.
fn stamps(paths: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file: PathBuf| file.metadata().ok().map(|about| (file, about.len(), about.modified().ok()));
    let mut stamps: Vec<_> = paths.iter().flat_map(|path| content_files(path)).filter_map(stamp).collect();
    stamps.sort();
    stamps
}

fn difference(before: &[Stamp], now: &[Stamp]) -> Option<PathBuf> {
    let only_in = |some: &[Stamp], others: &[Stamp]| {
        some.iter().find(|stamp| others.binary_search(stamp).is_err()).map(|stamp| stamp.0.clone())
    };
    only_in(now, before).or_else(|| only_in(before, now))
}

/// `path` itself if it is a file, or else the files under it that an `include` takes.
pub fn content_files(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_taken = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || Sources::is_content_file(&name)
            || (entry.file_type().is_dir() && !name.starts_with('.'))
    };
    let entries = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_entry(is_taken).flatten().filter(|it| it.file_type().is_file()).map(|it| it.into_path())
}
