//! What hosts can read of loaded content.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::Content;
use super::compile::{Kind, Survey};
use super::model::{Compiled, Identity, Mode, Origin, Presentation, Rounding, UnitDef};
use super::read::{self, Node};
use super::report::Report;
use crate::ids::{AbilityId, DamageTypeId, DenseId, KindId, VersionId};
use crate::number::Number;

/// Which section a [`Definition`] is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Section {
    /// `units`.
    Unit,
    /// `abilities`.
    Ability,
    /// `statuses`.
    Status,
    /// `items`.
    Item,
    /// `damage_types`.
    DamageType,
}

impl Section {
    /// Its variant of the message `noun`.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Unit => "unit",
            Self::Ability => "ability",
            Self::Status => "status",
            Self::Item => "item",
            Self::DamageType => "damage_type",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defined {
    Unit(KindId),
    Ability(AbilityId),
    Version(VersionId),
    DamageType(DamageTypeId),
}

/// A unit, ability, status, item or damage type as the content defines it. It serialises as its id.
#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub(crate) content: &'a Compiled,
    pub(crate) what: Defined,
}

impl<'a> Definition<'a> {
    /// Its key in the content.
    pub fn id(&self) -> &'a str {
        match self.what {
            Defined::Unit(kind) => &self.content.kinds[kind].id,
            Defined::Ability(ability) => self.content.abilities.name(ability),
            Defined::DamageType(damage_type) => self.content.damage_types.name(damage_type),
            Defined::Version(version) => match self.content.versions[version].identity {
                Identity::Status(status) => self.content.statuses.name(status),
                Identity::Item(item) => self.content.items.name(item),
            },
        }
    }

    /// Which section it is from.
    #[inline]
    pub fn section(&self) -> Section {
        match self.what {
            Defined::Unit(_) => Section::Unit,
            Defined::Ability(_) => Section::Ability,
            Defined::DamageType(_) => Section::DamageType,
            Defined::Version(version) => match self.content.versions[version].identity {
                Identity::Status(_) => Section::Status,
                Identity::Item(_) => Section::Item,
            },
        }
    }

    /// A small number that is its own within its section, in this content and its revisions, for indexing
    /// arrays. It is not meant to be stored.
    #[inline]
    pub fn index(&self) -> usize {
        match self.what {
            Defined::Unit(kind) => kind.index(),
            Defined::Ability(ability) => ability.index(),
            Defined::DamageType(damage_type) => damage_type.index(),
            Defined::Version(version) => match self.content.versions[version].identity {
                Identity::Status(status) => status.index(),
                Identity::Item(item) => item.index(),
            },
        }
    }

    /// Its `display_name`, or else its id.
    pub fn display_name(&self) -> &'a str {
        self.presentation().display_name.as_deref().unwrap_or_else(|| self.id())
    }

    pub(crate) fn given_name(&self) -> Option<&'a str> {
        self.presentation().display_name.as_deref()
    }

    /// Its `description`.
    pub fn description(&self) -> Option<&'a str> {
        self.presentation().description.as_deref()
    }

    /// Its `color`.
    pub fn color(&self) -> Option<&'a str> {
        self.presentation().color.as_deref()
    }

    /// Its `icon`.
    pub fn icon(&self) -> Option<&'a str> {
        self.presentation().icon.as_deref()
    }

    /// Its `metadata`.
    pub fn metadata(&self) -> Option<&'a serde_json::Value> {
        self.presentation().metadata.as_ref()
    }

    /// Whether it is a status or an item that is only bookkeeping, which players are not shown.
    #[inline]
    pub fn is_hidden(&self) -> bool {
        matches!(self.what, Defined::Version(version) if self.content.versions[version].hidden)
    }

    /// Whether it is a unit that is a `commander`.
    pub fn is_commander(&self) -> bool {
        matches!(self.what, Defined::Unit(kind) if self.content.kinds[kind].commander)
    }

    /// Its tags. A damage type has none.
    pub fn tags(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let content = self.content;
        let tags = match self.what {
            Defined::Unit(kind) => &content.kinds[kind].tags,
            Defined::Ability(ability) => &content.abilities[ability].tags,
            Defined::Version(version) => &content.versions[version].tags,
            Defined::DamageType(_) => &super::model::NO_TAGS,
        };
        tags.iter().map(move |tag| content.tags.name(tag))
    }

    fn presentation(&self) -> &'a Presentation {
        match self.what {
            Defined::Unit(kind) => &self.content.kinds[kind].presentation,
            Defined::Ability(ability) => &self.content.abilities[ability].presentation,
            Defined::Version(version) => &self.content.versions[version].presentation,
            Defined::DamageType(damage_type) => &self.content.damage_types[damage_type].presentation,
        }
    }
}

impl std::fmt::Debug for Definition<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.id().fmt(formatter)
    }
}

impl Serialize for Definition<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl Compiled {
    #[inline]
    pub(crate) fn definition(&self, what: Defined) -> Definition<'_> {
        Definition { content: self, what }
    }

    pub(crate) fn definition_of(&self, origin: Origin) -> Option<Definition<'_>> {
        Some(self.definition(match origin {
            Origin::Ability(ability) => Defined::Ability(ability),
            Origin::Status(version) => Defined::Version(version),
            Origin::DamageType(damage_type) => Defined::DamageType(damage_type),
            Origin::Script | Origin::Host => return None,
        }))
    }
}

