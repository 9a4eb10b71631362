"""Gymnasium environments. docs/python.md gives their options, spaces and rewards."""

import inspect
from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from masmorra._arguments import MAX_SEED, one_of, whole_or_none, without_none
from masmorra._game import Game, wrap
from masmorra._native import Task
from masmorra.envs import _rendering, _tasks
from masmorra.envs._episodes import Episodes, observation_space

Observation: TypeAlias = Any
"""An array of `uint8`, or a string where the observation is text."""
Info: TypeAlias = dict[str, Any]


def _limit_given_to_make(env: object) -> Any:
    """The `max_episode_steps` of the call to `gymnasium.make` that is making `env`, if there is one.

    Gymnasium gives it only to a wrapper, which can shorten an episode but not lengthen it.
    """
    frame = inspect.currentframe()
    frame = frame and frame.f_back
    while frame and frame.f_locals.get("self") is env:
        frame = frame.f_back
    if frame is None or frame.f_code is not gymnasium.make.__code__:
        return None
    given = frame.f_locals.get("max_episode_steps")
    return getattr(frame.f_locals.get("env_spec"), "max_episode_steps", None) if given is None else given


class _Env(gymnasium.Env[Observation, Any]):
    metadata: dict[str, Any] = {"render_modes": _rendering.RENDER_MODES, "render_fps": 6}  # noqa: RUF012
    _make_task: ClassVar[Callable[..., Task]]
    _default_options: ClassVar[dict[str, Any]] = {}
    _start_option: ClassVar[str]

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        one_of("render_mode", render_mode, (None, *_rendering.RENDER_MODES))
        self.render_mode = render_mode
        # Some versions of Gymnasium write to it.
        self.metadata = dict(self.metadata)
        options = _tasks.with_time_limit(self._default_options | without_none(options), _limit_given_to_make(self))
        self._episodes = Episodes(type(self)._make_task, options, 1, 1)
        self.action_names = tuple(self._episodes.task.actions)
        """An action's number is its place here."""
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = observation_space(self._episodes.task)
        self._seeded_by: np.random.Generator | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """A seed starts its series of games, which later resets go through. `options` may say where this one starts."""
        start = _tasks.start(options, self._start_option)
        seed = whole_or_none("seed", seed, 0, MAX_SEED)
        series = seed
        if seed is None and self.np_random is not self._seeded_by:
            series = int(self.np_random.integers(1 << 63))
        # This comes first, since it may refuse the start.
        self._episodes.batch.reset([None if series is None else (series, 0)], [True], start)
        super().reset(seed=seed)
        self._seeded_by = self.np_random
        if self.render_mode == "human":
            self.render()
        return self._episodes.batch.observe_one()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        try:
            results = self._episodes.batch.step_one(action)
        except (TypeError, OverflowError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"an action is a whole number from 0 to {len(self.action_names) - 1}, not {action!r}") from None
        if self.render_mode == "human":
            self.render()
        return results

    def render(self) -> Any:
        return _rendering.render(self._episodes.batch.state(0), self.render_mode, self.metadata["render_fps"])

    def close(self) -> None:
        _rendering.close(self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, as sb3-contrib's MaskablePPO asks for them. Only 18 Ghosts forbids any."""
        return np.asarray(self._episodes.action_masks()[0])

    def expert_action(self) -> int:
        """The best solver's action in the episode as it stands. After its end that is 0, or in 18 Ghosts a legal one."""
        return int(self._episodes.batch.expert_actions()[0])

    def action_values(self) -> NDArray[np.float64]:
        """Each action's exact expected score still to come, if optimal play follows. Only Wumpus World has them."""
        return np.asarray(self._episodes.batch.action_values()[0])

    @property
    def game(self) -> Game:
        """A copy of the episode so far, to show or to save. Its record holds the hidden mine too."""
        return wrap(self._episodes.batch.state(0))

    def _repr_png_(self) -> tuple[bytes, dict[str, int]] | None:
        return None if self._seeded_by is None else self.game._repr_png_()


class WumpusEnv(_Env):
    """`masmorra/Wumpus-v1`. The reward is the change in the score.

    Options: those of `masmorra.wumpus.WorldOptions`; `observation`, which is `symbolic`, `percepts`, `egocentric`,
    `text`, `pixels` or `fully-observed`; and `max_steps`.
    """

    _make_task = _tasks.wumpus
    _default_options: ClassVar[dict[str, Any]] = {"version": 1}
    _start_option = "world"


class SoLongEnv(_Env):
    """`masmorra/SoLong-v0`. A move earns -0.01, a piece 1, a win 5 and a hit -5.

    Options: `map`, or else `size` or `sizes`, `pieces` and `octoroks`; `split` and `levels`; `observation`, which is
    `symbolic`, `egocentric`, `text` or `pixels`; and `max_steps`.
    """

    _make_task = _tasks.solong
    _start_option = "map"


class GhostsEnv(_Env):
    """`masmorra/Ghosts-v0`, against the engine. A win earns 1 and a loss -1; `info["action_mask"]` has the legal actions.

    Options: `level`, `nodes`, `seat` (`a`, `b` or `random`), `quick`, `opening`, `observation` (`symbolic` or
    `text`), `illegal` (`lose` or `raise`) and `max_steps`.
    """

    _make_task = _tasks.ghosts
    _start_option = "position"
