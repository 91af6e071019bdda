//! Content as the rules see it: checked, with every name turned into a dense id.
//!
//! A revision starts from a copy of the content before it. It overwrites catalogue entries in place and
//! appends to the arenas, so whatever a live battle points at stays valid.

/// Declares an enum with its `COUNT`, so that [`Traits`] gives a new variant a bit of its own.
macro_rules! counted {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        $vis enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            pub const COUNT: u32 = [$(Self::$variant),*].len() as u32;
        }
    };
}

mod ability;
mod campaign;
mod catalog;
mod control;
mod deck;
mod effect;
mod footwork;
mod map;
mod rules;
mod scenario;
mod snapshot;
mod status;
mod summary;
mod tags;
mod traits;
mod unit;

pub(crate) use ability::*;
pub(crate) use campaign::*;
pub(crate) use catalog::*;
pub use control::{Control, ParseControlError};
pub(crate) use deck::*;
pub(crate) use effect::*;
pub(crate) use footwork::*;
pub(crate) use map::*;
pub use rules::Mode;
pub(crate) use rules::*;
pub(crate) use scenario::*;
pub(crate) use snapshot::*;
pub(crate) use status::*;
pub(crate) use summary::*;
pub(crate) use tags::*;
pub(crate) use traits::*;
pub(crate) use unit::*;

use crate::ids::*;
use crate::number::Number;

#[derive(Clone, Debug, Default)]
pub(crate) struct Compiled {
    /// 1 for freshly loaded content, and one more with each revision.
    pub revision: u32,
    pub rules: Rules,
    /// Starts with [`StatId::FIXED`].
    pub stats: Catalog<StatId, StatDef>,
    /// Starts with `health`; the value is the resource's `max_` stat.
    pub resources: Catalog<ResourceId, StatId>,
    /// Starts with [`TagId::FIXED`].
    pub tags: Catalog<TagId, ()>,
    pub params: Catalog<ParamId, ()>,
    /// Starts with [`PileId::FIXED`].
    pub piles: Catalog<PileId, ()>,
    pub tables: Catalog<LookupId, Lookup>,
    pub damage_types: Catalog<DamageTypeId, DamageTypeDef>,
    /// The latest version of each status.
    pub statuses: Catalog<StatusId, VersionId>,
    pub items: Catalog<ItemId, VersionId>,
    pub abilities: Catalog<AbilityId, AbilityDef>,
    pub kinds: Catalog<KindId, UnitDef>,
    pub versions: AppendList<VersionId, StatusDef>,
    pub effects: AppendList<EffectId, Effect>,
    pub custom_data: AppendList<CustomDataId, serde_json::Value>,
    pub scenario: Option<std::sync::Arc<Scenario>>,
    /// With one, the scenario is its camp: the party alone, in a battle that never starts.
    pub campaign: Option<std::sync::Arc<CampaignDef>>,
    /// Why a battle in real time cannot use it: the first radius or speed that it leaves out.
    pub unfit_for_realtime: Option<crate::messages::Message>,
    /// The union of every version's [`Summary::traits`], so that a battle skips what no status does.
    pub traits: Traits,
    /// Whether any ability is for a dead enemy, whom an extra attack can then be made on.
    pub aims_at_dead_enemies: bool,
    /// Whether any status or effect has a unit fight for another team.
    pub changes_teams: bool,
    /// Whether any resource follows its maximum, so that a battle has to remember maximums.
    pub follows_maximums: bool,
    /// For tooltips.
    pub calls: crate::formula::Calls,
    /// Whether any formula counts cards.
    pub counts_cards: bool,
    /// Whether any reads who flanks whom, so that players weigh walking round an enemy.
    pub reads_flanks: bool,
    /// Whether any effect or trigger leaves a choice to a unit.
    pub asks_questions: bool,
}

/// What the engine hands back to hosts and never reads.
#[derive(Clone, Debug, Default)]
pub(crate) struct Presentation {
    pub display_name: Option<Box<str>>,
    pub description: Option<Box<str>>,
    pub color: Option<Box<str>>,
    pub icon: Option<Box<str>>,
    pub metadata: Option<serde_json::Value>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct StatDef {
    pub default: Number,
    /// The resource that this is the `max_` of.
    pub caps: Option<ResourceId>,
    /// A bit for each bucket that any influence on it is in.
    pub buckets: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DamageTypeDef {
    pub resistance: StatId,
    pub ignores_shields: bool,
    pub ignores_reduction: bool,
    pub penetration: Option<Box<crate::formula::Formula>>,
    pub on_hit: EffectList,
    pub presentation: Box<Presentation>,
}

/// One of the two parts is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lookup {
    /// Keys and values, sorted by key.
    pub curve: Box<[(Number, Number)]>,
    /// Row tag, column tag and factor, as written.
    pub chart: Box<[(TagId, TagId, Number)]>,
}
