"""An editor for the tests of the language server, built on the client of `pytest-lsp`."""

import asyncio
import contextlib
import os
import re
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path
from pytest_lsp import ClientServerConfig, client_capabilities

ROOT = Path(__file__).parents[4]
PATIENCE = 120
CURSOR = "‸"

GAME = {
    "battle.json": """{
  "mode": "turns",
  "include": ["content"],
  "teams": {
    "heroes": [{"unit": "mage"}, {"unit": "mage", "id": "ana", "stats": {"força": 3}}],
    "monsters": [{"unit": "goblin", "count": 2}]
  },
  "script": [{"round": 1, "actor": "ana", "use": "fireball", "target": "goblin_2"}],
  "expect": [
    {"that": "mage.max_mana > goblin_1.força"},
    {"events": {"type": "damage", "actor": "ana", "damage_type": "fire"}, "min": 1}
  ]
}
""",
    "content/rules.json": """{
  "stats": {"força": 5},
  "constants": {"base": 4},
  "formulas": {"scaled(share, unit)": "base + unit.força * share"},
  "damage_types": {"fire": {}},
  "statuses": {
    "burn": {
      "params": {"heat": 2},
      "default_duration": 12,
      "triggers": [{"interval": 6, "effects": [{"type": "damage", "amount": "params.heat"}]}],
      "influences": [{"channel": "damage_taken", "bucket": "flat", "value": 1, "required_tags": ["fire"]}]
    }
  },
  "abilities": {
    "fireball": {
      "description": "A [ball](x) of fire.",
      "cost": {"mana": 3},
      "effects": [
        {"type": "damage", "amount": "scaled(2, actor) + stacks_of(target, burn)", "damage_type": "fire"},
        {"type": "apply_status", "status_id": "burn", "params": {"heat": 3}}
      ]
    },
    "club": {"effects": [{"type": "damage", "amount": "base"}]}
  },
  "units": {
    "mage": {"resources": {"health": 50, "mana": 9}, "abilities": ["fireball"]}
  }
}
""",
    "content/monsters.csv": "id;health;Max Mana;FORÇA;fire_resistance;abilities;# notas\r\n"
    'goblin;30;3;2;10%;"club; fireball";"vêm ""em""\r\nbando"\r\n',
}

WITH_A_WORKBOOK = {
    "game.json": """{
  "include": "monsters.xlsx",
  "stats": {"força": 0},
  "units": {"monster": {"resources": {"mana": 1}}},
  "abilities": {"club": {}, "crush": {}, "frost_dart": {}}
}""",
    "monsters.xlsx": (ROOT / "crates/peleja/tests/fixtures/libreoffice.xlsx").read_bytes(),
}


def lines_of(text):
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)


def position_in(text, offset):
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    return types.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2)


def offset_in(text, position):
    lines = lines_of(text)
    start = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
    return sum(map(len, lines[: position.line])) + len(start)


def applied(text, edits):
    spans = [(offset_in(text, it.range.start), offset_in(text, it.range.end), it.new_text) for it in edits]
    for start, end, written in sorted(spans, reverse=True):
        text = text[:start] + written + text[end:]
    return text


