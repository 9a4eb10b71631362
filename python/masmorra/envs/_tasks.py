"""Each game's options, which its single and its vector environment share."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from typing_extensions import Unpack

from masmorra._arguments import (
    Size,
    Source,
    contents,
    contents_of_each,
    flag,
    one_of,
    selection,
    sizes_of,
    whole,
    whole_or_none,
)
from masmorra._native import MAX_OPENING, Task
from masmorra.envs._episodes import Episodes  # noqa: F401  Earlier releases' pickles name it here.
from masmorra.wumpus import WorldOptions, _worlds


def wumpus(
    *, observation: str = "symbolic", version: int = 0, max_steps: int | None = None, **worlds: Unpack[WorldOptions]
) -> Task:
    one_of("observation", observation, ("symbolic", "percepts", "egocentric", "text", "pixels", "fully-observed"))
    return Task.wumpus(_worlds(worlds), observation, whole("version", version, 0, 1), _limit(max_steps))


def solong(
    *,
    map: Source | Sequence[Source] | None = None,
    size: Size | None = None,
    sizes: Sequence[Size] | None = None,
    pieces: int | None = None,
    octoroks: int | None = None,
    split: str | None = None,
    levels: int | None = None,
    observation: str = "symbolic",
    max_steps: int | None = None,
) -> Task:
    one_of("observation", observation, ("symbolic", "egocentric", "text", "pixels"))
    selected = selection(split, levels)
    if map is not None:
        if any(option is not None for option in (size, sizes, pieces, octoroks)):
            raise ValueError("size, sizes, pieces and octoroks are for generated levels, and cannot go with map")
        return Task.solong(contents_of_each(map), selected, observation, _limit(max_steps))
    pieces = whole("pieces", 3 if pieces is None else pieces, 0, 1 << 24)
    octoroks = whole("octoroks", 2 if octoroks is None else octoroks, 0, 1 << 24)
    return Task.solong((sizes_of(size, sizes, (15, 11)), pieces, octoroks), selected, observation, _limit(max_steps))


def ghosts(
    *,
    level: int = 1,
    nodes: int = 20_000,
    seat: str = "random",
    quick: bool = False,
    opening: int = 0,
    observation: str = "symbolic",
    illegal: str = "lose",
    max_steps: int | None = None,
) -> Task:
    one_of("seat", seat, ("a", "b", "random"))
    one_of("illegal", illegal, ("lose", "raise"))
    one_of("observation", observation, ("symbolic", "text"))
    keywords = {
        "level": str(whole("level", level, 1, 5)),
        "nodes": whole("nodes", nodes, 1, 1_000_000),
        "seat": {"a": 0, "b": 1, "random": None}[seat],
        "quick": flag("quick", quick),
        "opening": whole("opening", opening, 0, MAX_OPENING),
        "is_text": observation == "text",
        "forfeits": illegal == "lose",
        "max_steps": _limit(max_steps),
    }
    return Task.ghosts(keywords)


def _limit(max_steps: Any) -> int | None:
    return whole_or_none("max_steps", max_steps, 1, 2**31 - 1)


def with_time_limit(options: dict[str, Any], max_episode_steps: Any) -> dict[str, Any]:
    """Gymnasium's limit takes the place of the usual one, but not of a `max_steps` that is shorter."""
    if max_episode_steps in (None, -1):
        return options
    limit = whole("max_episode_steps", max_episode_steps, 1, 2**31 - 1)
    return options | {"max_steps": min(limit, _limit(options.get("max_steps")) or limit)}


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
