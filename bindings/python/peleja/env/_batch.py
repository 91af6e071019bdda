"""The Gymnasium vector environment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._native import Content
from ._core import GOING_ON, OUTCOMES, TRUNCATED, Core, Info, Mask, Players, Values, drawn_seed
from ._options import Options

Flags = NDArray[numpy.bool_]
OUTCOME_ARRAY = numpy.array(OUTCOMES, dtype=object)


class BatchEnv(Core, VectorEnv[Values, Any, Any], EzPickle):
    """Many battles of one team against the engine's players. Make it with `peleja.env.batch`."""

    def __init__(self, content: Content, team: str, count: int, players: Players, options: Options) -> None:
        Core.__init__(self, content, count, [team], players, options)
        EzPickle.__init__(self, content, team, count, players, options)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = count
        self.single_observation_space = self._new_value_space()
        self.single_action_space = self._new_action_space()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._has_begun = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Values, Info]:
        """Starts every battle. Battle `i` gets the seed `seed + i`, or its own from a list."""
        if options and "reset_mask" in options:
            raise ValueError("a batch resets all its battles at once, so it takes no reset_mask")
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, Sequence):
            seeds = seed
        else:
            super().reset(seed=seed)
            seeds = range(seed, seed + self.num_envs)
        if not self._has_begun:
            seeds = [drawn_seed(self.np_random) if own is None else own for own in seeds]
        values, masks, *_ = self._episodes.reset(seeds)
        self._has_begun = True
        return values, self._info(masks)

    def step(self, actions: ArrayLike) -> tuple[Values, Values, Flags, Flags, Info]:
        """Makes one decision in each battle. One that ended in the last step starts again instead."""
        numbers = numpy.asarray(actions).astype(numpy.int64, casting="same_kind", copy=False)
        if numbers.ndim != 1:
            raise ValueError(f"actions must have the shape ({self.num_envs},), and not {numbers.shape}")
        values, masks, rewards, endings, _ = self._episodes.step(numbers)
        have_ended = endings != GOING_ON
        are_truncated = endings == TRUNCATED
        info = self._info(masks)
        if have_ended.any():
            info.update(outcome=OUTCOME_ARRAY[endings], _outcome=have_ended)
        return values, rewards[:, 0], have_ended & ~are_truncated, are_truncated, info

    def _info(self, masks: Mask) -> Info:
        # Gymnasium pairs each key with one that tells which environments have it.
        return {"action_mask": masks, "_action_mask": numpy.ones(self.num_envs, bool)}
