"""`masmorra.evaluate`: Wumpus agents on the same mines, or batched policies in any environment."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, cast, overload

from typing_extensions import Unpack

from masmorra import wumpus
from masmorra._arguments import MAX_SEED, flag, whole, without_none
from masmorra._evaluation import agents as view_agents
from masmorra._evaluation import policies
from masmorra._evaluation.agents import Agent
from masmorra._evaluation.cluster import Run
from masmorra._evaluation.report import Match, MatchResult, PolicyResult, Report, Result
from masmorra._policy import Policy, name_of

__all__ = ["Match", "MatchResult", "PolicyResult", "Report", "Result", "evaluate"]


@overload
def evaluate(
    *agents: Agent | Mapping[str, Agent],
    against: Iterable[str] | str = ...,
    count: int = ...,
    seed: int = ...,
    batch_size: int = ...,
    ray: bool = ...,
    **options: Unpack[wumpus.WorldOptions],
) -> Report[Result]: ...
@overload
def evaluate(
    *agents: Policy | Mapping[str, Policy],
    env: Literal["masmorra/Ghosts-v0"],
    against: Iterable[int] | int = ...,
    count: int = ...,
    seed: int = ...,
    batch_size: int = ...,
    ray: bool = ...,
    **options: Any,
) -> Report[MatchResult]: ...
@overload
def evaluate(
    *agents: Policy | Mapping[str, Policy],
    env: str,
    against: Iterable[str] | str = ...,
    regret: bool = ...,
    count: int = ...,
    seed: int = ...,
    batch_size: int = ...,
    ray: bool = ...,
    **options: Any,
) -> Report[PolicyResult]: ...
def evaluate(
    *agents: Any,
    env: str | None = None,
    against: Any = None,
    count: int = 1000,
    seed: int = 0,
    batch_size: int = 256,
    ray: bool = False,
    **options: Any,
) -> Report[Any]:
    """Plays the agents, and the built-in ones in `against`, in the first `count` games of a seed.

    Without `env`, they are Wumpus agents that read a view, and the options say which mines. With an environment's
    id, they are batched policies, and the options are the environment's. In 18 Ghosts, `against` lists the levels to
    play, and `count` is the games against each. `regret=False` saves the time that working out regret takes.

    A class is made afresh for each mine, or for each batch of a policy's; an object's `reset`, if it has one, is
    called instead. An action is a name or its number. A mapping gives agents names of your choice.

    With `ray=True`, each batch of `batch_size` games is a task on the cluster that `ray.init` has joined.
    """
    options = without_none(options)
    run = Run(
        seed=whole("seed", seed, 0, MAX_SEED),
        count=whole("count", count, 1, 10**8),
        batch_size=whole("batch_size", batch_size, 1, 1 << 20),
        on_ray=flag("ray", ray),
    )
    if env is None:
        named = _by_name([*agents, *_listed(against, ["random", "logic", "planner"])])
        return Report(view_agents.compare(named, cast(wumpus.WorldOptions, options), run))
    has_regret = flag("regret", options.pop("regret", True))
    if policies.is_ghosts(env):
        levels = [whole("a level in against", level, 1, 5) for level in _listed(against, [1, 2, 3, 4])]
        return Report(policies.play_matches(_by_name(agents), levels, env, options, run))
    named = _by_name([*agents, *_listed(against, ["expert"])])
    return Report(policies.compare(named, env, options, run, has_regret=has_regret))


def _listed(given: Any, default: list[Any]) -> list[Any]:
    if given is None:
        return default
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _by_name(entries: Iterable[Agent | Mapping[str, Agent]]) -> dict[str, Agent]:
    """An agent that is given twice is listed once. Another of the same name gets a prime after it."""
    named: dict[str, Agent] = {}
    for entry in entries:
        given = entry if isinstance(entry, Mapping) else {_name(entry): entry}
        for key, agent in given.items():
            name = str(key)
            while name in named and named[name] is not agent and named[name] != agent:
                name += "'"
            named[name] = agent
    if not named:
        raise ValueError("there is no agent to evaluate")
    return named


def _name(agent: Agent) -> str:
    return str(os.fspath(agent)) if isinstance(agent, str | os.PathLike) else name_of(agent)
