//! What can come up in a scenario, which is what its actions and columns are named after.

use peleja::{Battle, Content, Definition, Error, Language, Mode, Section};

/// Some of a section's definitions, numbered from 0.
#[derive(Default)]
pub struct Ids {
    pub ids: Vec<String>,
    /// By [`Definition::index`].
    places: Vec<Option<usize>>,
}

impl Ids {
    /// Those that have one id get one place, as a unit and the team entries that change it do.
    fn of<'a>(definitions: impl Iterator<Item = Definition<'a>>) -> Self {
        let mut all = Self::default();
        let mut known = std::collections::HashMap::new();
        for definition in definitions {
            let place = *known.entry(definition.id()).or_insert_with(|| {
                all.ids.push(definition.id().to_owned());
                all.ids.len() - 1
            });
            all.places.resize(all.places.len().max(definition.index() + 1), None);
            all.places[definition.index()] = Some(place);
        }
        all
    }

    #[inline]
    pub fn place(&self, definition: Definition) -> Option<usize> {
        *self.places.get(definition.index())?
    }

    pub fn place_of_id(&self, content: &Content, section: Section, id: &str) -> Option<usize> {
        self.place(content.definition(section, id)?)
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }
}

/// The cells of a map, numbered row by row.
#[derive(Clone, Copy)]
pub struct Cells {
    pub width: usize,
    pub height: usize,
}

impl Cells {
    pub fn len(self) -> usize {
        self.width * self.height
    }

    pub fn points(self) -> impl Iterator<Item = peleja::Point> {
        let row = move |y| (0..self.width as i32).map(move |x| peleja::Point::new(x, y));
        (0..self.height as i32).flat_map(row)
    }

    pub fn place(self, point: peleja::Point) -> usize {
        let (x, y) = point.cell();
        y as usize * self.width + x as usize
    }
}

pub struct Cast {
    pub is_realtime: bool,
    pub teams: Vec<String>,
    /// The names of the units that the scenario places, by number.
    pub placed: Vec<String>,
    pub kinds: Ids,
    pub abilities: Ids,
    /// These two leave out what is only bookkeeping.
    pub statuses: Ids,
    pub items: Ids,
    /// In the order of [`peleja::Unit::stats`].
    pub stats: Vec<String>,
    pub has_decks: bool,
    pub has_summons: bool,
    pub cells: Option<Cells>,
}

impl Cast {
    pub fn of(battle: &Battle) -> Result<Self, Error> {
        let content = battle.content();
        let reachable = reachable(battle)?;
        let listed = |section| {
            let is_reached = |it: &Definition| reachable.definition(it.section(), it.id()).is_some();
            content.definitions(section).filter(is_reached).filter(|it| !it.is_hidden())
        };
        let entries = || content.team_entries();
        let stats = battle.units().take(1).flat_map(|unit| unit.stats());
        Ok(Self {
            is_realtime: battle.mode() == Mode::Realtime,
            teams: content.team_names().map(str::to_owned).collect(),
            placed: entries().flat_map(|entry| entry.units()).map(|unit| unit.0.to_owned()).collect(),
            kinds: Ids::of(entries().map(|entry| entry.definition()).chain(listed(Section::Unit))),
            abilities: Ids::of(listed(Section::Ability)),
            statuses: Ids::of(listed(Section::Status)),
            items: Ids::of(listed(Section::Item)),
            stats: stats.map(|stat| stat.0.to_owned()).collect(),
            has_decks: entries().any(|entry| entry.cards().next().is_some())
                || reachable.written_units().values().any(|unit| unit.get("deck").is_some()),
            has_summons: has_summons(&reachable),
            cells: battle
                .map()
                .map(|map| Cells { width: map.width() as usize, height: map.height() as usize }),
        })
    }

    /// Whether it matters where things are.
    pub fn has_positions(&self) -> bool {
        self.is_realtime || self.cells.is_some()
    }
}

/// The content as a shared replay holds it. A scenario uses few of a large game's definitions.
fn reachable(battle: &Battle) -> Result<Content, Error> {
    let mut recorded = battle.clone();
    recorded.start_recording()?;
    let shared = recorded.replay().map(|replay| replay.for_sharing()).transpose()?;
    Ok(shared.as_ref().map_or(battle.content(), |replay| replay.content()).clone())
}

/// A tooltip is written from the compiled effects, and is all that a host can read of them.
fn has_summons(content: &Content) -> bool {
    let sections = [Section::Ability, Section::Status, Section::Item, Section::DamageType];
    let mut definitions = sections.into_iter().flat_map(|section| content.definitions(section));
    definitions.any(|it| it.describe(Language::English).to_lowercase().contains("summons "))
}
