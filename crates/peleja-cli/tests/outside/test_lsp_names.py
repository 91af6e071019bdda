"""Hover, definitions and references."""

import pytest
from lsp_editor import GAME, editing

pytestmark = pytest.mark.asyncio
RULES = "content/rules.json"
TABLE = "content/monsters.csv"


async def test_hover_gives_the_tooltip_even_while_the_file_is_broken(tmp_path):
    async with editing(tmp_path) as editor:
        tooltip = await editor.hover(TABLE, "fire‸ball")
        assert tooltip.startswith("Fireball (ability)\n\n")
        assert "3 mana" in tooltip
        assert tooltip.endswith("A [ball](x) of fire.")
        editor.change(RULES, '"mana": 3', '"mana": 7')
        assert await editor.problems() == []
        editor.change(RULES, '"club": {', '"club": {"')
        assert "7 mana" in await editor.hover(RULES, '["fire‸ball"]')


@pytest.mark.parametrize(
    ("locale", "marked", "shown"),
    [
        ("en", '"amount": "ba‸se"', 'base (constant or formula)\n\n"base": 4}'),
        ("en", '"hea‸lth"', "health (resource)\n\nIt is built in."),
        ("en", '"req‸uired_tags"', "required_tags\n\nTags that must all be there."),
        ("pt-BR", '"status_id": "bu‸rn"', "Burn (condição)\n\n"),
        ("pt-BR", '"dam‸age_types"', "damage_types\n\nTipos de dano"),
    ],
)
async def test_hover_tells_of_other_names_and_of_fields(tmp_path, locale, marked, shown):
    async with editing(tmp_path, locale=locale) as editor:
        assert (await editor.hover(RULES, marked)).startswith(shown)


@pytest.mark.parametrize(
    ("name", "marked", "definition"),
    [
        ("battle.json", '"use": "fire‸ball"', (RULES, 15, "fireball")),
        ("battle.json", '"target": "goblin_‸2"', (TABLE, 2, "goblin")),
        ("battle.json", "max_ma‸na", (TABLE, 1, "Max Mana")),
        ("battle.json", '"actor": "a‸na", "damage_type"', ("battle.json", 5, "ana")),
        (RULES, "sca‸led(2", (RULES, 4, "scaled")),
        (RULES, "params.he‸at", (RULES, 8, "heat")),
        (TABLE, "FOR‸ÇA", (RULES, 2, "força")),
        (TABLE, "fire_resis‸tance", (RULES, 5, "fire")),
    ],
)
async def test_a_name_leads_to_its_definition(tmp_path, name, marked, definition):
    async with editing(tmp_path) as editor:
        assert await editor.definition(name, marked) == [definition]


async def test_references_are_found_in_formulas_and_tables(tmp_path):
    async with editing(tmp_path) as editor:
        uses = [("battle.json", 5, "força"), ("battle.json", 10, "força"), (TABLE, 1, "FORÇA")]
        assert await editor.references(RULES, "unit.f‸orça", False) == [*uses, (RULES, 4, "força")]
        assert (RULES, 2, "força") in await editor.references(RULES, "unit.f‸orça")


async def test_a_namesake_of_another_kind_or_project_is_no_reference(tmp_path):
    files = GAME | {f"other/{name}": text for name, text in GAME.items()}
    async with editing(tmp_path, files) as editor:
        editor.change(RULES, '"base": 4', '"base": 4, "club": 1')
        assert await editor.references(TABLE, "cl‸ub") == [(TABLE, 2, "club"), (RULES, 23, "club")]


async def test_a_table_in_utf16_is_found_in(tmp_path):
    async with editing(tmp_path, GAME | {TABLE: GAME[TABLE].encode("utf-16")}) as editor:
        assert (TABLE, 1, "Max Mana") in await editor.references(RULES, '"ma‸na"')
