"""Gymnasium vector environments, stepped in Rust."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from masmorra._arguments import MAX_SEED, action_array, flag, one_of, whole, whole_or_none, without_none
from masmorra._game import Game, wrap
from masmorra.envs import _rendering, _tasks
from masmorra.envs._episodes import Episodes, observation_space
from masmorra.envs._results import Results
from masmorra.envs._single import GhostsEnv, Info, Observation, SoLongEnv, WumpusEnv, _Env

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
    _single: ClassVar[type[_Env]]
    _copy = True

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        copy: bool = True,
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
        options = _tasks.with_time_limit(self._single._default_options | without_none(options), max_episode_steps)
        threads = whole("threads", threads, 1, 256)
        self._copy = flag("copy", copy)
        self._episodes = Episodes(self._single._make_task, options, self.num_envs, threads, self.autoreset_mode.value)
        self._results = Results(self._episodes, self._copy)
        self._seeded = False

        self.action_names = tuple(self._episodes.task.actions)
        self.single_action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.single_observation_space = observation_space(self._episodes.task)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @cached_property
    def observation_space(self) -> gymnasium.Space[Any]:  # type: ignore[override]
        """Made when it is first asked for, since it takes several times the memory of the observations."""
        return batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Environment `i` gets `seed + i`, or entry `i` of a list. `options["reset_mask"]` resets only some."""
        start = _tasks.start(options, self._single._start_option, also=["reset_mask"])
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
        self._episodes.batch.reset([None if each is None else (each, 0) for each in seeds], chosen.tolist(), start)
        self._seeded = True
        if self.render_mode == "human":
            self.render()
        return self._results.of_reset(chosen)

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        batch = self._episodes.batch
        # An array that needs no converting is taken at once.
        if not batch.step(actions):
            batch.step(action_array(actions, self.num_envs))
        if self.render_mode == "human":
            self.render()
        return self._results.of_step()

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
        return self._episodes.action_masks()

    def expert_actions(self) -> NDArray[np.int64]:
        """The best solver's action for each environment as it stands: 0 after an end, or in 18 Ghosts a legal one."""
        return self._episodes.batch.expert_actions()

    def action_values(self) -> NDArray[np.float64]:
        """For each environment and action, the exact expected score still to come if optimal play follows.

        Only Wumpus World has them, wherever `optimal` plays. A row is zeros where the episode has ended.
        """
        return self._episodes.batch.action_values()

    def call(self, name: str) -> tuple[Any, ...]:
        """What a single environment has under this name, or returns, for each environment."""
        if name == "action_masks":
            return tuple(self.action_masks())
        if name == "expert_action":
            return tuple(self.expert_actions().tolist())
        if name == "action_values":
            return tuple(self.action_values())
        if name == "render":
            return self.render() or (None,) * self.num_envs
        if name == "game":
            return tuple(map(self.game, range(self.num_envs)))
        if name not in _SHARED_ATTRIBUTES:
            known = ", ".join(["action_masks", "expert_action", "action_values", "render", "game", *_SHARED_ATTRIBUTES])
            raise AttributeError(f"these environments have no {name!r}; they have {known}")
        return (getattr(self, _SHARED_ATTRIBUTES[name]),) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """The same as `call`, as in Gymnasium's own vector environments."""
        return self.call(name)

    def game(self, index: int) -> Game:
        """A copy of one environment's episode so far, to show or to save."""
        return wrap(self._episodes.batch.state(whole("index", index, 0, self.num_envs - 1)))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in self.__dict__.items() if name not in ("_results", "observation_space")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        # In earlier releases' pickles, the episodes do not know their mode.
        if self._episodes.autoreset != self.autoreset_mode.value:
            self._episodes.set_autoreset(self.autoreset_mode.value)
        self._results = Results(self._episodes, self._copy)


class WumpusVectorEnv(_VectorEnv):
    """Many `WumpusEnv`, with its options, and `threads`, `copy` and `autoreset_mode`."""

    _single = WumpusEnv


class SoLongVectorEnv(_VectorEnv):
    """Many `SoLongEnv`, with its options, and `threads`, `copy` and `autoreset_mode`."""

    _single = SoLongEnv


class GhostsVectorEnv(_VectorEnv):
    """Many `GhostsEnv`, with its options, and `threads`, `copy` and `autoreset_mode`."""

    _single = GhostsEnv
