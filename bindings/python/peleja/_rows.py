"""What a battle tells of itself, as plain copies. Only the native module makes them, by position.

Times are in seconds. A field that does not apply is `None` if it is a unit or a text, and else 0.
"""

from dataclasses import dataclass

from ._values import Position, UnitId


@dataclass(slots=True)
class Standing:
    """Where a battle stands."""

    seed: int
    steps: int
    round: int
    main_actions: int
    """In turns: what the acting unit has left."""
    utility_actions: int
    time: float
    """When the last tick happened, or when the round began."""
    acting: UnitId | None
    outcome: str | None
    """`win`, `draw` or `timeout`."""
    winner: str | None
    waiting: bool
    """Whether the host controls the acting unit, so that steps do nothing until it ends the turn."""
    realtime: bool

    @property
    def is_over(self) -> bool:
        """Whether the battle has ended."""
        return self.outcome is not None


@dataclass(slots=True)
class UnitRow:
    """A unit as it is now."""

    handle: UnitId
    target: UnitId | None
    """The unit that it is walking toward, winding up at or channelling on."""
    number: int
    """Its place in unit order, from 0, the same on every machine."""
    definition: str
    team: str
    activity: str | None
    """The ability that it is winding up or channelling."""
    position: Position
    health: float
    max_health: float
    shield: float
    activity_due: float
    """The time of the release or the next pulse; -1 if there is none or it is paused."""
    alive: bool
    arrived: bool
    """False for a reinforcement on its way."""
    can_act: bool
    can_move: bool
    host_controlled: bool
    channelling: bool
    control: str
    """Who decides what it does: `tactics`, `host`, `random`, `search`, or such as `search:500`."""
    owner: UnitId | None
    """Whoever summoned it, until that one leaves the battle."""
    intent_target: UnitId | None
    intent: str | None
    """The ability that it will use next, if it has `shows_intent`."""
    downed: bool
    """Whether it is alive with no health, and can still be saved."""
    host_moved: bool
    """Whether the host moves it in real time, and not the engine."""
    size: int
    """How many cells across it is, on a map in turns."""


@dataclass(slots=True)
class SideRow:
    """A team, with the side that it is on."""

    team: str
    side: str
    """The first team, as they are listed, that is allied with it, or else itself."""
    living: int
    won: bool
    """Whether it has won, alone or in an alliance."""


@dataclass(slots=True)
class ApproachRow:
    """Where a unit's tactics would take it."""

    target: UnitId | None
    """Nobody if it is near enough, has nowhere to go or may not move."""
    distance: float
    """How near it has to get, centre to centre."""


@dataclass(slots=True)
class ResourceRow:
    """One of a unit's resources."""

    name: str
    value: float
    maximum: float
    hidden: bool = False
    """Whether it is bookkeeping, which players are not shown."""


@dataclass(slots=True)
class StatusRow:
    """An instance of a status on a unit."""

    definition: str
    instance: int
    stacks: int
    source: UnitId | None
    """Who gave it. That unit may have left the battle since."""
    duration: float
    """What remains, in seconds or in rounds; -1 if it is permanent."""
    shield: float
    active: bool
    """False while a stronger instance of its group suppresses it."""
    counts_rounds: bool
    hidden: bool = False
    """Whether it is bookkeeping, which players are not shown."""


@dataclass(slots=True)
class ItemRow:
    """An item on a unit."""

    definition: str
    slot: str | None
    instance: int
    """Items are numbered along with the instances of statuses."""
    shield: float
    hidden: bool = False
    """Whether it is bookkeeping, which players are not shown."""


@dataclass(slots=True)
class ParamRow:
    """A param of a status or an item on a unit."""

    definition: str
    """The id of the status or item."""
    name: str
    instance: int
    value: float


@dataclass(slots=True)
class AbilityRow:
    """An ability of a unit."""

    definition: str
    cooldown: float
    """What is left, as it would run at an attack speed of 1."""
    charges: int
    """The uses left; -1 if they are unlimited."""


@dataclass(slots=True)
class CardRow:
    """A card of a unit."""

    number: int
    """Among its owner's cards, from 1. It never changes."""
    definition: str
    pile: str
    cost: float
    """What it takes now of the first resource in its cost."""


