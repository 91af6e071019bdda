"""Errors and warnings as one types, and their quick fixes."""

import json
import re
import unicodedata

import pytest
from lsp_editor import GAME, ROOT, WITH_A_WORKBOOK, editing

pytestmark = pytest.mark.asyncio
RULES = "content/rules.json"
TABLE = "content/monsters.csv"


async def test_an_error_comes_and_goes_without_saving(tmp_path):
    async with editing(tmp_path) as editor:
        editor.change(RULES, '"amount": "base"', '"amount": "base + actor.agilty"')
        await editor.until_shown([(RULES, "agilty", "unknown_name")])
        editor.change(RULES, "agilty", "agility")
        await editor.until_shown([])


async def test_a_half_written_file_has_its_one_error(tmp_path):
    async with editing(tmp_path) as editor:
        editor.change(RULES, '"base": 4}', '"base": 4, "more"}')
        assert await editor.problems() == [(RULES, "}", "invalid_json")]


async def test_an_edit_shows_errors_in_the_closed_files_that_it_breaks(tmp_path):
    async with editing(tmp_path) as editor:
        editor.change(RULES, '"fireball": {', '"firebolt": {')
        broken = [(name, code) for name, _, code in await editor.problems()]
        assert broken == [(name, "unknown_name") for name in ["battle.json", TABLE, RULES]]
        editor.close(RULES)
        assert await editor.problems() == []


async def test_a_table_is_checked_with_the_scenario_that_includes_it(tmp_path):
    async with editing(tmp_path) as editor:
        editor.open(TABLE)
        assert await editor.problems() == []
        editor.open(TABLE, editor.text(TABLE) + '\r\n"o ""😀"" ogro";40;;; ;" club ,\r\n clube";\r\n')
        assert await editor.problems() == [(TABLE, "clube", "unknown_name")]


async def test_an_error_in_a_workbook_names_its_cell(tmp_path):
    async with editing(tmp_path, WITH_A_WORKBOOK) as editor:
        editor.change("game.json", '"crush"', '"smash"')
        [message] = await editor.messages("monsters.xlsx")
        assert re.search(r"`crush`.*monsters\.xlsx, sheet `.*`, row \d, column I$", message, re.DOTALL)


