"""The JavaScript package in Chromium, with no bundler, and the playground on it in Chromium and Firefox."""

import os
import shutil

from .. import npm
from ..workshop import BINDINGS, CheckError, Program, Workshop, expect, run

RUNNER = npm.PACKAGE / "tests/chromium.js"
PLAYGROUND = BINDINGS / "playground"


def find(variable: str, *names: str) -> dict[str, str]:
    """What tells the tests where a browser is."""
    program = os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)
    if program is None:
        raise CheckError(f"`{names[0]}` is not on PATH, and {variable} does not name it")
    return {variable: program}


def browser() -> dict[str, str]:
    """What tells the tests where Chromium is."""
    return find("CHROMIUM", "chromium")


def driver(workshop: Workshop) -> Program:
    """Installs the package."""
    environment = browser()
    npm.install(workshop)
    return Program(["node", RUNNER, workshop.scratch, "drive"], environment)


def test(workshop: Workshop) -> str:
    """Runs the tests and the example's page, and then builds and tests the playground."""
    tests = run("node", RUNNER, workshop.scratch, "test", BINDINGS / "fixtures", environment=browser())
    expect(run("node", RUNNER, workshop.scratch, "example", environment=browser()), "heroes win in round 3")
    npm.install_tools(PLAYGROUND)
    run("npm", "run", "build", folder=PLAYGROUND)
    both = browser() | find("FIREFOX", "firefox-esr", "firefox")
    played = run("npm", "test", folder=PLAYGROUND, environment=both).count("✔")
    passed = len(tests.splitlines())
    return f"{passed} tests and the example pass on the installed package, and {played} of the playground"
