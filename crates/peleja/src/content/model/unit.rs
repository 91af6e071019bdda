//! Unit definitions.

use super::{DeckDef, Footwork, Occasion, Presentation, Retarget, Tactic, TagSet, Traits, WhenHit};
use crate::formula::Formula;
use crate::ids::{AbilityId, ItemId, ResourceId, StatId, StatusId};
use crate::number::{Number, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum UnitRole {
    #[default]
    Player,
    Enemy,
    Boss,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct UnitDef {
    /// What hosts call it. A team entry that changes its unit is a definition too: it has the id of that
    /// unit (its own, if it names none) and is catalogued under [`Self::entry_key`].
    pub id: Box<str>,
    pub role: UnitRole,
    pub vital: bool,
    pub shows_intent: bool,
    pub commander: bool,
    /// Whoever plays its team does not play it.
    pub autonomous: bool,
    /// In turns, the cells across that it covers.
    pub size: u8,
    /// The status that it gets in place of dying.
    pub when_downed: Option<StatusId>,
    pub tags: TagSet,
    /// Sorted by stat, and with the `max_` stat of each resource.
    pub stats: Box<[(StatId, Number)]>,
    /// Sorted by resource, so health is first.
    pub resources: Box<[ResourceDef]>,
    pub items: Box<[ItemId]>,
    pub statuses: Box<[StatusId]>,
    /// Each once: its own, and then what it `can_gain` or the cards that its deck and its tactics name.
    pub abilities: Box<[AbilityId]>,
    pub deck: Option<Box<DeckDef>>,
    /// How many of its abilities are its own.
    pub own_count: usize,
    /// With no `tactics` written, a row for each ability.
    pub tactics: Box<[Tactic]>,
    pub has_written_tactics: bool,
    /// Whether a formula gives the `weight` of some row of its tactics.
    pub has_changing_weights: bool,
    /// The [bits](super::AbilityDef::slot_bit) of its tactics' abilities; all, if a weight has to be looked at.
    pub slots_of_tactics: u8,
    /// For the abilities that it gains. It reads only `actor`.
    pub sight: Option<Formula>,
    pub footwork: Box<[Footwork]>,
    pub retarget: Retarget,
    pub presentation: Box<Presentation>,
}

impl UnitDef {
    const ENTRY_MARK: char = '\0';

    /// Those that it starts with, and can use with no card.
    pub fn own_abilities(&self) -> &[AbilityId] {
        &self.abilities[..self.own_count]
    }

    /// Where the cards start among its abilities.
    pub fn first_card(&self) -> usize {
        self.deck.as_ref().map_or(self.abilities.len(), |deck| deck.first_card)
    }

    pub fn has_resource(&self, resource: ResourceId) -> bool {
        self.resources.iter().any(|def| def.resource == resource)
    }

    /// Its resources, and then those that a unit in this form keeps from its `original` one. They are kept so that the
    /// unit's items and statuses can go on reading them, and so that going back refills nothing.
    #[inline]
    pub fn resources_with<'a>(
        &'a self,
        original: Option<&'a Self>,
    ) -> impl Iterator<Item = &'a ResourceDef> + Clone {
        let kept = original.map_or(&[][..], |original| &original.resources);
        self.resources.iter().chain(kept.iter().filter(|def| !self.has_resource(def.resource)))
    }

    /// Those that a unit has whatever its statuses.
    #[inline]
    pub fn own_traits(&self) -> Traits {
        if self.commander { Traits::COMMANDER | Traits::UNTARGETABLE } else { Traits::NONE }
    }

    /// Those that a unit has while it is in this form. Hits on one that minds them take the path of triggers.
    #[inline]
    pub fn form_traits(&self) -> Traits {
        if self.retarget.when_hit == WhenHit::Keep { Traits::NONE } else { Traits::on(Occasion::HitTaken) }
    }

    pub fn entry_key(entry_id: &str) -> String {
        format!("{}{entry_id}", Self::ENTRY_MARK)
    }

    pub fn is_entry_key(name: &str) -> bool {
        name.starts_with(Self::ENTRY_MARK)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ResourceDef {
    pub resource: ResourceId,
    /// `None` is full. This and `regen` read only `actor`.
    pub start: Option<Formula>,
    pub regen: Option<Formula>,
    pub every: Time,
    pub on_max_change: OnMaxChange,
    pub hidden: bool,
    /// Teammates that lack the resource use this one.
    pub shared: bool,
}

/// What a resource does when its maximum changes, besides staying under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OnMaxChange {
    #[default]
    Keep,
    Gain,
    Shift,
    Scale,
}
