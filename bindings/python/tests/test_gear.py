from peleja import Battle, Content, ItemRow, ParamRow
from support import FIXTURES, fails


def armoury():
    return Content.from_files("armoury.json", {"armoury.json": (FIXTURES / "armoury.json").read_bytes()})


def abilities(battle, unit):
    return [(row.definition, row.charges) for row in battle.abilities(unit)]


def test_a_hero_picks_up_a_sword():
    battle = Battle(armoury())
    battle.equip("hero", "sword")
    assert [(row.kind, row.definition) for row in battle.events()] == [
        ("unequipped", "club"),
        ("equipped", "sword"),
    ]
    assert battle.items("hero") == [ItemRow("sword", "hand", 2, 0)]
    assert abilities(battle, "hero") == [("strike", -1), ("cleave", 2)]
    battle.set_param("hero", 2, "edge", 7.5)
    assert battle.params("hero") == [ParamRow("sword", "edge", 2, 7.5)]
    battle.unequip("hero", "sword")
    assert abilities(battle, "hero") == [("strike", -1)]
    fails("invalid", battle.unequip, "hero", "sword")
    fails("unknown_name", battle.equip, "hero", "sowrd")


def test_abilities_and_forms_come_and_go():
    battle = Battle(armoury())
    battle.grant_ability("orc", "cleave")
    battle.transform("orc", "hero")
    battle.revoke_ability("orc", "strike")
    assert (battle.unit("orc").definition, abilities(battle, "orc")) == ("hero", [("cleave", 2)])
    battle.transform_back("orc")
    assert battle.unit("orc").health == 25


def test_a_hero_goes_on_to_the_next_battle():
    first = Battle(armoury())
    first.equip("hero", "sword")
    first.run()
    loadout = first.loadout("hero")
    loadout["resources"]["health"] = 40.5
    second = Battle.empty(armoury(), mode="turns", teams=["heroes", "monsters"], seed=1)
    hero = second.spawn("hero", "heroes", loadout=loadout)
    assert (second.unit(hero).health, abilities(second, hero)) == (40.5, [("strike", -1), ("cleave", 1)])
    fails("invalid", second.spawn, "hero", "heroes", loadout={"itmes": []})
