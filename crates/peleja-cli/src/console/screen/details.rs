//! What there is to say of the item or the cell under the cursor.

use peleja::Point;

use super::draft::Draft;
use super::menu::{Menu, Pick};
use crate::console::action::Action;
use crate::console::grammar::Verb;
use crate::console::interpreter::Console;
use crate::console::map::drawing::Overlay;
use crate::console::map::{cells, pages};
use crate::console::words::say;
use crate::console::{campaign, forecast, reports};

#[derive(Clone)]
pub struct Details {
    pub lines: Vec<String>,
    /// For the map, if there is one.
    pub overlay: Overlay,
}

impl Details {
    pub fn of(menu: &Menu, console: &Console, critical: Option<bool>) -> Self {
        let encounter = &console.encounter;
        let words = console.words;
        let mut details = Self { lines: Vec::new(), overlay: Overlay::of_turn(&encounter.battle) };
        let offer = encounter.battle.question().and_then(|asked| asked.options.get(menu.cursor).cloned());
        if let Some(roll_prompt) = &console.roll_prompt {
            details.lines.push(roll_prompt.action.line(&encounter.battle, words));
            details.preview(roll_prompt.action.clone(), critical, console);
        } else if let Some(point) = menu.cell {
            details.tell_cell(point, menu, critical, console);
        } else if let Some(offer) = offer {
            let offered = offer.definition(&encounter.battle).into_iter();
            details.lines.extend(offered.flat_map(|definition| reports::tooltip(definition, words)));
        } else if let Some(text) = campaign::tooltip(menu.cursor, encounter, words) {
            details.lines.push(text);
        } else {
            details.tell_item(menu, critical, console);
        }
        details
    }

    fn preview(&mut self, action: Action, critical: Option<bool>, console: &Console) {
        let action = Action { critical: action.critical.or(critical), ..action };
        self.take(forecast::with_area(&action, &console.encounter.battle, console.words));
    }

    fn take(&mut self, told: Result<(Vec<String>, Option<Overlay>), String>) {
        let (lines, overlay) = told.unwrap_or_else(|message| (vec![message], None));
        self.lines.extend(lines);
        if let Some(overlay) = overlay {
            self.overlay = overlay;
        }
    }

    fn tell_cell(&mut self, point: Point, menu: &Menu, critical: Option<bool>, console: &Console) {
        let battle = &console.encounter.battle;
        let words = console.words;
        let Some((draft, map)) = menu.draft_at(point, console).zip(battle.map()) else { return };
        let walker = console.encounter.waiting().filter(|_| matches!(draft.verb, Verb::Move | Verb::Route));
        if let Some(walker) = walker {
            self.take(pages::route(walker, point, battle, words).map(|(lines, way)| (lines, Some(way))));
        } else if let Some(action) = draft.action(console) {
            self.preview(action, critical, console);
        }
        let occupant =
            cells::occupant(point, battle).map(|unit| format!("{}, ", unit.label())).unwrap_or_default();
        self.lines.push(format!(
            "{} · {occupant}{}",
            cells::name(point, map),
            pages::about(map.terrain(point), words)
        ));
        self.overlay.cursor = Some(point);
        self.overlay.focus = Some(point);
    }

    fn tell_item(&mut self, menu: &Menu, critical: Option<bool>, console: &Console) {
        let encounter = &console.encounter;
        let words = console.words;
        let item = menu.items.get(menu.cursor);
        let draft: Option<Draft> = match item.map(|item| &item.pick) {
            Some(Pick::Draft(draft)) => Some(draft.clone()),
            Some(Pick::Tick(_) | Pick::Done) => menu.ticked_draft(words),
            _ => menu.draft.clone(),
        };
        let Some(draft) = draft else { return self.lines.extend(reports::advice(encounter, words)) };
        if let Some(reason) = item.and_then(|item| item.refusal_text.as_ref()) {
            self.lines.push(say!(words, "refused", reason = reason));
        } else if let Some(action) = draft.action(console) {
            self.preview(action, critical, console);
        }
        match draft.subject(console) {
            Some(definition) => self.lines.extend(reports::tooltip(definition, words)),
            None if draft.verb == Verb::Next && encounter.waiting().is_none() => {
                self.lines.extend(reports::advice(encounter, words));
            }
            None => self
                .lines
                .extend([say!(words, &format!("help-{}", draft.verb.key())), words.usage(draft.verb)]),
        }
    }
}
