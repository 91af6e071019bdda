"""Many battles of one scenario, here or on a cluster."""

from __future__ import annotations

import dataclasses
import json
import re
import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from . import _native
from ._cluster import spread
from ._keywords import checking_keywords
from ._native import Content
from ._plan import Plan
from ._results import Report, Simulation, Sweep
from ._values import as_text

if TYPE_CHECKING:
    from distributed import Client

Result = TypeVar("Result", bound=Report)

USUAL_RUNS = 10_000
USUAL_RUNS_OF_A_CELL = 2_000
LIST_SYNTAX = re.compile(r'[;"()\[\]{}]|\.\.|^\s*$')


@checking_keywords
def simulate(
    content: Content,
    runs: int | None = None,
    *,
    players: str | Mapping[str, str] | None = None,
    seed: int | None = None,
    precision: float | None = None,
    brief: bool = False,
    threads: int | None = None,
    client: Client | None = None,
) -> Simulation:
    """Plays the scenario many times, with the GIL released.

    Args:
        runs: How many battles to play: 10,000 by default, or fewer with a searching player. Run `i` has the
            seed `seed + i`.
        players: Who plays each team, as in `{"heroes": "search:500", "monsters": "random"}`, or one player
            for them all. A team that is left out follows its tactics.
        seed: The scenario's own by default.
        precision: Stop once every win rate is known to within this fraction. `runs` is then a cap.
        brief: Count only outcomes and lengths, which is faster.
        threads: One for each core by default; with a client, one for each task. It never changes a result.
        client: A Dask client, whose workers then play the runs. It never changes a result.
    """
    plan = Plan(USUAL_RUNS if runs is None else runs, seed, precision, brief, by_team(players))
    if runs is None:
        plan = affordable(plan, content, figures=1)
    if client is None:
        return warned(Simulation(_native.simulate(content, plan, threads or 0)))
    [tally] = spread(client, [content], plan, cells=1, threads=threads or 1)
    return warned(Simulation(tally.report(plan)))


@checking_keywords
def sweep(
    content: Content,
    vary: Mapping[str, str | Iterable[object]],
    runs: int | None = None,
    *,
    players: str | Mapping[str, str] | None = None,
    seed: int | None = None,
    precision: float | None = None,
    threads: int | None = None,
    client: Client | None = None,
) -> Sweep:
    """Simulates each combination of values briefly, all on the same seeds. The rest is as for `simulate`.

    Args:
        vary: One or two paths, such as `units.imp.stats.agility`, each with the values to try: a list, a
            `range` or an array, or a text as `peleja sweep --vary` takes it, such as `0%..50%:10%`.
        runs: For each combination: 2,000 by default, or fewer with a searching player.
    """
    runs_of_a_cell = USUAL_RUNS_OF_A_CELL if runs is None else runs
    plan = Plan(runs_of_a_cell, seed, precision, brief=True, players=by_team(players))
    grid = _native.Grid(content, [(path, axis_text(values)) for path, values in vary.items()])
    if runs is None:
        plan = affordable(plan, grid.content(grid.cells() // 2), figures=grid.cells())
    if client is None:
        return warned(Sweep(grid.sweep(plan, threads or 0)))
    contents = map(grid.content, range(grid.cells()))
    tallies = spread(client, contents, plan, cells=grid.cells(), threads=threads or 1)
    return warned(Sweep(grid.report(tallies, plan)))


def by_team(players: str | Mapping[str, str] | None) -> tuple[tuple[str | None, str], ...]:
    """The players as a plan holds them."""
    return ((None, players),) if isinstance(players, str) else tuple(dict(players or {}).items())


def affordable(plan: Plan, content: Content, figures: int) -> Plan:
    """Shrinks the usual number of runs as the command does. With a precision it is only a cap, and stays."""
    if plan.precision is not None:
        return plan
    return dataclasses.replace(plan, runs=_native.affordable_runs(content, plan, figures))


def axis_text(values: str | Iterable[object]) -> str:
    """The last semicolon keeps a comma in a single value from being taken for a separator."""
    return values if isinstance(values, str) else "".join(f"{list_item(value)};" for value in values)


def list_item(value: object) -> str:
    """A value's text, in quotes if it could be taken for more than one."""
    needs_quotes = isinstance(value, str) and LIST_SYNTAX.search(value)
    return json.dumps(value, ensure_ascii=False) if needs_quotes else as_text(value)


def warned(result: Result) -> Result:
    """Nobody wins a battle that fails, so the rates would mislead someone who did not look for failures."""
    whole = result.to_dict()
    if whole["failures"]:
        first = whole["failed"][0]
        changes = "".join(f" and {path}={value}" for path, value in first.get("overrides", []))
        message = (
            f"{whole['failures']} battles failed; with seed {first['seed']}{changes}: {first['message']}"
        )
        warnings.warn(message, RuntimeWarning, stacklevel=4)
    return result
