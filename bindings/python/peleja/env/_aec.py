"""The PettingZoo environment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .._native import Content
from ._core import GOING_ON, OUTCOMES, TRUNCATED, Core, Info, Players, drawn_seed, only
from ._options import Options

Observation = dict[str, NDArray[Any]]


class AecEnv(Core, AECEnv[str, Observation, Any], EzPickle):
    """Teams that decide one at a time, each an agent by its name. Make it with `peleja.env.aec`."""

    def __init__(
        self, content: Content, teams: Sequence[str] | None, players: Players, options: Options
    ) -> None:
        Core.__init__(self, content, 1, teams, players, options)
        EzPickle.__init__(self, content, teams, players, options)
        self.metadata = {"name": "peleja_v0", "render_modes": [], "is_parallelizable": False}
        self.render_mode = None
        self.possible_agents = self._episodes.teams()
        self.agents = []
        self.action_spaces = {agent: self._new_action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._has_begun = False
        self._mask = numpy.zeros(self._action_count, numpy.int8)

    def _new_observation_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (self._action_count,), numpy.int8)
        return spaces.Dict({"observation": self._new_value_space(), "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        """Starts the battle that has this seed. Without one, the seed follows from the last battle's."""
        if seed is None and not self._has_begun:
            seed = drawn_seed(numpy.random.default_rng())
        _, masks, _, _, deciders = self._episodes.reset([seed])
        self._has_begun = True
        self._mask = masks[0]
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[deciders[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        """What the team sees. Its mask is all zeros unless the decision is its own."""
        if not self._has_begun:
            raise ResetNeeded("there is no battle under way: call reset()")
        values = self._episodes.observe(0, self.possible_agents.index(agent))
        mask = self._mask.copy() if agent == self.agent_selection else numpy.zeros_like(self._mask)
        return {"observation": values, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Makes the decision of `agent_selection`, and plays on to the next of any agent."""
        if not self.agents:
            raise ResetNeeded("there is no battle under way: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} has a decision to make, so its action cannot be None")
        _, masks, rewards, endings, deciders = self._episodes.step(only(action))
        self.agent_selection = self.agents[deciders[0]]
        self._mask = masks[0]
        if endings[0] != GOING_ON:
            self._end(int(endings[0]), rewards[0].tolist())

    def _end(self, ending: int, rewards: list[float]) -> None:
        """A team with nobody left may yet be revived or win with its allies, so all agents end together."""
        self._mask = numpy.zeros_like(self._mask)
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, ending != TRUNCATED)
        self.truncations = dict.fromkeys(self.agents, ending == TRUNCATED)
        self.infos = {agent: {"outcome": OUTCOMES[ending]} for agent in self.agents}
