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
from masmorra.envs import _rendering, _tasks
from masmorra.envs._single import Info, Observation

Flags: TypeAlias = NDArray[np.bool_]

# What all the environments of a vector have alike, and its name in the vector.
_SHARED_ATTRIBUTES = {
    "action_names": "action_names",
    "action_space": "single_action_space",
    "observation_space": "single_observation_space",
    "metadata": "metadata",
    "render_mode": "render_mode",
    "spec": "spec",
}


class _VectorEnv(VectorEnv[Observation, Any, Any]):
    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": _rendering.RENDER_MODES,
        "render_fps": 6,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    _make_task: ClassVar[Callable[..., Task]]
    _start_option: ClassVar[str]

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
        one_of("render_mode", render_mode, (None, *_rendering.RENDER_MODES))
        self.render_mode = render_mode
        self.num_envs = whole("num_envs", num_envs, 1, 1 << 20)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        if max_episode_steps not in (None, -1):
            limit = whole("max_episode_steps", max_episode_steps, 1, 2**31 - 1)
            # As Gymnasium's TimeLimit, it can shorten an episode but not lengthen it.
            options["max_steps"] = min(limit, type(self)._make_task(**options).max_steps)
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
        start = _tasks.start(options, self._start_option, also=["reset_mask"])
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
        observations = self._episodes.batch.reset(seeds, chosen.tolist(), start)
        self._seeded = True
        if self.render_mode == "human":
            self.render()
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
        if self.render_mode == "human":
            self.render()
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        states = map(self._episodes.batch.state, range(self.num_envs))
        if self.render_mode == "human":
            # There is one window, or one terminal.
            _rendering.render(next(states), "human", self.metadata["render_fps"])
            return None
        return tuple(_rendering.render(state, self.render_mode, self.metadata["render_fps"]) for state in states)

    def close_extras(self, **kwargs: Any) -> None:
        _rendering.close(self.render_mode)

    def action_masks(self) -> Flags:
        """The legal actions, in a row for each environment."""
        return self._episodes.batch.masks().astype(np.bool_)

    def call(self, name: str) -> tuple[Any, ...]:
        """What a single environment has under this name, or returns, for each environment."""
        if name == "action_masks":
            return tuple(self.action_masks())
        if name == "render":
            return self.render() or (None,) * self.num_envs
        if name == "game":
            return tuple(map(self.game, range(self.num_envs)))
        if name not in _SHARED_ATTRIBUTES:
            known = ", ".join(["action_masks", "render", "game", *_SHARED_ATTRIBUTES])
            raise AttributeError(f"these environments have no {name!r}; they have {known}")
        return (getattr(self, _SHARED_ATTRIBUTES[name]),) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """The same as `call`, as in Gymnasium's own vector environments."""
        return self.call(name)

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
        observations = self._episodes.batch.reset([None] * self.num_envs, ended.tolist(), None)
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
    _start_option = "world"


class SoLongVectorEnv(_VectorEnv):
    """Many `SoLongEnv`, with its options, and `threads` and `autoreset_mode`."""

    _make_task = _tasks.solong
    _start_option = "map"


class GhostsVectorEnv(_VectorEnv):
    """Many `GhostsEnv`, with its options, and `threads` and `autoreset_mode`."""

    _make_task = _tasks.ghosts
    _start_option = "position"

    def _info(self, won: Flags, present: Flags | None = None) -> Info:
        info = super()._info(won, present)
        masks = self._episodes.batch.masks()
        masks[~info["_is_success"]] = 0
        return info | {"action_mask": masks, "_action_mask": info["_is_success"].copy()}
