//! The full-screen face of the console.

mod draft;
mod draw;
mod keys;
mod menu;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ratatui::DefaultTerminal;
use ratatui::backend::Backend;
use ratatui::crossterm::event::{self, Event};
use tui_input::Input;

use super::Console;
use super::reports::Page;
use crate::terminal::{self, Inert};
use menu::Menu;

/// How long a signal to stop may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(250);

struct Screen<'a> {
    console: &'a mut Console,
    menu: Menu,
    /// The menus that Esc goes back to.
    earlier: Vec<Menu>,
    /// Of the item under the cursor, once worked out: a preview plays the action many times.
    details: Option<Page>,
    input: Input,
    /// A notice or a complaint.
    message: Option<Result<String, String>>,
    /// The call for the next action.
    critical: Option<bool>,
    reading: Option<Reading>,
    finished: bool,
}

/// A page that covers the battle.
struct Reading {
    page: Page,
    /// The first row shown. Drawing keeps it within the page.
    top: usize,
}

impl<'a> Screen<'a> {
    fn new(console: &'a mut Console) -> Self {
        Self {
            menu: Menu::root(console),
            message: Some(Ok(console.greeting.clone())),
            console,
            earlier: Vec::new(),
            details: None,
            input: Input::default(),
            critical: None,
            reading: None,
            finished: false,
        }
    }

    fn run(&mut self, terminal: &mut DefaultTerminal, stopped: &AtomicBool) -> io::Result<()> {
        // After a kill the terminal is still on the alternate screen, which is then not wiped on entry.
        terminal.backend_mut().clear()?;
        while !self.finished && !stopped.load(Ordering::Relaxed) {
            terminal.draw(|frame| self.draw(frame))?;
            while !event::poll(PATIENCE)? {
                if stopped.load(Ordering::Relaxed) {
                    return Ok(());
                }
            }
            if let Event::Key(key) = event::read()?
                && !key.is_release()
            {
                self.press(key);
            }
        }
        Ok(())
    }
}

/// The terminal is put back after an error, a panic or a signal too.
pub fn run(console: &mut Console) -> io::Result<()> {
    let stopped = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stopped))?;
    }
    let result =
        ratatui::try_init().and_then(|mut terminal| Screen::new(console).run(&mut terminal, &stopped));
    ratatui::restore();
    let mut out = terminal::output();
    console.farewell().iter().try_for_each(|farewell| writeln!(out, "{}", Inert(farewell)))?;
    result.and(out.flush())
}
