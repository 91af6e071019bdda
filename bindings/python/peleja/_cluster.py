"""Spreads ranges of runs over a Dask cluster.

A task carries all that it needs, content included, so the scheduler can give it to another worker when one is
lost. Tallies are integers that merge in any order, so how the runs are split cannot change a result.
"""

from __future__ import annotations

import contextlib
import functools
import signal
import threading
import time
import uuid
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from . import _native
from ._native import Content, Tally
from ._plan import Plan

if TYPE_CHECKING:
    from distributed import Client, Future

# Dask cannot stop a task that has begun, so this is also how long a worker goes on after Ctrl-C.
TASK_SECONDS = 0.5
FIRST_TASK_RUNS = 4
MOST_GROWTH = 8
# One to play and one waiting, so that a thread is not idle while its result travels.
TASKS_IN_FLIGHT_FOR_A_THREAD = 2
# Enough that the threads finish together.
LEAST_TASKS_FOR_A_THREAD = 4

unpacked = functools.lru_cache(maxsize=8)(_native.unpack)


def play(
    version: str, content: bytes, plan: Plan, start: int, stop: int, threads: int
) -> tuple[bytes, float]:
    """The task: gives the tally of some runs, and the seconds that they took."""
    if version != _native.VERSION:
        raise RuntimeError(f"a worker has Peleja {_native.VERSION}, and the client has {version}")
    loaded = unpacked(content)
    began = time.perf_counter()
    return Tally(loaded, plan, start, stop, threads).pack(), time.perf_counter() - began


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends."""
    handler = signal.getsignal(signal.SIGINT)
    # Python runs handlers only on the main thread.
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    heard: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if heard:
            handler(heard[0], None)


class Cell:
    """One simulation under way. It goes in stages, as a local one does, to stop at the same precision."""

    def __init__(self, number: int, content: Content, plan: Plan) -> None:
        self.number, self.plan = number, plan
        self.content = _native.pack(content)
        self.tally = Tally(content, plan, 0, 0, 1)
        self.unsent, self.stage_end = self.tally.next_runs(plan)
        self.tasks_out = 0

    def has_unsent_runs(self) -> bool:
        """Whether some of this stage's runs are in no task yet."""
        return self.unsent < self.stage_end

    def take(self, runs: int) -> tuple[int, int]:
        """The start and the stop of a range for a task."""
        start, self.unsent = self.unsent, min(self.unsent + runs, self.stage_end)
        self.tasks_out += 1
        return start, self.unsent

    def receive(self, tally: bytes) -> bool:
        """Merges a task's result, and tells whether that began another stage."""
        self.tally.merge(tally)
        self.tasks_out -= 1
        if self.tasks_out or self.has_unsent_runs():
            return False
        self.unsent, self.stage_end = self.tally.next_runs(self.plan)
        return self.has_unsent_runs()


def spread(
    client: Client, contents: Iterable[Content], plan: Plan, *, cells: int, threads: int
) -> list[Tally]:
    """The tally of each content, played by the plan on the client's workers."""
    from distributed import as_completed

    if client.asynchronous:
        raise ValueError("this needs a blocking Dask client, and was given an asynchronous one")
    name = f"peleja-{uuid.uuid4().hex}"
    unopened = (Cell(number, content, plan) for number, content in enumerate(contents))
    tallies: list[Tally] = []
    ready: deque[Cell] = deque()
    out: dict[Future, tuple[Cell, int]] = {}
    finished = as_completed(loop=client.loop)
    size, slots, counted_at = FIRST_TASK_RUNS, 1, -float("inf")
    try:
        while True:
            # Workers come and go.
            if time.monotonic() - counted_at > TASK_SECONDS:
                slots, counted_at = max(1, sum(client.nthreads().values())), time.monotonic()
            fair_share = max(1, plan.runs * cells // (slots * LEAST_TASKS_FOR_A_THREAD))
            while len(out) < slots * TASKS_IN_FLIGHT_FOR_A_THREAD:
                cell = ready.popleft() if ready else next(unopened, None)
                if cell is None:
                    break
                if cell.number == len(tallies):
                    tallies.append(cell.tally)
                start, stop = cell.take(min(size, fair_share))
                if cell.has_unsent_runs():
                    ready.appendleft(cell)
                key = (name, cell.number, start, stop)
                arguments = (_native.VERSION, cell.content, plan, start, stop, threads)
                # A task that is sent and not yet noted would never be cancelled.
                with uninterrupted():
                    task = client.submit(play, *arguments, key=key)
                    out[task] = cell, stop - start
                    finished.add(task)
            if not out:
                return tallies
            task = next(finished)
            tally, seconds = task.result()
            # The future's finaliser would swallow Ctrl-C.
            with uninterrupted():
                cell, runs = out.pop(task)
                del task
            size = max(1, min(size * MOST_GROWTH, int(runs * TASK_SECONDS / max(seconds, 1e-6))))
            if cell.receive(tally):
                ready.append(cell)
    finally:
        if out:
            client.cancel(list(out))
