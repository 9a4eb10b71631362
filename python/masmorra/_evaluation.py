"""Comparing Wumpus agents on the same mines."""

import html
import inspect
import math
import numbers
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from masmorra import _native, wumpus
from masmorra._arguments import MAX_SEED, whole
from masmorra._game import wrap

Agent: TypeAlias = Any
"""A built-in agent's name, a function from a view to an action, or a class or an object with such an `act`."""

_COLUMNS = ("agent", "mean", "95% margin", "won", "left", "dead", "timeout")


@dataclass(frozen=True)
class Result:
    """One agent's games. `won`, `left`, `dead` and `timeout` count them."""

    agent: str
    mean: float
    stddev: float
    margin: float
    """Half the width of the mean's 95% interval, by the normal approximation."""
    won: int
    left: int
    dead: int
    timeout: int
    scores: NDArray[np.int64] = field(repr=False, compare=False)
    """By mine, so that agents can be compared in pairs."""
    worst: wumpus.Game = field(repr=False, compare=False)


class Report(Mapping[str, Result]):
    """Results by agent. It prints as a table."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._results = {result.agent: result for result in results}

    def __getitem__(self, agent: str) -> Result:
        return self._results[agent]

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    def __repr__(self) -> str:
        rows = self._rows()
        width = max(len(row[0]) for row in rows)
        return "\n".join(row[0].ljust(width) + "".join(cell.rjust(12) for cell in row[1:]) for row in rows)

    def _repr_html_(self) -> str:
        def line(row: list[str], tag: str) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row) + "</tr>"

        heading, *rows = self._rows()
        return "<table>" + line(heading, "th") + "".join(line(row, "td") for row in rows) + "</table>"

    def _rows(self) -> list[list[str]]:
        rows = [list(_COLUMNS)]
        for result in self.values():
            name = result.agent if result.agent.isprintable() else repr(result.agent)
            counts = (result.won, result.left, result.dead, result.timeout)
            shares = [f"{count / len(result.scores):.1%}" for count in counts]
            rows.append([name, f"{result.mean:.1f}", f"{result.margin:.1f}", *shares])
        return rows


def evaluate(
    *agents: Agent | Mapping[str, Agent],
    against: Iterable[str] | str = ("random", "logic", "planner"),
    count: int = 1000,
    seed: int = 0,
    **worlds: Unpack[wumpus.WorldOptions],
) -> Report:
    """Plays the agents, and the built-in ones in `against`, on the first `count` mines of a seed.

    A class is made afresh for each mine; an object's `reset`, if it has one, is called instead. An action is a
    name or its number. A mapping gives agents names of your choice.
    """
    source = wumpus._worlds(worlds)
    count = whole("count", count, 1, 10**8)
    seed = whole("seed", seed, 0, MAX_SEED)
    built_in = [against] if isinstance(against, str) else against
    named = _by_name([*agents, *built_in])
    # A misspelt name shows at once, and not after the others have played.
    for agent in named.values():
        if isinstance(agent, str):
            source.state(seed, 0).explore(agent, 0)
    return Report([_result(str(name), agent, source, count, seed) for name, agent in named.items()])


def _by_name(entries: Iterable[Agent | Mapping[str, Agent]]) -> dict[str, Agent]:
    """An agent that is given twice is listed once. Another of the same name gets a prime after it."""
    named: dict[str, Agent] = {}
    for entry in entries:
        given = entry if isinstance(entry, Mapping) else {_name(entry): entry}
        for name, agent in given.items():
            while name in named and named[name] is not agent and named[name] != agent:
                name += "'"
            named[name] = agent
    return named


def _name(agent: Agent) -> str:
    return agent if isinstance(agent, str) else getattr(agent, "__name__", type(agent).__name__)


def _result(name: str, agent: Agent, source: _native.Worlds, count: int, seed: int) -> Result:
    scores = np.empty(count, np.int64)
    outcomes = dict.fromkeys(("won", "left", "dead", "timeout"), 0)
    worst = source.state(seed, 0)
    worst_score = math.inf
    for index in range(count):
        state = source.state(seed, index)
        view = _native.View(state, source.extent)
        if isinstance(agent, str):
            state.explore(agent, 0)
        else:
            _play(_start(agent), state, view, f"{name}, in mine {index}")
        score = view.score
        scores[index] = score
        outcomes[state.outcome] += 1
        if score < worst_score:
            worst = state
            worst_score = score
    stddev = float(scores.std(ddof=1)) if count > 1 else 0.0
    margin = 1.96 * stddev / math.sqrt(count) if count > 1 else math.nan
    game = cast(wumpus.Game, wrap(worst))
    return Result(name, float(scores.mean()), stddev, margin, scores=scores, worst=game, **outcomes)


def _start(agent: Agent) -> Callable[[wumpus.View], Any]:
    if inspect.isclass(agent):
        agent = agent()
    elif hasattr(agent, "reset"):
        agent.reset()
    act = getattr(agent, "act", agent)
    if not callable(act):
        raise TypeError(f"an agent is a name, a function, or has a method act(view), but this is {agent!r}")
    return cast(Callable[[wumpus.View], Any], act)


def _play(act: Callable[[wumpus.View], Any], state: _native.State, view: wumpus.View, place: str) -> None:
    names = view.actions
    while state.outcome == "playing":
        action = act(view)
        if isinstance(action, np.ndarray) and action.ndim == 0:
            action = action.item()
        if isinstance(action, numbers.Integral):
            action = names[whole(f"{place}: the action", action, 0, len(names) - 1)]
        if not isinstance(action, str):
            raise TypeError(f"{place}: an action is a name or a number, not {action!r}")
        try:
            state.play(action)
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None
