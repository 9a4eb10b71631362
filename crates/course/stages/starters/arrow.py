from __future__ import annotations

from masmorra.wumpus import View

Cell = tuple[int, int]

visited: set[Cell] = set()
# en: The cells in which the shot has shown that no Wumpus lives.
# pt: As casas em que o tiro mostrou não haver nenhum Wumpus vivo.
cleared: set[Cell] = set()


def reset() -> None:
    visited.clear()
    cleared.clear()


# en: This is called when no safe cell is left, and you still have the arrow.
# pt: Esta função é chamada quando já não há casas seguras e você ainda tem a flecha.
def choose_target(view: View) -> Cell | None:
    # en: TODO 1: return a cell of the frontier that a shot would make safe, or None if there is none.
    # pt: TODO 1: retorne uma casa da fronteira que um tiro tornaria segura, ou None se não houver.
    return None


# en: This is called just after the shot, while you still face the same way.
# pt: Esta função é chamada logo depois do tiro, com você ainda virado para o mesmo lado.
def cleared_by_shot(view: View) -> set[Cell]:
    # en: TODO 2: return the cells in which no Wumpus can now be alive.
    # pt: TODO 2: retorne as casas em que já não pode haver um Wumpus vivo.
    return set()


def act(view: View) -> str:
    visited.add(view.cell)
    view.label(view.cell, None)
    if view.arrows == 0 and not cleared:
        cleared.update(cleared_by_shot(view))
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
    if view.gold > 0:
        return go_home(view)
    if safe:
        return go_to(view, safe)
    target = choose_target(view) if view.arrows > 0 else None
    return go_home(view) if target is None else shoot_into(view, target)
