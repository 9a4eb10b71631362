"""A Wumpus agent that walks on while it senses no danger, against the built-in ones."""

import random

import masmorra
from masmorra.wumpus import View


def careful(view: View) -> str:
    if view.on_gold:
        return "grab"
    if view.cell == (0, 0) and (view.gold or view.score < -150):
        return "climb"
    danger, (x, y) = view.odds()[3], view.cell
    near = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]
    safe = [(x, y) for x, y in near if 0 <= x < 4 and 0 <= y < 4 and danger[y, x] == 0]
    return view.towards(random.choice(safe)) if safe else "climb"


print(masmorra.evaluate(careful, rules="mine", size=4, count=1000))
