"""Steps a second on one core: each environment, and a loop written by hand over `Battle`.

It needs `peleja[env]`, built for release. A step is one random decision, with its observation and mask.
The time is CPU time, and includes drawing the action and starting each new battle.
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy
import peleja
from numpy.typing import NDArray

BATTLES_IN_A_BATCH = 256
SMALL_FIGHT = Path(__file__).parents[2] / "examples/solved/troll_bridge.json"

# It plays for ever, and now and then tells how many more steps it has made.
Loop = Callable[[peleja.Content, str], Iterator[int]]


def any_legal(mask: NDArray[numpy.int8]) -> int:
    return int(random.choice(numpy.flatnonzero(mask)))


def by_hand(content: peleja.Content, team: str) -> Iterator[int]:
    """It observes less than the environments do: each unit's resources, and the stacks of its statuses."""
    statuses = [status["id"] for status in content.definitions("status")]
    actions: dict[tuple[str | None, int], int] = {}
    battle = peleja.Battle(content)
    battle.set_detail("off")
    while True:
        battle.reset(random.getrandbits(63))
        battle.set_team_control(team, "host")
        units = [unit.handle for unit in battle.units()]
        places: dict[int | None, int] = {unit: place for place, unit in enumerate(units)}
        while (actor := battle.run_to_decision().acting) is not None:
            choices = battle.choices(actor)
            if len(choices) == 1:
                battle.choose(actor, 0)
                continue
            values: list[float] = []
            for unit in units:
                values += (resource.value for resource in battle.resources(unit))
                stacks = {status.definition: status.stacks for status in battle.statuses(unit)}
                values += (stacks.get(status, 0) for status in statuses)
            numpy.array(values, numpy.float32)
            keys = [(choice.ability, places.get(choice.target, -1)) for choice in choices]
            numbers = [actions.setdefault(key, len(actions)) for key in keys]
            mask = numpy.zeros(len(actions), numpy.int8)
            mask[numbers] = 1
            battle.choose(actor, numbers.index(any_legal(mask)))
            yield 1


def by_aec(content: peleja.Content, team: str) -> Iterator[int]:
    env = peleja.env.aec(content, [team])
    while True:
        env.reset(seed=random.getrandbits(63))
        while not (env.terminations[team] or env.truncations[team]):
            env.step(any_legal(env.observe(team)["action_mask"]))
            yield 1


def by_gym(content: peleja.Content, team: str) -> Iterator[int]:
    env = peleja.env.gym(content, team)
    _, info = env.reset(seed=0)
    while True:
        _, _, terminated, truncated, info = env.step(any_legal(info["action_mask"]))
        if terminated or truncated:
            _, info = env.reset()
        yield 1


def by_batch(content: peleja.Content, team: str) -> Iterator[int]:
    """The step in which a battle starts again takes time, and does not count."""
    batch = peleja.env.batch(content, team, BATTLES_IN_A_BATCH)
    dice = numpy.random.default_rng(0)
    _, info = batch.reset(seed=0)
    restarts = 0
    while True:
        masks = info["action_mask"]
        actions = (dice.random(masks.shape, numpy.float32) + masks).argmax(axis=1)
        _, _, terminated, truncated, info = batch.step(actions)
        yield BATTLES_IN_A_BATCH - restarts
        restarts = int(numpy.count_nonzero(terminated | truncated))


def speed(steps: Iterator[int], seconds: float) -> float:
    made = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        made += sum(next(steps) for _ in range(100))
    return made / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fight", nargs="?", type=Path, default=SMALL_FIGHT, help="in turns, with no map")
    parser.add_argument("--team", default="heroes")
    parser.add_argument("--rounds", type=int, default=7, help="the figure is their median")
    arguments = parser.parse_args()
    content = peleja.Content.load(arguments.fight)
    random.seed(0)
    loops: dict[str, Loop] = {"By hand": by_hand, "`aec`": by_aec, "`gym`": by_gym, "`batch`": by_batch}
    started = [loop(content, arguments.team) for loop in loops.values()]
    for steps in started:
        next(steps)
    # The loops take turns, so that a busy moment of the machine slows them all.
    rounds = [[speed(steps, seconds=0.5) for steps in started] for _ in range(arguments.rounds)]
    speeds = [statistics.median(own) for own in zip(*rounds, strict=True)]
    print("| Loop | Steps a second | Against by hand |")
    print("|---|---|---|")
    for name, own in zip(loops, speeds, strict=True):
        print(f"| {name} | {own:,.0f} | {own / speeds[0]:.1f} x |")


if __name__ == "__main__":
    main()
