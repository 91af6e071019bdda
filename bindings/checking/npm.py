"""The JavaScript package, which the targets `node` and `chromium` share."""

import os
import shutil
from functools import lru_cache
from pathlib import Path

from .workshop import BINDINGS, TARGET_FOLDER, Workshop, require, run, toolchain_for

PACKAGE = BINDINGS / "javascript"
QUIETLY = ["--ignore-scripts", "--no-audit", "--no-fund"]


def install_tools(folder: Path) -> None:
    """Brings a folder's `node_modules` in line with its lock file."""
    run("npm", "install", "--no-save", "--prefer-offline", *QUIETLY, folder=folder)


@lru_cache(maxsize=1)
def build(*flags: str) -> None:
    """Builds the package as its users do, unless the last build had the same flags."""
    require("node", "npm")
    tools = toolchain_for("wasm32-unknown-unknown")
    install_tools(PACKAGE)
    path = os.pathsep.join([str(tools), *os.get_exec_path()])
    cross = {"PATH": path, "CARGO_TARGET_DIR": str(TARGET_FOLDER / "cross")}
    run("node", "build.js", *flags, folder=PACKAGE, environment=cross)


def install(workshop: Workshop, is_small: bool = False) -> None:
    """Makes the scratch folder a project that has the packed package, and a copy of its tests."""
    build(*(["--small"] if is_small else [] if workshop.release else ["--dev"]))
    tarball = run("npm", "pack", "--silent", "--pack-destination", workshop.scratch, folder=PACKAGE).strip()
    (workshop.scratch / "package.json").write_text('{"private": true, "type": "module"}')
    run("npm", "install", "--offline", *QUIETLY, f"./{tarball}", folder=workshop.scratch)
    shutil.copytree(PACKAGE / "tests", workshop.scratch / "tests")
