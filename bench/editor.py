#!/usr/bin/env python3
"""Times the language server: from an edit to its diagnostics, and from an edit to a completion.

Usage: editor.py PELEJA [DEFINITIONS...]

Each project is a scenario that includes one file with all the definitions, and the edits are to that file,
which is the worst case. The edits leave it sound, so that warnings are looked for too. Each figure is a
median, and is also given as a ratio to a whole run of `peleja check` on the same project.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SIZES = [1_000, 10_000]
RUNS = 11
SECTIONS = 4
# The first formula that has this is where the edits are made.
EDITED = "actor.might * 2"


def definitions(count: int) -> Json:
    """Statuses, items, abilities and units in turn. Each unit uses the other three."""
    content: Json = {"stats": {"might": 10}, "statuses": {}, "items": {}, "abilities": {}, "units": {}}
    for number in range(count // SECTIONS):
        tick = {"type": "damage", "amount": f"stacks * {1 + number} + source.might / 10"}
        content["statuses"][f"curse_{number}"] = {
            "tags": ["debuff", f"school_{number % 12}"],
            "max_stacks": 2 + number % 4,
            "default_duration": "2 rounds",
            "influences": [{"channel": "damage_taken", "bucket": "increased", "value": "stacks * 5%"}],
            "triggers": [{"boundary": "end_round", "effects": [tick]}],
        }
        content["items"][f"staff_{number}"] = {
            "influences": [{"channel": "might", "bucket": "flat", "value": 1 + number}]
        }
        content["abilities"][f"spell_{number}"] = {
            "cost": {"mana": 5},
            "effects": [
                {"type": "damage", "amount": f"{EDITED} + 2d6 + stacks_of(target, curse_{number})"},
                {"type": "apply_status", "status_id": f"curse_{number}"},
            ],
        }
        content["units"][f"mage_{number}"] = {
            "resources": {"health": 100 + number, "mana": 50},
            "items": [f"staff_{number}"],
            "abilities": [f"spell_{number}"],
        }
    return content


def scenario(count: int) -> Json:
    units = [{"unit": f"mage_{number}"} for number in range(count // SECTIONS)]
    return {"mode": "turns", "include": "content.json", "teams": {"red": units[::2], "blue": units[1::2]}}


class Editor:
    """A server with one file open."""

    def __init__(self, server: "subprocess.Popen[bytes]", file: Path) -> None:
        assert server.stdin and server.stdout
        self.input, self.output = server.stdin, server.stdout
        self.uri, self.text, self.version = file.as_uri(), file.read_text(), 0
        self.ask("initialize", {"capabilities": {}, "rootUri": file.parent.as_uri()})
        self.send({"method": "initialized", "params": {}})
        document = {"uri": self.uri, "languageId": "json", "version": 0, "text": self.text}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": document}})
        self.diagnostics()

    def send(self, message: Json) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def receive(self, is_awaited: Callable[[Json], bool]) -> Json:
        while True:
            length = int(self.output.readline().split(b":")[1])
            message: Json = json.loads(self.output.read(len(b"\r\n") + length))
            if is_awaited(message):
                return message

    def ask(self, method: str, params: Json | None) -> Any:
        self.send({"id": method, "method": method, "params": params})
        return self.receive(lambda message: message.get("id") == method)["result"]

    def diagnostics(self) -> Any:
        published = self.receive(lambda message: message.get("params", {}).get("version") == self.version)
        return published["params"]["diagnostics"]

    def edit(self, formula: str) -> None:
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        changes = [{"text": self.text.replace(EDITED, formula, 1)}]
        params = {"textDocument": document, "contentChanges": changes}
        self.send({"method": "textDocument/didChange", "params": params})

    def check_an_edit(self) -> None:
        self.edit(f"{EDITED} + {self.version}")
        assert self.diagnostics() == []

    def complete_after_an_edit(self) -> None:
        typed = "stacks_of(target, curse_"
        self.edit(typed)
        lines = (self.text[: self.text.index(EDITED)] + typed).split("\n")
        position = {"line": len(lines) - 1, "character": len(lines[-1])}
        items = self.ask("textDocument/completion", {"textDocument": {"uri": self.uri}, "position": position})
        assert any(item["label"] == "curse_0" for item in items)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def measure(peleja: str, count: int, folder: Path) -> list[float]:
    """The medians of `check`, diagnostics and a completion. They take turns, to meet the same load."""
    (folder / "content.json").write_text(json.dumps(definitions(count), indent=2))
    (folder / "battle.json").write_text(json.dumps(scenario(count), indent=2))
    check = [peleja, "check", "--deny-warnings", str(folder / "battle.json")]
    rounds = []
    with subprocess.Popen([peleja, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        editor = Editor(server, folder / "content.json")
        works: list[Callable[[], object]] = [
            lambda: subprocess.run(check, check=True, stdout=subprocess.DEVNULL),
            editor.check_an_edit,
            editor.complete_after_an_edit,
        ]
        for _ in range(RUNS):
            rounds.append([milliseconds(work) for work in works])
            # Leaves the server idle.
            editor.check_an_edit()
        editor.ask("shutdown", None)
        editor.send({"method": "exit"})
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print("| Definitions | `peleja check` | Edit to diagnostics | Edit to completion |\n|---|---|---|---|")
    for count in [int(size) for size in sys.argv[2:]] or SIZES:
        with tempfile.TemporaryDirectory() as folder:
            check, *answers = measure(sys.argv[1], count, Path(folder))
        cells = [f"{answer:.0f} ms, {answer / check:.2f} of `check`" for answer in answers]
        print(f"| {count:,} | {check:.0f} ms | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
