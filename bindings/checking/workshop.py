"""What a target builds and runs things with."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

BINDINGS = Path(__file__).resolve().parent.parent
ROOT = BINDINGS.parent
EXAMPLES = ROOT / "examples"
TARGET_FOLDER = Path(os.environ.get("CARGO_TARGET_DIR", BINDINGS / "target")).resolve()

Word = str | Path


class CheckError(Exception):
    """A target cannot be run, or gave a wrong result."""


@dataclass(frozen=True)
class Program:
    """A command line, with what it adds to the environment."""

    words: Sequence[Word]
    environment: Mapping[str, Word] = field(default_factory=dict)
    reads_spreadsheets: bool = True


def run(
    *words: Word, folder: Path = BINDINGS, environment: Mapping[str, Word] | None = None, given: str = ""
) -> str:
    """Runs a program with `given` as its input, and returns its output. It fails if the program does."""
    command = [str(word) for word in words]
    added = {name: str(value) for name, value in (environment or {}).items()}
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, **added},
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except FileNotFoundError as error:
        raise CheckError(f"`{command[0]}` is not on PATH") from error
    if done.returncode != 0:
        last_lines = "\n".join(done.stdout.splitlines()[-30:] + done.stderr.splitlines()[-50:])
        raise CheckError(f"`{shlex.join(command)}` exited with {done.returncode}\n{last_lines}")
    return done.stdout


def require(*programs: str) -> None:
    """Fails at once, before any long build, unless the programs are on PATH."""
    for program in programs:
        if shutil.which(program) is None:
            raise CheckError(f"`{program}` is not on PATH")


def expect(output: str, text: str) -> None:
    """Fails unless a program's output has the text."""
    if text not in output:
        raise CheckError(f"expected {text!r} in:\n{output[-2000:]}")


def toolchain_for(triple: str) -> Path:
    """The first folder on PATH whose Rust has the standard library of a target."""
    for folder in map(Path, os.get_exec_path()):
        if (folder / "rustc").is_file():
            libraries = run(folder / "rustc", "--print", "target-libdir", "--target", triple)
            if Path(libraries.strip()).is_dir():
                return folder
    raise CheckError(f"no Rust on PATH has {triple}: run `rustup target add {triple}`")


@dataclass(frozen=True)
class Workshop:
    """One target's place to work."""

    scratch: Path
    """An empty folder outside the checkout, deleted afterwards."""
    release: bool
    """Whether to build as for a release."""

    def cargo(
        self,
        verb: str,
        *words: Word,
        triple: str | None = None,
        environment: Mapping[str, Word] | None = None,
    ) -> Path:
        """Runs `cargo VERB` in the bindings' workspace, and returns the folder of what it built."""
        cargo: Word = "cargo"
        added: dict[str, Word] = {"CARGO_TARGET_DIR": TARGET_FOLDER, **(environment or {})}
        options = ["--release"] if self.release else []
        built = TARGET_FOLDER
        if triple:
            tools = toolchain_for(triple)
            # It may be another compiler than the host's, so it has a target folder of its own.
            added |= {"RUSTC": tools / "rustc", "CARGO_TARGET_DIR": TARGET_FOLDER / "cross"}
            cargo, built = tools / "cargo", TARGET_FOLDER / "cross" / triple
            options += ["--target", triple]
        run(cargo, verb, *options, *words, environment=added)
        return built / ("release" if self.release else "debug")

    def keep(self, built: Path) -> Path:
        """Copies a built file to the scratch folder, where a later build cannot replace it."""
        return Path(shutil.copy(built, self.scratch))

    def reference_driver(self) -> Program:
        """The engine alone, built for this machine."""
        built = self.cargo("build", "-p", "peleja-shared", "--example", "driver")
        return Program([self.keep(built / "examples/driver")])
