"""The engine on 64-bit ARM, under qemu."""

from ..workshop import Program, Workshop, require

TRIPLE = "aarch64-unknown-linux-gnu"
LINKER = "aarch64-linux-gnu-gcc"
EMULATOR = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
CROSS = {
    "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER": LINKER,
    "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER": " ".join(EMULATOR),
}


def driver(workshop: Workshop) -> Program:
    """The reference driver, cross-compiled."""
    require(LINKER, EMULATOR[0])
    built = workshop.cargo(
        "build", "-p", "peleja-shared", "--example", "driver", triple=TRIPLE, environment=CROSS
    )
    return Program([*EMULATOR, workshop.keep(built / "examples/driver")])


def test(workshop: Workshop) -> str:
    """Runs the shared layer's tests there."""
    workshop.cargo("test", "-p", "peleja-shared", "--tests", triple=TRIPLE, environment=CROSS)
    return "the shared layer's tests pass under qemu"
