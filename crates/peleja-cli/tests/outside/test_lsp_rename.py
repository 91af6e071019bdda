"""Renaming changes every use, or nothing."""

import json
import os
import re
import shutil
import subprocess

import pytest
from lsp_editor import CURSOR, GAME, ROOT, WITH_A_WORKBOOK, editing, position_in
from lsprotocol import types
from pygls.exceptions import JsonRpcException

pytestmark = pytest.mark.asyncio
RULES = "content/rules.json"
TABLE = "content/monsters.csv"
# The same for all, so that names keep their order.
MARK = "né"
BUILT_IN = set(re.findall(r'"(\w+)":', (ROOT / "crates/peleja/src/content/built_in.jsonc").read_text()))
# Keys, ids in lists, and the first cell of each row.
MAY_DEFINE = r'"(?:\w+_)?id": "([^"]+)"|"piles": \["([^"]+)"|"([^"\n]+)"\s*:|^([^\s",;]+)[,;]'


@pytest.mark.parametrize(
    ("marked", "new", "changes"),
    [
        ('"fi‸re": {}', "lava", {'"fire"': '"lava"', "fire_resistance": "lava_resistance"}),
        ('"ma‸na"', "fé", {'"mana"': '"fé"', "max_mana": "max_fé", "Max Mana": "max_fé"}),
        ('"bu‸rn"', "em chamas", {'"burn"': '"em chamas"', "burn)": "'em chamas')"}),
        ("unit.for‸ça", "💪", {"força": "💪", "FORÇA": "💪"}),
        ("sca‸led(2", "grown", {"scaled": "grown"}),
        ("params.he‸at", "calor", {"heat": "calor"}),
        ('"ma‸ge"', "witch", {'"mage': '"witch'}),
        ('"fire‸ball"', "bola", {"fireball": "bola"}),
    ],
)
async def test_a_name_changes_everywhere(tmp_path, marked, new, changes):
    async with editing(tmp_path) as editor:
        await editor.rename(RULES, marked, new)
        for name, expected in GAME.items():
            for old, changed in changes.items():
                expected = expected.replace(old, changed)
            assert editor.text(name) == expected


@pytest.mark.parametrize("damage_type", ["heat", "lava"])
async def test_a_terrain_is_renamed_where_its_id_names_its_cells(tmp_path, damage_type):
    burn = {"type": "damage", "damage_type": damage_type, "amount": "stands_in(target, lava)"}
    cool = {"type": "set_terrain", "terrain": "floor", "region": "lava"}
    content = {
        "damage_types": {damage_type: {}},
        "terrains": {"lava": {"cost": 2}},
        "abilities": {"stir": {"effects": [burn, cool]}},
    }
    text = json.dumps(content)
    async with editing(tmp_path, {"game.json": text}) as editor:
        await editor.rename("game.json", '"la‸va": {"cost', "magma")
        assert editor.text("game.json") == text.replace("lava", "magma")


async def test_scenarios_that_share_a_use_are_renamed_together(tmp_path):
    files = {
        "shared.json": '{"abilities": {"hit": {"range": "far"}}}',
        "one.json": '{"include": "shared.json", "seed": 1, "constants": {"far": 9}}',
        "two.json": '{"include": "shared.json", "seed": 2, "constants": {"far": 1}}',
        "apart.json": '{"seed": 3, "constants": {"far": 1}}',
    }
    async with editing(tmp_path, files) as editor:
        await editor.rename("one.json", "f‸ar", "longe")
        assert [name for name in files if "longe" in editor.text(name)] == list(files)[:3]


@pytest.mark.parametrize(
    ("more", "marked", "new", "reason"),
    [
        ("{}", '"cl‸ub"', "fireball", "`fireball` already has a meaning"),
        ("{}", '"bu‸rn"', "poison", "`poison` already has a meaning"),
        ("{}", '"fi‸re": {}', "debuff", "`debuff` already has a meaning"),
        ("{}", '"ba‸se"', "share", "`share` already has a meaning"),
        ('{"abilities": {"late": {"range": "time"}}}', '"ba‸se"', "time", "`time` already has a meaning"),
        ("{}", '"for‸ça"', "mana", "no longer load"),
        ("{}", '"cl‸ub"', 'a"b', "A name cannot"),
        ("{}", '"hea‸lth"', "vida", "is built in"),
        ("{}", '"desc‸ription"', "about", "no name here"),
        ('{"units": {"imp": {"abilities": ["club"', '"cl‸ub"', "mace", "An error may hide"),
        ('{"formulas": {"idle(unit)": "unit.força"}}', '"for‸ça"', "might", "nothing uses"),
    ],
)
async def test_a_rename_that_would_lose_something_is_refused(tmp_path, more, marked, new, reason):
    async with editing(tmp_path, GAME | {"content/more.json": more}) as editor:
        with pytest.raises(JsonRpcException, match=reason):
            await editor.rename(RULES, marked, new)


