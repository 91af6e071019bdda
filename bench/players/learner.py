"""Trains sb3-contrib's `MaskablePPO` on a fight, and sets it against every fixed order of abilities.

It needs `peleja[env]`, built for release, and `sb3-contrib`.
"""

from __future__ import annotations

import argparse
import itertools
import time
from collections.abc import Callable
from pathlib import Path

import numpy
import peleja
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

ENVIRONMENTS = 16
# Far from the seeds that training starts with.
FIRST_SEED_OF_THE_TRIAL = 10**9

Policy = Callable[[NDArray[numpy.float32], NDArray[numpy.int8]], NDArray[numpy.int64]]


def train(content: peleja.Content, team: str, steps: int, seed: int) -> Policy:
    many = DummyVecEnv([lambda: peleja.env.gym(content, team)] * ENVIRONMENTS)
    scaled = VecNormalize(many, norm_reward=False)
    learner = MaskablePPO("MlpPolicy", scaled, n_steps=256, batch_size=512, ent_coef=0.02, seed=seed)
    learner.learn(steps)

    def policy(values: NDArray[numpy.float32], masks: NDArray[numpy.int8]) -> NDArray[numpy.int64]:
        actions, _ = learner.predict(scaled.normalize_obs(values), action_masks=masks, deterministic=True)
        return numpy.asarray(actions, numpy.int64)

    return policy


def win_rate(content: peleja.Content, team: str, policy: Policy, runs: int) -> float:
    """Only the first episode of each battle counts, since short ones would otherwise count more often."""
    batch = peleja.env.batch(content, team, runs)
    values, info = batch.reset(seed=FIRST_SEED_OF_THE_TRIAL)
    is_open = numpy.ones(runs, bool)
    wins = 0
    while is_open.any():
        values, rewards, terminated, truncated, info = batch.step(policy(values, info["action_mask"]))
        wins += int(numpy.count_nonzero(rewards[is_open] > 0))
        is_open &= ~(terminated | truncated)
    return wins / runs


def best_fixed_order(content: peleja.Content, team: str, runs: int) -> float:
    """Of the team's first unit, with any of its abilities left out."""
    battle = peleja.Battle(content)
    unit = next(unit for unit in battle.units() if unit.team == team)
    abilities = [row.definition for row in battle.abilities(unit.handle)]
    sizes = range(1, len(abilities) + 1)
    rates = []
    for order in (order for size in sizes for order in itertools.permutations(abilities, size)):
        ordered = content.with_overrides({f"teams.{team}.0.tactics": [{"use": it} for it in order]})
        result = peleja.simulate(ordered, runs, seed=FIRST_SEED_OF_THE_TRIAL, brief=True, threads=1)
        rates.append(result.win_rates[team])
    return max(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fights", nargs="+", type=Path)
    parser.add_argument("--team", default="heroes")
    parser.add_argument("--steps", type=int, default=200_000, help="decisions to learn from")
    parser.add_argument("--runs", type=int, default=10_000, help="battles for each win rate")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    print("| Fight | Best fixed order | MaskablePPO | CPU time to learn |")
    print("|---|---|---|---|")
    for path in arguments.fights:
        content = peleja.Content.load(path)
        fixed = best_fixed_order(content, arguments.team, arguments.runs)
        began = time.process_time()
        policy = train(content, arguments.team, arguments.steps, arguments.seed)
        spent = time.process_time() - began
        learned = win_rate(content, arguments.team, policy, arguments.runs)
        print(f"| {path.stem} | {fixed:.1%} | {learned:.1%} | {spent:.0f} s |", flush=True)


if __name__ == "__main__":
    main()
