"""Comparing Wumpus agents on the same mines."""

import functools
import html
import inspect
import numbers
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from masmorra import _native, wumpus
from masmorra._agent_file import AgentFile
from masmorra._arguments import MAX_SEED, whole
from masmorra._game import wrap

Agent: TypeAlias = Any
"""A built-in agent's name, a function from a view to an action, a class or an object with such an `act`, or the path
of a `.py` file that has one."""

_COLUMNS = ("agent", "mean", "95% margin", "won", "left", "dead", "timeout", "vs best", "95% margin")


@dataclass(frozen=True)
class Result:
    """One agent's games. `won`, `left`, `dead` and `timeout` count them."""

    agent: str
    mean: float
    stddev: float
    margin: float
    """Half the width of the mean's 95% interval, by Student's t. It is NaN for one mine."""
    won: int
    left: int
    dead: int
    timeout: int
    difference: float
    """The mean of its score less the best agent's, mine by mine."""
    difference_margin: float
    mistakes: dict[str, int] = field(compare=False)
    """The count of each kind of mistake."""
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
            behind = [f"{result.difference:.2f}", f"{result.difference_margin:.2f}"]
            rows.append([name, f"{result.mean:.2f}", f"{result.margin:.2f}", *shares, *behind])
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
    entrants = [(str(name), _entrant(str(name), agent)) for name, agent in _by_name([*agents, *built_in]).items()]
    results = _native.evaluate(entrants, source, seed, count)
    for fields in results:
        fields["worst"] = wrap(fields["worst"])
    return Report(Result(**fields) for fields in results)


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
    if isinstance(agent, str | os.PathLike):
        return str(os.fspath(agent))
    return str(getattr(agent, "__name__", type(agent).__name__))


def _entrant(name: str, agent: Agent) -> str | Callable[[int], Callable[[wumpus.View], str]]:
    """A built-in agent's name, or a function that readies an agent for the mine with an index."""
    if isinstance(agent, os.PathLike) or (isinstance(agent, str) and agent.lower().endswith(".py")):
        file = AgentFile(agent)
        return lambda index: _start(name, file.seeded_for(index), index)
    return agent if isinstance(agent, str) else functools.partial(_start, name, agent)


def _start(name: str, agent: Agent, index: int) -> Callable[[wumpus.View], str]:
    """Readies an agent for a mine, and returns a function that gives the name of each of its actions."""
    if inspect.isclass(agent):
        agent = agent()
    elif hasattr(agent, "reset"):
        agent.reset()
    act = getattr(agent, "act", agent)
    if not callable(act):
        raise TypeError(f"an agent is a name, a function, or has a method act(view), but this is {agent!r}")

    def choose(view: wumpus.View) -> str:
        action = act(view)
        if isinstance(action, str):
            return action
        if isinstance(action, np.ndarray) and action.ndim == 0:
            action = action.item()
        if not isinstance(action, numbers.Integral):
            raise TypeError(f"{name}, in mine {index}: an action is a name or a number, not {action!r}")
        return view.actions[whole(f"{name}, in mine {index}: the action", action, 0, len(view.actions) - 1)]

    return choose
