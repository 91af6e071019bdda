//! Plain data for what a game reads in each frame.

use crate::{Outcome, Reason};

/// An exact number, as a count of millionths: 1.5 is 1,500,000. Times are in seconds.
pub type Millionths = i64;

/// A unit of one battle, its clones and its snapshots; 0 is nobody. Saves and networks use its number instead.
pub type UnitHandle = u64;

/// A text of the content, such as an id, numbered from 1 by the battle that gave it; 0 is no text.
pub type Name = u32;

/// A place on the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Position {
    /// The first coordinate.
    pub x: Millionths,
    /// The second coordinate.
    pub y: Millionths,
}

/// Where a battle stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Standing {
    /// The seed that it was set up with.
    pub seed: u64,
    /// How many steps have been played.
    pub steps: u64,
    /// When the last tick happened, or when the round began.
    pub time: Millionths,
    /// In turns: the unit whose turn is under way. After a run to a decision, in real time too: the unit that has it.
    pub acting: UnitHandle,
    /// The round, from 1.
    pub round: u32,
    /// How it ended.
    pub outcome: Outcome,
    /// The team that won.
    pub winner: Name,
    /// In turns: the main actions that the acting unit has left.
    pub main_actions: u32,
    /// In turns: the utility actions that it has left.
    pub utility_actions: u32,
    /// Whether the host controls the acting unit, so that steps do nothing until it ends the turn.
    pub waiting: bool,
    /// False in turns.
    pub realtime: bool,
}

impl Standing {
    /// Whether the battle has ended.
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::None
    }
}

/// A unit as it is now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct UnitRow {
    /// The handle to keep.
    pub handle: UnitHandle,
    /// The unit that it is walking toward, winding up at or channelling on.
    pub target: UnitHandle,
    /// Where it stands or lies.
    pub position: Position,
    /// Its health.
    pub health: Millionths,
    /// The most health that it can have now.
    pub max_health: Millionths,
    /// The points of its active shields.
    pub shield: Millionths,
    /// The time of the release or the next pulse of its activity; -1 if there is none or it is paused.
    pub activity_due: Millionths,
    /// Its place in unit order, from 0, the same on every machine.
    pub number: u32,
    /// What it was made from, or what it is transformed into.
    pub definition: Name,
    /// Its team.
    pub team: Name,
    /// The ability that it is winding up or channelling.
    pub activity: Name,
    /// Whether it is in the battle and has not died.
    pub alive: bool,
    /// False for a reinforcement on its way.
    pub arrived: bool,
    /// Whether it is alive and no status forbids acting.
    pub can_act: bool,
    /// Whether it is alive and no status forbids moving.
    pub can_move: bool,
    /// Whether only the host decides what it does.
    pub host_controlled: bool,
    /// Whether its activity is a channel.
    pub channelling: bool,
    /// Who decides what it does: `tactics`, `host`, `random`, `search`, or such as `search:500`.
    pub control: Name,
    /// Whoever summoned it, until that one leaves the battle.
    pub owner: UnitHandle,
    /// Whom its intent is for.
    pub intent_target: UnitHandle,
    /// The ability that it will use next, if it has `shows_intent`.
    pub intent: Name,
    /// Whether it is alive with no health, and can still be saved.
    pub downed: bool,
    /// Whether the host moves it in real time, and not the engine.
    pub host_moved: bool,
    /// How many cells across it is, on a map in turns.
    pub size: u32,
}

/// A team, with the side that it is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct SideRow {
    /// The team's name.
    pub team: Name,
    /// The first team, as they are listed, that is allied with it, or else itself. Allies have the same side.
    pub side: Name,
    /// How many of its units are alive, commanders aside.
    pub living: u32,
    /// Whether it has won, alone or in an alliance.
    pub won: bool,
}

/// Where a unit's tactics would take it, for a game that moves units itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ApproachRow {
    /// The unit to walk toward; nobody if it is near enough, has nowhere to go or may not move.
    pub target: UnitHandle,
    /// How near it has to get, centre to centre.
    pub distance: Millionths,
}

/// One of a unit's resources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ResourceRow {
    /// What it has.
    pub value: Millionths,
    /// The most that it can have now.
    pub maximum: Millionths,
    /// Such as `health`.
    pub name: Name,
    /// Whether it is bookkeeping, which players are not shown.
    pub hidden: bool,
}

/// An instance of a status on a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct StatusRow {
    /// Instances are numbered from 1 in order of creation.
    pub instance: u64,
    /// Who gave it. That unit may have left the battle since.
    pub source: UnitHandle,
    /// What remains, in seconds or in rounds; -1 if it is permanent.
    pub duration: Millionths,
    /// The points left, if it is a shield.
    pub shield: Millionths,
    /// The status's id.
    pub definition: Name,
    /// Its stacks.
    pub stacks: u32,
    /// False while a stronger instance of its group suppresses it.
    pub active: bool,
    /// Whether its duration is in rounds.
    pub counts_rounds: bool,
    /// Whether it is bookkeeping, which players are not shown.
    pub hidden: bool,
}

