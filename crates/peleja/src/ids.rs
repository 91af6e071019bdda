//! Dense ids. Names become these at load, so that a step compares and indexes small integers.
//!
//! A revision of the content keeps every id that an earlier one gave out.

use serde::Serialize;

pub(crate) trait DenseId: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! dense_ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub(crate) struct $name(pub u32);

        impl DenseId for $name {
            #[inline]
            fn at(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

dense_ids! {
    StatId, ResourceId, DamageTypeId, AbilityId, ItemId, TagId, ParamId, LookupId, EffectId,
    /// A status by name, whatever its revision.
    StatusId,
    /// One immutable definition of a status or an item, as one revision had it.
    VersionId,
    /// A unit definition.
    KindId,
    CustomDataId,
    PileId,
}

impl StatId {
    pub const DAMAGE_MULTIPLIER: Self = Self(0);
    pub const DAMAGE_REDUCTION: Self = Self(1);
    pub const CRIT_CHANCE: Self = Self(2);
    pub const CRIT_MULTIPLIER: Self = Self(3);
    pub const AGILITY: Self = Self(4);
    pub const MOVE_SPEED: Self = Self(5);
    pub const ATTACK_SPEED: Self = Self(6);
    pub const RADIUS: Self = Self(7);
    pub const MAX_HEALTH: Self = Self(8);
    /// The stats that the rules themselves read, in the order of the constants above.
    pub const FIXED: [&str; 9] = [
        "damage_multiplier",
        "damage_reduction",
        "crit_chance",
        "crit_multiplier",
        "agility",
        "move_speed",
        "attack_speed",
        "radius",
        "max_health",
    ];
}

impl ResourceId {
    pub const HEALTH: Self = Self(0);
}

impl PileId {
    pub const DRAW: Self = Self(0);
    pub const HAND: Self = Self(1);
    pub const DISCARD: Self = Self(2);
    pub const EXHAUST: Self = Self(3);
    /// Holds a card while its effects run.
    pub const PLAY: Self = Self(4);
    /// The piles that the rules themselves use, in the order of the constants above.
    pub const FIXED: [&str; 5] = ["draw", "hand", "discard", "exhaust", "play"];
}

impl TagId {
    pub const ACTION: Self = Self(0);
    pub const MOVE: Self = Self(1);
    pub const ATTACK: Self = Self(2);
    /// The tags that the rules themselves read, in the order of the constants above.
    pub const FIXED: [&str; 3] = ["action", "move", "attack"];
}

/// For an id past its table, which is a bug. Taking no arguments makes each of the engine's many checks shorter.
#[cold]
#[inline(never)]
pub(crate) fn no_such_row() -> ! {
    unreachable!("an id is past the end of its table")
}
