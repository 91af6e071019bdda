"""Seeds, endings, rewards and mistakes."""

import peleja
import pytest
from environments import HIT, bridge, do, example, legal, scenario, unit
from gymnasium.error import ResetNeeded
from peleja import Battle
from support import fails


def last_step(env, *preferred):
    """Plays the first legal one of some actions to the end, and gives that step without its observation."""
    info = {"action_mask": env.action_masks()}
    while "outcome" not in info:
        offered = legal(env, info["action_mask"])
        _, reward, terminated, truncated, info = do(env, next(it for it in preferred if it in offered))
    return reward, terminated, truncated, info["outcome"]


def test_an_agent_that_plays_as_tactics_do_has_their_battles():
    env = peleja.env.gym(bridge(), "heroes")
    rewards = set()
    for seed in range(30):
        env.reset(seed=seed)
        reward, *_ = last_step(env, "lightning on troll", "ember on troll", "staff on troll")
        battle = Battle(bridge(), seed=seed)
        battle.run()
        assert [row.health for row in env.battle().units()] == [row.health for row in battle.units()]
        rewards.add((reward, battle.standing.winner))
    assert rewards == {(-1, "foes")}


def test_a_seed_fixes_the_episodes_after_it_and_none_gives_new_ones():
    def seeds(first):
        env = peleja.env.gym(bridge(), "heroes")
        return [env.reset(seed=seed) and env.battle().standing.seed for seed in (first, None, None)]

    assert seeds(7) == seeds(7)
    assert seeds(7)[0] == 7
    assert len({*seeds(7), *seeds(8), *seeds(None), *seeds(None)}) == 12


def duel(**fields):
    teams = {"a": [unit("ana", abilities=["hit"])], "b": [unit("bia", health=3)]}
    return scenario(abilities={"hit": HIT}, teams=teams, **fields)


@pytest.mark.parametrize(
    ("fields", "keywords", "action", "ending"),
    [
        ({}, {}, "hit on bia", (1, True, False, "win")),
        ({}, {"max_steps": 3}, "hit on bia", (1, True, False, "win")),
        ({}, {"max_steps": 2}, "hit on bia", (0, False, True, "truncated")),
        ({"max_rounds": 2}, {}, "hit on bia", (0, True, False, "timeout")),
        ({"endings": [{"when": "round == 2", "draw": True}]}, {}, "end turn", (0, True, False, "draw")),
        ({"ends": "never"}, {}, "hit on bia", (0, False, True, "truncated")),
        ({"ends": "never", "mode": "realtime"}, {}, "hit on bia", (0, False, True, "truncated")),
    ],
)
def test_each_ending(fields, keywords, action, ending):
    env = peleja.env.gym(duel(**fields), "a", **keywords)
    env.reset(seed=0)
    assert last_step(env, action) == ending
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_allies_share_a_win_and_an_illegal_action_costs_only_its_agent():
    teams = {"a": [unit("ana", abilities=["hit"])], "b": [unit("bia", health=1)], "c": [unit("caio")]}
    env = peleja.env.aec(scenario(abilities={"hit": HIT}, teams=teams, alliances=[["a", "c"]]))
    for action, outcome, rewards in [
        ("hit on bia", "win", [1, -1, 1]),
        ("hit on caio", "illegal", [-1, 0, 0]),
    ]:
        env.reset(seed=0)
        do(env, action)
        ends = {}
        for team in env.agent_iter():
            ends[team] = env.last()[1:]
            env.step(None)
        assert [ends[team] for team in "abc"] == [(it, True, False, {"outcome": outcome}) for it in rewards]


def test_a_battle_with_no_decision_is_one_step():
    env = peleja.env.gym(duel(), "b")
    _, info = env.reset(seed=0)
    assert legal(env, info["action_mask"]) == {"end turn"}
    assert env.step(0)[1:3] == (-1, True)


def test_the_other_teams_can_search():
    def losses(players):
        env = peleja.env.gym(bridge(), "foes", players=players)
        return sum(env.reset(seed=seed) and last_step(env, "fist on witch")[0] < 0 for seed in range(10))

    assert losses(None) == 0
    assert losses("search:500") == losses({"heroes": "search:500"}) >= 5


def test_a_number_that_is_no_action_changes_nothing():
    batch = peleja.env.batch(bridge(), "heroes", 2)
    fails("not_now", batch.step, [0, 0])
    batch.reset(seed=0)
    before = batch.battle().checksum()
    for actions in [0, -1], [0, len(batch.action_names)], [0], [0, 0, 0]:
        fails("invalid", batch.step, actions)
    with pytest.raises(TypeError):
        batch.step([0.5, 0])
    with pytest.raises(ValueError, match="shape"):
        batch.step([[0, 0]])
    fails("invalid", batch.reset, seed=[1])
    fails("invalid", batch.battle, 2)
    assert batch.battle().checksum() == before
    batch.step([0, 0])


def test_an_effect_that_fails_names_the_seed_and_needs_a_reset():
    env = peleja.env.gym(bridge({"abilities.staff.effects.0.amount": "1 / (actor.mana - 4)"}), "heroes")
    env.reset(seed=9)
    assert "seed 9" in str(fails("failed", do, env, "staff on troll"))
    fails("not_now", env.step, 0)
    env.reset()
    do(env, "ember on troll")


def test_bad_arguments_are_named():
    aec = peleja.env.aec
    assert "heroes" in str(fails("unknown_name", aec, bridge(), ["herois"]))
    fails("unknown_name", aec, bridge(), ["heroes"], players={"foe": "search"})
    fails("no_scenario", aec, peleja.Content.from_json("{}"))
    fails("invalid", aec, example("games/lighthouse/act.json"))
    for keywords in [
        {"teams": []},
        {"teams": ["foes", "foes"]},
        {"players": {"foes": "search"}},
        {"players": "host"},
        {"decision_seconds": 0},
        {"decision_seconds": float("nan")},
        {"max_steps": 0},
        {"newcomers": 10**9},
    ]:
        fails("invalid", aec, bridge(), **keywords)
    for count in 0, 10**9:
        fails("invalid", peleja.env.batch, bridge(), "heroes", count)
    with pytest.raises(TypeError, match="max_steps"):
        aec(bridge(), max_step=5)
