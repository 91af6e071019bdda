"""The Unity package, compiled as Unity compiles it, on Mono, which is Unity's runtime."""

import json
import shutil
import sys
import tarfile
from pathlib import Path

from ..workshop import BINDINGS, CheckError, Program, Word, Workshop, expect, require, run

# The tests of the C# package leave these to their project.
USINGS = ["System", "System.Collections.Generic", "System.IO", "System.Linq"]


def compile_csharp(output: Path, *words: Word) -> Path:
    """Compiles against .NET Standard 2.1, with the compiler of the newest .NET SDK."""
    version, _, sdks = run("dotnet", "--list-sdks").splitlines()[-1].partition(" ")
    sdk = Path(sdks.strip("[]"), version)
    standard = next(sdk.parent.parent.glob("packs/NETStandard.Library.Ref/*/ref/*/netstandard.dll"))
    options = ["-nologo", "-warnaserror", "-optimize", f"-reference:{standard}", f"-out:{output}"]
    output.parent.mkdir(exist_ok=True)
    run("dotnet", sdk / "Roslyn/bincore/csc.dll", *options, *words)
    return output


def compile_package(package: Path, folder: Path, *words: Word) -> Path:
    """Follows the package's assembly definition."""
    runtime = package / "Runtime"
    definition = json.loads((runtime / "Peleja.asmdef").read_text(encoding="utf-8"))
    unsafe = "-unsafe+" if definition["allowUnsafeCode"] else "-unsafe-"
    options = ["-target:library", "-langversion:9", unsafe, f"@{runtime}/csc.rsp", *words]
    return compile_csharp(folder / f"{definition['name']}.dll", *options, *runtime.glob("*.cs"))


def play_sample(package: Path, library: Path, environment: dict[str, Word]) -> None:
    """Plays the sample that the manifest names, in a stand-in for Unity."""
    manifest = json.loads((package / "package.json").read_text(encoding="utf-8"))
    sample = package / manifest["samples"][0]["path"]
    sources = [*sample.glob("*.cs"), BINDINGS / "unity/tests/UnityEngine.cs"]
    game = compile_csharp(library.with_name("Game.exe"), "-langversion:9", f"-reference:{library}", *sources)
    output = run("mono", game, sample / "duel.json", environment=environment)
    expect(output, "orc takes 12 at (0.")
    expect(output, "heroes win")


def driver(workshop: Workshop) -> Program:
    """Packs and unpacks the package, and builds the tests of the C# package on it."""
    require("dotnet", "mono")
    scratch, built = workshop.scratch, workshop.cargo("build", "-p", "peleja-c")
    run(sys.executable, BINDINGS / "unity/pack.py", scratch / "peleja.tgz", f"linux={built}")
    with tarfile.open(scratch / "peleja.tgz") as archive:
        archive.extractall(scratch, filter="data")
    library = compile_package(scratch / "package", scratch / "desktop")
    shutil.copy(scratch / "package/Plugins/linux/libpeleja_c.so", library.parent)
    usings = scratch / "Usings.cs"
    usings.write_text("".join(f"global using {name};\n" for name in USINGS))
    sources = [usings, *(BINDINGS / "csharp/Tests").glob("*.cs")]
    tests = compile_csharp(
        library.with_name("Tests.exe"), "-nullable:enable", f"-reference:{library}", *sources
    )
    return Program(["mono", tests, "driver"])


def test(workshop: Workshop) -> str:
    """Runs the tests and the sample, and then the sample as on iOS, with the C library inside the program."""
    package, desktop = workshop.scratch / "package", workshop.scratch / "desktop"
    for asset in (*package.glob("*"), *package.glob("[PR]*/**/*")):
        if asset.suffix != ".meta" and not asset.name.endswith("~") and not Path(f"{asset}.meta").is_file():
            raise CheckError(f"Unity would pass over {asset}, which has no .meta file")
    passed = run("mono", desktop / "Tests.exe", folder=BINDINGS / "fixtures").splitlines()
    play_sample(package, desktop / "Peleja.dll", {})
    # Under another name, so that only `__Internal` can find it.
    linked = shutil.copy(desktop / "libpeleja_c.so", workshop.scratch / "linked.so")
    phone = compile_package(package, workshop.scratch / "phone", "-define:UNITY_IOS")
    play_sample(package, phone, {"LD_PRELOAD": linked})
    return f"{len(passed)} tests pass on Mono, and the sample does through `peleja_c` and `__Internal`"
