"""The C# package. Its tests and its example restore it outside the checkout, as a user does."""

import shutil
from pathlib import Path

from ..workshop import BINDINGS, Program, Word, Workshop, expect, require, run

SOURCE = BINDINGS / "csharp"
QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_NOLOGO": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
}


def dotnet(workshop: Workshop, *words: Word) -> None:
    """Builds with the package's folder as the only source, a cache of its own, and no server left running."""
    feed = workshop.scratch / "feed"
    feed.mkdir(exist_ok=True)
    environment: dict[str, Word] = {**QUIET, "NUGET_PACKAGES": workshop.scratch / "packages"}
    options: list[Word] = ["--source", feed, "--disable-build-servers", "-p:NuGetAudit=false"]
    run("dotnet", *words, *options, folder=workshop.scratch, environment=environment)


def build_program(workshop: Workshop, name: str) -> Path:
    """Copies a console project out of the checkout, and builds it against the package."""
    project = shutil.copytree(
        SOURCE / name, workshop.scratch / name, ignore=shutil.ignore_patterns("bin", "obj")
    )
    dotnet(workshop, "build", project, "--output", project / "out", "-p:UseAppHost=false")
    return project / "out" / f"{name}.dll"


def driver(workshop: Workshop) -> Program:
    """Packs the library, and builds the tests, which are the driver too."""
    require("dotnet")
    built, scratch = workshop.cargo("build", "-p", "peleja-c"), workshop.scratch
    folders: list[Word] = ["--artifacts-path", scratch / "artifacts", "--output", scratch / "feed"]
    dotnet(workshop, "pack", SOURCE / "Peleja", f"-p:NativeFolder={built}", *folders)
    workshop.keep(SOURCE / "Directory.Build.props")
    return Program(["dotnet", build_program(workshop, "Tests"), "driver"], QUIET)


def test(workshop: Workshop) -> str:
    """Runs the tests and the example."""
    passed = run(
        "dotnet", workshop.scratch / "Tests/out/Tests.dll", folder=BINDINGS / "fixtures"
    ).splitlines()
    expect(
        run("dotnet", build_program(workshop, "Example"), folder=workshop.scratch), "heroes win in round 3"
    )
    return f"{len(passed)} tests and the example pass on the packed library"
