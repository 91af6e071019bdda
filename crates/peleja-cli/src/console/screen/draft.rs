//! A command that is partly chosen.

use peleja::{Definition, Map, Point, Section};

use crate::console::action::Action;
use crate::console::choices::chosen_action;
use crate::console::grammar::{Part, Slot, Value, Values, Verb};
use crate::console::interpreter::Console;
use crate::console::map::cells;
use crate::console::names::Choice;
use crate::console::reports::first_legal_target;
use crate::console::tokens::quoted;
use crate::console::words::Words;

#[derive(Clone)]
pub struct Draft {
    pub verb: Verb,
    pub line: String,
    pub values: Values,
    /// Those still to fill.
    pub parts: &'static [Part],
}

impl Draft {
    pub fn new(verb: Verb, words: Words) -> Self {
        Self { verb, line: words.verb(verb), values: Values::default(), parts: verb.parts() }
    }

    pub fn with(mut self, slot: Slot, choice: &Choice<Value>) -> Self {
        // The comma keeps `ana` and `clara` from being read as `ana_clara`.
        let comma = if self.values.get(slot).is_some() { "," } else { "" };
        self.line += &format!("{comma} {}", quoted(&choice.id));
        self.values.0.push((slot, choice.value.clone()));
        self
    }

    /// Fills the next part with a cell.
    pub fn at(mut self, point: Point, map: Map) -> Self {
        self.line += &format!(" {}", cells::name(point, map));
        self.values.0.extend(self.parts.first().map(|part| (part.slot(), Value::Point(point))));
        self.advanced()
    }

    pub fn advanced(self) -> Self {
        Self { parts: self.parts.get(1..).unwrap_or_default(), ..self }
    }

    /// The action so far, on its first legal target if none is chosen yet.
    pub fn action(&self, console: &Console) -> Option<Action> {
        if self.values.get(Slot::Target).is_some() {
            return Action::from_values(&self.values, &console.encounter, console.words).ok();
        }
        let chosen = chosen_action(&self.values, &console.encounter.battle)?;
        let target = first_legal_target(&chosen)?;
        let mut action = Action::new(console.encounter.waiting()?.id(), chosen.ability.id(), target);
        action.take_rulings(&self.values, 0, console.words).ok().map(|()| action)
    }

    /// The ability, status or other definition that it names.
    pub fn subject<'a>(&self, console: &'a Console) -> Option<Definition<'a>> {
        let (section, id) = self.values.0.iter().find_map(|filled| match filled {
            (Slot::Ability | Slot::NewAbility | Slot::HeldAbility, Value::Text(id)) => {
                Some((Section::Ability, id))
            }
            (Slot::Item | Slot::HeldItem, Value::Text(id)) => Some((Section::Item, id)),
            (Slot::Form, Value::Text(id)) => Some((Section::Unit, id)),
            (Slot::Status | Slot::HeldStatus, Value::Text(id)) => Some((Section::Status, id)),
            (_, Value::Definition(section, id)) => Some((*section, id)),
            _ => None,
        })?;
        console.encounter.battle.content().definition(section, id)
    }
}
