//! What stops a command, and the exit code for each.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use peleja::LoadError;

use crate::language::{self, say, spoken, system_cause};
use crate::terminal::{self, Inert};

/// A step, a battle, an expectation or a verification failed.
pub const FAILED: u8 = 1;
/// The files or the arguments cannot be used, or the output cannot be written.
pub const UNUSABLE: u8 = 2;

pub type Finished = Result<ExitCode, Problem>;

#[derive(Debug)]
pub enum Problem {
    Load(Box<LoadError>),
    Unusable(String),
    /// A step failed, or a replay diverged.
    Failed(peleja::Error),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Problem {
    pub fn with_file(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Unusable(format!("{}: {cause}", path.display()))
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::with_file(path, system_cause(error))
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::with_file(path, say!("unwritable", cause = system_cause(error)))
    }

    pub fn report(self) -> ExitCode {
        let text = match &self {
            Self::Load(error) => error.clone().in_language(spoken()).render(true),
            // The reader has all that it wanted, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            other => format!("{}{}{0:#}: {}", terminal::BAD, say!("error"), Inert(other)),
        };
        let code = if matches!(self, Self::Failed(_)) { FAILED } else { UNUSABLE };
        // If standard error is gone too, the exit code is all that is left to tell.
        writeln!(anstream::stderr(), "{}", text.trim_end()).ok();
        ExitCode::from(code)
    }
}

/// Prints what `clap` has in place of arguments: the help, the version or a complaint.
pub fn answer_for(error: &clap::Error) -> Finished {
    if !error.use_stderr() {
        error.print().and_then(|()| io::stdout().flush())?;
        return Ok(ExitCode::SUCCESS);
    }
    if let Some(complaint) = language::usage::complaint(error, spoken()) {
        writeln!(anstream::stderr(), "{complaint}").ok();
        return Ok(ExitCode::from(UNUSABLE));
    }
    // A complaint quotes the arguments, which a shell may have made from the names of files.
    let drives = |word: std::ffi::OsString| word.to_string_lossy().contains(terminal::drives_terminals);
    if std::env::args_os().any(drives) {
        let mut out = io::stderr();
        error.to_string().split('\n').try_for_each(|line| writeln!(out, "{}", Inert(line))).ok();
    } else {
        error.print().ok();
    }
    Ok(ExitCode::from(UNUSABLE))
}

pub fn exit_code(succeeded: bool) -> ExitCode {
    if succeeded { ExitCode::SUCCESS } else { ExitCode::from(FAILED) }
}

impl From<LoadError> for Problem {
    fn from(error: LoadError) -> Self {
        Self::Load(Box::new(error))
    }
}

impl From<peleja::Error> for Problem {
    fn from(error: peleja::Error) -> Self {
        match error {
            peleja::Error::Load(error) => Self::Load(error),
            peleja::Error::Failed(_) | peleja::Error::Diverged { .. } => Self::Failed(error),
            _ => Self::Unusable(error.text(spoken())),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::Output(error.into())
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Load(error) => error.clone().in_language(spoken()).fmt(formatter),
            Self::Unusable(text) => formatter.write_str(text),
            Self::Failed(error) => formatter.write_str(&error.text(spoken())),
            Self::Output(error) => {
                formatter.write_str(&say!("unwritable-output", cause = system_cause(error)))
            }
        }
    }
}
