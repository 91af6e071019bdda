//! Picking a cell of the map with the arrow keys.

use peleja::Point;
use ratatui::crossterm::event::KeyCode;

use super::draft::Draft;
use super::menu::Menu;
use super::state::Screen;
use crate::console::grammar::Slot;
use crate::console::interpreter::Console;
use crate::console::map::cells::{self, cell_at, middle};
use crate::console::map::drawing::Overlay;
use crate::console::words::say;

impl Menu {
    /// It starts on the unit that the command is about.
    pub fn of_cells(draft: &Draft, console: &Console) -> Self {
        let battle = &console.encounter.battle;
        let subject = draft.values.unit(Slot::Unit).and_then(|unit| battle.unit(unit).ok());
        let start =
            subject.map(|unit| unit.position()).or(Overlay::of_turn(battle).focus).unwrap_or_default();
        Self {
            title: say!(console.words, "title-cell"),
            cell: Some(middle(cell_at(start))),
            draft: Some(draft.clone()),
            ..Self::default()
        }
    }

    /// The draft with a cell as its next part.
    pub fn draft_at(&self, point: Point, console: &Console) -> Option<Draft> {
        Some(self.draft.clone()?.at(point, console.encounter.battle.map()?))
    }
}

impl Screen<'_> {
    /// Tells whether the key moved the cursor.
    pub(super) fn move_on_map(&mut self, code: KeyCode) -> bool {
        let (across, down) = match code {
            KeyCode::Left => (-1, 0),
            KeyCode::Right => (1, 0),
            KeyCode::Up => (0, -1),
            KeyCode::Down => (0, 1),
            _ => return false,
        };
        let Some((point, map)) = self.menu.cell.zip(self.console.encounter.battle.map()) else {
            return false;
        };
        let ((column, row), last) = (cell_at(point), cells::last(map));
        self.menu.cell = Some(middle(((column + across).clamp(0, last.0), (row + down).clamp(0, last.1))));
        self.details = None;
        true
    }

    /// The draft with the cell that is typed or, if nothing is, the one under the cursor.
    pub(super) fn picked_cell(&self, typed: &str) -> Option<Draft> {
        let cursor = self.menu.cell?;
        let point =
            if typed.is_empty() { cursor } else { cells::read(typed, &self.console.encounter.battle)? };
        self.menu.draft_at(point, self.console)
    }
}
