#!/usr/bin/env python3
"""Packs the Unity package: the C# sources, and the C library of each platform that is named.

Unity compiles the sources itself, which is how they come to call `__Internal` on iOS and WebGL.
"""

import argparse
import hashlib
import shutil
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


@dataclass(frozen=True)
class Platform:
    """A C library's file, and Unity's words for where it runs."""

    file: str
    target: str
    cpu: str
    editor_system: str | None = None


PLATFORMS = {
    "linux": Platform("libpeleja_c.so", "Standalone: Linux64", "x86_64", "Linux"),
    "windows": Platform("peleja_c.dll", "Standalone: Win64", "x86_64", "Windows"),
    "macos": Platform("libpeleja_c.dylib", "Standalone: OSXUniversal", "AnyCPU", "OSX"),
    "android-arm64": Platform("libpeleja_c.so", "Android: Android", "ARM64"),
    "android-arm32": Platform("libpeleja_c.so", "Android: Android", "ARMv7"),
    "ios": Platform("libpeleja_c.a", "iPhone: iOS", "AnyCPU"),
    "webgl": Platform("libpeleja_c.a", "WebGL: WebGL", "AnyCPU"),
}


def entry(target: str, enabled: bool, **settings: str) -> str:
    """What a plugin's import settings say of one target."""
    listed = ", ".join(f"{name}: {value}" for name, value in settings.items())
    return (
        f"  - first:\n      {target}\n    second:\n      enabled: {enabled:d}\n      settings: {{{listed}}}\n"
    )


def import_settings(platform: Platform) -> str:
    """Confines a library to its platform. By default Unity would offer it to all of them."""
    system = platform.editor_system
    editor = {"CPU": platform.cpu, "OS": system} if system else {}
    return (
        "PluginImporter:\n  serializedVersion: 2\n  isOverridable: 1\n  platformData:\n"
        + entry("Any: ", False)
        + entry("Editor: Editor", system is not None, DefaultValueInitialized="true", **editor)
        + entry(platform.target, True, CPU=platform.cpu)
    )


def write_meta(package: Path, asset: Path, settings: str) -> None:
    """Unity cannot write into a packed package, and passes over any asset that has no such file."""
    # From the path, so that a game's references to an asset outlast an upgrade.
    guid = hashlib.sha256(f"peleja/{asset.relative_to(package).as_posix()}".encode()).hexdigest()[:32]
    Path(f"{asset}.meta").write_bytes(f"fileFormatVersion: 2\nguid: {guid}\n{settings}".encode())


def assemble(package: Path, libraries: list[tuple[str, Path]]) -> None:
    shutil.copytree(HERE / "package", package)
    for source in (ROOT / "bindings/csharp/Peleja").glob("*.cs"):
        shutil.copy(source, package / "Runtime")
    licences = [(ROOT / name).read_bytes() for name in ("LICENSE-MIT", "LICENSE-APACHE")]
    (package / "LICENSE.md").write_bytes(b"\n".join(licences))
    settings = {}
    for name, library in libraries:
        folder = package / "Plugins" / name
        folder.mkdir(parents=True, exist_ok=True)
        settings[Path(shutil.copy(library, folder))] = import_settings(PLATFORMS[name])
    for asset in sorted(package.rglob("*")):
        # Unity does not import a folder whose name ends so.
        if "~" not in asset.relative_to(package).as_posix():
            write_meta(package, asset, "folderAsset: yes\n" if asset.is_dir() else settings.get(asset, ""))


def library_in(argument: str) -> tuple[str, Path]:
    name, _, folder = argument.partition("=")
    if name not in PLATFORMS:
        raise argparse.ArgumentTypeError(f"{name!r} is none of {', '.join(PLATFORMS)}")
    library = Path(folder, PLATFORMS[name].file)
    if not library.is_file():
        raise argparse.ArgumentTypeError(f"there is no {library}; `cargo build -p peleja-c` makes it")
    return name, library


def tarball(argument: str) -> Path:
    if not argument.endswith(".tgz"):
        raise argparse.ArgumentTypeError("Unity takes only a name that ends in .tgz")
    return Path(argument)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=tarball, help="the .tgz file to write")
    about = f"where Cargo put the C library of a platform: {', '.join(PLATFORMS)}"
    parser.add_argument("libraries", type=library_in, nargs="+", metavar="PLATFORM=FOLDER", help=about)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, "package")
        assemble(package, arguments.libraries)
        with tarfile.open(arguments.output, "w:gz", compresslevel=6) as archive:
            archive.add(package, "package")


if __name__ == "__main__":
    main()
