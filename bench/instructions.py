#!/usr/bin/env python3
"""Counts the instructions of real content with callgrind, and checks them against budgets.

Usage: instructions.py PELEJA [ROW...]

Counts repeat where times do not. A row is a command at twice its runs less the same at once its runs, so
loading is left out. It exits with 1 if a row is over its budget, or so far under it that the budget no longer
guards it.
"""

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
# Another compiler or processor moves a count by a few percent, and a busy machine by one.
LEAST_SHARE_OF_BUDGET = 0.75


@dataclass(frozen=True)
class Row:
    name: str
    unit: str
    arguments: str
    runs: int
    budget: int


# Loading varies by up to a million instructions, so a row plays enough runs to drown that.
# Naming a player spares the trial of good play, which costs the same at any number of runs.
ROWS = [
    Row("raid", "battle", "raid.json --player heroes=tactics", 1000, 515_000),
    Row("arena", "battle", "arena.json --player legion=tactics", 100, 5_100_000),
    Row("mesa", "battle", "mesa/chefe.json", 1000, 270_000),
    Row("lighthouse", "campaign", "games/lighthouse/act.json", 100, 2_550_000),
    Row("sino", "campaign", "games/sino/aventura.json", 20, 15_300_000),
    Row("brook", "battle", "games/brook/match.json", 4, 97_000_000),
    Row(
        "search",
        "battle at 200 playouts",
        "solved/long_odds.json --brief --player heroes=search:200",
        8,
        52_000_000,
    ),
]


def count(peleja: Path, row: Row, runs: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        profiler = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={folder}/profile"]
        command = [
            str(peleja),
            "sim",
            *row.arguments.split(),
            "--threads",
            "1",
            "--json",
            "--runs",
            str(runs),
        ]
        result = subprocess.run(
            [*profiler, *command], cwd=EXAMPLES, capture_output=True, text=True, check=False
        )
    collected = re.search(r"Collected : (\d+)", result.stderr)
    if result.returncode != 0 or not collected:
        sys.exit(f"{row.name} failed:\n{result.stderr}")
    return int(collected[1])


def measure(peleja: Path, row: Row) -> int:
    return (count(peleja, row, 2 * row.runs) - count(peleja, row, row.runs)) // row.runs


def verdict(row: Row, instructions: int) -> str:
    if instructions > row.budget:
        return "over"
    return "lower the budget" if instructions < LEAST_SHARE_OF_BUDGET * row.budget else "yes"


def main() -> int:
    names = sys.argv[2:]
    if len(sys.argv) < 2 or not set(names) <= {row.name for row in ROWS}:
        print(__doc__, "The rows are", ", ".join(row.name for row in ROWS), file=sys.stderr)
        return 2
    peleja = Path(sys.argv[1]).resolve()
    rows = [row for row in ROWS if row.name in names or not names]
    with ThreadPoolExecutor(2) as pool:
        counts = list(pool.map(lambda row: measure(peleja, row), rows))
    verdicts = list(map(verdict, rows, counts))
    print("| Row | For each | Instructions | Budget | Within it |\n|---|---|---|---|---|")
    for row, instructions, within in zip(rows, counts, verdicts, strict=True):
        print(f"| {row.name} | {row.unit} | {instructions:,} | {row.budget:,} | {within} |")
    return int(set(verdicts) != {"yes"})


if __name__ == "__main__":
    sys.exit(main())
