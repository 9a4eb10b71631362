from masmorra.wumpus import View

Cell = tuple[int, int]

visited: set[Cell] = set()


def reset() -> None:
    visited.clear()


def has_no_pit(view: View, cell: Cell) -> bool:
    # en: TODO 1: return True if what was felt in the visited cells proves that this cell has no pit.
    # pt: TODO 1: retorne True se o que foi sentido nas casas visitadas provar que esta não tem poço.
    return False


def may_hold_wumpus(view: View, cell: Cell) -> bool:
    # en: TODO 2: suppose that the Wumpus is in this cell. Return True if every visited cell agrees.
    # pt: TODO 2: suponha que o Wumpus está nesta casa. Retorne True se todas as visitadas concordarem.
    return True


def act(view: View) -> str:
    visited.add(view.cell)
    view.label(view.cell, None)
    safe = set()
    for cell in frontier(view):
        if not has_no_pit(view, cell):
            view.label(cell, "pit?")
        elif may_hold_wumpus(view, cell):
            view.label(cell, "W?")
        else:
            view.label(cell, "safe")
            safe.add(cell)

    if view.on_gold:
        return "grab"
    if view.gold == 0 and safe:
        return go_to(view, safe)
    return go_home(view)
