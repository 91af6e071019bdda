"""The Gymnasium environment."""

from __future__ import annotations

import dataclasses
from typing import Any, SupportsIndex

import gymnasium
import numpy
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from .._native import Content
from ._core import GOING_ON, OUTCOMES, TRUNCATED, Core, Info, Mask, Players, Values, drawn_seed, only
from ._options import Options


class GymEnv(Core, gymnasium.Env[Values, Any], EzPickle):
    """One team against the engine's players. Make it with `peleja.env.gym`."""

    def __init__(self, content: Content, team: str, players: Players, options: Options) -> None:
        Core.__init__(self, content, 1, [team], players, options)
        EzPickle.__init__(self, content, team, players, options)
        self.observation_space = self._new_value_space()
        self.action_space = self._new_action_space()
        keywords = {"content": content, "team": team, "players": players, **dataclasses.asdict(options)}
        self.spec = EnvSpec("peleja/Battle-v0", "peleja.env:gym", kwargs=keywords)
        self._mask: Mask | None = None
        self._is_going_on = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Values, Info]:
        """Starts the battle that has this seed. Without one, the seed follows from the last battle's."""
        super().reset(seed=seed)
        if seed is None and self._mask is None:
            seed = drawn_seed(self.np_random)
        values, masks, *_ = self._episodes.reset([seed])
        self._is_going_on = True
        return values[0], self._noted(masks[0])

    def step(self, action: SupportsIndex) -> tuple[Values, float, bool, bool, Info]:
        """Makes one decision, and plays on to the team's next."""
        if not self._is_going_on:
            raise ResetNeeded("there is no battle under way: call reset()")
        values, masks, rewards, endings, _ = self._episodes.step(only(action))
        ending = int(endings[0])
        self._is_going_on = ending == GOING_ON
        info = self._noted(masks[0])
        if not self._is_going_on:
            info["outcome"] = OUTCOMES[ending]
        return values[0], float(rewards[0, 0]), ending not in (GOING_ON, TRUNCATED), ending == TRUNCATED, info

    def action_masks(self) -> NDArray[numpy.bool_]:
        """Which actions are legal now, as sb3-contrib asks for it."""
        if self._mask is None:
            raise ResetNeeded("there is no battle under way: call reset()")
        return self._mask.astype(bool)

    def _noted(self, mask: Mask) -> Info:
        self._mask = mask
        return {"action_mask": mask.copy()}
