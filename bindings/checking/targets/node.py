"""The JavaScript package under Node.js, packed and installed outside the checkout."""

import shutil

from .. import npm
from ..workshop import BINDINGS, Program, Workshop, expect, run

TSC = npm.PACKAGE / "node_modules/typescript/bin/tsc"
AS_A_GAME = ["--noEmit", "--strict", "--checkJs", "--target", "es2022", "--module", "nodenext"]


def driver(workshop: Workshop) -> Program:
    """Installs the package."""
    npm.install(workshop)
    return Program(["node", workshop.scratch / "tests/node.js", "drive"])


def play_deepest(workshop: Workshop) -> int:
    """Plays the deepest scenarios that the engine's tests build, and returns how many there are."""
    folder = workshop.scratch / "deep"
    folder.mkdir()
    workshop.cargo("test", "-p", "peleja-shared", "--test", "depth", environment={"PELEJA_DEEP": folder})
    played = run("node", "tests/deep.js", folder, folder=workshop.scratch)
    expect(played, "ended")
    expect(played, "stopped")
    return len(played.splitlines())


def test(workshop: Workshop) -> str:
    """Runs the tests and the example, and compiles a game against the package's types."""
    game = workshop.scratch
    passed = len(run("node", "tests/node.js", "test", BINDINGS / "fixtures", folder=game).splitlines())
    shutil.copy(game / "node_modules/peleja/example/duel.js", game)
    expect(run("node", "duel.js", folder=game), "heroes win in round 3")
    run("node", TSC, *AS_A_GAME, "duel.js", "tests/types.ts", folder=game)
    deep = play_deepest(workshop)
    return (
        f"{passed} tests, {deep} deepest scenarios, the types and the example pass on the installed package"
    )
