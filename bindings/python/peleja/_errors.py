"""The exception."""

from typing import Any

from ._values import UnitId


class PelejaError(Exception):
    """A call that the engine could not carry out. For content that does not load, its text is the report."""

    __module__ = "peleja"

    kind: str
    """`failed`, `refused`, `load`, `no_scenario`, `unknown_name`, `stale_handle`, `foreign_handle`,
    `invalid`, `not_now`, `unreadable`, `diverged` or `internal`."""
    reason: str | None
    """If it was refused: why, such as `on_cooldown`."""
    actor: UnitId | None
    """If an effect failed: the unit that was acting, for `Battle.halt`."""
    holder: UnitId | None
    """If an effect failed: the holder of the status at fault."""
    details: dict[str, Any]
    """By kind: `diagnostics`; `reason`, `status_id` and `text`; `definition` and `effect_id`; or `step`."""
