"""Gymnasium environments. docs/python.md gives their options, spaces and rewards."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from masmorra._arguments import MAX_SEED, one_of, whole_or_none
from masmorra._game import Game, wrap
from masmorra._native import Task
from masmorra.envs import _rendering, _tasks

Observation: TypeAlias = NDArray[np.uint8]
Info: TypeAlias = dict[str, Any]


class _Env(gymnasium.Env[Observation, Any]):
    metadata: dict[str, Any] = {"render_modes": _rendering.RENDER_MODES, "render_fps": 6}  # noqa: RUF012
    _make_task: ClassVar[Callable[..., Task]]
    _start_option: ClassVar[str]

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        one_of("render_mode", render_mode, (None, *_rendering.RENDER_MODES))
        self.render_mode = render_mode
        # Some versions of Gymnasium write to it.
        self.metadata = dict(self.metadata)
        self._episodes = _tasks.Episodes(type(self)._make_task, options, 1, 1)
        self.action_names = tuple(self._episodes.task.actions)
        """An action's number is its place here."""
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = _tasks.observation_space(self._episodes.task)
        self._seeded_by: np.random.Generator | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """A seed starts its series of games, which later resets go through. `options` may say where this one starts."""
        start = _tasks.start(options, self._start_option)
        seed = whole_or_none("seed", seed, 0, MAX_SEED)
        series = seed
        if seed is None and self.np_random is not self._seeded_by:
            series = int(self.np_random.integers(1 << 63))
        # This comes first, since it may refuse the start.
        observation = self._episodes.batch.reset_one(series, start)
        super().reset(seed=seed)
        self._seeded_by = self.np_random
        if self.render_mode == "human":
            self.render()
        return observation, {"is_success": False}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        try:
            observation, reward, terminated, truncated, won = self._episodes.batch.step_one(action)
        except (TypeError, OverflowError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"an action is a whole number from 0 to {len(self.action_names) - 1}, not {action!r}") from None
        if self.render_mode == "human":
            self.render()
        return observation, reward, terminated, truncated, {"is_success": won}

    def render(self) -> Any:
        return _rendering.render(self._episodes.batch.state(0), self.render_mode, self.metadata["render_fps"])

    def close(self) -> None:
        _rendering.close(self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, as sb3-contrib's MaskablePPO asks for them. Only 18 Ghosts forbids any."""
        return np.asarray(self._episodes.batch.masks()[0], np.bool_)

    @property
    def game(self) -> Game:
        """A copy of the episode so far, to show or to save. Its record holds the hidden mine too."""
        return wrap(self._episodes.batch.state(0))

    def _repr_png_(self) -> tuple[bytes, dict[str, int]] | None:
        return None if self._seeded_by is None else self.game._repr_png_()


class WumpusEnv(_Env):
    """`masmorra/Wumpus-v0`. The reward is the change in the score.

    Options: those of `masmorra.wumpus.WorldOptions`; `observation`, which is `symbolic`, `percepts`, `pixels` or
    `fully-observed`; and `max_steps`.
    """

    _make_task = _tasks.wumpus
    _start_option = "world"


class SoLongEnv(_Env):
    """`masmorra/SoLong-v0`. A move earns -0.01, a piece 1, a win 5 and a hit -5.

    Options: `map`, or else `size`, `pieces` and `octoroks`; `observation`, which is `symbolic` or `pixels`;
    and `max_steps`.
    """

    _make_task = _tasks.solong
    _start_option = "map"


class GhostsEnv(_Env):
    """`masmorra/Ghosts-v0`, against the engine. A win earns 1 and a loss -1; `info["action_mask"]` has the legal actions.

    Options: `level`, `nodes`, `seat` (`a`, `b` or `random`), `quick`, `illegal` (`lose` or `raise`) and `max_steps`.
    """

    _make_task = _tasks.ghosts
    _start_option = "position"

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        observation, info = super().reset(seed=seed, options=options)
        return observation, info | {"action_mask": self._episodes.batch.masks()[0]}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        observation, reward, terminated, truncated, info = super().step(action)
        return observation, reward, terminated, truncated, info | {"action_mask": self._episodes.batch.masks()[0]}
