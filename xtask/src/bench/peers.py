"""The so_long solver beside LKH and CP-SAT, and Wumpus proofs beside CaDiCaL, in processor time on one thread.

pip install elkai ortools python-sat
"""

import itertools
import statistics
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import elkai
from masmorra import solong, wumpus
from ortools.sat.python import cp_model
from pysat.formula import CNF
from pysat.solvers import Cadical195

SEEDS = range(101, 104)
MAX_CP_SAT_PIECES = 100
T = TypeVar("T")
Matrix = list[list[int]]


def timed(call: Callable[[], T]) -> tuple[float, T]:
    start = time.process_time()
    result = call()
    return time.process_time() - start, result


def distances(level: str) -> Matrix:
    """Between the start, the pieces and the door, in that order. No way leads through the door."""
    width = level.index("\n") + 1
    stops = [cell for letter in "PCE" for cell, found in enumerate(level) if found == letter]

    def from_stop(stop: int) -> list[int]:
        steps = {stop: 0}
        queue = deque([stop])
        while queue:
            cell = queue.popleft()
            for near in cell - 1, cell + 1, cell - width, cell + width:
                if level[near] != "1" and near not in steps:
                    steps[near] = steps[cell] + 1
                    if level[near] != "E":
                        queue.append(near)
        return [steps[other] for other in stops]

    return list(map(from_stop, stops))


def by_lkh(matrix: Matrix) -> int:
    # A further stop, which is near only to the start and the door, closes the route to a tour.
    far = 10 * max(map(max, matrix))
    closing = [0, *[far] * (len(matrix) - 2), 0]
    closed = [*([*row, last] for row, last in zip(matrix, closing, strict=True)), [*closing, 0]]
    tour = elkai.DistanceMatrix(closed).solve_tsp(runs=1)
    return sum(closed[here][there] for here, there in itertools.pairwise(tour))


def by_cp_sat(matrix: Matrix) -> tuple[float, int]:
    """The seconds of its search for a proof, and the moves."""
    model = cp_model.CpModel()
    door = len(matrix) - 1
    pairs = [(here, there) for here in range(door) for there in range(1, door + 1) if here != there]
    taken = [model.new_bool_var("") for _ in pairs]
    model.add_circuit([*((*pair, is_taken) for pair, is_taken in zip(pairs, taken, strict=True)), (door, 0, True)])
    model.minimize(cp_model.LinearExpr.weighted_sum(taken, [matrix[here][there] for here, there in pairs]))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    seconds, status = timed(lambda: solver.solve(model))
    assert status == cp_model.OPTIMAL
    return seconds, round(solver.objective_value)


def compare_routes(side: int, pieces: int) -> None:
    for seed in SEEDS:
        level = solong.generate(side, pieces=pieces, octoroks=0, seed=seed)
        seconds, ours = timed(partial(solong.solve, level, time_limit=None))
        matrix = distances(level)
        results = {"masmorra": (seconds, ours.moves), "LKH": timed(partial(by_lkh, matrix))}
        if pieces <= MAX_CP_SAT_PIECES:
            results["CP-SAT"] = by_cp_sat(matrix)
        figures = (f"{name} {moves} moves in {seconds:.2f} s" for name, (seconds, moves) in results.items())
        print(f"  {side}x{side}, {pieces} pieces:", ", ".join(figures), flush=True)


def by_cadical(clauses: Matrix) -> tuple[float, bool]:
    """The seconds of its search alone, and whether the clauses can be satisfied."""
    with Cadical195(bootstrap_with=clauses) as solver:
        return timed(solver.solve)


def compare_proofs(side: int) -> None:
    """Asks whether there is a pit in each of five cells, once `logic` has played."""
    ours, theirs = [], []
    for seed in SEEDS:
        game = wumpus.Game(seed=seed, size=side, guarantee="no-guess")
        game.explore("logic")
        for literal in "~P_b2", "~P_c3", "~P_d4", "~P_e5", "~P_f6":
            command = [sys.executable, "-m", "masmorra", "wumpus", "prove", game.link(), literal, "--dimacs"]
            clauses = CNF(from_string=subprocess.check_output(command, text=True)).clauses
            our_seconds, answer = timed(partial(game.prove, literal))
            their_seconds, is_satisfiable = by_cadical(clauses)
            assert answer.entailed != is_satisfiable
            ours.append(1000 * our_seconds)
            theirs.append(1000 * their_seconds)
    figures = (f"{statistics.median(times):.2f} and {max(times):.2f} ms" for times in (ours, theirs))
    print("  proofs at {0}x{0}: {1}; CaDiCaL {2}".format(side, *figures), flush=True)


if __name__ == "__main__":
    for side, pieces in (40, 100), (56, 200), (80, 400):
        compare_routes(side, pieces)
    for side in 6, 16:
        compare_proofs(side)
