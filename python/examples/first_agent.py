"""A Wumpus agent that walks on while it senses no danger, against the built-in ones.

`masmorra wumpus eval --submission` and `masmorra wumpus mark` take this same file.
"""

import random

import masmorra
from masmorra.wumpus import View


def act(view: View) -> str:
    if view.on_gold:
        return "grab"
    if view.cell == (0, 0) and (view.gold or view.score < -150):
        return "climb"
    x, y = view.cell
    near = [cell for cell in [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)] if min(cell) >= 0]
    if "breeze" in view.percepts or "stench" in view.percepts:
        near = [cell for cell in near if view.sensed(cell) is not None]
    return view.towards(random.choice(near)) if near else "climb"


if __name__ == "__main__":
    print(masmorra.evaluate(act, rules="mine", size=4, count=1000))
