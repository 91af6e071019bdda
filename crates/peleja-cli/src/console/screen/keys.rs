//! What the keys do.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};

use super::draft::Draft;
use super::menu::{Menu, Pick, critical_call};
use super::state::{Pager, Screen};
use crate::console::grammar::{Keyword, Slot, Verb};
use crate::console::interpreter::Reply;
use crate::console::tokens;
use crate::console::words::say;

impl Screen<'_> {
    pub(super) fn press(&mut self, key: KeyEvent) {
        let words = self.console.words;
        let control = has_control(&key);
        if leaves(&key) {
            self.finished = true;
            return;
        } else if self.scroll(key.code) {
            return;
        }
        let typing = !self.input.value().is_empty();
        if !typing && self.move_on_map(key.code) {
            return;
        }
        match (key.code, control) {
            (KeyCode::Char('z'), true) => self.command(&words.verb(Verb::Undo)),
            (KeyCode::Char('y'), true) => self.command(&words.verb(Verb::Redo)),
            (KeyCode::F(1), _) => self.command(&words.verb(Verb::Help)),
            (KeyCode::PageUp, _) => {
                self.pager = Some(Pager { page: self.console.history.log.lines().to_vec(), top: usize::MAX })
            }
            (KeyCode::Tab, _) => self.call_critical(),
            (KeyCode::Up, _) => self.move_cursor(-1),
            (KeyCode::Down, _) => self.move_cursor(1),
            (KeyCode::Esc, _) => self.go_back(),
            (KeyCode::Enter, _) => self.enter(),
            (KeyCode::Char(' '), false) if !typing => {
                if matches!(self.picked(), Some(Pick::Tick(_))) {
                    self.enter();
                }
            }
            (code, control) => {
                if let Some(request) = editing(code, control) {
                    self.input.handle(request);
                }
            }
        }
    }

    /// Tells whether an open page took the key. Any key that does not scroll it closes it.
    fn scroll(&mut self, code: KeyCode) -> bool {
        let Some(pager) = &mut self.pager else { return false };
        const LINES_IN_A_PAGE: usize = 10;
        match code {
            KeyCode::Up => pager.top = pager.top.saturating_sub(1),
            KeyCode::Down => pager.top = pager.top.saturating_add(1),
            KeyCode::PageUp => pager.top = pager.top.saturating_sub(LINES_IN_A_PAGE),
            KeyCode::PageDown | KeyCode::Char(' ') => pager.top = pager.top.saturating_add(LINES_IN_A_PAGE),
            KeyCode::Home => pager.top = 0,
            KeyCode::End => pager.top = usize::MAX,
            _ => {
                self.pager = None;
                return !matches!(code, KeyCode::Char(_));
            }
        }
        true
    }

    fn picked(&self) -> Option<Pick> {
        self.menu.items.get(self.menu.cursor).map(|item| item.pick.clone())
    }

    fn move_cursor(&mut self, by: isize) {
        let count = self.menu.items.len().max(1) as isize;
        self.menu.cursor = (self.menu.cursor as isize + by).rem_euclid(count) as usize;
        self.details = None;
    }

    fn call_critical(&mut self) {
        self.critical = self.critical.map_or(Some(true), |called| called.then_some(false));
        self.details = None;
        let items = self.earlier.iter_mut().chain([&mut self.menu]).flat_map(|menu| &mut menu.items);
        for item in items.filter(|item| matches!(item.pick, Pick::Critical)) {
            item.label = critical_call(self.critical, self.console.words);
        }
    }

    fn go_back(&mut self) {
        self.message = None;
        self.details = None;
        if !self.input.value().is_empty() {
            self.input.reset();
        } else if let Some(menu) = self.earlier.pop() {
            self.menu = menu;
        } else if self.console.roll_prompt.is_some() {
            self.command(&self.console.words.keyword(Keyword::Cancel));
        }
    }

    fn enter(&mut self) {
        let typed = self.input.value().trim().to_owned();
        let words = self.console.words;
        self.message = None;
        self.details = None;
        if let Some((part, mut draft)) = self.menu.typed_part().zip(self.menu.draft.clone()) {
            if typed.is_empty() && !part.is_required() {
                return self.command(&draft.line);
            } else if let Some(Err(message)) =
                (part.slot() != Slot::Name).then(|| tokens::number(part.slot(), &typed))
            {
                self.message = Some(Err(say!(words, message, typed = typed)));
                return;
            }
            draft.line +=
                &format!(" {}", if part.slot() == Slot::Name { tokens::quoted(&typed) } else { typed });
            self.input.reset();
            return self.go_on(draft.advanced());
        } else if let Some(draft) = self.picked_cell(&typed) {
            self.input.reset();
            return self.go_on(draft);
        } else if !typed.is_empty() {
            return self.command(&typed);
        } else if let Some(reason) =
            self.menu.items.get(self.menu.cursor).and_then(|item| item.refusal_text.as_ref())
        {
            self.message = Some(Err(say!(words, "refused", reason = reason)));
            return;
        }
        match self.picked() {
            Some(Pick::Draft(draft)) => self.go_on(draft),
            Some(Pick::Line(line)) => self.command(&line),
            Some(Pick::Commands) => {
                self.open(Menu::commands(self.critical, &self.console.encounter.battle, words))
            }
            Some(Pick::OnMap(draft)) => self.open(Menu::of_cells(&draft, self.console)),
            Some(Pick::Critical) => self.call_critical(),
            Some(Pick::Tick(_)) => self.menu.tick(words),
            Some(Pick::Done) => self.menu.ticked_draft(words).into_iter().for_each(|draft| self.go_on(draft)),
            None => {}
        }
    }

    fn open(&mut self, menu: Menu) {
        self.earlier.push(std::mem::replace(&mut self.menu, menu));
    }

    fn go_on(&mut self, draft: Draft) {
        // With nothing to choose from, the command says why.
        let usable =
            |menu: &Menu| !menu.items.is_empty() || menu.typed_part().is_some() || menu.cell.is_some();
        match Menu::filling(&draft, self.console).filter(usable) {
            Some(menu) => self.open(menu),
            None => self.command(&draft.line),
        }
    }

    /// A line that is rejected stays where it is, to be corrected.
    fn command(&mut self, line: &str) {
        let reply = self.console.execute(line, self.critical);
        if reply.is_ok() {
            self.input = Input::default();
        }
        self.message = match reply {
            Err(message) => return self.message = Some(Err(message)),
            Ok(Reply::Page(page)) => return self.pager = Some(Pager { page, top: 0 }),
            Ok(Reply::Quit) => return self.finished = true,
            Ok(Reply::Asked) => None,
            Ok(Reply::Acted(notice)) => {
                self.critical = None;
                notice.map(Ok)
            }
            Ok(Reply::Played(notice)) => notice.map(Ok),
            Ok(Reply::Rewound(notice) | Reply::Said(notice)) => Some(Ok(notice)),
        };
        self.menu = Menu::root(self.console);
        self.earlier = Vec::new();
        self.details = None;
    }
}

/// AltGr, which some keyboards need for `/` and `?`, arrives as Control and Alt together.
fn has_control(key: &KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

pub(super) fn leaves(key: &KeyEvent) -> bool {
    has_control(key) && matches!(key.code, KeyCode::Char('c' | 'd'))
}

fn editing(code: KeyCode, control: bool) -> Option<InputRequest> {
    Some(match (code, control) {
        (KeyCode::Char('u'), true) => InputRequest::DeleteLine,
        (KeyCode::Char('w'), true) => InputRequest::DeletePrevWord,
        (KeyCode::Char('a'), true) | (KeyCode::Home, _) => InputRequest::GoToStart,
        (KeyCode::Char('e'), true) | (KeyCode::End, _) => InputRequest::GoToEnd,
        (KeyCode::Char('h'), true) | (KeyCode::Backspace, _) => InputRequest::DeletePrevChar,
        (KeyCode::Char(character), false) => InputRequest::InsertChar(character),
        (KeyCode::Delete, _) => InputRequest::DeleteNextChar,
        (KeyCode::Left, _) => InputRequest::GoToPrevChar,
        (KeyCode::Right, _) => InputRequest::GoToNextChar,
        _ => return None,
    })
}
