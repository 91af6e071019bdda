"""The driver of `bindings/check`."""

import sys
from pathlib import Path

from peleja import Battle, Content

STEP_LIMIT = 10_000


def play_until(battle, steps):
    hits, standing = 0, battle.standing
    while not standing.is_over and standing.steps < steps:
        standing = battle.step()
        hits += sum(event.kind == "damage" for event in battle.events())
    return hits


def finish(battle, earlier_hits):
    hits = earlier_hits + play_until(battle, STEP_LIMIT)
    print(battle.checksum(), battle.standing.steps, hits)


files = {}
for line in sys.stdin:
    match line.rstrip("\n").split("\t"):
        case ["file", name, path]:
            files[name] = Path(path).read_bytes()
        case ["play", entry, steps, path]:
            battle = Battle(Content.from_files(entry, files))
            hits = play_until(battle, int(steps))
            Path(path).write_bytes(battle.save())
            finish(battle, hits)
        case ["finish", path]:
            finish(Battle.load(Path(path).read_bytes()), 0)
        case other:
            sys.exit(f"unknown request {other}")