async def test_files_are_named_through_the_link_that_the_editor_opened(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    async with editing(tmp_path / "link") as editor:
        editor.change(RULES, '"club": {', '"mace": {')
        assert await editor.problems() == [(TABLE, "club", "unknown_name")]


@pytest.mark.parametrize("has_folder", [True, False])
async def test_a_scenario_above_the_open_folder_is_found(tmp_path, has_folder):
    files = {f"../{name}": text for name, text in GAME.items()}
    (tmp_path / "content").mkdir()
    async with editing(tmp_path / "content", files, has_folder=has_folder) as editor:
        editor.change("monsters.csv", "club;", "clube;")
        assert await editor.problems() == [("monsters.csv", "clube", "unknown_name")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("form", ["NFC", "NFD", "escaped"])
async def test_columns_are_right_after_accents_and_emoji(tmp_path, line_end, form):
    formula = "actor.força + has_tag(actor, 'ação😀') + actor.agilty"
    content = {"stats": {"força": 1}, "abilities": {"🔥": {"description": "é😀", "range": formula}}}
    text = json.dumps(content, ensure_ascii=form == "escaped").replace(
        '"abilities"', line_end + '"abilities"'
    )
    text = unicodedata.normalize("NFD", text) if form == "NFD" else text
    async with editing(tmp_path, {"ação [1].json": text}) as editor:
        editor.open("ação [1].json")
        assert await editor.problems() == [("ação [1].json", "agilty", "unknown_name")]


async def test_changes_on_the_disk_are_noticed(tmp_path):
    async with editing(tmp_path) as editor:
        editor.change("battle.json", '"unit": "goblin"', '"id": "goblin", "unit": "troll"')
        editor.change("battle.json", '{"unit": "mage"}', '{"unit": "mage"}, {"unit": "goblin", "id": "pet"}')
        await editor.until_shown([("battle.json", '"troll"', "unknown_name")])
        editor.write("content/troll.json", '{"units": {"troll": {"extends": "goblin"}}}')
        await editor.until_shown([])
        editor.write("content/troll.json", '{"units": {"troll": {"extends": "gobling"}}}')
        await editor.until_shown([("content/troll.json", '"gobling"', "unknown_name")])
        editor.client.diagnostics.clear()
        (tmp_path / "content/troll.json").unlink()
        await editor.until_shown([("battle.json", '"troll"', "unknown_name")])
        assert not editor.client.diagnostics[editor.document("content/troll.json").uri]


async def test_a_file_that_was_never_saved_joins_its_folder(tmp_path):
    async with editing(tmp_path) as editor:
        editor.open("content/new.json", '{"units": {"troll": {"extends": "goblin"}}}')
        assert await editor.problems() == [("content/new.json", '"troll"', "unused")]


async def test_what_any_scenario_uses_is_not_unused(tmp_path):
    async with editing(tmp_path) as editor:
        editor.change(RULES, '"mage": {', '"imp": {"resources": {"health": 1}}, "mage": {')
        assert await editor.problems() == [(RULES, '"imp"', "unused")]
        editor.open("other.json", GAME["battle.json"].replace('"mage", "id"', '"imp", "id"'))
        assert (RULES, '"imp"', "unused") not in await editor.problems()


async def test_an_error_of_one_scenario_names_it(tmp_path):
    files = {
        "shared.json": '{"abilities": {"hit": {"range": "far"}}}',
        "one.json": '{"include": "shared.json", "seed": 1, "constants": {"far": 9}}',
        "two.json": '{"include": "shared.json", "seed": 2, "constants": {"near": 1}}',
    }
    async with editing(tmp_path, files) as editor:
        editor.open("shared.json")
        [message] = await editor.messages("shared.json")
        assert message.endswith("when loaded by two.json")


async def test_a_folder_of_definitions_with_no_scenario_loads_together(tmp_path):
    files = {
        "package.json": '{"name": "game"}',
        "data/units/ogre.json": '{"units": {"ogre": {"resources": {"health": 9}, "abilities": ["hit"]}}}',
        "data/abilities/hit.json": '{"abilities": {"hit": {}}}',
    }
    async with editing(tmp_path, files) as editor:
        editor.change("data/units/ogre.json", '"hit"', '"hit", "kick"')
        assert await editor.problems() == [("data/units/ogre.json", '"kick"', "unknown_name")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("package.json", '{"name": "game", "version": "1.0.0", "scripts": {'),
        ("tsconfig.json", '{"include": ["src"], "compilerOptions": {"strict": true}}'),
        ("shop.json", '{"items": [{"id": 1, "name": "hat", "price": 3}]}'),
        ("lint.json", '{"rules": {"semi": "error"}}'),
        ("webpack.json", '{"mode": "production"}'),
        ("list.json", "[1, 2]"),
        ("empty.json", ""),
        ("sales.csv", "id,price\nhat,3\n"),
    ],
)
async def test_other_files_get_no_diagnostics(tmp_path, name, text):
    async with editing(tmp_path, GAME | {name: text}) as editor:
        editor.open(name)
        await editor.problems()
        assert editor.client.diagnostics == {}


async def test_the_examples_have_no_diagnostics():
    async with editing(ROOT / "examples", {}) as editor:
        for path in [*editor.folder.glob("games/**/*.json"), *editor.folder.glob("**/*.csv")]:
            editor.open(str(path.relative_to(editor.folder)))
        assert await editor.problems() == []
        assert len(editor.client.diagnostics) == len(editor.buffers) > 10


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        (RULES, '"default_duration"', '"default_duraton"'),
        (RULES, '"apply_status"', '"aply_status"'),
        (RULES, "unit.força", "unit.forca"),
        (RULES, '["fireball"]', '["firebal"]'),
        ("battle.json", '["content"]', '["contnet"]'),
        (TABLE, "club;", "clbu;"),
        (TABLE, "abilities", "abilites"),
    ],
)
async def test_a_quick_fix_takes_the_suggestion(tmp_path, name, right, wrong):
    async with editing(tmp_path) as editor:
        editor.change(name, right, wrong)
        [fix] = await editor.fixes(name)
        editor.apply(fix.edit)
        assert editor.text(name) == GAME[name]


async def test_a_quick_fix_in_a_formula_quotes_the_name(tmp_path):
    text = '{"stats": {"sangue frio": 1}, "abilities": {"hit": {"range": "actor.sangue_frio"}}}'
    async with editing(tmp_path, {"game.json": text}) as editor:
        editor.open("game.json")
        editor.apply((await editor.fixes("game.json"))[0].edit)
        assert "actor.'sangue frio'" in editor.text("game.json")


@pytest.mark.parametrize(
    ("flags", "locale", "words"),
    [
        ([], "en-GB", ["unknown ability", "did you mean", "Change to"]),
        ([], "pt-br", ["habilidade", "você quis dizer", "Trocar por"]),
        (["--lang", "pt-BR"], "en", ["habilidade", "você quis dizer", "Trocar por"]),
        (["--lang", "en"], "pt-BR", ["unknown ability", "did you mean", "Change to"]),
    ],
)
async def test_the_language_is_the_flags_or_else_the_editors(tmp_path, flags, locale, words):
    async with editing(tmp_path, flags=flags, locale=locale) as editor:
        editor.change(RULES, '["fireball"]', '["firebal"]')
        said = [*await editor.messages(RULES), (await editor.fixes(RULES))[0].title]
        assert all(word in " ".join(said) for word in words), said
