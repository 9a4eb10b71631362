from itertools import combinations

from masmorra.wumpus import View

Cell = tuple[int, int]

# en: The chance of a pit in a cell, before anything is sensed.
# pt: A probabilidade de uma casa ter um poço, antes de qualquer percepção.
PRIOR = 0.2

visited: set[Cell] = set()
cleared: set[Cell] = set()


def reset() -> None:
    visited.clear()
    cleared.clear()


# en: `doubtful` has the cells of the frontier that may hold a pit. Each model is a set of
# en: those cells whose pits would explain every breeze.
# pt: `doubtful` tem as casas da fronteira que podem ter um poço. Cada modelo é um conjunto
# pt: dessas casas cujos poços explicariam todas as brisas.
def pit_chance(cell: Cell, doubtful: set[Cell], models: list[set[Cell]]) -> float:
    # en: TODO 1: weigh each model, and return the share of the weight that has a pit in `cell`.
    # pt: TODO 1: pese cada modelo e retorne a fração do peso que tem um poço em `cell`.
    return PRIOR


# en: `risk` is the chance of death in the least dangerous cell, from 0 to 1.
# pt: `risk` é a probabilidade de morrer na casa menos perigosa, de 0 a 1.
def is_worth_it(risk: float) -> bool:
    # en: TODO 2: return True if the step is a better bet than going home.
    # pt: TODO 2: retorne True se o passo for melhor aposta do que ir embora.
    return False


def act(view: View) -> str:
    visited.add(view.cell)
    view.label(view.cell, None)
    if view.arrows == 0 and not cleared:
        cleared.update(all_cells(view) if "scream" in view.percepts else line_of_fire(view))
    if view.on_gold:
        return "grab"
    if view.gold > 0:
        return go_home(view)

    cells = frontier(view)
    no_pit = {cell for cell in cells if has_no_pit(view, cell)}
    safe = {cell for cell in no_pit if not may_hold_wumpus(view, cell)}
    for cell in cells:
        view.label(cell, "safe" if cell in safe else "W?" if cell in no_pit else "pit?")
    if safe:
        return go_to(view, safe)
    if no_pit and view.arrows > 0:
        return shoot_into(view, min(no_pit))

    risks = risks_of_death(view, cells, cells - no_pit)
    if risks and is_worth_it(min(risks.values())):
        return go_to(view, {min(sorted(risks), key=lambda cell: risks[cell])})
    return go_home(view)


# en: The chance of death in each cell. Each doubtful one is labelled with its chance of a pit.
# pt: A probabilidade de morrer em cada casa. Cada duvidosa leva um rótulo com a de ter um poço.
def risks_of_death(view: View, cells: set[Cell], doubtful: set[Cell]) -> dict[Cell, float]:
    around_breezes = [set(neighbours(view, been)) for been in visited if felt(view, "breeze", been)]
    subsets = (set(pits) for count in range(len(doubtful) + 1) for pits in combinations(doubtful, count))
    models = [pits for pits in subsets if all(pits & around for around in around_breezes)]
    lairs = [cell for cell in all_cells(view) if may_hold_wumpus(view, cell)]
    risks = {}
    for cell in cells:
        pit = pit_chance(cell, doubtful, models) if cell in doubtful else 0.0
        wumpus = 1 / len(lairs) if cell in lairs else 0.0
        risks[cell] = 1 - (1 - pit) * (1 - wumpus)
        if cell in doubtful:
            view.label(cell, pit)
    return risks
