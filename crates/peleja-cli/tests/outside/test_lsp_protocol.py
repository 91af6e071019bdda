"""Messages that no sound client sends, written by hand."""

import json
import os
import re
import subprocess

import pytest
from lsp_editor import GAME, ROOT, editing, position_in
from lsprotocol import types

INITIALIZE = {"id": 1, "method": "initialize", "params": {"capabilities": {}}}
END = [{"id": "last", "method": "shutdown"}, {"method": "exit"}]


def exchange(*messages):
    """The exit code, and the id of each answer with the code of its error."""
    bodies = [
        it if isinstance(it, bytes) else json.dumps({"jsonrpc": "2.0", **it}).encode() for it in messages
    ]
    sent = b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)
    ran = subprocess.run(
        [os.environ["PELEJA"], "lsp"], input=sent, capture_output=True, timeout=60, check=False
    )
    answers = [json.loads(body) for body in re.split(rb"Content-Length: \d+\r\n\r\n", ran.stdout)[1:]]
    return ran.returncode, [(it["id"], it.get("error", {}).get("code")) for it in answers if "id" in it]


def test_bad_messages_are_answered_and_the_server_goes_on():
    place = {"textDocument": {"uri": "untitled:1"}, "position": {"line": 2**32 - 1, "character": 9}}
    assert exchange(
        {"id": 0, "method": "textDocument/hover", "params": place},
        INITIALIZE,
        b"{not json",
        b"\xff\xfe",
        {"id": 2, "method": "no/such"},
        {"id": 3, "method": "textDocument/hover", "params": {"position": -1}},
        {"method": "textDocument/didOpen", "params": 7},
        {"method": "textDocument/didClose", "params": {"textDocument": {"uri": "file:///"}}},
        {"id": 4, "method": "textDocument/completion", "params": place},
        *END,
    ) == (
        0,
        [
            (0, -32002),
            (1, None),
            (None, -32700),
            (None, -32700),
            (2, -32601),
            (3, -32602),
            (4, None),
            ("last", None),
        ],
    )


def test_an_end_without_shutdown_is_a_failure():
    assert exchange(INITIALIZE) == exchange(INITIALIZE, {"method": "exit"}) == (1, [(1, None)])


@pytest.mark.asyncio
@pytest.mark.parametrize("name", GAME)
async def test_a_file_can_be_typed_letter_by_letter(tmp_path, name):
    async with editing(tmp_path) as editor:
        for length in range(len(GAME[name]) + 1):
            text = GAME[name][:length]
            editor.open(name, text)
            at = editor.document(name), position_in(text, length)
            await editor.client.text_document_completion_async(types.CompletionParams(*at))
            await editor.client.text_document_hover_async(types.HoverParams(*at))
            await editor.problems()
        assert await editor.problems() == []


def test_both_languages_have_every_message():
    folder = ROOT / "crates/peleja-cli/src/lsp"
    english, portuguese = (
        re.findall(r"^[\w-]+ =|\[\w+\]|\$\w+", (folder / name).read_text(), re.MULTILINE)
        for name in ["en.ftl", "pt-BR.ftl"]
    )
    assert english == portuguese
