"""Playing one batch of a policy's episodes to their ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from masmorra import wumpus
from masmorra._evaluation.cluster import Run, seeded
from masmorra._game import Game, wrap
from masmorra._policy import Numbers, Policy, ReadyPolicy, without_trainer
from masmorra.envs._episodes import Episodes
from masmorra.envs._text import decode

EXPERT = "expert"

_Choose = Callable[[Numbers], Numbers]
"""Is given the rows whose episodes go on, and returns their actions."""


class Work(NamedTuple):
    """A batch to play: the places of its policy and its options in a `BatchPlayer`, and its episodes."""

    policy: int
    variation: int
    episodes: range


@dataclass(frozen=True)
class Played:
    """Some episodes. `won`, `truncated` and `illegal` count them."""

    scores: NDArray[np.float64]
    regrets: NDArray[np.float64] | None
    won: int
    truncated: int
    illegal: int
    worst: Game


class BatchPlayer:
    """Plays any of some policies in an environment, under any of some sets of options. It can be pickled."""

    def __init__(
        self,
        policies: Sequence[tuple[str, Policy]],
        env: str,
        variations: Sequence[dict[str, Any]],
        run: Run,
        *,
        sums_regret: bool,
    ) -> None:
        self.policies = [(name, without_trainer(policy)) for name, policy in policies]
        rows = min(run.batch_size, run.count)
        self.variations = [_idling_batch(env, rows, options) for options in variations]
        self._seed = run.seed
        self._sums_regret = sums_regret
        built_in = sorted({EXPERT, *(wumpus.AGENTS if gymnasium.spec(env).name == "Wumpus" else ())})
        for _, policy in policies:
            if isinstance(policy, str) and policy not in built_in:
                raise ValueError(f"{env} has no built-in policy {policy!r}; it has {', '.join(built_in)}")

    def __call__(self, work: Work) -> Played:
        envs = self.variations[work.variation]
        rows = len(envs.arrays["rewards"])
        # The last batch's spare rows follow its first episode, and take no part in the result.
        indices = [*work.episodes, *[work.episodes.start] * (rows - len(work.episodes))]
        envs.batch.reset([(self._seed, index) for index in indices], [True] * rows, None)
        with seeded(self._seed, work.episodes.start):
            choose = _chooser(*self.policies[work.policy], envs, work.episodes)
            return _play(envs, choose, len(work.episodes), sums_regret=self._sums_regret)


def _idling_batch(env: str, rows: int, options: dict[str, Any]) -> Episodes:
    """The native batch of `make_vec`, but one whose ended episodes wait for the others."""
    if taken := options.keys() & {"autoreset_mode", "copy", "render_mode", "vectorization_mode"}:
        raise TypeError(f"{min(taken)} is no option of evaluate")
    envs: Any = gymnasium.make_vec(env, rows, **options)
    episodes: Episodes = envs._episodes
    episodes.set_autoreset("Idle")
    return episodes


def _action_values(envs: Episodes, rows: Numbers) -> NDArray[np.float64] | None:
    """`None` in mines that have no exact values."""
    try:
        return envs.batch.action_values()[rows]
    except ValueError:
        return None


def _play(envs: Episodes, choose: _Choose, count: int, *, sums_regret: bool) -> Played:
    arrays = envs.arrays
    scores = np.zeros(count)
    regrets = np.zeros(count)
    actions = np.zeros(len(arrays["rewards"]), np.int64)
    won = truncated = illegal = 0
    worst: tuple[tuple[float, int], Game] | None = None
    rows = np.arange(count)
    while len(rows) > 0:
        chosen = choose(rows)
        actions[rows] = chosen
        actions[count:] = actions[0]
        if envs.has_masks:
            illegal += int((arrays["action_mask"][rows, chosen] == 0).sum())
        values = _action_values(envs, rows) if sums_regret else None
        sums_regret = values is not None
        envs.batch.step(actions)

        rewards = arrays["rewards"][rows]
        is_truncated = arrays["truncated"][rows]
        is_terminated = arrays["terminated"][rows]
        scores[rows] += rewards
        if values is not None:
            # A value takes it that play goes on, but at the limit an action brings only its reward.
            taken = np.where(is_truncated, rewards, values[np.arange(len(rows)), chosen])
            regrets[rows] += values.max(1) - taken
        has_ended = is_terminated | is_truncated
        if has_ended.any():
            ended = rows[has_ended]
            won += int(arrays["is_success"][ended].sum())
            truncated += int((is_truncated & ~is_terminated).sum())
            row = int(ended[scores[ended].argmin()])
            if worst is None or (scores[row], row) < worst[0]:
                worst = (scores[row], row), wrap(envs.batch.state(row))
            rows = rows[~has_ended]
    assert worst is not None
    return Played(scores, regrets if sums_regret else None, won, truncated, illegal, worst[1])


def _chooser(name: str, policy: Policy, envs: Episodes, episodes: range) -> _Choose:
    if not isinstance(policy, str):
        return _policy_chooser(ReadyPolicy(name, policy, envs.task.actions), envs, episodes)
    if policy == EXPERT:
        return lambda rows: envs.batch.expert_actions()[rows]
    return _agent_chooser(policy, envs, len(episodes))


def _policy_chooser(policy: ReadyPolicy, envs: Episodes, episodes: range) -> _Choose:
    def choose(rows: Numbers) -> Numbers:
        observations = envs.arrays["observations"][rows]
        masks = envs.action_masks()[rows] if envs.has_masks else None
        return policy(tuple(map(decode, observations)) if envs.is_text else observations, masks, episodes.start + rows)

    return choose


def _agent_chooser(agent: str, envs: Episodes, count: int) -> _Choose:
    """A built-in Wumpus agent plays each mine beforehand, and its actions are repeated."""
    numbers = {name: number for number, name in enumerate(envs.task.actions)}
    plays = []
    for row in range(count):
        game = cast(wumpus.Game, wrap(envs.batch.state(row)))
        game.explore(agent)
        plays.append(iter(game.actions))
    # Only a limit that was lengthened outlasts an agent's play.
    return lambda rows: np.array([numbers[next(plays[row], "climb")] for row in rows.tolist()], np.int64)
