"""The Godot extension, in a copy of the demo project outside the checkout, run headless."""

import shutil
from pathlib import Path

from ..workshop import BINDINGS, EXAMPLES, CheckError, Program, Word, Workshop, expect, require, run

SUITES = ("capabilities.gd", "signals.gd")
# Frames do not wait for the clock. The limit ends a script that awaits a signal that never comes.
FRAMES = ["--fixed-fps", "60", "--quit-after", "5000"]


def godot(workshop: Workshop, *words: Word) -> Program:
    """Godot with settings of its own, so that it leaves the user's alone."""
    folders = {f"XDG_{kind}_HOME": workshop.scratch / kind.lower() for kind in ("CONFIG", "DATA", "CACHE")}
    return Program(["godot", "--headless", "--no-header", *words], folders)


def play(workshop: Workshop, folder: Path, *words: Word) -> str:
    """Godot's exit code tells nothing of errors in scripts, so this looks for them in its log."""
    log = workshop.scratch / "godot.log"
    program = godot(workshop, "--log-file", log, *words)
    output = run(*program.words, folder=folder, environment=program.environment)
    logged = log.read_text(encoding="utf-8")
    if "SCRIPT ERROR" in logged or "panic" in logged:
        raise CheckError(f"Godot logged errors:\n{logged[-3000:]}")
    return output


def driver(workshop: Workshop) -> Program:
    """Installs the extension in the demo."""
    require("godot")
    left_out = shutil.ignore_patterns(".godot", "*.so", "*.dylib", "*.dll")
    project = shutil.copytree(BINDINGS / "godot/demo", workshop.scratch / "demo", ignore=left_out)
    for library in workshop.cargo("build", "-p", "peleja-godot").glob("*peleja_godot.*"):
        if library.suffix in (".so", ".dylib", ".dll"):
            shutil.copy(library, project / "addons/peleja")
    # The editor writes this list, but Godot 4.6 aborts on exit if it finds a new extension when headless.
    (project / ".godot").mkdir()
    (project / ".godot/extension_list.cfg").write_text("res://addons/peleja/peleja.gdextension\n")
    return godot(workshop, "--path", project, "--script", BINDINGS / "godot/tests/driver.gd")


def test(workshop: Workshop) -> str:
    """Runs the demo from its folder and from an exported pack, and then the tests."""
    project, game = workshop.scratch / "demo", workshop.scratch / "game"
    expect(play(workshop, project, *FRAMES), "heroes win in round 3")
    shutil.copytree(project / "addons", game / "addons")
    play(workshop, project, "--export-pack", "Linux", game / "demo.pck")
    expect(play(workshop, game, *FRAMES, "--main-pack", "demo.pck"), "heroes win in round 3")

    for folder in (BINDINGS / "fixtures", BINDINGS / "godot/tests", EXAMPLES):
        shutil.copytree(folder, project / folder.name)
    passed = 0
    for suite in SUITES:
        written = (project / "tests" / suite).read_text(encoding="utf-8").count("\nfunc test_")
        output = play(workshop, project, *FRAMES, "--script", f"res://tests/{suite}")
        if output.count("ok test_") != written:
            raise CheckError(f"{suite} has {written} tests, and only these ended:\n{output}")
        passed += written
    return f"{passed} tests pass, and the demo does from its folder and from an exported pack"
