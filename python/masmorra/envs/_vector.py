"""Gymnasium vector environments, stepped in Rust."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from masmorra._arguments import MAX_SEED, action_array, one_of, whole, whole_or_none
from masmorra._game import Game, wrap
from masmorra._native import Task
from masmorra.envs import _tasks
from masmorra.envs._single import Info, Observation

Flags: TypeAlias = NDArray[np.bool_]


class _VectorEnv(VectorEnv[Observation, Any, Any]):
    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": _tasks.RENDER_MODES,
        "render_fps": 6,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    _make_task: ClassVar[Callable[..., Task]]

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        one_of("render_mode", render_mode, (None, *_tasks.RENDER_MODES))
        self.render_mode = render_mode
        self.num_envs = whole("num_envs", num_envs, 1, 1 << 20)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        if max_episode_steps not in (None, -1):
            limit = whole("max_episode_steps", max_episode_steps, 1, 2**31 - 1)
            options["max_steps"] = min(limit, options.get("max_steps") or limit)
        threads = whole("threads", threads, 1, 256)
        self._episodes = _tasks.Episodes(type(self)._make_task, options, self.num_envs, threads)
        self._seeded = False

        self.action_names = tuple(self._episodes.task.actions)
        self.single_action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.single_observation_space = _tasks.observation_space(self._episodes.task)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Environment `i` gets `seed + i`, or entry `i` of a list. `options["reset_mask"]` resets only some."""
        if isinstance(seed, Sequence | np.ndarray):
            seeds = [whole_or_none("a seed", each, 0, MAX_SEED) for each in seed]
            if len(seeds) != self.num_envs:
                raise ValueError(f"there are {self.num_envs} environments, but {len(seeds)} seeds")
        else:
            first = whole_or_none("seed", seed, 0, MAX_SEED + 1 - self.num_envs)
            super().reset(seed=first)
            seeds = [None if first is None else first + index for index in range(self.num_envs)]
        if not self._seeded:
            drawn = self.np_random.integers(1 << 63, size=self.num_envs).tolist()
            seeds = [fresh if given is None else given for given, fresh in zip(seeds, drawn, strict=True)]

        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {chosen.dtype} of shape {chosen.shape}")
        observations = self._episodes.batch.reset(seeds, chosen.tolist())
        self._seeded = True
        return observations, self._info(np.zeros(self.num_envs, np.bool_), chosen)

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        actions = action_array(actions, self.num_envs)
        restarts = self.autoreset_mode is AutoresetMode.NEXT_STEP
        observations, rewards, terminated, truncated, won = self._episodes.batch.step(actions, restarts)
        info = self._info(won)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            ended = terminated | truncated
            if ended.any():
                observations, info = self._reset_ended(observations, ended, won)
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(
            _tasks.render(self._episodes.batch.state(index), self.render_mode) for index in range(self.num_envs)
        )

    def game(self, index: int) -> Game:
        """A copy of one environment's episode so far, to show or to save."""
        return wrap(self._episodes.batch.state(whole("index", index, 0, self.num_envs - 1)))

    def _reset_ended(self, observations: Observation, ended: Flags, won: Flags) -> tuple[Observation, Info]:
        """Resets within the step. The ended episodes' last observations and infos go into the info."""
        final_observations = np.full(self.num_envs, None, object)
        for index, last in zip(np.flatnonzero(ended), observations[ended], strict=True):
            final_observations[index] = last
        endings = {
            "final_obs": final_observations,
            "_final_obs": ended,
            "final_info": self._info(won, ended),
            "_final_info": ended.copy(),
        }
        observations = self._episodes.batch.reset([None] * self.num_envs, ended.tolist())
        return observations, self._info(won & ~ended) | endings

    def _info(self, won: Flags, present: Flags | None = None) -> Info:
        """As Gymnasium batches it: beside each key, `_key` says which environments have a value."""
        return {
            "is_success": won,
            "_is_success": np.ones(self.num_envs, np.bool_) if present is None else present.copy(),
        }


class WumpusVectorEnv(_VectorEnv):
    """Many `WumpusEnv`, with its options, and `threads` and `autoreset_mode`."""

    _make_task = _tasks.wumpus


class SoLongVectorEnv(_VectorEnv):
    """Many `SoLongEnv`, with its options, and `threads` and `autoreset_mode`."""

    _make_task = _tasks.solong


class GhostsVectorEnv(_VectorEnv):
    """Many `GhostsEnv`, with its options, and `threads` and `autoreset_mode`."""

    _make_task = _tasks.ghosts

    def _info(self, won: Flags, present: Flags | None = None) -> Info:
        info = super()._info(won, present)
        masks = self._episodes.batch.masks()
        masks[~info["_is_success"]] = 0
        return info | {"action_mask": masks, "_action_mask": info["_is_success"].copy()}
