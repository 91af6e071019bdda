//! Laying the console out on the screen.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, List, ListState, Paragraph, Wrap};

use super::details::Details;
use super::menu::{Pick, critical_call};
use super::state::Screen;
use crate::console::log::inert;
use crate::console::map::drawing::{Overlay, Window};
use crate::console::words::say;
use crate::console::{board, campaign, reports};

const SMALLEST: Size = Size::new(40, 14);
/// From this width on, the log has a column of its own.
const WIDE: u16 = 130;
/// The columns that a map leaves to the menu.
const BESIDE_MAP: u16 = 28;

impl Screen<'_> {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        let words = self.console.words;
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            return frame
                .render_widget(wrapped(vec![say!(words, "too-small", size = SMALLEST).into()]), area);
        }
        let message = wrapped(vec![match (&self.pager, &self.message) {
            (Some(_), _) => say!(words, "keys-page").dim().into(),
            (_, Some(Ok(notice))) => inert(notice).green().into(),
            (_, Some(Err(complaint))) => inert(complaint).red().bold().into(),
            _ if self.menu.cell.is_some() => say!(words, "keys-map").dim().into(),
            _ => say!(words, "keys").dim().into(),
        }]);
        let message_rows = message.line_count(area.width).clamp(1, 4) as u16;
        let [header, body, notices, input] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(message_rows), Length(1)]));
        self.draw_header(frame, header);
        frame.render_widget(message, notices);
        self.draw_input(frame, input);
        match &mut self.pager {
            Some(pager) => {
                let page = wrapped(pager.page.clone());
                pager.top = pager.top.min(page.line_count(body.width).saturating_sub(body.height.into()));
                frame.render_widget(page.scroll((pager.top.try_into().unwrap_or(u16::MAX), 0)), body);
            }
            None => self.draw_battle(frame, body),
        }
    }

    fn draw_header(&self, frame: &mut Frame, area: Rect) {
        let encounter = &self.console.encounter;
        let words = self.console.words;
        let mode = match self.critical {
            Some(_) => format!(" {} ", critical_call(self.critical, words)).red(),
            None if encounter.settings.real_dice => format!(" {} ", say!(words, "title-dice")).into(),
            None => "".into(),
        };
        let standing = inert(format_args!(" {}", reports::standing(encounter, words)));
        frame.render_widget(Line::from(standing).bold().reversed(), area);
        frame.render_widget(Line::from(mode).right_aligned(), area);
    }

    fn draw_input(&self, frame: &mut Frame, area: Rect) {
        let words = self.console.words;
        let prompt =
            match (self.console.roll_prompt_text(), self.menu.typed_part().zip(self.menu.draft.as_ref())) {
                (Some(roll_prompt), _) => roll_prompt,
                (_, Some((part, draft))) => {
                    let message = if part.is_required() { "prompt-value" } else { "prompt-optional" };
                    say!(words, message, command = draft.line, what = words.slot(part.slot()))
                }
                _ => ">".into(),
            };
        let prompt = inert(format_args!("{prompt} ")).yellow().bold();
        let width = prompt.width().min(usize::from(area.width) - 8) as u16;
        let [left, right] = area.layout(&Layout::horizontal([Length(width), Fill(1)]));
        let hidden = self.input.visual_scroll(usize::from(right.width) - 1);
        frame.render_widget(prompt, left);
        frame.render_widget(Paragraph::new(inert(self.input.value())).scroll((0, hidden as u16)), right);
        frame.set_cursor_position((
            right.x + self.input.visual_cursor().saturating_sub(hidden) as u16,
            right.y,
        ));
    }

    fn draw_battle(&mut self, frame: &mut Frame, area: Rect) {
        let encounter = &self.console.encounter;
        let words = self.console.words;
        let units = board::lines(encounter, words);
        let has_map = encounter.battle.map().is_some() && campaign::party(encounter, words).is_none();
        // In twentieths of the height, and of what the units leave of it.
        let (unit_share, menu_share, most_menu_rows) = if has_map { (5, 16, 24) } else { (9, 11, 12) };
        let unit_rows = units.len().min(usize::from(area.height) * unit_share / 20) as u16;
        let (top, menus, log) = if area.width >= WIDE {
            let [left, log] = area.layout(&Layout::horizontal([Percentage(56), Fill(1)]).spacing(2));
            let [top, menus] = left.layout(&Layout::vertical([Length(unit_rows), Fill(1)]));
            (top, menus, log)
        } else {
            let menu_rows = ((area.height - unit_rows) * menu_share / 20).min(most_menu_rows);
            let [top, menus, log] =
                area.layout(&Layout::vertical([Length(unit_rows), Length(menu_rows), Fill(1)]));
            (top, menus, log)
        };
        let acting = encounter.battle.acting().map(|unit| unit.id());
        let acting = encounter.lineup().iter().position(|unit| Some(unit.id()) == acting);
        // Those about to act matter more than those who have.
        let hidden = units.len() - usize::from(unit_rows);
        let first = acting.unwrap_or(0).saturating_sub(1).min(hidden);
        frame.render_widget(Paragraph::new(units[first..].to_vec()), top);

        let Details { lines, overlay } =
            self.details.get_or_insert_with(|| Details::of(&self.menu, self.console, self.critical)).clone();
        let [menu, details] = if has_map {
            let beside = self.draw_map(frame, menus, &overlay);
            let menu_rows = (beside.height * 3 / 5).min(self.menu.items.len().min(100) as u16 + 1);
            beside.layout(&Layout::vertical([
                Length(if self.menu.cell.is_some() { 0 } else { menu_rows }),
                Fill(1),
            ]))
        } else {
            menus.layout(&Layout::horizontal([Percentage(48), Fill(1)]).spacing(1))
        };
        self.draw_menu(frame, menu);
        let mut block = match self.menu.cell {
            Some(_) => panel(&self.menu.title),
            None => panel(&say!(words, "title-details")),
        };
        if hidden > 0 {
            block = block.title(
                Line::from(format!(" {} ", say!(words, "units-hidden", count = hidden))).right_aligned(),
            );
        }
        frame.render_widget(wrapped(reports::plain(lines)).block(block), details);

        let lines = self.console.history.log.lines();
        let rows = usize::from(log.height.saturating_sub(1));
        let latest = wrapped(lines[lines.len().saturating_sub(rows)..].to_vec());
        let above = latest.line_count(log.width).saturating_sub(rows) as u16;
        frame.render_widget(latest.scroll((above, 0)).block(panel(&say!(words, "title-log"))), log);
    }

    /// Returns what is left of the area, on its right.
    fn draw_map(&self, frame: &mut Frame, area: Rect, overlay: &Overlay) -> Rect {
        let battle = &self.console.encounter.battle;
        let Some(map) = battle.map() else { return area };
        let window = Window::new(map, overlay.focus, Size::new(area.width - BESIDE_MAP, area.height));
        let [left, right] =
            area.layout(&Layout::horizontal([Length(window.size().width), Fill(1)]).spacing(1));
        frame.render_widget(Paragraph::new(window.draw(battle, overlay)), left);
        right
    }

    fn draw_menu(&self, frame: &mut Frame, area: Rect) {
        let menu = &self.menu;
        let lines =
            menu.items.iter().enumerate().map(|(place, item)| match (&item.pick, &item.refusal_text) {
                (_, Some(reason)) => Line::from(inert(format_args!("{} ✗ {reason}", item.label))).dim(),
                (Pick::Tick(_), _) => {
                    let rank = menu.ticked.iter().position(|&ticked| ticked == place);
                    inert(format_args!(
                        "[{}] {}",
                        rank.map_or(" ".into(), |rank| (rank + 1).to_string()),
                        item.label
                    ))
                    .into()
                }
                _ => inert(&item.label).into(),
            });
        let mut block = panel(&menu.title);
        if menu.items.len() >= area.height.into() {
            block = block
                .title(Line::from(format!(" {}/{} ", menu.cursor + 1, menu.items.len())).right_aligned());
        }
        let list = List::new(lines)
            .block(block)
            .highlight_symbol("› ")
            .highlight_style(Style::new().reversed())
            .scroll_padding(1);
        frame.render_stateful_widget(list, area, &mut ListState::default().with_selected(Some(menu.cursor)));
    }
}

fn wrapped(lines: Vec<Line<'static>>) -> Paragraph<'static> {
    Paragraph::new(lines).wrap(Wrap { trim: false })
}

fn panel(title: &str) -> Block<'static> {
    Block::new()
        .borders(Borders::TOP)
        .border_style(Style::new().dim())
        .title(inert(format_args!("{title} ")).bold().not_dim())
}
