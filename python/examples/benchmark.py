"""Steps a second under random actions, beside MiniGrid's, and the memory over 100 million steps. For Linux.

pip install minigrid
"""

import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import masmorra
import minigrid  # noqa: F401
import numpy as np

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
    }
    runs = {name: make() for name, make in cases.items()}
    # By turns, so that a busy moment slows every case alike.
    rounds = [[rate(run) for run in runs.values()] for _ in range(ROUNDS)]
    for column, name in enumerate(runs):
        speed = statistics.median(rates[column] for rates in rounds)
        ratio = statistics.median(rates[column] / rates[0] for rates in rounds)
        print(f"  {name:38}{speed:12,.0f} steps a second {ratio:8,.1f} times MiniGrid")

    run = runs["Wumpus, vector"]
    steps = 0
    for goal in (10**6, 10**7, 10**8):
        while steps < goal:
            steps += run()
        print(f"  memory after {goal:11,} more steps {megabytes():8.1f} MB")


if __name__ == "__main__":
    main()
