def has_no_pit(view: View, cell: Cell) -> bool:
    return any(been in visited and not felt(view, "breeze", been) for been in neighbours(view, cell))


def may_hold_wumpus(view: View, cell: Cell) -> bool:
    if cell in visited or cell in cleared:
        return False
    beside = neighbours(view, cell)
    return all(felt(view, "stench", been) == (been in beside) for been in visited)


def all_cells(view: View) -> set[Cell]:
    width, height = view.size or (99, 99)
    return {(x, y) for x in range(width) for y in range(height)}


# en: The cells from the one ahead up to the wall.
# pt: As casas desde a que está à frente até a parede.
def line_of_fire(view: View) -> set[Cell]:
    (x, y), (dx, dy) = view.cell, view.facing
    return {(x + dx * n, y + dy * n) for n in range(1, 99)} & all_cells(view)


# en: The next action on the way to shooting into a cell of the frontier: a step, a turn or the shot.
# pt: A próxima ação para atirar numa casa da fronteira: um passo, um giro ou o tiro.
def shoot_into(view: View, target: Cell) -> str:
    if view.cell not in neighbours(view, target):
        return go_to(view, visited.intersection(neighbours(view, target)))
    action = view.towards(target)
    return "shoot" if action == "forward" else action
