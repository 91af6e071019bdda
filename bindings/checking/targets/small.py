"""The JavaScript package as `--small` builds it, under Node.js."""

from .. import npm
from ..workshop import BINDINGS, CheckError, Program, Workshop, run
from .node import play_deepest

MOST_COMPRESSED_BYTES = 1_000_000


def driver(workshop: Workshop) -> Program:
    """Installs the package."""
    npm.install(workshop, is_small=True)
    return Program(["node", workshop.scratch / "tests/node.js", "drive"], reads_spreadsheets=False)


def test(workshop: Workshop) -> str:
    """Runs the tests that need no tools, and weighs the module."""
    passed, size = map(
        int, run("node", "tests/small.js", BINDINGS / "fixtures", folder=workshop.scratch).split()
    )
    if size >= MOST_COMPRESSED_BYTES:
        raise CheckError(
            f"the module is {size:,} bytes under Brotli, and must be under {MOST_COMPRESSED_BYTES:,}"
        )
    deep = play_deepest(workshop)
    return f"{passed} tests and {deep} deepest scenarios pass; it is {size:,} bytes under Brotli"
