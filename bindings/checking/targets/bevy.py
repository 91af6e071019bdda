"""The Bevy example, which uses the engine's crate directly."""

from ..protocol import FILES
from ..workshop import EXAMPLES, CheckError, Program, Workshop, expect, run

SCENARIO = "arena.json"


def driver(workshop: Workshop) -> Program:
    """The plugin in an app with no window."""
    built = workshop.cargo("build", "-p", "peleja-bevy", "--example", "bevy_driver")
    return Program([workshop.keep(built / "examples/bevy_driver")])


def test(workshop: Workshop) -> str:
    """Runs the plugin's tests, and compares what the example prints with the engine's own result."""
    workshop.cargo("test", "-p", "peleja-bevy")
    example = workshop.keep(workshop.cargo("build", "-p", "peleja-bevy") / "peleja-bevy")
    output = run(example, EXAMPLES / SCENARIO, folder=workshop.scratch)

    files = "".join(f"file\t{name}\t{path}\n" for name, path in FILES.items())
    request = f"play\t{SCENARIO}\t0\t{workshop.scratch / 'unused.save'}\n"
    checksum, steps, hits = run(*workshop.reference_driver().words, given=files + request).split()
    expect(output, f"after {steps} steps, with the checksum {checksum}")
    if (shown := output.count(" takes ")) != int(hits):
        raise CheckError(f"the example showed {shown} hits, and the engine had {hits}")
    return "the plugin's tests pass, and the example ends as the engine does alone"
