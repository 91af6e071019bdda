"""What the three environments share."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, SupportsIndex, TypeAlias

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from .._lab import by_team
from .._native import Battle, Content, Episodes
from ._options import Options

Values: TypeAlias = NDArray[numpy.float32]
Mask: TypeAlias = NDArray[numpy.int8]
Info: TypeAlias = dict[str, Any]
Players: TypeAlias = str | Mapping[str, str] | None

# By the native module's number for an ending.
OUTCOMES = (None, "win", "draw", "timeout", "illegal", "truncated")
GOING_ON = OUTCOMES.index(None)
TRUNCATED = OUTCOMES.index("truncated")
# No number of the engine's is larger.
BOUND = 1e13


class Core:
    """The native episodes, and the names of their columns and actions."""

    def __init__(
        self, content: Content, count: int, teams: Sequence[str] | None, players: Players, options: Options
    ) -> None:
        self._episodes = Episodes(content, count, teams, by_team(players), options)
        self._column_count, self._action_count = self._episodes.sizes()

    @cached_property
    def columns(self) -> list[str]:
        """The name of each number in an observation, such as `troll.resource.health`."""
        return self._episodes.columns()

    @cached_property
    def action_names(self) -> list[str]:
        """The name of each action, such as `ember on troll`."""
        return self._episodes.action_names()

    def battle(self, place: int = 0) -> Battle:
        """A copy of the battle as it stands, or of the one at `place` in a batch. It hides nothing."""
        return self._episodes.battle(place)

    def _new_value_space(self) -> spaces.Space[Any]:
        return spaces.Box(-BOUND, BOUND, (self._column_count,), numpy.float32)

    def _new_action_space(self) -> spaces.Discrete[numpy.int64]:
        return spaces.Discrete(self._action_count)


def only(action: SupportsIndex) -> NDArray[numpy.int64]:
    """The actions of one episode."""
    return numpy.array([operator.index(action)], numpy.int64)


def drawn_seed(dice: numpy.random.Generator) -> int:
    return int(dice.integers(2**63))
