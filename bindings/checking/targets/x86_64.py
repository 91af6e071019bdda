"""The engine on x86-64, and the shared layer."""

import platform

from ..workshop import CheckError, Program, Workshop


def driver(workshop: Workshop) -> Program:
    """The reference driver, if this is an x86-64 machine."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        raise CheckError(f"this machine is {platform.machine()}")
    return workshop.reference_driver()


def test(workshop: Workshop) -> str:
    """Runs the shared layer's tests."""
    workshop.cargo("test", "-p", "peleja-shared")
    return "the shared layer's tests pass"
