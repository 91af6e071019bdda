//! The menus. They only put a command line together, a part of the grammar at a time.

use peleja::{Battle, Point};

use super::draft::Draft;
use crate::console::campaign;
use crate::console::choices::{choices, chosen_action};
use crate::console::grammar::{Keyword, Part, Slot, Value, Verb};
use crate::console::interpreter::Console;
use crate::console::map::pages::movement_left;
use crate::console::names::Choice;
use crate::console::question;
use crate::console::reports;
use crate::console::words::{Words, say};

#[derive(Clone)]
pub enum Pick {
    /// Goes on with a command.
    Draft(Draft),
    Line(String),
    Commands,
    /// The draft's next part is to be picked on the map.
    OnMap(Draft),
    Critical,
    /// One of several.
    Tick(Choice<Value>),
    /// No more of several.
    Done,
}

pub struct Item {
    pub label: String,
    /// Why it cannot be picked.
    pub refusal_text: Option<String>,
    pub pick: Pick,
}

#[derive(Default)]
pub struct Menu {
    pub title: String,
    pub items: Vec<Item>,
    pub cursor: usize,
    /// The command that it fills a part of. With no items, the part is typed.
    pub draft: Option<Draft>,
    /// The places of the items ticked, in the order that they were.
    pub ticked: Vec<usize>,
    /// Where the cursor is, if it is on the map.
    pub cell: Option<Point>,
}

impl Item {
    fn new(label: String, pick: Pick) -> Self {
        Self { label, refusal_text: None, pick }
    }
}

impl Menu {
    fn new(title: String, items: Vec<Item>) -> Self {
        let cursor = items.iter().position(|item| item.refusal_text.is_none()).unwrap_or(0);
        Self { title, items, cursor, ..Self::default() }
    }

    /// The first menu: the dice that are asked for, or else the acting unit's actions.
    pub fn root(console: &Console) -> Self {
        let encounter = &console.encounter;
        let words = console.words;
        if console.roll_prompt.is_some() {
            let item = |message, keyword| Item::new(say!(words, message), Pick::Line(words.keyword(keyword)));
            let items = vec![
                item("menu-roll-rest", Keyword::Auto),
                item("menu-advantage", Keyword::Advantage),
                item("menu-disadvantage", Keyword::Disadvantage),
                item("menu-cancel", Keyword::Cancel),
            ];
            return Self::new(say!(words, "title-dice"), items);
        }
        let battle = &encounter.battle;
        let in_battle = battle.question().map(|asked| {
            (asked.text(battle, words.0), asked.options.iter().map(|it| it.text(battle, words.0)).collect())
        });
        if let Some((asked, options)) = in_battle.or_else(|| campaign::decision(encounter, words)) {
            let item = |(place, option)| Item::new(option, Pick::Line(question::command(place, words)));
            let others = [Verb::Hint, Verb::Undo]
                .map(|verb| Item::new(title(&words.verb(verb)), Pick::Line(words.verb(verb))));
            let items = options.into_iter().enumerate().map(item).chain(others).collect();
            return Self::new(asked, items);
        }
        let mut items = abilities(&Draft::new(Verb::Use, words), console);
        let next = match (encounter.waiting(), encounter.battle.steps()) {
            (Some(_), _) => "menu-end",
            (None, 0) => "menu-start",
            _ => "menu-next",
        };
        let command = |verb| Pick::Draft(Draft::new(verb, words));
        if encounter.waiting().is_some_and(|unit| movement_left(unit, battle, words).is_some()) {
            items.push(Item::new(title(&words.verb(Verb::Move)), command(Verb::Move)));
        }
        items.extend(match campaign::is_finished(encounter) {
            false => vec![Item::new(say!(words, next), command(Verb::Next))],
            true => [Verb::Log, Verb::Undo, Verb::Quit]
                .map(|verb| Item::new(title(&words.verb(verb)), Pick::Line(words.verb(verb))))
                .into(),
        });
        if encounter.waiting().is_some() {
            let at_the_usual_level = Draft::new(Verb::Hint, words).advanced();
            items.push(Item::new(title(&words.verb(Verb::Hint)), Pick::Draft(at_the_usual_level)));
        }
        items.push(Item::new(say!(words, "menu-more"), Pick::Commands));
        Self::new(say!(words, "title-actions"), items)
    }

    pub fn commands(critical: Option<bool>, battle: &Battle, words: Words) -> Self {
        let at_the_root = [Verb::Use, Verb::Move, Verb::Choose, Verb::Next];
        let verbs = Verb::all_for(battle).filter(|verb| !at_the_root.contains(verb));
        let mut items: Vec<_> = verbs
            .map(|verb| Item::new(title(&words.verb(verb)), Pick::Draft(Draft::new(verb, words))))
            .collect();
        items.insert(0, Item::new(critical_call(critical, words), Pick::Critical));
        Self::new(say!(words, "title-commands"), items)
    }

