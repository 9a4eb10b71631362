def remember(view):
    visited.add(view.cell)
    safe.add(view.cell)
    if "breeze" not in view.percepts and "stench" not in view.percepts:
        safe.update(neighbours(view, view.cell))


def goals(view):
    return safe - visited
