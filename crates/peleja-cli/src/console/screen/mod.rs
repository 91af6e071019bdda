//! The full-screen front end of the console.

mod cursor;
mod details;
mod draft;
mod draw;
mod keys;
mod menu;
mod state;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ratatui::DefaultTerminal;
use ratatui::backend::Backend;
use ratatui::crossterm::event::{self, Event};

use super::interpreter::Console;
use crate::terminal::{self, Inert};
use state::Screen;

/// How long a signal to stop may go unnoticed.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

fn event_loop(screen: &mut Screen, terminal: &mut DefaultTerminal, stopped: &AtomicBool) -> io::Result<()> {
    // After a kill the terminal is still on the alternate screen, which is then not wiped on entry.
    terminal.backend_mut().clear()?;
    while !screen.finished && !stopped.load(Ordering::Relaxed) {
        terminal.draw(|frame| screen.draw(frame))?;
        while !event::poll(POLL_INTERVAL)? {
            if stopped.load(Ordering::Relaxed) {
                return Ok(());
            }
        }
        if let Event::Key(key) = event::read()?
            && !key.is_release()
        {
            screen.press(key);
        }
    }
    Ok(())
}

/// The terminal is put back after an error, a panic or a signal too.
pub fn run(console: &mut Console) -> io::Result<()> {
    let stopped = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stopped))?;
    }
    let result = ratatui::try_init()
        .and_then(|mut terminal| event_loop(&mut Screen::new(console), &mut terminal, &stopped));
    ratatui::restore();
    let mut out = terminal::output();
    console.exit_hint().iter().try_for_each(|exit_hint| writeln!(out, "{}", Inert(exit_hint)))?;
    result.and(out.flush())
}
