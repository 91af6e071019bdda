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

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::backend::Backend;
use ratatui::crossterm::event::{self, KeyEvent};

use super::interpreter::Console;
use crate::terminal::{self, Inert};
use state::Screen;

/// How long a signal to stop may go unnoticed.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// The keys that were pressed while the battle was being played.
type Waiting = Rc<RefCell<VecDeque<KeyEvent>>>;

fn next_key(timeout: Duration) -> io::Result<Option<KeyEvent>> {
    Ok(if event::poll(timeout)? {
        event::read()?.as_key_event().filter(|key| !key.is_release())
    } else {
        None
    })
}

/// For a long search or battle to ask. In raw mode Ctrl-C is a key like any other, so the keys must be read to see it.
fn wish_to_leave(waiting: Waiting, stopped: Arc<AtomicBool>) -> impl FnMut() -> bool {
    let mut last_look = Instant::now();
    move || {
        if last_look.elapsed() < POLL_INTERVAL {
            return false;
        }
        last_look = Instant::now();
        while event::poll(Duration::ZERO).unwrap_or(false) {
            let Ok(key) = next_key(Duration::ZERO) else { break };
            waiting.borrow_mut().extend(key);
        }
        stopped.load(Ordering::Relaxed) || waiting.borrow().iter().any(keys::leaves)
    }
}

fn event_loop(
    screen: &mut Screen,
    terminal: &mut DefaultTerminal,
    stopped: &Arc<AtomicBool>,
) -> io::Result<()> {
    // After a kill the terminal is still on the alternate screen, which is then not wiped on entry.
    terminal.backend_mut().clear()?;
    let waiting = Waiting::default();
    while !screen.finished && !stopped.load(Ordering::Relaxed) {
        terminal.draw(|frame| screen.draw(frame))?;
        let mut key = waiting.borrow_mut().pop_front();
        if key.is_none() {
            while !event::poll(POLL_INTERVAL)? {
                if stopped.load(Ordering::Relaxed) {
                    return Ok(());
                }
            }
            key = next_key(Duration::ZERO)?;
        }
        if let Some(key) = key {
            let wish = wish_to_leave(Rc::clone(&waiting), Arc::clone(stopped));
            let ((), was_interrupted) = peleja::interruptible(wish, || screen.press(key));
            screen.finished |= was_interrupted;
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
