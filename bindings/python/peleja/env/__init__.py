"""Any scenario as an environment for learning agents: `aec`, `gym` and `batch`.

They need the extra `peleja[env]`. Its libraries are imported only when an environment is made.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from .._keywords import checking_keywords
from .._native import Content
from ._options import Options

if TYPE_CHECKING:
    from ._aec import AecEnv
    from ._batch import BatchEnv
    from ._gym import GymEnv

__all__ = ["aec", "batch", "gym"]


@checking_keywords
def aec(
    content: Content,
    teams: Sequence[str] | None = None,
    *,
    players: str | Mapping[str, str] | None = None,
    newcomers: int | None = Options.newcomers,
    every_cell: bool = Options.every_cell,
    decision_seconds: float = Options.decision_seconds,
    max_steps: int = Options.max_steps,
) -> AecEnv:
    """A PettingZoo environment, with an agent for each of `teams`. By default that is all of them.

    Args:
        players: Who plays the other teams, as in `{"monsters": "search:500"}`, or one player for them all.
            A team that is left out follows its tactics.
        newcomers: The spare slots of each team, for units that join it: 16 if anything summons, or else none.
        every_cell: On a map, offer every legal walk and aim, and not just those that the search weighs.
        decision_seconds: In real time, how often each free unit decides.
        max_steps: An episode is truncated after so many.
    """
    with needing_the_extra():
        from ._aec import AecEnv
    return AecEnv(content, teams, players, Options(newcomers, every_cell, decision_seconds, max_steps))


@checking_keywords
def gym(
    content: Content,
    team: str,
    *,
    players: str | Mapping[str, str] | None = None,
    newcomers: int | None = Options.newcomers,
    every_cell: bool = Options.every_cell,
    decision_seconds: float = Options.decision_seconds,
    max_steps: int = Options.max_steps,
) -> GymEnv:
    """A Gymnasium environment in which the agent plays one team. The keywords are those of `aec`."""
    with needing_the_extra():
        from ._gym import GymEnv
    return GymEnv(content, team, players, Options(newcomers, every_cell, decision_seconds, max_steps))


@checking_keywords
def batch(
    content: Content,
    team: str,
    count: int,
    *,
    players: str | Mapping[str, str] | None = None,
    newcomers: int | None = Options.newcomers,
    every_cell: bool = Options.every_cell,
    decision_seconds: float = Options.decision_seconds,
    max_steps: int = Options.max_steps,
) -> BatchEnv:
    """A Gymnasium vector environment: `count` of `gym`, stepped in one call with the GIL released."""
    with needing_the_extra():
        from ._batch import BatchEnv
    options = Options(newcomers, every_cell, decision_seconds, max_steps)
    return BatchEnv(content, team, count, players, options)


@contextlib.contextmanager
def needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"peleja.env needs {error.name}: install the package with its extra, as peleja[env]"
        raise ModuleNotFoundError(message, name=error.name) from error
