//! An event as plain data.

use strum::{IntoStaticStr, VariantArray};

use crate::{Millionths, Name, Position, Reason, UnitHandle};

/// What happened, and which fields of its row tell more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[repr(u32)]
pub enum EventType {
    /// An event that has no row of its own yet; its JSON has it.
    #[default]
    Other = 0,
    /// In turns: a round began.
    RoundStarted = 1,
    /// The turn of `actor` began.
    TurnStarted = 2,
    /// The turn of `actor` ended.
    TurnEnded = 3,
    /// `actor` began to wind up the ability `definition`, due at `ends`.
    WindupStarted = 4,
    /// `actor` released the ability `definition` at `target`, or else at `position`.
    Used = 5,
    /// The ability `definition` was not legal, for `reason`.
    Refused = 6,
    /// A wind-up or channel of `definition` was cut short, for `reason`.
    Interrupted = 7,
    /// `count` dice of `sides` sides showed `amount`.
    Rolled = 8,
    /// A hit of `amount`, of the damage type `definition`, landed on `target`, which is now at `position`.
    Damage = 9,
    /// `target`, which is now at `position`, was healed by `amount`.
    Heal = 10,
    /// `resource` changed by `amount`, with its sign.
    ResourceChanged = 11,
    /// The status `definition` was applied, as the instance `id` with `count` stacks.
    StatusApplied = 12,
    /// The instance `id` was modified.
    StatusChanged = 13,
    /// The instance `id` ran out of time.
    StatusExpired = 14,
    /// The instance `id` was taken off, as `keyword` says. There is a row for each instance.
    StatusRemoved = 15,
    /// An effect or a status did nothing, because of an immunity.
    Immune = 16,
    /// `status` stopped a hit, a heal, a status or a death.
    Cancelled = 17,
    /// `status` sent something from `target` to `other`.
    Redirected = 18,
    /// `target` dodged an attack.
    Dodged = 19,
    /// The projectile `id` left `origin` for `position`.
    Launched = 20,
    /// The projectile `id` reached `target`, or the end of its path.
    Impact = 21,
    /// The projectile `id` ended with no effect.
    Fizzled = 22,
    /// An area of `radius` went off at `position`. Its shape is `keyword`, which faces `origin`, and whose angle or
    /// width is `amount`.
    Area = 23,
    /// A chain jumped from `origin` to `target`.
    Jumped = 24,
    /// The zone `id` was made. Its shape is told as an area's is.
    ZoneStarted = 25,
    /// The zone `id` ended.
    ZoneEnded = 26,
    /// `target` was moved from `origin` to `position`.
    Pushed = 27,
    /// `target`, a `definition`, entered the battle on `team`.
    Spawned = 28,
    /// `target` left the battle.
    Despawned = 29,
    /// `target` died at `position`, killed by `actor`.
    Died = 30,
    /// `target` came back to life, with `amount` health.
    Revived = 31,
    /// The battle ended as `keyword` says, won by `team`.
    Ended = 32,
    /// The card `id` of `target`, a `definition`, went to the pile `keyword` from the pile `text`, or else is new.
    /// There is a row for each card.
    CardsMoved = 33,
    /// The card `id` of `target` is now a `definition` that costs `amount`.
    CardChanged = 34,
    /// `actor` means to use the ability `definition` on `target` in its next turn.
    Intended = 35,
    /// `target` began to fight for `team`.
    TeamChanged = 36,
    /// `actor` changed the turns of `target` as `keyword` says: delay, hasten, skip or grant.
    TurnChanged = 37,
    /// `target` put on the item `definition`.
    Equipped = 38,
    /// The item `definition` was taken off `target`.
    Unequipped = 39,
    /// `target` was granted the ability `definition`.
    AbilityGranted = 40,
    /// The ability `definition` was taken from `target`.
    AbilityRevoked = 41,
    /// `target` turned into a `definition`, with `amount` health. `keyword` is `reverted` if it turned back.
    Transformed = 42,
    /// `target` went from `origin` to `position` as `keyword` says: walked, dashed or teleported. A walk has a row for
    /// each cell, and `last` marks where it stopped.
    Moved = 43,
    /// The cell at `position` is now the terrain `definition`. `keyword` is `reverted` if a change for a time has ended.
    /// There is a row for each cell.
    TerrainChanged = 44,
}

/// Something that happened. The fields that its kind does not use are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct EventRow {
    /// The time of the tick, or of the start of the round.
    pub time: Millionths,
    /// Who did it.
    pub actor: UnitHandle,
    /// Whom it reached.
    pub target: UnitHandle,
    /// Who takes what was redirected.
    pub other: UnitHandle,
    /// The status instance, projectile or zone.
    pub id: u64,
    /// The damage before shields, the healing, a status's shield, or as the kind says.
    pub amount: Millionths,
    /// What shields took of the damage.
    pub absorbed: Millionths,
    /// What the resource really lost or gained, or how many of a shield's points were just given.
    pub actual: Millionths,
    /// What remains of the status or zone; -1 if it is permanent.
    pub duration: Millionths,
    /// When the wind-up is due; -1 while it is paused.
    pub ends: Millionths,
    /// Of the projectile, area or zone.
    pub radius: Millionths,
    /// Of the projectile.
    pub speed: Millionths,
    /// Where it happened, or where it leads.
    pub position: Position,
    /// Where it came from.
    pub origin: Position,
    /// What happened.
    pub kind: EventType,
    /// The round, from 1.
    pub round: u32,
    /// The ability, status, damage type or unit definition.
    pub definition: Name,
    /// The resource.
    pub resource: Name,
    /// The ability, status, item or damage type in which the effect is written.
    pub cause: Name,
    /// The effect's `effect_id`.
    pub effect_id: Name,
    /// The status that forbade, cancelled or redirected it.
    pub status: Name,
    /// The text of the constraint that forbade it.
    pub text: Name,
    /// How a status was removed, how a projectile flies, the outcome, or `extra_attack` for such a use.
    pub keyword: Name,
    /// The newcomer's team, or the winner.
    pub team: Name,
    /// Why it was refused or interrupted.
    pub reason: Reason,
    /// The status's stacks, or the number of dice.
    pub count: u32,
    /// Of the dice.
    pub sides: u32,
    /// Whether the hit was critical.
    pub critical: bool,
    /// False if the hit came from a trigger or `on_hit`.
    pub direct: bool,
    /// Whether the status went into an instance that was there.
    pub merged: bool,
    /// False if the projectile flies on after the impact, or the unit walks on.
    pub last: bool,
}
