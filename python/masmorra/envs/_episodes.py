"""The native batch behind every environment, with the arrays that it writes into."""

import copy
import warnings
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from masmorra._arguments import contents_of_each
from masmorra._native import Batch, Task
from masmorra.envs._text import Text

# Each step fills these, so it does no harm to change them.
_WRITABLE = ("rewards", "terminated", "truncated")


def observation_space(task: Task) -> spaces.Space[Any]:
    if task.is_text:
        return Text(task.shape[0])
    # There is one for each plane, or one for all, so they lie along the first axis.
    other_axes = [1] * (len(task.shape) - 1)
    highs = np.frombuffer(task.highs, np.uint8).reshape(-1, *other_axes)
    return spaces.Box(0, np.broadcast_to(highs, task.shape), dtype=np.uint8)


class Episodes:
    """It pickles as its options, and each episode's seed and actions."""

    def __init__(
        self,
        make_task: Callable[..., Task],
        options: dict[str, Any],
        count: int,
        threads: int,
        autoreset: str = "Disabled",
    ) -> None:
        options = dict(options)
        # Files are read now, since a copy may go to a machine that lacks them.
        for name in ("map", "world"):
            if options.get(name) is not None:
                options[name] = contents_of_each(options[name])
        options = copy.deepcopy(options)
        self._arguments = (make_task, options, count, threads)
        self.task = make_task(**options)
        self.is_text = self.task.is_text
        self.has_masks = self.task.has_masks
        self.has_levels = self.task.has_levels
        self._make_batch(autoreset)

    def _make_batch(self, autoreset: str) -> None:
        *_, count, threads = self._arguments
        self.autoreset = autoreset
        self.batch = Batch(self.task, count, threads, autoreset)
        self.arrays = self.batch.arrays()
        """The batch changes only the bytes that differ, so nobody else may write to most of these."""
        for name, array in self.arrays.items():
            array.flags.writeable = name in _WRITABLE

    def action_masks(self) -> NDArray[np.bool_]:
        masks = self.arrays["action_mask"]
        return masks.astype(np.bool_) if self.has_masks else np.ones((len(masks), len(self.task.actions)), np.bool_)

    def set_autoreset(self, autoreset: str) -> None:
        """Replaces the batch and its arrays. The task stays, since its pool of levels may be slow to make."""
        snapshots = self.batch.snapshots()
        self._make_batch(autoreset)
        self.batch.restore(snapshots)

    def __reduce__(self) -> tuple[Any, ...]:
        return Episodes, (*self._arguments, self.autoreset), (self.batch.snapshots(), self._checksum())

    def __setstate__(self, state: tuple[list[Any], int | None] | list[Any]) -> None:
        # Earlier releases stored no checksum, and `None` before the first reset. The first had no episode's start.
        snapshots, checksum = state if isinstance(state, tuple) else (state, None)
        snapshots = [(*each, None) if len(each) == 3 else each for each in snapshots if each]
        self.batch.restore(snapshots)
        if snapshots and checksum != self._checksum():
            warnings.warn("these games were stored by a release with another engine, so they begin again", stacklevel=2)
            self.batch.restore([(seed, index, b"", start) for seed, index, _, start in snapshots])

    def _checksum(self) -> int | None:
        """Of games against the engine, whose replies are not stored but made again."""
        return zlib.crc32(self.arrays["observations"].tobytes()) if self.has_masks else None