impl Content {
    /// The definitions of a section, built-in ones included.
    pub fn definitions(&self, section: Section) -> impl Iterator<Item = Definition<'_>> {
        let content = self.compiled();
        let all: Vec<Defined> = match section {
            Section::Unit => {
                let kinds = content
                    .kinds
                    .iter()
                    .filter(|(kind, _)| !UnitDef::is_entry_key(content.kinds.name(*kind)));
                kinds.map(|(kind, _)| Defined::Unit(kind)).collect()
            }
            Section::Ability => content.abilities.iter().map(|(id, _)| Defined::Ability(id)).collect(),
            Section::Status => {
                content.statuses.iter().map(|(_, &version)| Defined::Version(version)).collect()
            }
            Section::Item => content.items.iter().map(|(_, &version)| Defined::Version(version)).collect(),
            Section::DamageType => {
                content.damage_types.iter().map(|(id, _)| Defined::DamageType(id)).collect()
            }
        };
        all.into_iter().map(|what| content.definition(what))
    }

    /// One definition, by its id.
    pub fn definition(&self, section: Section, id: &str) -> Option<Definition<'_>> {
        let content = self.compiled();
        Some(content.definition(match section {
            Section::Unit => Defined::Unit(content.kinds.id(id)?),
            Section::Ability => Defined::Ability(content.abilities.id(id)?),
            Section::Status => Defined::Version(content.statuses[content.statuses.id(id)?]),
            Section::Item => Defined::Version(content.items[content.items.id(id)?]),
            Section::DamageType => Defined::DamageType(content.damage_types.id(id)?),
        }))
    }

    /// The definitions with this id, which several sections may share.
    ///
    /// # Errors
    /// [`Error::UnknownName`](crate::Error::UnknownName), naming the nearest id, if there are none.
    #[doc(hidden)]
    pub fn definitions_named(&self, id: &str) -> Result<Vec<Definition<'_>>, crate::Error> {
        let sections = [Section::Unit, Section::Ability, Section::Item, Section::Status, Section::DamageType];
        let found: Vec<_> = sections.iter().filter_map(|&section| self.definition(section, id)).collect();
        if found.is_empty() {
            let known = sections.iter().flat_map(|&section| self.definitions(section));
            return Err(crate::Error::unknown("definition", id, known.map(|definition| definition.id())));
        }
        Ok(found)
    }

    /// The ids of the abilities that are written differently in `other`, with what they inherit, or only in one.
    #[doc(hidden)]
    pub fn abilities_changed_in(&self, other: &Self) -> Vec<String> {
        let own = self.written_as(Kind::Ability);
        let mut others = other.written_as(Kind::Ability);
        let differs = |(id, node): &(String, Node)| others.remove(id).is_none_or(|it| !it.agrees_with(node));
        let changed: Vec<_> = own.into_iter().filter(differs).map(|(id, _)| id).collect();
        changed.into_iter().chain(others.into_keys()).collect()
    }

    /// The unit definitions as JSON, with what they inherit, for making other scenarios from them.
    #[doc(hidden)]
    pub fn written_units(&self) -> BTreeMap<String, serde_json::Value> {
        self.written_as(Kind::Unit).into_iter().map(|(id, node)| (id, node.to_json())).collect()
    }

    fn written_as(&self, kind: Kind) -> BTreeMap<String, Node> {
        let mut report = Report::default();
        let reading = read::read(&self.sources(), &mut report);
        let survey = reading.as_ref().and_then(|reading| Survey::new(reading, &mut report));
        let written = survey.into_iter().flat_map(|survey| survey.written);
        written.filter(|it| it.kind == kind).map(|it| (it.name.to_string(), it.node)).collect()
    }

    /// The scenario's mode, or `None` if the content is not a scenario.
    pub fn mode(&self) -> Option<Mode> {
        self.compiled().scenario.as_ref().map(|scenario| scenario.settings.mode)
    }

    /// Whether it is a scenario with `"ends": "never"`.
    pub fn is_endless(&self) -> bool {
        self.compiled().scenario.as_ref().is_some_and(|scenario| scenario.settings.endless)
    }

    /// Whether damage and healing come to whole numbers.
    #[doc(hidden)]
    pub fn rounds_amounts(&self) -> bool {
        !matches!(self.compiled().rules.rounding, Rounding::None)
    }

    /// The scenario's `seed`, or 0 if the content is not a scenario.
    pub fn seed(&self) -> u64 {
        self.compiled().scenario.as_ref().map_or(0, |scenario| scenario.seed)
    }

    /// The rules' `tick_rate`: how many times a second a game should step a real-time battle.
    pub fn tick_rate(&self) -> u32 {
        self.compiled().rules.tick_rate
    }

    /// The rules' `round_seconds`.
    pub fn round_seconds(&self) -> Number {
        self.compiled().rules.round_seconds
    }
}