@dataclass(slots=True)
class ActionRow:
    """Whether an ability is legal on a target."""

    ability: str | None
    """`None` in the answer of `Battle.check`, as is the target."""
    target: UnitId | None
    """`None` in the row that tells whether the ability is legal on anything."""
    reason: str | None
    """Why it is not legal, such as `on_cooldown`."""
    status: str | None
    """The status that forbids it."""
    text: str | None
    """The text of that status's constraint."""
    at_point: bool
    """Whether it is aimed at a place. A unit as its target stands for the place where it is."""

    @property
    def is_legal(self) -> bool:
        """Whether nothing forbids it."""
        return self.reason is None


@dataclass(slots=True)
class ChoiceRow:
    """One thing that a unit may do now."""

    number: int
    """Its place among the unit's choices, for `Battle.choose`. It holds until the battle changes."""
    ability: str | None
    """With `None`, the unit walks to its point; or else ends its turn or, in real time, waits."""
    target: UnitId | None
    at_point: bool = False
    point: Position = (0, 0)
    """With `at_point`: where the ability is aimed or, with no ability, the cell that the unit walks to."""


@dataclass(slots=True)
class SuggestionRow:
    """A choice, as the searching player weighed it."""

    number: int
    ability: str | None
    target: UnitId | None
    win_chance: float
    """The estimated chance, from 0 to 1, that the unit's team wins after it."""
    playouts: int
    """How many tried it. With few, the chance is rough; with none, it means nothing."""
    at_point: bool = False
    point: Position = (0, 0)
    """With `at_point`: where the ability is aimed or, with no ability, the cell that the unit walks to."""


@dataclass(slots=True)
class ProjectileRow:
    """A projectile in flight."""

    id: int
    actor: UnitId | None
    target: UnitId | None
    """The unit that it follows, if it is homing."""
    position: Position
    destination: Position
    radius: float
    motion: str
    """`homing`, `linear`, `first` or `pierce`."""
    cause: str | None
    """The ability or status that launched it."""


@dataclass(slots=True)
class ZoneRow:
    """A zone on the ground."""

    id: int
    actor: UnitId | None
    position: Position
    radius: float
    ends: float
    """The time at which it ends; -1 if it never does."""
    cause: str | None
    """The ability or status that made it."""
    shape: str = "circle"
    """Or `cone`, `line` or `rectangle`."""
    toward: Position = (0, 0)
    """A point that it faces, unless it is a circle."""
    breadth: float = 0
    """A cone's angle in degrees, or the width of a line or a rectangle."""


@dataclass(slots=True)
class DestinationRow:
    """A cell where a unit could end a walk."""

    position: Position
    cost: float
    """The least of its `move_speed` that getting there takes."""


@dataclass(slots=True)
class PointRow:
    """One of a list of cells or points."""

    position: Position


@dataclass(slots=True)
class EventRow:
    """Something that happened."""

    kind: str
    """Such as `turn_started`, `used`, `damage`, `heal`, `status_applied`, `died` or `ended`."""
    time: float
    round: int
    actor: UnitId | None
    target: UnitId | None
    other: UnitId | None
    """Who takes what was redirected."""
    definition: str | None
    """The ability, status, damage type or unit definition."""
    resource: str | None
    cause: str | None
    """The ability, status, item or damage type in which the effect is written."""
    effect_id: str | None
    status: str | None
    """The status that forbade, cancelled or redirected it."""
    text: str | None
    """The text of the constraint that forbade it."""
    keyword: str | None
    """How a status was removed, how a projectile flies, the outcome, or `extra_attack` for such a use."""
    team: str | None
    """The newcomer's team, or the winner."""
    reason: str | None
    """Why it was refused or interrupted."""
    amount: float
    """The damage before shields, the healing, a status's shield, a resource's change or a roll's total."""
    absorbed: float
    """What shields took of the damage."""
    actual: float
    """What the resource really lost or gained, or how many of a shield's points were just given."""
    duration: float
    """What remains of the status or zone; -1 if it is permanent."""
    ends: float
    """When the wind-up is due; -1 while it is paused."""
    radius: float
    speed: float
    id: int
    """The status instance, projectile or zone."""
    count: int
    """The status's stacks, or the number of dice."""
    sides: int
    position: Position
    """Where it happened, or where it leads."""
    origin: Position
    critical: bool
    direct: bool
    """False if the hit came from a trigger or `on_hit`."""
    merged: bool
    """Whether the status went into an instance that was there."""
    last: bool
    """False if the projectile flies on after the impact, or the unit walks on."""
