from peleja import Battle, Content, Effect, SideRow
from support import FIXTURES, fails


def coven():
    return Battle(Content.from_files("coven.json", {"coven.json": (FIXTURES / "coven.json").read_bytes()}))


def test_rows_tell_of_intents_owners_the_downed_and_allied_winners():
    battle = coven()
    witch = battle.unit("witch").handle
    battle.step()
    assert (battle.unit("ogre").intent, battle.unit("ogre").intent_target) == ("club", witch)
    battle.apply("witch", "witch", Effect.ability("call"))
    assert battle.unit("cat#1").owner == witch
    battle.apply("ogre", "witch", Effect.ability("club"))
    assert battle.unit("witch").downed
    battle.apply("smith", "ogre", Effect.ability("club"))
    battle.run()
    assert battle.sides()[1:] == [
        SideRow("guild", "coven", 1, True),
        SideRow("monsters", "monsters", 0, False),
    ]


def test_a_status_is_applied_with_params():
    battle = coven()
    battle.apply_with_params("witch", "witch", Effect.apply_status("ward"), {"ward_size": 7.5})
    assert [(row.shield, row.hidden) for row in battle.statuses("witch")] == [(8, True)]
    fails(
        "unknown_name", battle.apply_with_params, "witch", "witch", Effect.apply_status("ward"), {"size": 1}
    )
