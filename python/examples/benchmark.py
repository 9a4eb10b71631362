"""Steps a second under random actions, beside EnvPool's MiniGrid and pgx; the calls that a search makes; and the memory
over 100 million steps. For Linux.

pip install envpool pgx
"""

import itertools
import os
import statistics
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import envpool
import gymnasium
import jax
import masmorra
import numpy as np
import pgx
from numpy.typing import NDArray
from pgx.experimental import auto_reset

ROUNDS = 7
SECONDS = 0.04
BATCH = 4096
DRAWS = 97
"""Each batch has the actions of so many steps drawn beforehand, and goes round them."""
CORES = sorted(os.sched_getaffinity(0))
WUMPUS, SO_LONG, GHOSTS = "masmorra/Wumpus-v1", "masmorra/SoLong-v0", "masmorra/Ghosts-v0"
LEVEL = masmorra.solong.campaign()[4]
rng = np.random.default_rng(0)

Run = Callable[[], int]
"""Takes some steps, and says how many."""
Step = Callable[[Any], Any]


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


def unmasked(step: Step, actions: int, count: int) -> Run:
    draws = itertools.cycle(rng.integers(actions, size=(DRAWS, count)))
    # A small batch takes several, so that reading the clock does not count.
    steps = max(1, 256 // count)

    def run() -> int:
        for _ in range(steps):
            step(next(draws))
        return steps * count

    return run


def masked(reset: Callable[[], NDArray[Any]], step: Step, count: int) -> Run:
    """Replays games of legal actions. `reset` begins the same ones each time, and both functions return the masks."""
    draws = []
    masks = reset()
    for _ in range(DRAWS):
        draws.append((np.asarray(masks) * rng.random(masks.shape)).argmax(1))
        masks = step(draws[-1])
    places = itertools.cycle(range(DRAWS))

    def run() -> int:
        place = next(places)
        if place == 0:
            reset()
        step(draws[place])
        return count

    return run


def vector(name: str, count: int = BATCH, *, copy: bool = False, threads: int = 1, **options: Any) -> Run:
    # The second thread starts at the reset, and stays on the core that the first has then.
    os.sched_setaffinity(0, CORES[threads - 1 : threads])
    envs: Any = gymnasium.make_vec(name, count, copy=copy, threads=threads, **options)
    envs.reset(seed=0)
    os.sched_setaffinity(0, CORES[:1])
    if name == GHOSTS:
        return masked(lambda: envs.reset(seed=0)[1]["action_mask"], lambda a: envs.step(a)[4]["action_mask"], count)
    return unmasked(envs.step, envs.single_action_space.n, count)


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
    games = masmorra.ghosts.SelfPlay(BATCH, copy=False)
    return masked(lambda: games.reset(seed=0).action_mask, lambda actions: games.step(actions).action_mask, BATCH)


def envpool_minigrid() -> Run:
    envs = envpool.make("MiniGrid-Empty-8x8-v0", env_type="gymnasium", num_envs=BATCH, num_threads=1)
    envs.reset()
    return unmasked(envs.step, envs.action_space.n, BATCH)


def pgx_connect_four() -> Run:
    env = pgx.make("connect_four")
    step_all = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = jax.random.split(jax.random.PRNGKey(0), BATCH)
    state = first = jax.jit(jax.vmap(env.init))(keys)

    def reset() -> Any:
        nonlocal state
        state = first
        return state.legal_action_mask

    def step(actions: Any) -> Any:
        nonlocal state
        state = step_all(state, actions, keys)
        return state.legal_action_mask.block_until_ready()

    return masked(reset, step, BATCH)


def print_search_calls() -> None:
    """On a game of 18 Ghosts after 40 actions."""
    game = masmorra.ghosts.Game()
    while len(game.actions) < 40:
        game.play(game.legal_numbers[rng.integers(len(game.legal_numbers))])
        # Random play can end a game sooner.
        if not game.legal_numbers:
            game = masmorra.ghosts.Game()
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
    os.sched_setaffinity(0, CORES[:1])
    percepts = partial(vector, WUMPUS, observation="percepts")
    cases: dict[str, Callable[[], Run]] = {
        "EnvPool, MiniGrid-Empty-8x8": envpool_minigrid,
        "pgx, Connect Four": pgx_connect_four,
        "Wumpus, percepts": percepts,
        "Wumpus, percepts, classic": partial(percepts, rules="classic"),
        "Wumpus, percepts, SameStep": partial(percepts, autoreset_mode="SameStep"),
        "Wumpus, percepts, 2 threads": partial(percepts, threads=2),
        "Wumpus": partial(vector, WUMPUS),
        "Wumpus, SameStep": partial(vector, WUMPUS, autoreset_mode="SameStep"),
        "Wumpus, 2 threads": partial(vector, WUMPUS, threads=2),
        "Wumpus, copy=True": partial(vector, WUMPUS, copy=True),
        "Wumpus, a batch of 16": partial(vector, WUMPUS, 16),
        "Wumpus, single": partial(single, WUMPUS),
        "Wumpus, pixels, a batch of 1,024": partial(vector, WUMPUS, 1024, observation="pixels"),
        "Wumpus, hard 8x8, a pool of 500": partial(vector, WUMPUS, size=8, difficulty="hard", levels=500),
        "so_long, one map": partial(vector, SO_LONG, map=LEVEL),
        "so_long, one map, 2 threads": partial(vector, SO_LONG, map=LEVEL, threads=2),
        "so_long, one map, single": partial(single, SO_LONG, map=LEVEL),
        "so_long, generated": partial(vector, SO_LONG),
        "so_long, pixels, a batch of 64": partial(vector, SO_LONG, 64, map=LEVEL, observation="pixels"),
        "18 Ghosts, SelfPlay": self_play,
        "18 Ghosts, level 1, a batch of 512": partial(vector, GHOSTS, 512),
        "18 Ghosts, level 1, single": partial(single, GHOSTS),
        "18 Ghosts, AEC": aec,
    }
    runs = {name: make() for name, make in cases.items() if len(CORES) > 1 or "threads" not in name}
    # By turns, so that a busy moment slows every case alike.
    rounds = [[rate(run) for run in runs.values()] for _ in range(ROUNDS)]
    for column, name in enumerate(runs):
        speed = statistics.median(rates[column] for rates in rounds)
        print(f"  {name:38}{speed:14,.0f} steps a second")

    print_search_calls()

    run = runs["Wumpus"]
    steps = 0
    for goal in (10**6, 10**7, 10**8):
        while steps < goal:
            steps += run()
        print(f"  memory after {goal:11,} more steps {megabytes():8.1f} MB")


if __name__ == "__main__":
    main()
