"""The processor time of the package's functions, on a small and a large input."""

import pickle
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import masmorra
import numpy as np
from masmorra import ghosts, solong, wumpus

SEED = 2027
WUMPUS = "masmorra/Wumpus-v1"
MAX_RUNS = 101
ENOUGH_SECONDS = 0.1

Call = Callable[[], object]


def seconds(call: Call, max_runs: int = MAX_RUNS) -> float:
    times: list[float] = []
    while len(times) < max_runs and sum(times) < ENOUGH_SECONDS:
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return statistics.median(times)


def report(name: str, calls: list[Call], max_runs: int = MAX_RUNS) -> None:
    print(f"  {name:34}" + "".join(f"{1000 * seconds(call, max_runs):12.3f} ms" for call in calls), flush=True)


def report_each(name: str, call: Callable[[Any], object], inputs: list[Any]) -> None:
    report(name, [partial(call, each) for each in inputs])


def explored(side: int, **options: Any) -> wumpus.Game:
    """A mine, before the last action of `logic`."""
    game = wumpus.Game(seed=SEED, size=side, **options)
    game.explore("logic")
    game.undo()
    return game


def random_castle(actions: int) -> ghosts.Game:
    game = ghosts.Game()
    rng = random.Random(SEED)
    while len(game.actions) < actions:
        game.play(rng.choice(game.legal_actions))
        if game.over:
            game = ghosts.Game()
    return game


def after_random_steps(count: int, **options: Any) -> Any:
    envs = gymnasium.make_vec(WUMPUS, count, **options)
    envs.reset(seed=SEED)
    envs.action_space.seed(SEED)
    for _ in range(30):
        envs.step(envs.action_space.sample())
    return envs


def time_maps() -> None:
    print("  a map of 20x20 with 5 pieces, and of 1000x1000 with 100")
    makers: list[Call] = [
        partial(solong.generate, side, pieces=pieces, octoroks=0, seed=SEED) for side, pieces in [(20, 5), (1000, 100)]
    ]
    report("generate", makers)
    maps = [make() for make in makers]
    report_each("check", solong.check, maps)
    report_each("solve", solong.solve, maps)


def time_mines() -> None:
    games = [explored(side, guarantee="no-guess") for side in (6, 32)]
    print(
        f"  a no-guess mine of 6x6 and of 32x32, after {' and '.join(str(len(game.actions)) for game in games)} actions"
    )
    report_each("odds", lambda game: game.view.odds(), games)
    report_each("review", wumpus.Game.review, games)
    report_each("prove", lambda game: game.prove("~P_c3"), games)
    report_each("load of its record", lambda game: masmorra.load(game.record()), games)
    report_each("picture", wumpus.Game.picture, games)
    report_each("animation", wumpus.Game.animation, games)
    views = [explored(side, guarantee="reachable").view for side in (4, 10)]
    report("odds, reachable, 4x4 and 10x10", [view.odds for view in views], max_runs=1)


def time_castles() -> None:
    print("  18 Ghosts after 20 and 100 actions")
    games = [random_castle(actions) for actions in (20, 100)]
    report_each("analyse", ghosts.analyse, games)
    report_each("animation", ghosts.Game.animation, games)


def time_batches() -> None:
    print("  16 and 4,096 environments")
    counts = [16, 4096]
    report_each("make_vec, pixels", lambda count: gymnasium.make_vec(WUMPUS, count, observation="pixels"), counts)
    report_each("a pickled copy", lambda envs: pickle.loads(pickle.dumps(envs)), list(map(after_random_steps, counts)))
    for rules in "mine", "classic":
        report(f"optimal_score, {rules}", [partial(wumpus.optimal_score, rules=rules)], max_runs=1)
        batches = [after_random_steps(count, rules=rules) for count in counts]
        report("then the first action_values", [envs.action_values for envs in batches], max_runs=1)


def time_evaluations() -> None:
    def wander(observations: Any) -> Any:
        return np.random.randint(4, size=len(observations))

    print("  100 and 10,000 mines of 5x5")
    counts = [100, 10_000]
    evaluate = partial(masmorra.evaluate, against="logic", size=5, seed=SEED)
    report_each("evaluate, by views", lambda count: evaluate(lambda view: "climb", count=count), counts)
    report_each("evaluate, batched", lambda count: evaluate(wander, env=WUMPUS, count=count), counts)


if __name__ == "__main__":
    for part in time_maps, time_mines, time_castles, time_batches, time_evaluations:
        part()
