"""Evolves a list of actions for one mine with a genetic algorithm, and plots its fitness.

pip install matplotlib
python genetic.py --size 8 --seed 2 --out fitness.png --record best.txt

It wins most small mines. In the others it stays at a local optimum, which leaves room to do better.
"""

import argparse
import random
import statistics

import matplotlib.pyplot as plt
from masmorra import wumpus

POPULATION = 100
TOURNAMENT = 3
CROSSOVER_RATE = 0.85
GENES_PER_SIDE = 12
# Steps are drawn more often than shots and the like.
GENES = ["up", "down", "left", "right"] * 3 + ["grab", "climb", "shoot-up", "shoot-down", "shoot-left", "shoot-right"]

Chromosome = list[str]


def fitness(game: wumpus.Game, chromosome: Chromosome) -> int:
    """The score alone would favour leaving at once. So exploring counts until the gold is found, then the way back."""
    result = game.score_actions(chromosome)
    if result.outcome == "won":
        return result.score
    if result.gold == 0:
        return 10 * result.visited - result.actions
    x, y = result.cell
    return 1500 - 20 * (x + y) - result.actions


def select(population: list[Chromosome], fitnesses: list[int], rng: random.Random) -> Chromosome:
    """The fittest of a few."""
    entrants = rng.sample(range(len(population)), TOURNAMENT)
    return population[max(entrants, key=fitnesses.__getitem__)]


def breed(mother: Chromosome, father: Chromosome, rng: random.Random) -> Chromosome:
    """One-point crossover, and then a mutation that replaces, inserts or removes a gene."""
    cut = rng.randrange(len(mother)) if rng.random() < CROSSOVER_RATE else len(mother)
    child = mother[:cut] + father[cut:]
    place = rng.randrange(len(child))
    removed, inserted = rng.choice([(1, 1), (0, 1), (1, 0)])
    child[place : place + removed] = rng.choices(GENES, k=inserted)
    return [*child, rng.choice(GENES)][: len(mother)]


def evolve(game: wumpus.Game, length: int, generations: int, rng: random.Random) -> tuple[Chromosome, list[list[int]]]:
    """The best chromosome, and every generation's fitnesses."""
    population = [rng.choices(GENES, k=length) for _ in range(POPULATION)]
    history = []
    for _ in range(generations):
        fitnesses = [fitness(game, chromosome) for chromosome in population]
        history.append(fitnesses)
        elite = population[fitnesses.index(max(fitnesses))]
        parents = [select(population, fitnesses, rng) for _ in range(2 * (POPULATION - 1))]
        children = [breed(mother, father, rng) for mother, father in zip(parents[::2], parents[1::2], strict=True)]
        population = [elite, *children]
    return population[0], history


def main() -> None:
    parser = argparse.ArgumentParser(description="Evolves actions for one Wumpus mine, and plots their fitness.")
    parser.add_argument("--size", type=int, default=8)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--generations", type=int, default=500)
    parser.add_argument("--out", default="fitness.png")
    parser.add_argument("--record", help="save the best game to this file, for `masmorra replay`")
    args = parser.parse_args()

    game = wumpus.Game(size=args.size, seed=args.seed, guarantee="reachable", empty_pits=True)
    best, history = evolve(game, GENES_PER_SIDE * args.size, args.generations, random.Random(args.seed))
    result = game.score_actions(best)
    print(f"{result.outcome}, with a score of {result.score}:", *best[: result.actions])
    if args.record:
        for action in best[: result.actions]:
            game.play(action)
        game.save(args.record)

    _, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    axes.plot([max(fitnesses) for fitnesses in history], color="#3056c9", label="best")
    axes.plot([statistics.fmean(fitnesses) for fitnesses in history], color="#b07c12", linewidth=0.8, label="mean")
    axes.set(xlabel="generation", ylabel="fitness", title=f"{args.size}x{args.size} mine of seed {args.seed}")
    axes.legend(loc="lower right")
    plt.savefig(args.out, dpi=110)


if __name__ == "__main__":
    main()
