def act(view):
    x, y = view.cell
    if view.on_gold:
        return "grab"
    if view.gold:
        return "climb" if x == 0 else view.towards((x - 1, y))
    return "forward"
