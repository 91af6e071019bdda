//! The progress bar.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use peleja_lab::Monitor;

/// Also the wait before the bar first shows, so that quick work has none.
const REFRESH: Duration = Duration::from_millis(200);
const TEMPLATE: &str = "{wide_bar} {human_pos} of {human_len} runs, about {eta} left ";

/// The bar is on standard error, and only if that is a terminal.
pub fn shown_during<T>(monitor: &Monitor, work: impl FnOnce() -> T) -> T {
    let style = ProgressStyle::with_template(TEMPLATE).unwrap_or_else(|_| ProgressStyle::default_bar());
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
