"""What callers hand to the engine."""

import json
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NewType, TypeAlias

UnitId = NewType("UnitId", int)
"""A unit of one battle, its copies and its snapshots. Across a save, use the unit's name or number."""

Position: TypeAlias = tuple[float, float]

PLACES = 6


@dataclass(frozen=True, slots=True)
class Order:
    """An ability for a unit to use on a unit or a place. The keywords are a game master's, for turns."""

    actor: UnitId | str
    ability: str
    target: UnitId | str | Position
    _: KW_ONLY
    rolls: Sequence[int] = ()
    """The totals of real dice, for the action's first rolls."""
    critical: bool | None = None
    """Calls the action's hits critical or not."""
    reaching: Sequence[UnitId | str] | None = None
    """The units that the action's areas reach, in place of everyone that they affect."""


def as_text(value: object) -> str:
    """A value as `--set` takes it. A string is left as it is, to be read as JSON or else as text."""
    return value if isinstance(value, str) else json.dumps(plain(value), ensure_ascii=False)


def plain(value: object) -> object:
    """The value in JSON's types, in the rules' precision: NumPy's steps leave 0.30000000000000004."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, float | Decimal | Fraction):
        rounded = round(float(value), PLACES)
        return int(rounded) if rounded.is_integer() else rounded
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value
