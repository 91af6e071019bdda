"""What the tests share."""

from pathlib import Path

import pytest
from peleja import Battle, Content, PelejaError

BINDINGS = Path(__file__).resolve().parents[2]
FIXTURES = BINDINGS / "fixtures"
EXAMPLES = BINDINGS.parent / "examples"

LANCE = "abilities.lança.effects.0.amount"
ORC_HEALTH = "units.orc.resources.health"
FAILS_SOMETIMES = "60 / (1d6 - 1)"


def duel(overrides=None):
    files = {"duel.json": (FIXTURES / "duel.json").read_text("utf-8")}
    files["content.json"] = (FIXTURES / "content.json").read_bytes()
    return Content.from_files("duel.json", files, overrides=overrides)


def close_duel():
    return duel({LANCE: "3d6", ORC_HEALTH: 115})


def knights_turn():
    battle = Battle(duel())
    battle.set_control("knight", "host")
    while not battle.step().waiting:
        pass
    return battle, battle.unit_named("knight"), battle.unit_numbered(1)


def field(hero):
    """In real time: a hero at the origin, and an idle orc with 80 health at (9, 0)."""
    teams = ["heroes", "monsters"]
    battle = Battle.empty(duel(), mode="realtime", teams=teams, seed=1, host_moves=True, endless=True)
    orc = battle.spawn("orc", "monsters", at=(9, 0), name="Grão", stats={"max_health": 80})
    battle.set_control(orc, "host")
    return battle, battle.spawn(hero, "heroes"), orc


def fails(kind, call, *arguments, **keywords):
    with pytest.raises(PelejaError) as raised:
        call(*arguments, **keywords)
    assert raised.value.kind == kind
    return raised.value
