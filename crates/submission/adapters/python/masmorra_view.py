"""`masmorra.wumpus.View` without the package. The referee says where the explorer is, so no rule is written here."""

from __future__ import annotations

from typing import Any

import masmorra_labels

# The planes of an observation, as the package's environment has them.
_SIGNS = ("breeze", "stench", "glitter", "gold")
_FACINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_OUTSIDE, _EXPLORER, _STATUS, _PLANES = 5, 6, 10, 15
_MIN_HIDDEN_SIDE = 7


def _pair(text: str, separator: str) -> tuple[int, int]:
    first, second = text.split(separator)
    return int(first), int(second)


class View:
    """What the explorer knows. Cells are `(x, y)`, counted from the entrance at `(0, 0)`."""

    def __init__(self, briefing: dict[str, str]) -> None:
        self._briefing = briefing
        self._state: dict[str, str] = {}
        self._percepts: list[str] = []
        self._signs: dict[tuple[int, int], list[str]] = {}
        self._cell = (0, 0)

    def _sense(self, words: list[str]) -> None:
        self._state = dict(word.split("=") for word in words if "=" in word)
        self._percepts = [word for word in words if "=" not in word]
        self._cell = _pair(self._state["cell"], ",")
        self._signs[self._cell] = [name for name in self._percepts if name in _SIGNS]

    @property
    def rules(self) -> str:
        return self._briefing["rules"]

    @property
    def size(self) -> tuple[int, int] | None:
        return _pair(self._briefing["size"], "x") if "size" in self._briefing else None

    @property
    def actions(self) -> list[str]:
        return self._briefing["actions"].split(",")

    @property
    def percepts(self) -> list[str]:
        return list(self._percepts)

    @property
    def cell(self) -> tuple[int, int]:
        return self._cell

    @property
    def facing(self) -> tuple[int, int]:
        return _FACINGS[int(self._state["facing"])]

    @property
    def arrows(self) -> int:
        return int(self._state["arrows"])

    @property
    def gold(self) -> int:
        return int(self._state["carried"])

    @property
    def on_gold(self) -> bool:
        return self._state["on-gold"] == "true"

    @property
    def score(self) -> int:
        return int(self._state["score"])

    @property
    def observation(self) -> Any:
        import numpy as np

        side = max(_MIN_HIDDEN_SIDE, 1 + max(map(max, self._signs)))
        width, height = self.size or (side, side)
        planes = np.zeros((_PLANES, height, width), np.uint8)
        for (x, y), signs in self._signs.items():
            planes[:_OUTSIDE, y, x] = [True, *(name in signs for name in _SIGNS)]
        columns, rows = _pair(self._state["bounds"], "x")
        planes[_OUTSIDE] = 1
        planes[_OUTSIDE, :rows, :columns] = 0
        planes[_EXPLORER + int(self._state["facing"]), self._cell[1], self._cell[0]] = 1
        counts = [min(int(self._state[key]), 255) for key in ("carried", "arrows", "wumpuses")]
        for plane, value in enumerate([*counts, "bump" in self._percepts, "scream" in self._percepts], _STATUS):
            planes[plane] = value
        return planes

    def sensed(self, cell: tuple[int, int]) -> list[str] | None:
        x, y = cell
        signs = self._signs.get((x, y))
        return None if signs is None else list(signs)

    def towards(self, cell: tuple[int, int]) -> str:
        x, y = cell
        step = (x - self._cell[0], y - self._cell[1])
        if step not in _FACINGS:
            raise ValueError(f"{cell} is not next to the explorer")
        return self._state["towards"].split(",")[_FACINGS.index(step)]

    def label(self, cell: tuple[int, int], text: object) -> None:
        masmorra_labels.label(cell, text)

    def odds(self, *, rough: bool = False) -> None:
        raise NotImplementedError("view.odds() is not given to a submission, which works out its own")

    def __repr__(self) -> str:
        return f"<View cell={self.cell} percepts={self.percepts} score={self.score}>"
