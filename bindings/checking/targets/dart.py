"""The Dart package, copied outside the checkout with the C library in its `native` folder."""

import shutil

from ..workshop import BINDINGS, Program, Workshop, expect, require, run

DART = ["dart", "--suppress-analytics"]
GAME = """name: game
publish_to: none
environment: {sdk: ^3.7.0}
dependencies: {peleja: {path: ../peleja}}
"""


def driver(workshop: Workshop) -> Program:
    """Installs the package."""
    require("dart")
    left_out = shutil.ignore_patterns(".dart_tool", "native", "pubspec.lock")
    package = shutil.copytree(BINDINGS / "dart", workshop.scratch / "peleja", ignore=left_out)
    (package / "native").mkdir()
    for library in workshop.cargo("build", "-p", "peleja-c").glob("*peleja_c.*"):
        if library.suffix in (".so", ".dylib", ".dll"):
            shutil.copy(library, package / "native")
    run(*DART, "pub", "get", "--offline", folder=package)
    return Program([*DART, "run", package / "test/driver.dart"])


def test(workshop: Workshop) -> str:
    """Runs the analyser, the formatter and the tests, and the example as a game of its own."""
    package, game = workshop.scratch / "peleja", workshop.scratch / "game"
    run(*DART, "analyze", "--fatal-infos", folder=package)
    run(*DART, "format", "--output=none", "--set-exit-if-changed", ".", folder=package)
    tests = [package / "test" / name for name in ("capabilities.dart", "mistakes.dart")]
    passed = sum(
        len(run(*DART, "run", program, folder=BINDINGS / "fixtures").splitlines()) for program in tests
    )
    game.mkdir()
    (game / "pubspec.yaml").write_text(GAME)
    shutil.copy(package / "example/duel.dart", game)
    run(*DART, "pub", "get", "--offline", folder=game)
    expect(run(*DART, "run", "duel.dart", folder=game), "heroes win in round 3")
    return f"{passed} tests, the analyser and the example pass on the installed package"