/// An item on a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ItemRow {
    /// Items are numbered along with the instances of statuses.
    pub instance: u64,
    /// The points left, if it is a shield.
    pub shield: Millionths,
    /// The item's id.
    pub definition: Name,
    /// Where it is worn, if it has a slot.
    pub slot: Name,
    /// Whether it is bookkeeping, which players are not shown.
    pub hidden: bool,
}

/// A param of a status or an item on a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ParamRow {
    /// The instance that has it.
    pub instance: u64,
    /// Its value in that instance.
    pub value: Millionths,
    /// The id of the status or item.
    pub definition: Name,
    /// The param's name.
    pub name: Name,
}

/// An ability of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct AbilityRow {
    /// The seconds of cooldown left, as they would run at an attack speed of 1.
    pub cooldown: Millionths,
    /// The uses left; -1 if they are unlimited.
    pub charges: i64,
    /// The ability's id.
    pub definition: Name,
}

/// A card of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct CardRow {
    /// What it takes now of the first resource in its cost.
    pub cost: Millionths,
    /// Among its owner's cards, from 1. It never changes.
    pub number: u32,
    /// The id of the ability that it is.
    pub definition: Name,
    /// The pile that it is in.
    pub pile: Name,
}

/// Whether an ability is legal on a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ActionRow {
    /// The target; 0 in the row that tells whether the ability is legal on anything.
    pub target: UnitHandle,
    /// The ability's id.
    pub ability: Name,
    /// Why it is not legal.
    pub reason: Reason,
    /// The status that forbids it.
    pub status: Name,
    /// The text of that status's constraint.
    pub text: Name,
    /// Whether the ability is aimed at a point. A unit as its target stands for the place where it is.
    pub at_point: bool,
}

/// One thing that a unit may do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ChoiceRow {
    /// Whom the ability is used on.
    pub target: UnitHandle,
    /// The ability's id. With none, the unit walks to its point; or else ends its turn or, in real time, waits.
    pub ability: Name,
    /// Its place among the unit's choices, which is what `choose` takes. It holds until the battle changes.
    pub number: u32,
    /// Whether it has a `point`.
    pub at_point: bool,
    /// On a map: where the ability is aimed or, with no ability, the cell that the unit walks to.
    pub point: Position,
}

/// A choice, as the searching player weighed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct SuggestionRow {
    /// The estimated chance, from 0 to 1, that the unit's team wins after it.
    pub win_chance: Millionths,
    /// Whom the ability is used on.
    pub target: UnitHandle,
    /// The ability's id. With none, the unit walks to its point; or else ends its turn or, in real time, waits.
    pub ability: Name,
    /// Its place among the unit's choices, which is what `choose` takes.
    pub number: u32,
    /// How many playouts tried it. With few, the chance is rough; with none, it means nothing.
    pub playouts: u32,
    /// Whether it has a `point`.
    pub at_point: bool,
    /// On a map: where the ability is aimed or, with no ability, the cell that the unit walks to.
    pub point: Position,
}

/// A projectile in flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ProjectileRow {
    /// The number that its events carry.
    pub id: u64,
    /// Who launched it.
    pub actor: UnitHandle,
    /// The unit that it follows, if it is homing.
    pub target: UnitHandle,
    /// Where it is.
    pub position: Position,
    /// Where it is heading.
    pub destination: Position,
    /// Its radius.
    pub radius: Millionths,
    /// `homing`, `linear`, `first` or `pierce`.
    pub motion: Name,
    /// The ability or status that launched it.
    pub cause: Name,
}

/// A zone on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct ZoneRow {
    /// The number that its events carry.
    pub id: u64,
    /// Who made it.
    pub actor: UnitHandle,
    /// Its centre.
    pub position: Position,
    /// Its radius.
    pub radius: Millionths,
    /// The time at which it ends; -1 if it never does.
    pub ends: Millionths,
    /// The ability or status that made it.
    pub cause: Name,
    /// `circle`, `cone`, `line` or `rectangle`.
    pub shape: Name,
    /// A point that it faces, unless it is a circle.
    pub toward: Position,
    /// A cone's angle in degrees, or the width of a line or a rectangle.
    pub breadth: Millionths,
}

/// A cell where a unit could end a walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct DestinationRow {
    /// Where it would stand.
    pub position: Position,
    /// The least of its `move_speed` that getting there takes.
    pub cost: Millionths,
}

/// One of a list of cells or points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct PointRow {
    /// The point, or the middle of the cell.
    pub position: Position,
}