async def test_a_use_in_a_workbook_is_refused(tmp_path):
    async with editing(tmp_path, WITH_A_WORKBOOK) as editor:
        with pytest.raises(JsonRpcException, match=r"monsters\.xlsx, and a workbook cannot be edited"):
            await editor.rename("game.json", '"cl‸ub"', "mace")


def battle(file, seed):
    command = [os.environ["PELEJA"], "run", file, "--json", "--seed", str(seed)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # The names of the files are in the checksum, and `display_name` is made from an id.
    return json.loads(re.sub(f'(?i){MARK}|"(hash|seed)": ?[^,]*,', "", printed.lower()))


async def rename_all(editor, lucky):
    """Marks the names that luck is drawn from, or all the others. Gives those that are refused."""
    refused = set()
    for path in sorted(editor.folder.glob("**/*.*")):
        name = str(path.relative_to(editor.folder))
        editor.open(name)
        for row in range(len(re.findall(MAY_DEFINE, editor.text(name), re.MULTILINE))):
            text = editor.text(name)
            match = list(re.finditer(MAY_DEFINE, text, re.MULTILINE))[row]
            word, start = match[match.lastindex], match.start(match.lastindex)
            if MARK in word:
                continue
            at = editor.document(name), position_in(text, start)
            try:
                old = await editor.client.text_document_prepare_rename_async(types.PrepareRenameParams(*at))
            except JsonRpcException as refusal:
                refused |= {word} if "no name here" not in str(refusal) else set()
                assert re.search("no name here|built in|is a tag|not written in any", str(refusal))
                continue
            marked = text[:start] + CURSOR + text[start:]
            title = (await editor.hover(name, marked)).splitlines()[0]
            if ("(unit" in title or "(team" in title) == lucky:
                await editor.rename(name, marked, MARK + old.placeholder)
    editor.save_all()
    return refused


EXAMPLES = {
    "spreadsheet": ["spreadsheet"],
    "raid": ["raid.json", "content/raid"],
    "arena": ["arena.json", "content/arena"],
    "mesa": ["mesa"],
    "solved": ["solved"],
    "cookbook": ["cookbook"],
    "showcase": ["../crates/peleja/tests/fixtures/showcase.json"],
    **{game: [f"games/{game}"] for game in ["lighthouse", "brook", "sino"]},
}


@pytest.mark.parametrize("parts", EXAMPLES.values(), ids=EXAMPLES)
async def test_an_example_with_every_id_renamed_is_the_same_battle(tmp_path, parts):
    for part in parts:
        copy = shutil.copy if part.endswith(".json") else shutil.copytree
        copy(ROOT / "examples" / part, tmp_path / part.rsplit("fixtures/")[-1])
    scenarios = [
        path for path in tmp_path.glob("**/*.json") if re.search('"(teams|battles)":', path.read_text())
    ]
    before = [battle(path, 1) for path in scenarios]
    # Luck is drawn from the names of units and teams, so only a battle without it stays the same.
    has_no_luck = [
        all(battle(path, seed) == played for seed in range(2, 8))
        for path, played in zip(scenarios, before, strict=True)
    ]
    async with editing(tmp_path, {}) as editor:
        await rename_all(editor, lucky=False)
        warned = sorted(code for _, _, code in await editor.problems())
        assert [battle(path, 1) for path in scenarios] == before
        refused = await rename_all(editor, lucky=True)
        assert sorted(code for _, _, code in await editor.problems()) == warned
        assert not warned or parts == EXAMPLES["showcase"]
    for path, played, is_certain in zip(scenarios, before, has_no_luck, strict=True):
        assert battle(path, 1) == played or not is_certain, path
    for path in scenarios:
        command = [os.environ["PELEJA"], "describe", path, "--json"]
        tooltips = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["tooltips"]
        assert {it["id"] for it in tooltips if MARK not in it["id"]} <= BUILT_IN | refused, path
