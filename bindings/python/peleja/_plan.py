"""How many battles to play, and which."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    """The native module reads these fields."""

    runs: int
    seed: int | None
    precision: float | None
    brief: bool
    players: tuple[tuple[str | None, str], ...]
    """Each team with its player. `None` stands for every team."""
