//! A campaign, but for the scenarios of its battles, which are compiled apart.

use super::EffectList;
use crate::formula::Formula;

#[derive(Clone, Debug)]
pub(crate) struct CampaignDef {
    pub party: Box<str>,
    pub carry: Carry,
    /// With the rewards.
    pub rests: Vec<Rest>,
    pub battles: Vec<BattleDef>,
    /// For tooltips, which leave out what no battle has.
    #[cfg_attr(not(feature = "words"), allow(dead_code))]
    pub has_maps: bool,
    #[cfg_attr(not(feature = "words"), allow(dead_code))]
    pub has_both_modes: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct BattleDef {
    pub id: Box<str>,
    pub display_name: Option<Box<str>>,
    pub after: Vec<Stop>,
}

/// A row of `after`. A plain name is a choice of one.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    /// Places among the rests.
    pub one_of: Vec<usize>,
    pub among: Option<u32>,
    pub is_optional: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Rest {
    pub id: Box<str>,
    pub display_name: String,
    #[cfg_attr(not(feature = "words"), allow(dead_code))]
    pub description: Option<Box<str>>,
    /// It goes to one member.
    pub is_reward: bool,
    pub effects: EffectList,
    /// This and `prefer` read only `actor`.
    pub condition: Option<Formula>,
    pub prefer: Formula,
}

#[derive(Clone, Debug)]
pub(crate) struct Carry {
    pub health: bool,
    /// `None` is those that do not regenerate.
    pub resources: Option<Kept>,
    pub charges: bool,
    pub cooldowns: bool,
    pub items: bool,
    pub abilities: bool,
    pub statuses: Kept,
    pub cards: Kept,
    pub form: bool,
    /// This and `fallen` read only `actor`.
    pub downed: Formula,
    pub fallen: Formula,
}

#[derive(Clone, Debug)]
pub(crate) enum Kept {
    All,
    Only(std::collections::BTreeSet<Box<str>>),
}

impl Kept {
    pub const NONE: Self = Self::Only(std::collections::BTreeSet::new());

    pub fn has(&self, id: &str) -> bool {
        match self {
            Self::All => true,
            Self::Only(ids) => ids.contains(id),
        }
    }
}
