"""Monte Carlo tree search for 18 Ghosts, against the engine's level 2."""

import math
from dataclasses import dataclass, field

from masmorra import ghosts

GAMES = 100
SIMULATIONS = 400
EXPLORATION = 0.3


@dataclass
class Node:
    untried: list[int]
    children: dict[int, "Node"] = field(default_factory=dict)
    visits: int = 0
    total: float = 0.0
    """The sum of the chances of the player who acted to get here."""


def simulate(node: Node, game: ghosts.Game) -> float:
    """Adds a leaf below the node, and returns A's chance there. It plays on `game`."""
    player = game.to_act
    if game.over or node.visits == 0:
        return game.chance() if player == "a" else 1 - game.chance()

    def upper_bound(action: int) -> float:
        child = node.children[action]
        return child.total / child.visits + EXPLORATION * math.sqrt(math.log(node.visits) / child.visits)

    action = node.untried.pop() if node.untried else max(node.children, key=upper_bound)
    game.play(action)
    if action not in node.children:
        node.children[action] = Node(game.legal_numbers)
    child = node.children[action]
    chance_for_a = simulate(child, game)
    # One player often acts twice running, so the sign follows the player and not the depth.
    child.total += chance_for_a if player == "a" else 1 - chance_for_a
    child.visits += 1
    return chance_for_a


def choose(game: ghosts.Game) -> int:
    root = Node(game.legal_numbers)
    for _ in range(SIMULATIONS):
        root.visits += 1
        simulate(root, game.clone())
    return max(root.children, key=lambda action: root.children[action].visits)


def play(seat: str, seed: int) -> str:
    """Plays one game from this seat, and returns its outcome."""
    game = ghosts.Game()
    while not game.over:
        game.play(choose(game) if game.to_act == seat else ghosts.analyse(game, level=2, seed=seed).best)
    return game.outcome


if __name__ == "__main__":
    seats = "ab" * (GAMES // 2)
    wins = sum(play(seat, seed) == seat for seed, seat in enumerate(seats))
    print(f"won {wins} of {GAMES} games against level 2")
