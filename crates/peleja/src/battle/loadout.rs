//! What a unit brings into a battle, and takes out of one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::gear::find_param;
use super::{Error, Status, Unit, error};
use crate::content::Kind;
use crate::content::model::Compiled;
use crate::formula::Formula;
use crate::ids::{KindId, ResourceId, StatId};
use crate::limits;
use crate::messages::message;
use crate::number::Number;
use crate::rules;
use crate::state::{CostChange, is_default};

/// How a unit differs from a fresh one of its definition. [`Spawn::loadout`](super::Spawn::loadout) takes one, and
/// [`Unit::loadout`] gives one.
///
/// It goes by ids, so a game can store it as JSON and use it under other content. Every field may be left out.
// Replays hold it, so its names never change and a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Loadout {
    /// Its items, in place of its definition's.
    #[serde(skip_serializing_if = "is_default")]
    pub items: Option<Vec<String>>,
    /// Abilities that it has been granted.
    #[serde(skip_serializing_if = "is_default")]
    pub granted: Vec<String>,
    /// Abilities that it lacks although its definition, an item or a status lists them.
    #[serde(skip_serializing_if = "is_default")]
    pub revoked: Vec<String>,
    /// The uses left, by ability. The rest have all of theirs.
    #[serde(skip_serializing_if = "is_default")]
    pub charges: BTreeMap<String, u32>,
    /// The seconds until each ability is ready. The rest are ready.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldowns: BTreeMap<String, Number>,
    /// Its cards, in place of those of its definition's `deck`. They all start in the draw pile.
    #[serde(skip_serializing_if = "is_default")]
    pub deck: Option<Vec<CarriedCard>>,
    /// Base stats of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub stats: BTreeMap<String, Number>,
    /// What it has of each resource, up to the maximum. The rest start as usual.
    #[serde(skip_serializing_if = "is_default")]
    pub resources: BTreeMap<String, Number>,
    /// Statuses besides its starting ones. They go on with no event and no trigger, with the unit as their source.
    #[serde(skip_serializing_if = "is_default")]
    pub statuses: Vec<CarriedStatus>,
    /// The definition that it is transformed into.
    #[serde(skip_serializing_if = "is_default")]
    pub form: Option<String>,
}

/// A card in a [`Loadout`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CarriedCard {
    /// The id of its ability, which for an upgraded card is the upgrade.
    pub id: String,
    /// What it takes of the first resource in its `cost`, in place of the usual amount.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set_cost: Option<Number>,
    /// A change to that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub add_cost: Number,
}

impl CarriedCard {
    /// A card at its usual cost.
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), ..Self::default() }
    }
}

/// A status in a [`Loadout`]. What is left out is as its definition has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CarriedStatus {
    /// The status's id.
    pub id: String,
    /// Its stacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stacks: Option<u32>,
    /// What remains, in the status's own unit; -1 is permanent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub duration: Option<Number>,
    /// Its params.
    #[serde(default, skip_serializing_if = "is_default")]
    pub params: BTreeMap<String, Number>,
    /// The points left, if it is a shield.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: Option<Number>,
}

impl CarriedStatus {
    /// A status with its defaults.
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    fn of(status: Status) -> Self {
        Self {
            id: status.definition().id().into(),
            stacks: Some(status.stacks()),
            duration: Some(status.duration().unwrap_or(Number::MINUS_ONE)),
            params: status.params().map(|(name, value)| (name.into(), value)).collect(),
            shield: status.shield().filter(|&points| points > Number::ZERO),
        }
    }

    fn look_up(&self, content: &Compiled) -> Result<rules::Carried, Error> {
        let version = content.statuses[error::find(&content.statuses, "status", &self.id)?];
        let status = &content.versions[version];
        let stacks = self.stacks.unwrap_or(status.default_stacks);
        let duration =
            self.duration.map(Number::or_never).or(status.default_duration).unwrap_or(Number::NEVER);
        if stacks == 0 || duration <= Number::ZERO {
            return Err(Error::invalid(message!("loadout_status_is_over", status = self.id)));
        }
        if self.shield.is_some_and(|points| status.shield.is_none() || points <= Number::ZERO) {
            return Err(Error::invalid(message!("loadout_bad_shield", status = self.id)));
        }
        let param = |(name, &value): (&String, _)| {
            Ok((find_param(content, version, name)?.1, Formula::Constant(value)))
        };
        let params = self.params.iter().map(param).collect::<Result<_, Error>>()?;
        Ok(rules::Carried { version, stacks, duration, params, shield: self.shield })
    }
}

impl Loadout {
    /// With these items, in place of its definition's.
    #[must_use]
    pub fn with_items(mut self, items: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.items = Some(items.into_iter().map(Into::into).collect());
        self
    }

    /// With these abilities granted as well.
    #[must_use]
    pub fn with_abilities(mut self, abilities: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.granted.extend(abilities.into_iter().map(Into::into));
        self
    }

    /// With these cards, in place of its definition's.
    #[must_use]
    pub fn with_deck(mut self, cards: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.deck = Some(cards.into_iter().map(CarriedCard::new).collect());
        self
    }

    /// The definitions that it names.
    pub(super) fn mentions(&self) -> impl Iterator<Item = (Kind, &str)> {
        let items = self.items.iter().flatten().map(|id| (Kind::Item, &**id));
        let abilities = self.granted.iter().chain(&self.revoked).chain(self.charges.keys());
        let abilities =
            abilities.chain(self.cooldowns.keys()).chain(self.deck.iter().flatten().map(|card| &card.id));
        let statuses = self.statuses.iter().map(|status| (Kind::Status, &*status.id));
        let form = self.form.as_deref().map(|id| (Kind::Unit, id));
        items.chain(abilities.map(|id| (Kind::Ability, &**id))).chain(statuses).chain(form)
    }

