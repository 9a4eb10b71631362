def has_no_pit(view, cell):
    return any(other in visited and not felt(view, "breeze", other) for other in neighbours(view, cell))


def may_hold_wumpus(view, cell):
    beside = neighbours(view, cell)
    return all(felt(view, "stench", other) == (other in beside) for other in visited)
