import math
import pickle

import pytest
from peleja import Battle, Content, Effect, Order, set_message_language, simulate, sweep
from support import FAILS_SOMETIMES, LANCE, duel, fails, field


def test_faults_in_content_come_with_their_places():
    error = fails("load", Content.from_json, '{\n"unitz": {}}')
    [fault] = error.details["diagnostics"]
    assert (fault["line"], fault["suggestion"]) == (2, "units")
    assert "content.json:2" in str(error)
    fails("load", Content.load, "nowhere.json")
    fails("invalid", Content.from_files, "absent.json", {})
    fails("no_scenario", Battle, Content.from_json("{}"))


def test_errors_come_in_the_language_that_is_set():
    def message():
        return str(fails("unknown_name", Battle(duel()).unit_named, "ninguém"))

    in_english = message()
    set_message_language("pt-BR")
    try:
        assert "unidade" in message()
        fails("invalid", set_message_language, "klingon")
        assert "unidade" in message()
    finally:
        set_message_language("en")
    assert message() == in_english


def test_the_labs_errors_and_failed_battles_come_in_that_language_too():
    set_message_language("pt-BR")
    try:
        assert "não é um cenário" in str(fails("no_scenario", simulate, Content.from_json("{}")))
        assert "não existe equipe" in str(fails("invalid", simulate, duel(), players={"nobody": "random"}))
        with pytest.warns(RuntimeWarning, match="divisão por zero"):
            simulate(duel({LANCE: FAILS_SOMETIMES}), 50)
        with pytest.warns(RuntimeWarning, match="divisão por zero"):
            sweep(duel(), {LANCE: [FAILS_SOMETIMES]}, 50)
    finally:
        set_message_language("en")


def test_an_error_crosses_processes_whole():
    error = fails("load", duel, {"units.orcs.stats.agility": 1})
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.kind, copy.details) == (str(error), "load", error.details)


def test_a_failed_step_names_the_unit_to_halt():
    battle, fool, _ = field("fool")
    assert fails("failed", battle.step).actor == fool
    battle.halt(fool)
    assert battle.step().steps == 1


def test_stale_foreign_and_unknown_units_raise():
    battle, _, orc = field("archer")
    battle.despawn(orc)
    fails("stale_handle", battle.statuses, orc)
    fails("foreign_handle", battle.unit, Battle(duel()).unit_named("knight"))
    fails("unknown_name", battle.unit, "nobody")


def test_bad_words_numbers_and_bytes_raise():
    battle, archer, orc = field("archer")
    assert "tactics" in str(fails("invalid", battle.set_control, orc, "player"))
    fails("invalid", battle.place, orc, (math.nan, 0))
    fails("invalid", Effect.heal, 1e300)
    fails("unreadable", Battle.load, b"")
    fails("not_now", battle.run)
    with pytest.raises(OverflowError):
        Effect.apply_status("might", stacks=-1)
    with pytest.raises(TypeError):
        battle.submit(Order(archer, "arrow", None))


def test_an_unknown_keyword_is_refused_with_the_nearest_right_one():
    battle, archer, orc = field("archer")
    mistakes = {
        "damage_type": lambda: Effect.damage(1, damageType="fire"),
        "seed": lambda: Battle(duel(), sed=1),
        "host_moves": lambda: Battle.empty(duel(), mode="turns", teams=["a"], seed=1, hostMoves=True),
        "stats": lambda: battle.spawn("orc", "heroes", stat={}),
        "upgrade_statuses": lambda: battle.reload(duel(), upgrade=True),
        "overrides": lambda: Content.from_json("{}", override={}),
        "critical": lambda: Order(archer, "arrow", orc, crit=True),
        "precision": lambda: simulate(duel(), precison=0.1),
        "threads": lambda: sweep(duel(), {}, thread=1),
    }
    for right, mistake in mistakes.items():
        with pytest.raises(TypeError, match=f'the nearest is "{right}"'):
            mistake()
    assert "max_health" in str(fails("unknown_name", battle.spawn, "orc", "heroes", stats={"maxHealth": 1}))
