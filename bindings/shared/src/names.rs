//! Interned texts.

use std::sync::Arc;

use peleja::{Control, Definition, Team};
use rustc_hash::FxHashMap;

use crate::Name;

const MOST_CONTROLS: usize = 16;

/// Holds only texts of the content and of controls, never the names of units, so an endless battle does not make it grow.
#[derive(Clone, Default)]
pub(crate) struct Names {
    texts: Vec<Arc<str>>,
    by_text: FxHashMap<Arc<str>, Name>,
    /// Spares writing a control out in each frame.
    controls: Vec<(Control, Name)>,
    /// By index, the name that each kind of unit and each team had when it was last asked for. It spares every row of
    /// a unit two hashes.
    kinds: Vec<Name>,
    teams: Vec<Name>,
}

impl Names {
    pub fn of(&mut self, text: &str) -> Name {
        if let Some(&name) = self.by_text.get(text) {
            return name;
        }
        let text: Arc<str> = text.into();
        self.texts.push(text.clone());
        let name = self.texts.len() as Name;
        self.by_text.insert(text, name);
        name
    }

    #[inline]
    pub fn of_optional(&mut self, text: Option<&str>) -> Name {
        text.map_or(0, |text| self.of(text))
    }

    #[inline]
    pub fn of_control(&mut self, control: Control) -> Name {
        match self.controls.iter().find(|known| known.0 == control) {
            Some(known) => known.1,
            None => self.learn_control(control),
        }
    }

    #[cold]
    fn learn_control(&mut self, control: Control) -> Name {
        let name = self.of(&control.to_string());
        // A host may try any number of budgets, and the list is searched for every unit.
        self.controls.truncate(MOST_CONTROLS - 1);
        self.controls.push((control, name));
        name
    }

    #[inline]
    pub fn of_kind(&mut self, kind: Definition) -> Name {
        self.remembered(|names| &mut names.kinds, kind.index(), kind.id())
    }

    #[inline]
    pub fn of_team(&mut self, team: Team) -> Name {
        self.remembered(|names| &mut names.teams, team.index(), team.name())
    }

    /// The text is compared, since after a restore an index may stand for another.
    #[inline]
    fn remembered(&mut self, list: impl Fn(&mut Self) -> &mut Vec<Name>, index: usize, text: &str) -> Name {
        let last = list(self).get(index).copied().unwrap_or(0);
        if last != 0 && *self.texts[last as usize - 1] == *text {
            return last;
        }
        let name = self.of(text);
        let list = list(self);
        list.resize(list.len().max(index + 1), 0);
        list[index] = name;
        name
    }

    #[inline]
    pub fn id_of<'a>(&mut self, definition: impl Into<Option<Definition<'a>>>) -> Name {
        self.of_optional(definition.into().map(|definition| definition.id()))
    }

    pub fn text(&self, name: Name) -> Option<&str> {
        match name.checked_sub(1) {
            None => Some(""),
            Some(place) => self.texts.get(place as usize).map(|text| &**text),
        }
    }
}
