"""Steps a second under random actions, beside MiniGrid's and pgx's; the calls that a search makes; and the memory
over 100 million steps. For Linux.

pip install minigrid pgx
"""

import itertools
import statistics
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import jax
import masmorra
import minigrid  # noqa: F401
import numpy as np
import pgx
from pgx.experimental import act_randomly, auto_reset

ROUNDS = 21
SECONDS = 0.1
BATCH = 1024
WUMPUS, SO_LONG, GHOSTS = (f"masmorra/{name}-v0" for name in ("Wumpus", "SoLong", "Ghosts"))
LEVEL = masmorra.solong.campaign()[4]
rng = np.random.default_rng(0)

Run = Callable[[], int]
"""Takes some steps, and says how many."""


def single(name: str, **options: Any) -> Run:
    env = gymnasium.make(name, **options)
    _, info = env.reset(seed=0)
    draws = [env.action_space.sample() for _ in range(500)]

    def run() -> int:
        nonlocal info
        for action in draws:
            if name == GHOSTS:
                legal = np.flatnonzero(info["action_mask"])
                action = legal[action % len(legal)]
            _, _, terminated, truncated, info = env.step(action)
            if terminated or truncated:
                _, info = env.reset()
        return len(draws)

    return run


def vector(name: str, count: int = BATCH, **options: Any) -> Run:
    envs = gymnasium.make_vec(name, count, **options)
    _, info = envs.reset(seed=0)
    draws = [envs.action_space.sample() for _ in range(97)]

    def run() -> int:
        nonlocal info
        actions = draws.pop(0)
        draws.append(actions)
        if name == GHOSTS:
            actions = (info["action_mask"] * rng.random(info["action_mask"].shape)).argmax(1)
        info = envs.step(actions)[-1]
        return count

    return run


def aec() -> Run:
    env = masmorra.ghosts.env()

    def run() -> int:
        env.reset()
        while not env.game.over:
            legal = np.flatnonzero(env.observe(env.agent_selection)["action_mask"])
            env.step(legal[rng.integers(len(legal))])
        return len(env.game.actions)

    return run


def self_play() -> Run:
    games = masmorra.ghosts.SelfPlay(BATCH)
    seeds = itertools.count()

    def run() -> int:
        games.step(games.random_actions(next(seeds)))
        return BATCH

    return run


def pgx_connect_four() -> Run:
    env = pgx.make("connect_four")
    step_all = jax.vmap(auto_reset(env.step, env.init))

    def random_step(state: Any, key: Any) -> tuple[Any, Any]:
        key, action_key, step_key = jax.random.split(key, 3)
        actions = act_randomly(action_key, state.legal_action_mask)
        return step_all(state, actions, jax.random.split(step_key, BATCH)), key

    compiled = jax.jit(random_step)
    key = jax.random.PRNGKey(0)
    state = jax.vmap(env.init)(jax.random.split(key, BATCH))

    def run() -> int:
        nonlocal state, key
        state, key = compiled(state, key)
        state.observation.block_until_ready()
        return BATCH

    # The first call compiles.
    run()
    return run


def print_search_calls() -> None:
    """On a game of 18 Ghosts after 40 actions."""
    game = masmorra.ghosts.Game()
    for _ in range(40):
        game.play(game.legal_numbers[rng.integers(len(game.legal_numbers))])
    names = {"game": game, "action": game.legal_numbers[0], "analyse": masmorra.ghosts.analyse}
    calls = ["game.clone()", "game.clone().play(action)", "game.legal_numbers", "game.action_mask"]
    for call in [*calls, "game.observation", "game.chance()", "analyse(game, nodes=1)"]:
        seconds = statistics.median(timeit.repeat(call, number=2000, repeat=ROUNDS, globals=names)) / 2000
        print(f"  {call:38}{seconds * 1e6:12.2f} microseconds")


def rate(run: Run) -> float:
    start = time.perf_counter()
    steps = 0
    while (elapsed := time.perf_counter() - start) < SECONDS:
        steps += run()
    return steps / elapsed


def megabytes() -> float:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def main() -> None:
    cases: dict[str, Callable[[], Run]] = {
        "MiniGrid-Empty-8x8-v0": partial(single, "MiniGrid-Empty-8x8-v0"),
        "Wumpus": partial(single, WUMPUS),
        "Wumpus, pixels": partial(single, WUMPUS, observation="pixels"),
        "Wumpus, vector": partial(vector, WUMPUS),
        "Wumpus, classic, vector": partial(vector, WUMPUS, rules="classic"),
        "Wumpus, vector of 8,192, 2 threads": partial(vector, WUMPUS, 8192, threads=2),
        "so_long, one map": partial(single, SO_LONG, map=LEVEL),
        "so_long, one map, vector": partial(vector, SO_LONG, map=LEVEL),
        "so_long, generated, vector": partial(vector, SO_LONG),
        "18 Ghosts, AEC": aec,
        "18 Ghosts, level 1": partial(single, GHOSTS),
        "18 Ghosts, level 1, vector": partial(vector, GHOSTS),
        "18 Ghosts, SelfPlay": self_play,
        "pgx, Connect Four": pgx_connect_four,
    }
    runs = {name: make() for name, make in cases.items()}
    # By turns, so that a busy moment slows every case alike.
    rounds = [[rate(run) for run in runs.values()] for _ in range(ROUNDS)]
    for column, name in enumerate(runs):
        speed = statistics.median(rates[column] for rates in rounds)
        ratio = statistics.median(rates[column] / rates[0] for rates in rounds)
        print(f"  {name:38}{speed:12,.0f} steps a second {ratio:8,.1f} times MiniGrid")

    print_search_calls()

    run = runs["Wumpus, vector"]
    steps = 0
    for goal in (10**6, 10**7, 10**8):
        while steps < goal:
            steps += run()
        print(f"  memory after {goal:11,} more steps {megabytes():8.1f} MB")


if __name__ == "__main__":
    main()
