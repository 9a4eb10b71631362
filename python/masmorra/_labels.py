"""Labels on a mine's cells, for an agent that has no view."""

import sys


def label(cell: tuple[int, int], text: object) -> None:
    """Writes a word or a number on a cell, counted from the entrance at `(0, 0)`. `None` removes it.

    It shows in `masmorra wumpus play --submission`, and does nothing in `evaluate`.
    """
    adapter = sys.modules.get("masmorra_labels")
    if adapter is not None:
        adapter.label(cell, text)
