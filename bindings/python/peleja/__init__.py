"""Peleja is an exact, data-driven combat rules engine: play a `Battle`, or `simulate` and `sweep` many."""

from . import env
from ._errors import PelejaError
from ._keywords import check_keywords_of
from ._lab import simulate, sweep
from ._native import VERSION, Battle, Campaign, Content, Effect, Snapshot, set_message_language
from ._results import Simulation, Sweep
from ._rows import (
    AbilityRow,
    ActionRow,
    ApproachRow,
    CardRow,
    ChoiceRow,
    DestinationRow,
    EventRow,
    ItemRow,
    ParamRow,
    PointRow,
    ProjectileRow,
    ResourceRow,
    SideRow,
    Standing,
    StatusRow,
    SuggestionRow,
    UnitRow,
    ZoneRow,
)
from ._values import Order, Position, UnitId

__version__ = VERSION

for owner in (Battle, Campaign, Content, Effect, Order, Simulation):
    check_keywords_of(owner)

del VERSION, check_keywords_of, owner

__all__ = [
    "AbilityRow",
    "ActionRow",
    "ApproachRow",
    "Battle",
    "Campaign",
    "CardRow",
    "ChoiceRow",
    "Content",
    "DestinationRow",
    "Effect",
    "EventRow",
    "ItemRow",
    "Order",
    "ParamRow",
    "PelejaError",
    "PointRow",
    "Position",
    "ProjectileRow",
    "ResourceRow",
    "SideRow",
    "Simulation",
    "Snapshot",
    "Standing",
    "StatusRow",
    "SuggestionRow",
    "Sweep",
    "UnitId",
    "UnitRow",
    "ZoneRow",
    "env",
    "set_message_language",
    "simulate",
    "sweep",
]
