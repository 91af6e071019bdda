"""The Python wheel, installed outside the checkout."""

import shutil
import sys
import venv
from pathlib import Path

from ..workshop import BINDINGS, TARGET_FOLDER, CheckError, Program, Workshop, expect, require, run

PACKAGE = BINDINGS / "python"


def interpreter(workshop: Workshop) -> Path:
    """That of a new virtual environment, which has nothing but the wheel."""
    return workshop.scratch / "environment" / "bin" / "python"


def install(workshop: Workshop, *options: str | Path) -> None:
    """Installs the wheel in that environment, unless the options say elsewhere."""
    wheels = list((workshop.scratch / "wheels").glob("peleja-*-abi3-*.whl"))
    if len(wheels) != 1:
        raise CheckError(f"maturin was to build one abi3 wheel, and built {wheels}")
    pip = [sys.executable, "-m", "pip", "--python", interpreter(workshop), "--disable-pip-version-check"]
    run(*map(str, pip), "install", "--no-index", *options, wheels[0])


def driver(workshop: Workshop) -> Program:
    """Builds the wheel and installs it."""
    require("maturin", "pytest", "stubtest")
    options = ["--profile", "release" if workshop.release else "dev", "--target-dir", str(TARGET_FOLDER)]
    run("maturin", "build", *options, "--out", workshop.scratch / "wheels", folder=PACKAGE)
    venv.create(workshop.scratch / "environment", symlinks=True)
    install(workshop)
    return Program([interpreter(workshop), "-I", "-X", "utf8", PACKAGE / "tests/driver.py"])


def test(workshop: Workshop) -> str:
    """Runs the example in the bare environment, and the tests where pytest, pandas and Dask are."""
    example = workshop.keep(PACKAGE / "examples/duel.py")
    output = run(interpreter(workshop), "-I", example, folder=workshop.scratch)
    expect(output, "heroes win in round 3")
    expect(output, "against 50 health, the knight wins 5")

    installed = workshop.scratch / "installed"
    install(workshop, "--target", installed)
    if not (installed / "peleja/py.typed").is_file():
        raise CheckError("the wheel has no py.typed")
    environment = {"PYTHONPATH": str(installed), "PYTHONDONTWRITEBYTECODE": "1"}
    settings = shutil.copy(PACKAGE / "pyproject.toml", workshop.scratch)
    run(
        "stubtest",
        "peleja._native",
        "--mypy-config-file",
        settings,
        folder=workshop.scratch,
        environment=environment,
    )
    options = ["--quiet", "-p", "no:cacheprovider", f"--basetemp={workshop.scratch / 'tests'}"]
    report = run("pytest", *options, PACKAGE / "tests", folder=workshop.scratch, environment=environment)
    passed = report.splitlines()[-1].split()[0]
    return f"{passed} tests with pandas and Dask, stubtest and the example pass on the installed wheel"