class Editor:
    def __init__(self, client, folder):
        self.client = client
        self.folder = folder
        self.buffers = {}
        self.version = 0

    def document(self, name):
        return types.TextDocumentIdentifier((self.folder / name).as_uri())

    def name_of(self, uri):
        return os.path.relpath(to_fs_path(uri), self.folder)

    def text(self, name):
        if name in self.buffers:
            return self.buffers[name]
        data = (self.folder / name).read_bytes()
        return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig")

    def write(self, name, text):
        """On the disk, as another program would."""
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def open(self, name, text=None):
        """Opens a file, or changes it without saving."""
        text = self.text(name) if text is None else text
        uri = self.document(name).uri
        self.version += 1
        if name not in self.buffers:
            item = types.TextDocumentItem(uri, "json", self.version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        elif text != self.buffers[name]:
            document = types.VersionedTextDocumentIdentifier(version=self.version, uri=uri)
            whole = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [whole]))
        self.buffers[name] = text

    def change(self, name, old, new):
        assert old in self.text(name)
        self.open(name, self.text(name).replace(old, new, 1))

    def close(self, name):
        del self.buffers[name]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(name)))

    def save_all(self):
        for name, text in self.buffers.items():
            self.write(name, text)

    def at(self, name, marked):
        """The document and the position of the cursor in `marked`, which is some of the file's text."""
        self.open(name)
        text = self.text(name)
        offset = text.index(marked.replace(CURSOR, "")) + marked.index(CURSOR)
        return {"text_document": self.document(name), "position": position_in(text, offset)}

    def under(self, name, span):
        text = self.text(name)
        return text[offset_in(text, span.start) : offset_in(text, span.end)]

    def shown(self):
        """The file, the underlined text and the code of each diagnostic."""
        named = ((self.name_of(uri), found) for uri, found in self.client.diagnostics.items())
        return sorted((name, self.under(name, it.range), it.code) for name, found in named for it in found)

    async def fixes(self, name):
        everything = types.Range(types.Position(0, 0), types.Position(10**6, 0))
        asked = types.CodeActionParams(self.document(name), everything, types.CodeActionContext([]))
        return await self.client.text_document_code_action_async(asked)

    async def problems(self):
        # The server finishes its checks before it lists fixes.
        await self.fixes("any.json")
        return self.shown()

    async def until_shown(self, expected):
        """Asks the server nothing."""
        for _ in range(PATIENCE * 10):
            if self.shown() == expected:
                return
            await asyncio.sleep(0.05)
        assert self.shown() == expected

    async def messages(self, name):
        await self.fixes(name)
        return [it.message for it in self.client.diagnostics[self.document(name).uri]]

    async def complete(self, name, old, new):
        """Types `new` over `old`. For each candidate at the cursor, the text that taking it would give."""
        assert old in self.text(name)
        marked = self.text(name).replace(old, new, 1)
        self.open(name, marked.replace(CURSOR, ""))
        asked = types.CompletionParams(**self.at(name, marked))
        items = await self.client.text_document_completion_async(asked)
        return {item.label: applied(self.text(name), [item.text_edit]) for item in items or []}

    async def hover(self, name, marked):
        found = await self.client.text_document_hover_async(types.HoverParams(**self.at(name, marked)))
        return found and found.contents.value

    def places(self, locations):
        named = ((self.name_of(it.uri), it.range) for it in locations)
        return [(name, span.start.line + 1, self.under(name, span)) for name, span in named]

    async def definition(self, name, marked):
        asked = types.DefinitionParams(**self.at(name, marked))
        return self.places(await self.client.text_document_definition_async(asked))

    async def references(self, name, marked, with_definition=True):
        context = types.ReferenceContext(with_definition)
        asked = types.ReferenceParams(context=context, **self.at(name, marked))
        return self.places(await self.client.text_document_references_async(asked))

    async def rename(self, name, marked, new):
        asked = types.RenameParams(new_name=new, **self.at(name, marked))
        self.apply(await self.client.text_document_rename_async(asked))

    def apply(self, edit):
        for uri, edits in edit.changes.items():
            name = self.name_of(uri)
            self.open(name, applied(self.text(name), edits))


@contextlib.asynccontextmanager
async def editing(folder, files=GAME, flags=(), locale="en", has_folder=True):
    client = await ClientServerConfig([os.environ["PELEJA"], "lsp", *flags]).start()
    editor = Editor(client, folder)
    for name, text in files.items():
        editor.write(name, text)
    folders = [types.WorkspaceFolder(folder.as_uri(), "game")] if has_folder else None
    capabilities = client_capabilities("visual-studio-code")
    await client.initialize_session(
        types.InitializeParams(capabilities=capabilities, workspace_folders=folders, locale=locale)
    )
    try:
        yield editor
    finally:
        await asyncio.wait_for(client.shutdown_session(), PATIENCE)
        await client.stop()