    /// The menu for a draft's next part, or `None` if it is complete.
    pub fn filling(draft: &Draft, console: &Console) -> Option<Self> {
        let part = *draft.parts.first()?;
        let words = console.words;
        let battle = &console.encounter.battle;
        let options = |slot| {
            let mut all = choices(slot, &draft.values, battle, words);
            // Those that the ability is meant for come first.
            all.sort_by_key(|choice| slot == Slot::Target && !choice.likely);
            all.into_iter().filter(|choice| choice.offered)
        };
        let ticks = |first: &str, slot| {
            let items = options(slot).map(|choice| Item::new(choice.label.clone(), Pick::Tick(choice)));
            [Item::new(say!(words, first), Pick::Done)].into_iter().chain(items).collect()
        };
        let heading = format!("{} · {}", title(&words.verb(draft.verb)), words.slot(part.slot()));
        let menu = match part.slot() {
            // On a map, an area reaches those who stand in it.
            Slot::Ruling if battle.map().is_none() && draft.action(console)?.spreads(battle) => {
                Self::new(say!(words, "title-reach"), ticks("menu-everyone", Slot::Target))
            }
            Slot::Ruling => return None,
            Slot::Ability => Self::new(heading, abilities(draft, console)),
            Slot::Cell => Self::of_cells(draft, console),
            Slot::Target => Self::new(title(&words.slot(Slot::Target)), targets(draft, console)),
            slot if slot.is_typed() => Self::new(heading, Vec::new()),
            slot if part.repeats() => Self { cursor: 1, ..Self::new(heading, ticks("menu-done", slot)) },
            slot => {
                let skip =
                    Item::new(say!(words, "menu-skip"), Pick::Draft(Draft { parts: &[], ..draft.clone() }));
                let item = |choice: Choice<Value>| {
                    Item::new(choice.label.clone(), Pick::Draft(draft.clone().with(slot, &choice).advanced()))
                };
                Self::new(
                    heading,
                    (!part.is_required())
                        .then_some(skip)
                        .into_iter()
                        .chain(options(slot).map(item))
                        .collect(),
                )
            }
        };
        Some(Self { draft: Some(draft.clone()), ..menu })
    }

    /// The part that is to be typed, if it is that kind of menu.
    pub fn typed_part(&self) -> Option<Part> {
        self.draft.as_ref()?.parts.first().copied().filter(|part| part.slot().is_typed())
    }

    pub fn tick(&mut self, words: Words) {
        match self.ticked.iter().position(|&place| place == self.cursor) {
            Some(place) => drop(self.ticked.remove(place)),
            None => self.ticked.push(self.cursor),
        }
        let is_reach = self.draft.as_ref().is_some_and(|draft| draft.values.get(Slot::Ability).is_some());
        self.items[0].label =
            say!(words, if is_reach && self.ticked.is_empty() { "menu-everyone" } else { "menu-done" });
    }

    /// The draft with whatever is ticked.
    pub fn ticked_draft(&self, words: Words) -> Option<Draft> {
        let mut draft = self.draft.clone()?;
        let mut slot = draft.parts.first()?.slot();
        if slot == Slot::Ruling && !self.ticked.is_empty() {
            draft = draft
                .with(slot, &Choice::new(Value::Keyword(Keyword::Reach), words.keyword(Keyword::Reach), ""));
            slot = Slot::Group;
        }
        for &place in &self.ticked {
            if let Pick::Tick(choice) = &self.items[place].pick {
                draft = draft.with(slot, choice);
            }
        }
        Some(draft.advanced())
    }
}

fn abilities(draft: &Draft, console: &Console) -> Vec<Item> {
    let battle = &console.encounter.battle;
    let words = console.words;
    let Some(actor) = console.encounter.waiting() else {
        return Vec::new();
    };
    let item = |action: &peleja::Action| {
        let id = action.ability.id();
        let label = crate::console::cards::action_label(action, actor, words);
        let mut draft =
            draft.clone().with(Slot::Ability, &Choice::new(Value::Text(id.into()), id, "")).advanced();
        if matches!(action.targets[..], [(only, _)] if only == actor.id()) {
            draft = draft.advanced();
        }
        Item {
            label,
            refusal_text: reports::refusal_text(action, actor, battle, words),
            pick: Pick::Draft(draft),
        }
    };
    battle.actions(actor.id()).unwrap_or_default().iter().map(item).collect()
}

fn targets(draft: &Draft, console: &Console) -> Vec<Item> {
    let battle = &console.encounter.battle;
    let words = console.words;
    let item = |(target, refusal): (peleja::UnitId, Option<peleja::Refusal>)| {
        let unit = battle.unit(target).ok()?;
        let draft = draft
            .clone()
            .with(Slot::Target, &Choice::new(Value::Units(vec![target]), unit.name(), ""))
            .advanced();
        Some(Item {
            label: unit.label().into(),
            refusal_text: refusal.map(|refusal| refusal.text(words.0)),
            pick: Pick::Draft(draft),
        })
    };
    let Some(action) = chosen_action(&draft.values, battle) else { return Vec::new() };
    let on_map = (action.at_point && battle.map().is_some())
        .then(|| Item::new(say!(words, "menu-on-map"), Pick::OnMap(draft.clone())));
    on_map.into_iter().chain(action.targets.into_iter().filter_map(item)).collect()
}

pub fn critical_call(critical: Option<bool>, words: Words) -> String {
    say!(words, "menu-critical", call = critical.map_or("luck", |called| if called { "yes" } else { "no" }))
}

fn title(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
