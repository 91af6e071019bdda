//! What the screen shows and remembers between keys.

use tui_input::Input;

use super::details::Details;
use super::menu::Menu;
use crate::console::interpreter::Console;
use crate::console::reports::Page;

pub(super) struct Screen<'a> {
    pub(super) console: &'a mut Console,
    pub(super) menu: Menu,
    /// The menus that Esc goes back to.
    pub(super) earlier: Vec<Menu>,
    /// Of the item under the cursor, once worked out: a preview plays the action many times.
    pub(super) details: Option<Details>,
    pub(super) input: Input,
    /// A notice or a complaint.
    pub(super) message: Option<Result<String, String>>,
    /// The call for the next action.
    pub(super) critical: Option<bool>,
    pub(super) pager: Option<Pager>,
    pub(super) finished: bool,
}

/// A page that covers the battle.
pub(super) struct Pager {
    pub(super) page: Page,
    /// The first row shown. Drawing keeps it within the page.
    pub(super) top: usize,
}

impl<'a> Screen<'a> {
    pub(super) fn new(console: &'a mut Console) -> Self {
        Self {
            menu: Menu::root(console),
            message: Some(Ok(console.greeting.clone())),
            console,
            earlier: Vec::new(),
            details: None,
            input: Input::default(),
            critical: None,
            pager: None,
            finished: false,
        }
    }
}
