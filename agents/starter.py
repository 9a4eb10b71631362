#!/usr/bin/env python3
"""A Wumpus World agent to copy and improve. It plays all three rule sets.

    masmorra wumpus eval --exec "python3 agents/starter.py" --agent logic

It explores from cells where it senses no danger, and otherwise retraces its steps.
Standard output is for actions only: print anything else with `file=sys.stderr`.
"""

from __future__ import annotations

import sys

# The entrance is (0, 0). Each step here is a left turn from the one before.
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
MINE_NAMES = ["right", "down", "left", "up"]


class Agent:
    """The explorer of one world."""

    def __init__(self, briefing: dict[str, str]) -> None:
        self.mine = briefing["rules"] == "mine"
        self.path = [(0, 0)]  # from the entrance to where we stand
        self.tried = {(0, 0)}
        self.facing = 0
        self.has_gold = False

    def act(self, percepts: set[str]) -> str:
        if "bump" in percepts:
            self.path.pop()  # that cell was a wall
        if ("gold" if self.mine else "glitter") in percepts:
            self.has_gold = True
            return "grab"

        x, y = self.path[-1]
        near = [(x + dx, y + dy) for dx, dy in STEPS]
        if not self.has_gold and not percepts & {"breeze", "stench"}:
            for way, cell in enumerate(near):
                if min(cell) >= 0 and cell not in self.tried:
                    return self.go(way, cell)
        if len(self.path) == 1:
            return "climb"
        return self.go(near.index(self.path[-2]), self.path[-2])

    def go(self, way: int, cell: tuple[int, int]) -> str:
        """Steps to a neighbouring cell, or turns towards it."""
        if not self.mine and way != self.facing:
            left = way == (self.facing + 1) % 4
            self.facing = (self.facing + (1 if left else 3)) % 4
            return "turn-left" if left else "turn-right"
        if cell in self.tried:
            self.path.pop()
        else:
            self.tried.add(cell)
            self.path.append(cell)
        return MINE_NAMES[way] if self.mine else "forward"


def main() -> None:
    agent = None
    for line in sys.stdin:
        kind, *words = line.split() or [""]
        if kind == "start":
            agent = Agent(dict(word.split("=", 1) for word in words))
        elif kind == "sense" and agent:
            # Without the flush the answer would wait in a buffer.
            print(agent.act(set(words)), flush=True)


if __name__ == "__main__":
    main()
