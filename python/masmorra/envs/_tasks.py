"""Each game's options, which its single and its vector environment share."""

import copy
from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from typing_extensions import Unpack

from masmorra._arguments import Size, Source, contents, is_path, one_of, whole, whole_or_none, width_and_height
from masmorra._native import Batch, Task
from masmorra.wumpus import WorldOptions, _worlds


def wumpus(*, observation: str = "symbolic", max_steps: int | None = None, **worlds: Unpack[WorldOptions]) -> Task:
    one_of("observation", observation, ("symbolic", "percepts", "pixels", "fully-observed"))
    return Task.wumpus(_worlds(worlds), observation, _limit(max_steps))


def solong(
    *,
    map: Source | None = None,
    size: Size | None = None,
    pieces: int | None = None,
    octoroks: int | None = None,
    observation: str = "symbolic",
    max_steps: int | None = None,
) -> Task:
    one_of("observation", observation, ("symbolic", "pixels"))
    pixels = observation == "pixels"
    limit = _limit(max_steps)
    if map is not None:
        if (size, pieces, octoroks) != (None, None, None):
            raise ValueError("size, pieces and octoroks are for generated levels, and cannot go with map")
        return Task.solong_map(contents(map), pixels, limit)
    pieces = whole("pieces", 3 if pieces is None else pieces, 0, 1 << 24)
    octoroks = whole("octoroks", 2 if octoroks is None else octoroks, 0, 1 << 24)
    return Task.solong_levels(width_and_height((15, 11) if size is None else size), pieces, octoroks, pixels, limit)


def ghosts(
    *,
    level: int = 1,
    nodes: int = 20_000,
    seat: str = "random",
    quick: bool = False,
    illegal: str = "lose",
    max_steps: int | None = None,
) -> Task:
    one_of("seat", seat, ("a", "b", "random"))
    one_of("illegal", illegal, ("lose", "raise"))
    level = whole("level", level, 1, 5)
    nodes = whole("nodes", nodes, 1, 1_000_000)
    fixed_seat = {"a": 0, "b": 1, "random": None}[seat]
    forfeits = illegal == "lose"
    return Task.ghosts(quick, str(level), nodes, fixed_seat, forfeits, _limit(max_steps))


def _limit(max_steps: Any) -> int | None:
    return whole_or_none("max_steps", max_steps, 1, 2**31 - 1)


def observation_space(task: Task) -> spaces.Space[Any]:
    # There is one for each plane, or one for all, so they lie along the first axis.
    other_axes = [1] * (len(task.shape) - 1)
    highs = np.frombuffer(task.highs, np.uint8).reshape(-1, *other_axes)
    return spaces.Box(0, np.broadcast_to(highs, task.shape), dtype=np.uint8)


def start(options: Mapping[str, Any] | None, name: str, also: Collection[str] = ()) -> bytes | None:
    """The world, map or position in the options of `reset`, which may hold only `name` and `also`."""
    if options is None:
        return None
    if not isinstance(options, Mapping):
        raise TypeError(f"options must be a dictionary, not {options!r}")
    if unknown := options.keys() - {name, *also}:
        raise ValueError(f"reset has no option {min(map(repr, unknown))}; it takes {name!r}")
    given = options.get(name)
    if given is None:
        return None
    if name != "position":
        return contents(given)
    if not isinstance(given, str):
        raise TypeError(f"a position is a string, not {given!r}")
    return given.encode()


class Episodes:
    """A native batch that can be pickled: as its options, and each episode's seed and actions."""

    def __init__(self, make_task: Callable[..., Task], options: dict[str, Any], count: int, threads: int) -> None:
        options = copy.deepcopy(options)
        # Files are read now, since a copy may go to a machine that lacks them.
        for name in ("map", "world"):
            if options.get(name) and is_path(options[name]):
                options[name] = contents(options[name])
        self._arguments = (make_task, options, count, threads)
        self.task = make_task(**options)
        self.batch = Batch(self.task, count, threads)

    def __reduce__(self) -> tuple[Any, ...]:
        return Episodes, self._arguments, self.batch.snapshots()

    def __setstate__(self, snapshots: list[Any]) -> None:
        # The first release's pickles lack the fourth part, an episode's own start.
        snapshots = [(*snapshot, None) if snapshot and len(snapshot) == 3 else snapshot for snapshot in snapshots]
        self.batch.restore(snapshots)
