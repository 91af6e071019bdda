"""The C library, installed outside the checkout."""

from pathlib import Path

from ..workshop import BINDINGS, TARGET_FOLDER, Program, Word, Workshop, expect, require, run

SOURCE = BINDINGS / "c"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
VALGRIND = [
    "valgrind",
    "--quiet",
    "--leak-check=full",
    "--error-exitcode=9",
    "--num-callers=40",
    f"--suppressions={SOURCE}/valgrind.supp",
]


def compile_program(workshop: Workshop, source: Path, static: bool = False) -> Path:
    """Compiles a program against the installed library."""
    libraries, program = workshop.scratch / "lib", workshop.scratch / source.stem
    flags: list[Word] = [f"-I{workshop.scratch}/include", libraries / "libpeleja_c.a", "-ldl", "-lm"]
    if not static:
        found = run(
            "pkg-config",
            "--cflags",
            "--libs",
            "peleja",
            environment={"PKG_CONFIG_PATH": libraries / "pkgconfig"},
        )
        flags = [*found.split(), f"-Wl,-rpath,{libraries}"]
    run("cc", "-std=c99", "-g", *STRICT, source, *flags, "-pthread", "-o", program)
    return program


def driver(workshop: Workshop) -> Program:
    """Installs the library as a user would, and links the driver to the shared one."""
    require("cc", "c++", "pkg-config", "valgrind")
    profile = "release" if workshop.release else "dev"
    run(SOURCE / "install", workshop.scratch, profile, environment={"CARGO_TARGET_DIR": TARGET_FOLDER})
    return Program([compile_program(workshop, SOURCE / "tests/driver.c")])


def test(workshop: Workshop) -> str:
    """Checks the generated files, and runs the tests under valgrind and the example on each library."""
    workshop.cargo("run", "-p", "peleja-generate", "--", "--check")
    workshop.cargo("test", "-p", "peleja-c")
    run("c++", "-fsyntax-only", *STRICT, "-x", "c++", workshop.scratch / "include/peleja.h")
    programs = [
        compile_program(workshop, SOURCE / "tests" / name) for name in ("capabilities.c", "mistakes.c")
    ]
    passed = sum(
        len(run(*VALGRIND, program, folder=BINDINGS / "fixtures").splitlines()) for program in programs
    )
    for static in (False, True):
        example = compile_program(workshop, workshop.keep(SOURCE / "examples/duel.c"), static)
        expect(run(example, folder=workshop.scratch), "heroes win in round 3")
    return (
        f"{passed} tests clean under valgrind; the example runs on the installed shared and static libraries"
    )
