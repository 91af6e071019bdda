"""The command line: runs the targets, and prints a line for each."""

import argparse
import importlib
import pkgutil
import tempfile
from pathlib import Path
from typing import Protocol, cast

from . import targets
from .protocol import Reference
from .workshop import CheckError, Program, Workshop

TARGETS = {module.name.replace("_", "-"): module.name for module in pkgutil.iter_modules(targets.__path__)}


class Target(Protocol):
    """A module of `targets`. Its functions raise `CheckError`."""

    def driver(self, workshop: Workshop) -> Program:
        """Builds the program that follows the protocol."""

    def test(self, workshop: Workshop) -> str:
        """Runs the target's own tests and its installed package, after `driver`, and says what passed."""


def parse_arguments() -> argparse.Namespace:
    """Reads the command line."""
    parser = argparse.ArgumentParser(description="Checks that Peleja gives one result everywhere.")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)} (default: all)")
    parser.add_argument(
        "--except", nargs="+", default=[], dest="left_out", metavar="TARGET", help="leave out"
    )
    parser.add_argument("--release", action="store_true", help="build with full optimisation")
    return parser.parse_args()


def check(names: list[str], scratch: Path, release: bool) -> int:
    """Prints a line for each target, and returns how many failed."""
    reference = Reference(Workshop(scratch, release).reference_driver(), scratch / "saves" / "native")
    failures = 0
    for name in names:
        try:
            if name not in TARGETS:
                raise CheckError(f"there is no such target; there are {', '.join(TARGETS)}")
            target = cast(Target, importlib.import_module(f"{targets.__name__}.{TARGETS[name]}"))
            workshop = Workshop(scratch / name, release)
            workshop.scratch.mkdir()
            same = reference.check(target.driver(workshop), scratch / "saves" / name)
            print(f"ok     {name}: {same}; {target.test(workshop)}", flush=True)
        except (CheckError, OSError) as error:
            failures += 1
            print(f"FAILED {name}: {error}", flush=True)
    return failures


def main() -> int:
    """Returns the exit code."""
    arguments = parse_arguments()
    names = [name for name in dict.fromkeys(arguments.targets or TARGETS) if name not in arguments.left_out]
    with tempfile.TemporaryDirectory(prefix="peleja-check-") as scratch:
        try:
            failed = check(names, Path(scratch), arguments.release)
        except CheckError as error:
            print(f"FAILED every target, since there is no native result to compare with: {error}")
            failed = len(names)
    print(f"{len(names) - failed} passed, {failed} failed")
    return 1 if failed or not names else 0
