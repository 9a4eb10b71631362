"""What a vector environment returns, laid out as Gymnasium's own do it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from masmorra._native import FinalObservations
from masmorra.envs._episodes import Episodes
from masmorra.envs._text import decode

_Arrays = dict[str, NDArray[Any]]


class Results:
    """Gives out a batch's arrays, or copies of them. Beside each key of an info, `_key` says which rows have a value."""

    def __init__(self, episodes: Episodes, copy: bool) -> None:
        arrays = episodes.arrays
        self._copy = copy
        self._is_text = episodes.is_text
        self._observations = arrays["observations"]
        self._step = (arrays["rewards"], arrays["terminated"], arrays["truncated"])
        self._keys = ["is_success", *["level"] * episodes.has_levels, *["action_mask"] * episodes.has_masks]
        everywhere = np.ones(len(self._observations), np.bool_)
        everywhere.flags.writeable = False
        self._info = self._gather(arrays, "", everywhere)

        self._ended = arrays.get("ended")
        if self._ended is not None:
            self._final_info = self._gather(arrays, "final_", self._ended)
            self._final_rows = arrays["final_observations"]
            if not copy and not self._is_text:
                self._final_views = FinalObservations(list(self._final_rows))

    def of_reset(self, chosen: NDArray[np.bool_]) -> tuple[Any, dict[str, Any]]:
        info = _copied(self._info)
        for key in self._keys:
            info[key][~chosen] = 0
            info["_" + key] = chosen.copy()
        return self._observe(), info

    def of_step(self) -> tuple[Any, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        rewards, terminated, truncated = self._step
        info: dict[str, Any]
        if self._copy:
            rewards, terminated, truncated = rewards.copy(), terminated.copy(), truncated.copy()
            info = _copied(self._info)
        else:
            info = self._info.copy()
        if self._ended is not None:
            self._add_finals(info, self._ended)
        return self._observe(), rewards, terminated, truncated, info

    def _observe(self) -> Any:
        if self._is_text:
            return tuple(map(decode, self._observations))
        return self._observations.copy() if self._copy else self._observations

    def _add_finals(self, info: dict[str, Any], ended: NDArray[np.bool_]) -> None:
        if self._copy or self._is_text:
            rows = self._final_rows[ended]
            if len(rows) == 0:
                return
            observations = np.empty(len(ended), object)
            observations[ended] = np.fromiter(map(decode, rows) if self._is_text else rows, object, len(rows))
            info["final_info"] = _copied(self._final_info)
            info["_final_obs"] = ended.copy()
            info["_final_info"] = ended.copy()
            info["final_obs"] = observations
        elif (views := self._final_views.select(ended)) is not None:
            info["final_info"] = self._final_info.copy()
            info["_final_obs"] = info["_final_info"] = ended
            info["final_obs"] = views

    def _gather(self, arrays: _Arrays, prefix: str, present: NDArray[np.bool_]) -> _Arrays:
        return {key: arrays[prefix + key] for key in self._keys} | {"_" + key: present for key in self._keys}


def _copied(arrays: _Arrays) -> _Arrays:
    return {key: array.copy() for key, array in arrays.items()}
