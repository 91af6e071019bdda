"""The environments, as their libraries and the manual expect them."""

import pickle
import re
import subprocess
import sys

import gymnasium
import numpy
import peleja
import pytest
from environments import SCENARIOS, bridge, example, over_the_examples
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import SyncVectorEnv
from pettingzoo.test import api_test, seed_test
from support import BINDINGS


def test_the_examples_and_the_games_are_found():
    assert {"arena.json", "decks.json", "games/brook/match.json", "games/sino/vau.json"} <= set(SCENARIOS)
    assert len(SCENARIOS) > 100


@over_the_examples
@pytest.mark.filterwarnings(
    "error",
    "ignore:We recommend agents to be named",
    "ignore:Environment has not defined a render",
)
def test_pettingzoo_accepts_it(name):
    content = example(name)
    api_test(peleja.env.aec(content), num_cycles=40)
    seed_test(lambda: peleja.env.aec(content), num_cycles=40)


@over_the_examples
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(name):
    content = example(name)
    check_env(peleja.env.gym(content, peleja.Battle(content).teams()[0]))


@pytest.mark.parametrize(
    ("name", "team", "keywords"),
    [
        ("solved/troll_bridge.json", "heroes", {}),
        ("solved/troll_bridge.json", "foes", {"players": "search:20"}),
        ("cookbook/card_choices.json", "heroes", {}),
        ("cookbook/parry.json", "heroes", {"players": {"monsters": "random"}}),
        ("games/brook/match.json", "west", {"max_steps": 9}),
    ],
)
def test_a_batch_plays_as_gymnasiums_vector_of_single_environments(name, team, keywords):
    content = example(name)
    batch = peleja.env.batch(content, team, 3, **keywords)
    singles = SyncVectorEnv([lambda: peleja.env.gym(content, team, **keywords)] * 3)
    assert (batch.observation_space, batch.action_space) == (singles.observation_space, singles.action_space)
    own, theirs = batch.reset(seed=5), singles.reset(seed=5)
    dice = numpy.random.default_rng(0)
    endings = 0
    for _ in range(40):
        assert data_equivalence(own[-1], theirs[-1], exact=True)
        assert all(map(numpy.array_equal, own[:-1], theirs[:-1]))
        assert [batch.battle(place).checksum() for place in range(3)] == [
            single.battle().checksum() for single in singles.envs
        ]
        masks = own[-1]["action_mask"]
        actions = (dice.random(masks.shape) + masks).argmax(axis=1)
        own, theirs = batch.step(actions), singles.step(actions)
        endings += numpy.count_nonzero(own[2] | own[3])
    assert endings >= 6
    assert numpy.array_equal(batch.reset()[0], singles.reset()[0])


def test_a_batch_takes_gymnasiums_wrappers_and_keeps_what_it_gave():
    batch = gymnasium.wrappers.vector.RecordEpisodeStatistics(peleja.env.batch(bridge(), "heroes", 4))
    first, _ = batch.reset(seed=[3, 3, None, 4])
    kept = first.copy()
    info = {}
    while "episode" not in info:
        *_, info = batch.step([0, 0, 0, 0])
    assert set(info["episode"]["r"][info["_episode"]]) == {-1}
    assert numpy.array_equal(first, kept)


def test_an_environment_crosses_processes_as_a_new_one():
    for env in (
        peleja.env.aec(bridge()),
        peleja.env.gym(bridge(), "foes"),
        peleja.env.batch(bridge(), "foes", 2),
    ):
        copy = pickle.loads(pickle.dumps(env))
        assert data_equivalence(copy.reset(seed=1), env.reset(seed=1))
        assert copy.battle().checksum() == env.battle().checksum()


def test_the_package_works_without_the_extra():
    script = """
import sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None)
import peleja
content = peleja.Content.from_json('{"mode": "turns", "teams": {"a": [], "b": []}}')
print(peleja.simulate(content, 3).runs)
peleja.env.aec(content)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert ran.stdout == "3\n"
    assert ran.stderr.endswith("peleja.env needs numpy: install the package with its extra, as peleja[env]\n")


def test_the_manuals_code_runs(monkeypatch):
    monkeypatch.chdir(BINDINGS.parent)
    page = (BINDINGS.parent / "docs/bindings/learning.md").read_text("utf-8")
    names = {}
    exec("".join(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)), names)
    assert names["observations"].shape == (256, len(names["batch"].columns))
