//! The kinds of event.

use serde::Serialize;

use super::{Absorption, Cause, Dealt, Held, Mark, RollSite};
use crate::battle::{Explanation, Outcome, Team, Unit};
use crate::content::Definition;
use crate::dice::Dice;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Loss, Motion, Reason, TurnChange};

/// What happened. In JSON the variant is `type`, in snake case.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind<'a> {
    /// In turns: a round began.
    #[non_exhaustive]
    RoundStarted {},
    /// A turn began.
    #[non_exhaustive]
    TurnStarted {
        /// Whose.
        actor: Unit<'a>,
    },
    /// A turn ended.
    #[non_exhaustive]
    TurnEnded {
        /// Whose.
        actor: Unit<'a>,
    },
    /// `modify_turn` ran.
    #[non_exhaustive]
    TurnChanged {
        /// Who did it.
        actor: Unit<'a>,
        /// Whose turns.
        target: Unit<'a>,
        /// In what way.
        how: TurnChange,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A unit began to wind up.
    #[non_exhaustive]
    WindupStarted {
        /// Who did it.
        actor: Unit<'a>,
        /// The ability.
        ability: Definition<'a>,
        /// What it is aimed at.
        target: Mark<'a>,
        /// When it is due at the present attack speed, unless that is 0.
        ends: Option<Number>,
    },
    /// An ability was released.
    #[non_exhaustive]
    Used {
        /// Who did it.
        actor: Unit<'a>,
        /// The ability.
        ability: Definition<'a>,
        /// What it is aimed at.
        target: Mark<'a>,
        /// In turns: whether it was the extra attack that agility gives. JSON has it only if so.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        extra_attack: bool,
    },
    /// In turns: a unit chose the first action of its next turn.
    #[non_exhaustive]
    Intended {
        /// Who did it.
        actor: Unit<'a>,
        /// The ability.
        ability: Definition<'a>,
        /// Whom it is for.
        target: Unit<'a>,
    },
    /// A command or a release was not legal.
    #[non_exhaustive]
    Refused {
        /// Who did it.
        actor: Unit<'a>,
        /// The ability.
        ability: Definition<'a>,
        /// What it was aimed at.
        target: Option<Mark<'a>>,
        /// The first reason that applies.
        reason: Reason,
        /// For `constrained`: the status that forbids it.
        status_id: Option<Definition<'a>>,
        /// For `constrained`: the constraint's `reason`. For `condition_false`: the ability's.
        text: Option<&'a str>,
    },
    /// A wind-up or channel was cut short.
    #[non_exhaustive]
    Interrupted {
        /// Whose.
        actor: Unit<'a>,
        /// The ability.
        ability: Definition<'a>,
        /// `constrained`, `bad_target` or `out_of_range`.
        reason: Reason,
        /// For `constrained`: the status that forbids the ability.
        status_id: Option<Definition<'a>>,
        /// For `constrained`: the constraint's `reason`.
        text: Option<&'a str>,
    },
    /// Dice were rolled.
    #[non_exhaustive]
    Rolled {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom they were rolled for, if each unit gets a roll of its own (`let_each`).
        target: Option<Unit<'a>>,
        /// How many.
        count: u32,
        /// Of how many sides.
        sides: u32,
        /// The whole roll. JSON has it only if dice explode or some are dropped.
        #[serde(skip_serializing_if = "Dice::is_plain")]
        dice: Dice,
        /// What they showed.
        total: u32,
        /// For [`Battle::purpose_of`](crate::Battle::purpose_of).
        #[serde(skip)]
        site: RollSite,
    },
    /// A hit landed.
    #[non_exhaustive]
    Damage {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// After rounding, before shields.
        amount: Number,
        /// What shields took.
        absorbed: Number,
        /// What each shield took. JSON has it only if there are any.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        shields: Vec<Absorption<'a>>,
        /// What the resource really lost.
        lost: Number,
        /// Whether it was critical.
        crit: bool,
        /// Whether it could have been.
        can_crit: bool,
        /// False if it came from a trigger or `on_hit`.
        direct: bool,
        /// Its type.
        damage_type: Definition<'a>,
        /// Of which resource.
        resource: &'a str,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
        /// How the amount came about, with [`Detail::Explanations`](crate::Detail::Explanations).
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<Explanation<'a>>,
    },
    /// A unit was healed.
    #[non_exhaustive]
    Heal {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// After rounding.
        amount: Number,
        /// What the resource really gained.
        gained: Number,
        /// Of which resource.
        resource: &'a str,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
        /// How the amount came about, with [`Detail::Explanations`](crate::Detail::Explanations).
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<Explanation<'a>>,
    },
    /// A cost was paid, or `modify_resource` ran.
    #[non_exhaustive]
    ResourceChanged {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// Of which resource.
        resource: &'a str,
        /// The real change, with its sign.
        amount: Number,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A status was applied.
    #[non_exhaustive]
    StatusApplied {
        /// Who did it.
        actor: Unit<'a>,
        /// The holder.
        target: Unit<'a>,
        /// The instance.
        #[serde(flatten)]
        status: Held<'a>,
        /// Its stacks now.
        stacks: u32,
        /// What remains now; -1 if it is permanent.
        duration: Number,
        /// Its points now, if it is a shield.
        #[serde(skip_serializing_if = "Option::is_none")]
        shield: Option<Number>,
        /// How many of those points this gave, if it is a shield. The rest were there before.
        #[serde(skip_serializing_if = "Option::is_none")]
        shield_given: Option<Number>,
        /// Whether it went into an instance that was there.
        merged: bool,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// `modify_status` changed an instance.
    #[non_exhaustive]
    StatusChanged {
        /// Who did it.
        actor: Unit<'a>,
        /// The holder.
        target: Unit<'a>,
        /// The instance.
        #[serde(flatten)]
        status: Held<'a>,
        /// Its stacks now.
        stacks: u32,
        /// What remains now; -1 if it is permanent.
        duration: Number,
        /// Its points now, if it is a shield.
        #[serde(skip_serializing_if = "Option::is_none")]
        shield: Option<Number>,
        /// How many of those points this gave, if it is a shield. The rest were there before.
        #[serde(skip_serializing_if = "Option::is_none")]
        shield_given: Option<Number>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// An instance ran out of time.
    #[non_exhaustive]
    StatusExpired {
        /// The holder.
        target: Unit<'a>,
        /// The instance.
        #[serde(flatten)]
        status: Held<'a>,
    },
    /// Instances were taken off a unit.
    #[non_exhaustive]
    StatusRemoved {
        /// Who did it.
        actor: Unit<'a>,
        /// The holder.
        target: Unit<'a>,
        /// In what way.
        how: Loss,
        /// Each of them.
        removed: Vec<Held<'a>>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// An effect or a status did nothing, because of an immunity.
    #[non_exhaustive]
    Immune {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A `before` trigger stopped a hit, a heal, a status or a death.
    #[non_exhaustive]
    Cancelled {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// The status whose `before` trigger did it.
        by: Option<Definition<'a>>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A `before` trigger sent something to another unit.
    #[non_exhaustive]
    Redirected {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it was meant for.
        target: Unit<'a>,
        /// Who takes it.
        to: Unit<'a>,
        /// The status whose `before` trigger did it.
        by: Option<Definition<'a>>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// An attack was dodged.
    #[non_exhaustive]
    Dodged {
        /// The attacker.
        actor: Unit<'a>,
        /// Who dodged.
        target: Unit<'a>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A projectile was launched.
    #[non_exhaustive]
    Launched {
        /// Who did it.
        actor: Unit<'a>,
        /// The unit aimed at.
        target: Option<Unit<'a>>,
        /// Its number.
        projectile: u64,
        /// How it flies.
        motion: Motion,
        /// From where.
        from: Point,
        /// To where.
        to: Point,
        /// How fast.
        speed: Number,
        /// Its radius.
        radius: Number,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A projectile reached a unit, or the end of its path.
    #[non_exhaustive]
    Impact {
        /// Who did it.
        actor: Unit<'a>,
        /// The unit, if it reached one.
        target: Option<Unit<'a>>,
        /// Its number.
        projectile: u64,
        /// Where.
        at: Point,
        /// False if it flies on.
        last: bool,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A projectile ended with no effect.
    #[non_exhaustive]
    Fizzled {
        /// Who did it.
        actor: Unit<'a>,
        /// The unit that it followed.
        target: Option<Unit<'a>>,
        /// Its number.
        projectile: u64,
        /// Where.
        at: Point,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// An area went off.
    #[non_exhaustive]
    Area {
        /// Who did it.
        actor: Unit<'a>,
        /// The unit at its centre.
        target: Option<Unit<'a>>,
        /// Its centre.
        at: Point,
        /// Its radius.
        radius: Number,
        /// What it looks like. JSON leaves out a circle.
        #[serde(skip_serializing_if = "crate::state::is_default")]
        shape: crate::AreaShape,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A chain jumped.
    #[non_exhaustive]
    Jumped {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// From where.
        from: Point,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A zone was made.
    #[non_exhaustive]
    ZoneStarted {
        /// Who did it.
        actor: Unit<'a>,
        /// Its number.
        zone: u64,
        /// Its centre.
        at: Point,
        /// Its radius.
        radius: Number,
        /// What it looks like. JSON leaves out a circle.
        #[serde(skip_serializing_if = "crate::state::is_default")]
        shape: crate::AreaShape,
        /// In seconds; -1 if it is permanent.
        duration: Number,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A zone ended.
    #[non_exhaustive]
    ZoneEnded {
        /// Its number.
        zone: u64,
    },
    /// A unit was pushed or pulled.
    #[non_exhaustive]
    Pushed {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// From where.
        from: Point,
        /// To where.
        to: Point,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A unit walked in its turn, dashed or was teleported. A walk that something interrupts is several of these.
    #[non_exhaustive]
    Moved {
        /// Who did it.
        actor: Unit<'a>,
        /// Who moved.
        target: Unit<'a>,
        /// In what way.
        how: crate::Travel,
        /// From where.
        from: Point,
        /// To where.
        to: Point,
        /// Where it stood after each step.
        path: &'a [Point],
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// Cells of the map changed.
    #[non_exhaustive]
    TerrainChanged {
        /// Who did it.
        actor: Unit<'a>,
        /// The middle of each.
        cells: &'a [Point],
        /// What they became; none if a change for a time has ended.
        terrain: Option<crate::Terrain<'a>>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A unit entered the battle after its start.
    #[non_exhaustive]
    Spawned {
        /// Who summoned it.
        actor: Option<Unit<'a>>,
        /// The newcomer.
        target: Unit<'a>,
        /// What it was made from.
        unit: Definition<'a>,
        /// Its team.
        team: Team<'a>,
    },
    /// A unit left the battle.
    #[non_exhaustive]
    Despawned {
        /// Who.
        target: Unit<'a>,
    },
    /// A unit began to fight for another team, or went back to its own.
    #[non_exhaustive]
    TeamChanged {
        /// Who.
        target: Unit<'a>,
        /// The team that it joined.
        team: Team<'a>,
    },
    /// A unit died.
    #[non_exhaustive]
    Died {
        /// Who killed it: itself, if nobody did.
        actor: Unit<'a>,
        /// Who.
        target: Unit<'a>,
    },
    /// A unit came back to life.
    #[non_exhaustive]
    Revived {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// With how much health.
        health: Number,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// Cards were drawn, played, discarded, exhausted, created or otherwise moved.
    #[non_exhaustive]
    CardsMoved {
        /// Who did it.
        actor: Unit<'a>,
        /// Whose they are.
        target: Unit<'a>,
        /// Each of them.
        cards: Vec<Dealt<'a>>,
        /// The pile that they left; `None` if they are new.
        from: Option<&'a str>,
        /// The pile that they went to.
        to: &'a str,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A card was upgraded, or its cost changed.
    #[non_exhaustive]
    CardChanged {
        /// Who did it.
        actor: Unit<'a>,
        /// Whose it is.
        target: Unit<'a>,
        /// The card as it is now.
        #[serde(flatten)]
        card: Dealt<'a>,
        /// The ability that it was.
        was: Definition<'a>,
        /// What it takes now of the first resource in its `cost`.
        cost: Option<Number>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// The battle ended.
    #[non_exhaustive]
    Ended {
        /// How.
        outcome: Outcome,
        /// Who won.
        winner: Option<Team<'a>>,
    },
    /// A unit put an item on.
    #[non_exhaustive]
    Equipped {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// The item.
        item: Definition<'a>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// An item was taken off a unit.
    #[non_exhaustive]
    Unequipped {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// The item.
        item: Definition<'a>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A unit was granted an ability that it lacked.
    #[non_exhaustive]
    AbilityGranted {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// The ability.
        ability: Definition<'a>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// An ability was taken from a unit.
    #[non_exhaustive]
    AbilityRevoked {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// The ability.
        ability: Definition<'a>,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    /// A unit turned into another kind, or back.
    #[non_exhaustive]
    Transformed {
        /// Who did it.
        actor: Unit<'a>,
        /// Whom it reached.
        target: Unit<'a>,
        /// What it turned into.
        unit: Definition<'a>,
        /// Whether that is what it was at first.
        reverted: bool,
        /// Its health afterwards.
        health: Number,
        /// What caused it.
        #[serde(flatten)]
        cause: Cause<'a>,
    },
}
