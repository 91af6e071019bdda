"""What is offered at the cursor, which is written as ‸."""

import pytest
from lsp_editor import GAME, editing

pytestmark = pytest.mark.asyncio
RULES = "content/rules.json"
TABLE = "content/monsters.csv"
CLUB = '"club": {"effects": [{"type": "damage", "amount": "base"}]}'
AMOUNT = '"amount": "base"'


@pytest.mark.parametrize(
    ("name", "old", "new", "offered", "not_offered"),
    [
        (RULES, '"club": {', '"club": {"‸", ', "cooldown range", "effects resources"),
        (RULES, '"club": {', '"club": {coo‸ ', "cooldown", "effects"),
        (RULES, CLUB, '"club": {"effects": [{"‸', "type", "amount"),
        (RULES, CLUB, '"club": {"effects": [{"type": "‸', "damage heal", "cooldown"),
        (RULES, CLUB, '"club": {"effects": [{"type": "heal", ‸}]}', "amount", "type damage_type"),
        (RULES, '"club": {', '"club": {"slot": "‸", ', "offensive", "club"),
        (RULES, '"club": {', '"club": {"triggered": ‸, ', "true false", "club"),
        (RULES, '"club": {', '"club": {"extends": "fi‸, ', "fireball", "burn"),
        (RULES, '"club": {', '"club": {"cost": {"‸"}, ', "mana health", "força"),
        (RULES, '"club": {', '"club": {"tags": ["‸"], ', "fire debuff", "club"),
        (RULES, '"status_id": "burn"', '"status_id": "‸"', "burn poison", "club"),
        (RULES, '"damage_type": "fire"', '"damage_type": ‸', "fire frost", "burn"),
        (RULES, '{"heat": 3}', '{"‸": 3}', "heat", "base"),
        (RULES, '"channel": "damage_taken"', '"channel": "‸"', "força damage_dealt", "base"),
        (RULES, AMOUNT, '"amount": "‸"', "base scaled actor target min", "stacks holder params força"),
        (RULES, AMOUNT, '"amount": "2 * max(1, actor.‸', "força mana max_mana fire_resistance", "base"),
        (RULES, AMOUNT, '"amount": "if(stacks_of(‸', "actor target", "holder burn"),
        (RULES, AMOUNT, '"amount": "if(stacks_of(target, b‸"', "burn", "base"),
        (RULES, AMOUNT, '"amount": "scaled(‸"', "base actor", "burn"),
        (RULES, AMOUNT, '"amount": "count(‸)"', "allies enemies", "base"),
        (RULES, AMOUNT, '"amount": "sum(allies, ‸"', "each base", "burn"),
        (RULES, '"params.heat"', '"params.‸"', "heat", "base"),
        (RULES, '"params.heat"', '"1 + ‸"', "stacks holder params", "other"),
        (RULES, '"default_duration": 12', '"default_duration": "‸"', "base min", "actor time"),
        (RULES, "unit.força", "unit.‸", "força", "base"),
        ("battle.json", '"mode"', '"‸\n  "mode"', "seed units", "teams"),
        ("battle.json", '["content"]', '["content", "content/‸"]', "rules.json monsters.csv", "battle.json"),
        ("battle.json", '{"unit": "mage"}', '{"unit": "‸"}', "mage goblin", "ana"),
        ("battle.json", '"actor": "ana", "use"', '"actor": "‸", "use"', "ana goblin_2", "goblin"),
        ("battle.json", "goblin_1.força", "‸", "ana goblin_1 living", "actor"),
        (TABLE, "club; ", "club; ‸; ", "fireball", "burn"),
        (TABLE, ";# notas", ";‸", "agility role mana", "fireball"),
    ],
)
async def test_what_fits_is_offered(tmp_path, name, old, new, offered, not_offered):
    async with editing(tmp_path) as editor:
        found = set(await editor.complete(name, old, new))
        assert set(offered.split()) <= found
        assert not set(not_offered.split()) & found


@pytest.mark.parametrize(
    ("old", "new", "taken", "result"),
    [
        ('"club": {', '"club": {"description": "😀é", "coo‸ld": 1, ', "cooldown", '"😀é", "cooldown": 1, '),
        ('"club": {', '"club": {coo‸ ', "cooldown", '{"cooldown":  "effects"'),
        ('"damage_type": "fire"', '"damage_type": ‸', "frost", '"damage_type": "frost"}'),
        (AMOUNT, '"amount": "2 * actor.forç‸ + 1"', "força", '"2 * actor.força + 1"'),
        (AMOUNT, '"amount": "actor.san‸"', "sangue frio", "\"actor.'sangue frio'\""),
        (AMOUNT, '"amount": "actor.\'sangue f‸\'"', "sangue frio", "\"actor.'sangue frio'\""),
    ],
)
async def test_a_candidate_replaces_the_word_and_has_the_quotes_it_needs(tmp_path, old, new, taken, result):
    files = GAME | {"content/more.json": '{"stats": {"sangue frio": 1}}'}
    async with editing(tmp_path, files) as editor:
        assert result in (await editor.complete(RULES, old, new))[taken]


async def test_definitions_after_an_unclosed_one_and_in_other_broken_files_are_offered(tmp_path):
    async with editing(tmp_path) as editor:
        editor.open("content/more.json", '{"statuses": {"wet": {"tags": [')
        new = '"poke": {"effects": [{"type": "summon", "unit": "‸\n    "fireball": {'
        assert "mage" in await editor.complete(RULES, '"fireball": {', new)
        assert "wet" in await editor.complete(RULES, '"status_id": "burn"', '"status_id": "‸"')


async def test_a_new_file_beside_content_is_offered_its_sections(tmp_path):
    async with editing(tmp_path, GAME | {"new.json": "{}", "web/package.json": "{}"}) as editor:
        assert "units" in await editor.complete("new.json", "{}", '{"‸"}')
        assert await editor.complete("web/package.json", "{}", '{"‸"}') == {}


async def test_nothing_is_offered_in_prose(tmp_path):
    async with editing(tmp_path) as editor:
        assert await editor.complete(RULES, "of fire.", "of ‸") == {}
        assert await editor.complete(RULES, '"stats"', '// ‸\n"stats"') == {}
