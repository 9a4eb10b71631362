"""Comparing batched policies: by score and regret, or in 18 Ghosts by matches against the levels."""

import dataclasses
import itertools
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np

from masmorra import _native
from masmorra._evaluation.cluster import Run
from masmorra._evaluation.episodes import EXPERT, BatchPlayer, Played, Work
from masmorra._evaluation.report import Match, MatchResult, PolicyResult
from masmorra._evaluation.statistics import score_figures, summarise
from masmorra._policy import Policy

_DEFAULT_OPENING = 4


def is_ghosts(env: str) -> bool:
    return _game_name(env) == "Ghosts"


def compare(
    policies: Mapping[str, Policy], env: str, options: dict[str, Any], run: Run, *, has_regret: bool
) -> list[PolicyResult]:
    players = list(policies.items())
    is_against_expert = has_regret and _game_name(env) == "SoLong"
    expert = next((index for index, (_, policy) in enumerate(players) if policy == EXPERT), len(players))
    if is_against_expert and expert == len(players):
        players.append((EXPERT, EXPERT))
    player = BatchPlayer(players, env, [options], run, sums_regret=has_regret and not is_against_expert)
    played = [by_variation[0] for by_variation in _play_all(player, run)]

    results = []
    figures = score_figures([own.scores for own in played[: len(policies)]])
    for name, own, own_figures in zip(policies, played, figures, strict=False):
        regrets = played[expert].scores - own.scores if is_against_expert else own.regrets
        regret = None if regrets is None else summarise(regrets)
        results.append(
            PolicyResult(
                name,
                **own_figures,
                won=own.won,
                truncated=own.truncated,
                regret=regret.mean if regret else None,
                regret_margin=regret.margin if regret else None,
                worst=own.worst,
            )
        )
    return results


def play_matches(
    policies: Mapping[str, Policy], levels: Sequence[int], env: str, options: dict[str, Any], run: Run
) -> list[MatchResult]:
    """Each opening is played twice, with the seats swapped."""
    if taken := options.keys() & {"level", "seat"}:
        raise ValueError(f"{min(taken)} cannot go with evaluate, which plays both seats against each level in against")
    if limits := options.keys() & {"max_steps", "max_episode_steps"}:
        raise ValueError(f"{min(limits)} cannot go with evaluate, since a game that is cut short has no result")
    if not levels:
        raise ValueError("against has no level to play")
    options = {"opening": _DEFAULT_OPENING, **options}
    variations = [{**options, "level": level, "seat": seat} for level in levels for seat in "ab"]
    pairs = dataclasses.replace(run, count=(run.count + 1) // 2)
    player = BatchPlayer(list(policies.items()), env, variations, pairs, sums_regret=False)
    results = []
    for name, played in zip(policies, _play_all(player, pairs), strict=True):
        matches = map(_match, played[::2], played[1::2])
        results.append(MatchResult(name, dict(zip(levels, matches, strict=True))))
    return results


def _match(as_a: Played, as_b: Played) -> Match:
    figures = _native.score_match(as_a.scores.tolist(), as_b.scores.tolist())
    return Match(**figures, illegal=as_a.illegal + as_b.illegal)


def _play_all(player: BatchPlayer, run: Run) -> list[list[Played]]:
    """For each policy and variation, all its episodes."""
    policies = range(len(player.policies))
    variations = range(len(player.variations))
    batches = run.batches()
    done = iter(run.map(player, list(itertools.starmap(Work, itertools.product(policies, variations, batches)))))
    return [[_joined([next(done) for _ in batches]) for _ in variations] for _ in policies]


def _joined(parts: Sequence[Played]) -> Played:
    regrets = [part.regrets for part in parts if part.regrets is not None]
    return Played(
        scores=np.concatenate([part.scores for part in parts]),
        regrets=np.concatenate(regrets) if len(regrets) == len(parts) else None,
        won=sum(part.won for part in parts),
        truncated=sum(part.truncated for part in parts),
        illegal=sum(part.illegal for part in parts),
        worst=min(parts, key=lambda part: part.scores.min()).worst,
    )


def _game_name(env: str) -> str:
    ids = [name for name, spec in gymnasium.registry.items() if spec.namespace == "masmorra"]
    if env not in ids:
        raise ValueError(f"env must be one of {', '.join(map(repr, ids))}, not {env!r}")
    return gymnasium.spec(env).name
