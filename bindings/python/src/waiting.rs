//! Long work, with the GIL released and Ctrl-C heard.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use peleja_lab::{Lab, Players};
use pyo3::prelude::*;

use crate::values::{Result, internal};

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// That of a main thread on Linux, so that this one can do whatever its caller could.
const STACK_SIZE: usize = 8 << 20;

/// Plays on this thread, and lets Python handle its signals meanwhile. An exception from a handler stops the play.
pub fn hearing_signals<T>(py: Python, play: impl FnOnce() -> T) -> Result<T> {
    let mut last_look = None;
    let has_raised = move || {
        // Taking the GIL back may mean waiting for another thread, so it is done seldom.
        if last_look.get_or_insert_with(Instant::now).elapsed() < TIME_BETWEEN_LOOKS {
            return false;
        }
        last_look = None;
        Python::attach(|py| py.check_signals().map_err(|raised| raised.restore(py)).is_err())
    };
    match peleja_shared::interruptible(has_raised, play) {
        (result, false) => Ok(result),
        (_, true) => Err(PyErr::fetch(py).into()),
    }
}

/// The same, with the GIL released.
pub fn interruptibly<T: Send>(py: Python, play: impl FnOnce() -> T + Send) -> Result<T> {
    hearing_signals(py, || py.detach(play))
}

/// For work that is not one thread's play. Python handles signals only on its own thread, so that one waits. An exception
/// from a handler comes at once, and leaves the other to finish unheard.
pub fn in_the_background<T: Send + 'static>(
    py: Python,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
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

/// Asks a new lab a question. If the wait is interrupted, the lab stops.
pub fn ask<T: Send + 'static>(
    py: Python,
    threads: usize,
    players: Players,
    question: impl FnOnce(&Lab) -> std::result::Result<T, peleja_lab::Error> + Send + 'static,
) -> Result<T> {
    let lab = Lab::new(threads)?.with_players(players);
    let monitor = lab.monitor();
    Ok(in_the_background(py, move || question(&lab)).inspect_err(|_| monitor.stop())??)
}
