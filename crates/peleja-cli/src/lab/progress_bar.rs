//! The progress bar.

use std::fmt::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use peleja_lab::Monitor;

use super::figures::whole;
use crate::language::say;

/// Also the wait before the bar first shows, so that quick work has none.
const REFRESH: Duration = Duration::from_millis(200);

/// The bar is on standard error, and only if that is a terminal.
pub fn shown_during<T>(monitor: &Monitor, work: impl FnOnce() -> T) -> T {
    let words = say!("progress", played = "{played}", all = "{all}", left = "{eta}");
    let count = |of: fn(&ProgressState) -> u64| {
        move |state: &ProgressState, out: &mut dyn Write| out.write_str(&whole(of(state))).unwrap_or_default()
    };
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {words} "))
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .with_key("played", count(ProgressState::pos))
        .with_key("all", count(|state| state.len().unwrap_or(0)));
    let bar = ProgressBar::no_length().with_style(style);
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                bar.update(|state| {
                    state.set_pos(monitor.played());
                    state.set_len(monitor.expected());
                });
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work()
    })
}
