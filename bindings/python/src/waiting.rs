//! Long work, with the GIL released and Ctrl-C heard.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use peleja_lab::{Lab, Players};
use pyo3::prelude::*;

use crate::values::{Result, internal};

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// That of a main thread on Linux, so that this one can do whatever its caller could.
const STACK_SIZE: usize = 8 << 20;

/// Does the work on another thread, since Python handles signals only on its own. An exception from a handler
/// comes at once, and leaves that thread to finish unheard.
pub fn interruptibly<T: Send + 'static>(py: Python, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let (sender, mut receiver) = mpsc::channel();
    thread::Builder::new()
        .stack_size(STACK_SIZE)
        .spawn(move || sender.send(work()).ok())
        .map_err(internal)?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(TIME_BETWEEN_LOOKS)) {
            Ok(answer) => return Ok(answer),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => return Err(internal("the engine panicked").into()),
        }
    }
}

/// Asks a new lab a question. If the wait is interrupted, the lab starts no more battles.
pub fn ask<T: Send + 'static>(
    py: Python,
    threads: usize,
    players: Players,
    question: impl FnOnce(&Lab) -> std::result::Result<T, peleja_lab::Error> + Send + 'static,
) -> Result<T> {
    let lab = Lab::new(threads)?.with_players(players);
    let monitor = lab.monitor();
    Ok(interruptibly(py, move || question(&lab)).inspect_err(|_| monitor.stop())??)
}
