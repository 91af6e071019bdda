"""The keywords that the three environments share."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    """The native module reads these fields. `peleja.env.aec` says what they mean."""

    newcomers: int | None = None
    every_cell: bool = False
    decision_seconds: float = 0.25
    max_steps: int = 100_000
