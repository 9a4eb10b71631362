"""A Wumpus agent that walks on while it senses no danger. `masmorra wumpus eval --submission` takes it too."""

import random

from masmorra import evaluate, wumpus


def act(view: wumpus.View) -> str:
    if view.on_gold:
        return "grab"
    if view.cell == (0, 0) and (view.gold or view.score < -150):
        return "climb"
    is_calm, (x, y) = {"breeze", "stench"}.isdisjoint(view.percepts), view.cell
    near = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]
    safe = [cell for cell in near if min(cell) >= 0 and (is_calm or view.sensed(cell) is not None)]
    return view.towards(random.choice(safe)) if safe else "climb"


if __name__ == "__main__":
    print(evaluate(act, rules="mine", size=4, count=1000))
