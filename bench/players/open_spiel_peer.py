"""Sets the searching player against OpenSpiel's Python `MCTSBot`, which drives fair forks of the same fights.

It needs the `peleja` package, built for release, and `open_spiel`.
"""

from __future__ import annotations

import argparse
import itertools
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

import numpy
import pyspiel
from open_spiel.python.algorithms import mcts
from peleja import Battle, Content, UnitId

PLAYOUTS = 2000
EXPLORATION = 2**0.5
SALTS = itertools.count()

# Its actions are whole numbers, so each ability on each target gets one as it is first seen.
ACTIONS: dict[tuple[str | None, UnitId | None], int] = {}
# What `MCTSBot` asks of a game: the first team plays alone, for a reward of 1 or 0.
GAME = SimpleNamespace(
    get_type=lambda: SimpleNamespace(
        reward_model=pyspiel.GameType.RewardModel.TERMINAL, dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL
    ),
    max_utility=lambda: 1.0,
)


def action_of(ability: str | None, target: UnitId | None) -> int:
    return ACTIONS.setdefault((ability, target), len(ACTIONS))


class State:
    """What `MCTSBot` asks of a state. Each clone has fresh luck, so its tree is over actions alone."""

    def __init__(self, battle: Battle, team: str) -> None:
        self.battle = battle
        self.team = team
        self.advance()

    def advance(self) -> None:
        self.standing = self.battle.run_to_decision()
        self.actor = self.standing.acting if self.standing.waiting else None
        choices = [] if self.actor is None else self.battle.choices(self.actor)
        self.numbers = {action_of(choice.ability, choice.target): choice.number for choice in choices}

    def clone(self) -> State:
        return State(self.battle.fork(next(SALTS)), self.team)

    def legal_actions(self, _player: int = 0) -> list[int]:
        return list(self.numbers)

    def apply_action(self, action: int) -> None:
        assert self.actor is not None
        # Under other luck, an action of the tree may not be legal.
        self.battle.choose(self.actor, self.numbers.get(action, 0))
        self.advance()
        while self.actor is not None and len(self.numbers) == 1:
            self.battle.choose(self.actor, 0)
            self.advance()

    def current_player(self) -> int:
        return 0

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.actor is None

    def returns(self) -> list[float]:
        return [float(self.standing.winner == self.team)]


def by_open_spiel(state: State) -> int:
    dice = numpy.random.RandomState(0)
    bot = mcts.MCTSBot(
        GAME, EXPLORATION, PLAYOUTS, mcts.RandomRolloutEvaluator(1, dice), solve=False, random_state=dice
    )
    return int(bot.step(state))


def by_peleja(state: State) -> int:
    assert state.actor is not None
    best = state.battle.suggest(state.actor, PLAYOUTS)[0]
    return action_of(best.ability, best.target)


def play(content: Content, runs: int, decide: Callable[[State], int]) -> tuple[float, float]:
    """The percentage won, and the CPU seconds of an average decision."""
    wins = 0.0
    decisions = 0
    began = time.process_time()
    for seed in range(runs):
        ACTIONS.clear()
        battle = Battle(content, seed=seed)
        team = battle.teams()[0]
        battle.set_detail("off")
        battle.set_team_control(team, "host")
        state = State(battle, team)
        while not state.is_terminal():
            state.apply_action(decide(state))
            decisions += 1
        wins += state.returns()[0]
    return 100 * wins / runs, (time.process_time() - began) / decisions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fights", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=100, help="battles of each fight for each player")
    arguments = parser.parse_args()
    print("| Fight | Peleja wins | OpenSpiel wins | Peleja's decision | OpenSpiel's | Ratio |")
    print("|---|---|---|---|---|---|")
    for path in arguments.fights:
        content = Content.load(path)
        own_wins, own_time = play(content, arguments.runs, by_peleja)
        peer_wins, peer_time = play(content, arguments.runs, by_open_spiel)
        times = f"{own_time * 1000:.1f} ms | {peer_time * 1000:.0f} ms | {peer_time / own_time:.0f} x"
        print(f"| {path.stem} | {own_wins:.0f}% | {peer_wins:.0f}% | {times} |", flush=True)


if __name__ == "__main__":
    main()
