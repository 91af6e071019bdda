from dataclasses import replace
from decimal import Decimal

import numpy
import pandas
import pytest
from peleja import Battle, Content, _native, simulate, sweep
from support import EXAMPLES, FAILS_SOMETIMES, FIXTURES, LANCE, ORC_HEALTH, close_duel, duel, fails


def test_a_simulation_counts_the_battles_of_its_seeds():
    content = close_duel()
    ends = [Battle(content, seed=seed).run() for seed in range(40, 140)]
    wins = sum(end.winner == "heroes" for end in ends)
    result = simulate(content, 100, seed=40)
    assert 0 < wins < 100
    assert (result.runs, result.win_rates["heroes"]) == (100, wins / 100)
    assert result.to_dict()["length"]["longest"]["length"] == max(end.round for end in ends)
    assert repr(result).startswith(f"<Simulation of 100 runs: heroes {wins}.0%")


def test_players_play_the_runs_as_they_play_a_battle():
    content, players = close_duel(), {"heroes": "search:20", "monsters": "random"}

    def winner(seed):
        battle = Battle(content, seed=seed)
        for team, player in players.items():
            battle.set_team_control(team, player)
        return battle.run().winner

    result = simulate(content, 40, seed=0, players=players)
    assert result.win_rates["heroes"] == sum(winner(seed) == "heroes" for seed in range(40)) / 40
    assert result.win_rates["heroes"] > simulate(content, 40, seed=0).win_rates["heroes"]
    assert result.players == players
    [cell] = sweep(content, {ORC_HEALTH: [115]}, 40, seed=0, players=players).rows()
    assert (cell["heroes_win_rate"], cell["heroes_player"]) == (result.win_rates["heroes"], "search:20")
    assert simulate(content, 1, players="random").players == {"heroes": "random", "monsters": "random"}


def test_the_usual_number_of_runs_shrinks_for_a_searching_player(monkeypatch):
    raid, runs = Content.load(EXAMPLES / "raid.json"), []
    play = _native.simulate

    def play_one(content, plan, threads):
        runs.append(plan.runs)
        return play(content, replace(plan, runs=1, players=()), threads)

    monkeypatch.setattr(_native, "simulate", play_one)
    simulate(raid, players="random")
    simulate(raid, players={"heroes": "search:100"})
    simulate(raid, 9_999, players={"heroes": "search:100"})
    assert (runs[0], runs[2]) == (10_000, 9_999)
    assert 10 <= runs[1] < 10_000


def test_threads_never_change_a_result_and_seeds_do():
    content = close_duel()
    assert simulate(content, 300, threads=1) == simulate(content, 300, threads=3)
    assert simulate(content, 300) != simulate(content, 300, seed=1000)


def test_a_precision_stops_the_runs():
    result = simulate(close_duel(), 10**9, precision=0.03, brief=True)
    assert result.runs < 2000
    assert all(row["high"] - row["win_rate"] <= 0.03 for row in result.rows())


def test_pandas_takes_every_table():
    result = simulate(Content.load(EXAMPLES / "raid.json"), 50)
    teams, units = pandas.DataFrame(result.rows()), pandas.DataFrame(result.rows("units")).set_index("name")
    assert (list(teams.team), teams.win_rate.dtype, teams.wins.dtype) == (["heroes", "monsters"], float, int)
    assert pandas.DataFrame(result.rows("lengths")).runs.sum() == 50
    by_type = pandas.DataFrame(result.rows("damage_types")).groupby("name").amount.sum()
    assert list(by_type) == pytest.approx(list(units.damage[by_type.index]))
    for table in ["units", "abilities", "statuses", "damage_sources", "healing_sources"]:
        frame = pandas.DataFrame(result.rows(table))
        assert set(frame.team) <= set(teams.team)
        assert frame.map(pandas.api.types.is_scalar).all(axis=None)


def test_work_is_credited_to_whoever_did_it():
    result = simulate(Content.load(FIXTURES / "ambush.json"), 5)
    ana = result.rows("units")[0]
    assert (ana["friendly_damage"], ana["shielding"], result.leaders) == (4, 7, [])
    assert [(row["name"], row["amount"]) for row in result.rows("friendly_damage_sources")] == [("ana", 4)]
    assert [(row["name"], row["amount"]) for row in result.rows("shielding_sources")] == [("ana", 7)]
    [wolves] = result.rows("summons")
    assert wolves["damage"] == ana["summon_damage"] > 0
    assert result.rows("summoners") == [{"name": "wolf", "team": "blue", "summoner": "ana"}]
    assert result.rows("abilities")[0]["extra_attacks"] == 2


def test_a_table_that_is_not_there_says_why():
    result = simulate(duel(), 1, brief=True)
    with pytest.raises(ValueError, match="brief"):
        result.rows("units")
    with pytest.raises(ValueError, match="choose from teams"):
        result.rows("unit")


def test_a_sweep_has_a_row_for_each_cell_that_is_its_simulation():
    content = close_duel()
    frame = pandas.DataFrame(
        sweep(content, {ORC_HEALTH: range(100, 131, 15), LANCE: ["3d6", "1d20"]}, 80).rows()
    )
    rates = frame.pivot(index=ORC_HEALTH, columns=LANCE, values="heroes_win_rate")
    assert rates.shape == (3, 2)
    for (health, amount), rate in rates.stack().items():
        changed = content.with_overrides({ORC_HEALTH: health, LANCE: amount})
        assert rate == simulate(changed, 80).win_rates["heroes"]
    assert frame.mean_length.dtype == float


@pytest.mark.parametrize(
    ("given", "tried"),
    [
        ("0,1..0,3:0,1", [0.1, 0.2, 0.3]),
        (numpy.arange(0.1, 0.35, 0.1), [0.1, 0.2, 0.3]),
        (numpy.array([1, 2]), [1, 2]),
        (pandas.Series([0.000001, 5.0]), [0.000001, 5]),
        ((Decimal("1.5"), "35%"), [1.5, 0.35]),
        (["max(1, 2)"], ["max(1, 2)"]),
    ],
)
def test_the_values_of_a_sweep_come_as_analysts_have_them(given, tried):
    assert [row[LANCE] for row in sweep(duel(), {LANCE: given}, 1).rows()] == tried


def test_lists_can_be_swept():
    loadouts = [["lança"], ["lança", "smite"]]
    rows = sweep(duel(), {"units.knight.abilities": loadouts}, 1).rows()
    assert [row["units.knight.abilities"] for row in rows] == loadouts


def test_failed_battles_are_counted_with_a_warning():
    with pytest.warns(RuntimeWarning, match=r"battles failed; with seed \d+: .*lança") as warned:
        result = simulate(duel({LANCE: FAILS_SOMETIMES}), 50)
    assert 0 < result.rows()[0]["failures"] < 50
    assert warned[0].filename == __file__


def test_a_question_that_cannot_be_asked_raises():
    fails("invalid", simulate, duel(), 0)
    fails("invalid", simulate, duel(), precision=5)
    fails("no_scenario", simulate, Content.from_json("{}"))
    fails("invalid", sweep, duel(), {})
    assert LANCE in str(fails("invalid", sweep, duel(), {LANCE: []}))
    fails("load", sweep, duel(), {"units.orcs.resources.health": [1]})
    assert "heroes" in str(fails("invalid", simulate, duel(), players={"heros": "random"}))
    fails("invalid", simulate, duel(), players="host")