    /// For a unit of the definition `kind`. Its `stats` are left to the caller.
    pub(super) fn look_up(&self, content: &Compiled, kind: KindId) -> Result<rules::Loadout, Error> {
        let ability = |name: &str| error::find(&content.abilities, "ability", name);
        let item = |name: &String| error::find(&content.items, "item", name);
        let form = self.form.as_deref().map(|form| error::find(&content.kinds, "unit", form)).transpose()?;
        let granted = self.granted.iter().map(|name| Ok((ability(name)?, true)));
        let revoked = self.revoked.iter().map(|name| match self.granted.contains(name) {
            true => Err(Error::invalid(message!("loadout_granted_and_revoked", ability = name))),
            false => Ok((ability(name)?, false)),
        });
        let charges_spent = self.charges.iter().map(|(name, &left)| {
            let id = ability(name)?;
            let uncounted = || Error::invalid(message!("loadout_without_charges", ability = name));
            Ok((id, content.abilities[id].charges.ok_or_else(uncounted)?.saturating_sub(left)))
        });
        let resources = self.resources.iter().map(|(name, &value)| {
            let resource = error::find(&content.resources, "resource", name)?;
            if !form.iter().chain([&kind]).any(|&kind| content.kinds[kind].has_resource(resource)) {
                return Err(Error::invalid(message!("loadout_lacks_resource", resource = name)));
            }
            if value < Number::ZERO || (value == Number::ZERO && resource == ResourceId::HEALTH) {
                return Err(Error::invalid(message!("loadout_resource_too_low", resource = name)));
            }
            Ok((resource, value))
        });
        let cooldowns =
            self.cooldowns.iter().map(|(name, &left)| Ok((ability(name)?, left.max(Number::ZERO))));
        if self.deck.as_ref().is_some_and(|deck| deck.len() > limits::COUNT as usize) {
            return Err(Error::invalid(message!("too_many_cards")));
        }
        let card = |card: &CarriedCard| {
            Ok::<_, Error>((ability(&card.id)?, CostChange { set: card.set_cost, add: card.add_cost }))
        };
        Ok(rules::Loadout {
            form,
            cooldowns: cooldowns.collect::<Result<_, Error>>()?,
            deck: self.deck.as_ref().map(|deck| deck.iter().map(card).collect()).transpose()?,
            items: self.items.as_ref().map(|items| items.iter().map(item).collect()).transpose()?,
            abilities: granted.chain(revoked).collect::<Result<_, Error>>()?,
            charges_spent: charges_spent.collect::<Result<_, Error>>()?,
            resources: resources.collect::<Result<_, Error>>()?,
            statuses: self.statuses.iter().map(|status| status.look_up(content)).collect::<Result<_, _>>()?,
        })
    }
}

impl Unit<'_> {
    /// What it would take to another battle, in which it is spawned from its
    /// [original definition](Self::original_definition). It can be read after the end.
    ///
    /// Its deck is every card that it has, in any pile. Starting statuses, auras, and the params and shields of items start
    /// afresh there. A dead unit's has no health, which `spawn` refuses until the game gives it some.
    pub fn loadout(&self) -> Loadout {
        let content = self.battle.content.compiled();
        let state = &self.battle.world.state;
        let abilities = state.abilities_of(self.who);
        let ruled = |is_granted| {
            let rows = abilities.iter().filter(|row| row.is_granted == Some(is_granted));
            rows.map(|row| content.abilities.name(row.id).into()).collect()
        };
        let charges = abilities.iter().filter(|row| row.charges_spent > 0).filter_map(|row| {
            let left = content.abilities[row.id].charges?.saturating_sub(row.charges_spent);
            Some((content.abilities.name(row.id).into(), left))
        });
        let cooldowns = (0..).zip(abilities).filter_map(|(place, row)| {
            let left = self.battle.view().cooldown_left(self.who, place);
            (left > Number::ZERO).then(|| (content.abilities.name(row.id).into(), left))
        });
        let cards = state.cards_of(self.who);
        let has_deck = !cards.is_empty() || content.kinds[state.original_kind(self.who)].deck.is_some();
        let cards = cards.iter().map(|card| CarriedCard {
            id: content.abilities.name(card.ability).into(),
            set_cost: card.cost.set,
            add_cost: card.cost.add,
        });
        let stats = state.numbers.get(state.profiles[self.who].overrides).chunks_exact(2);
        let statuses =
            self.statuses().filter(|status| status.was_applied() && status.duration() != Some(Number::ZERO));
        Loadout {
            // A unit on its way has yet to be given its definition's.
            items: self.has_arrived().then(|| self.items().map(|item| item.id().into()).collect()),
            granted: ruled(true),
            revoked: ruled(false),
            charges: charges.collect(),
            cooldowns: cooldowns.collect(),
            deck: has_deck.then(|| cards.collect()),
            stats: stats.map(|pair| (content.stats.name(StatId(pair[0].0 as u32)).into(), pair[1])).collect(),
            resources: self
                .resources()
                .filter(|_| self.has_arrived())
                .map(|resource| (resource.name.into(), resource.value))
                .collect(),
            statuses: statuses.map(CarriedStatus::of).collect(),
            form: self.is_transformed().then(|| self.definition().id().into()),
        }
    }
}
