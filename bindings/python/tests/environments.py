"""What the tests of `peleja.env` share."""

import json

import numpy
import pytest
from peleja import Battle, Content, PelejaError
from support import EXAMPLES

HIT = {"effects": [{"type": "damage", "amount": 1}]}


def is_a_battle(path):
    try:
        Battle(Content.load(path))
    except PelejaError:
        return False
    return True


SCENARIOS = [
    str(path.relative_to(EXAMPLES).as_posix())
    for path in sorted(EXAMPLES.rglob("*.json"))
    if is_a_battle(path)
]
over_the_examples = pytest.mark.parametrize("name", SCENARIOS)


def example(name, overrides=None):
    return Content.load(EXAMPLES / name, overrides=overrides)


def bridge(overrides=None):
    return example("solved/troll_bridge.json", overrides)


def scenario(**fields):
    return Content.from_json(json.dumps({"mode": "turns", "rules": {"base_crit_chance": 0}, **fields}))


def unit(name, health=10, **fields):
    return {"id": name, "resources": {"health": health}, **fields}


def legal(env, mask):
    return {env.action_names[action] for action in numpy.flatnonzero(mask)}


def named(env, values):
    return dict(zip(env.columns, values.tolist(), strict=True))


def do(env, name):
    return env.step(env.action_names.index(name))


def decisions(env, seed, most):
    """Plays an AEC environment at random, and gives each observation with the action about to be taken."""
    env.reset(seed=seed)
    dice = numpy.random.default_rng(seed)
    for _ in env.agent_iter(most):
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return
        action = dice.choice(numpy.flatnonzero(observation["action_mask"]))
        yield observation, action
        env.step(action)
