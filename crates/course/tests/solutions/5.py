def choose_target(view):
    return min((cell for cell in frontier(view) if has_no_pit(view, cell)), default=None)


def cleared_by_shot(view):
    return all_cells(view) if "scream" in view.percepts else line_of_fire(view)
