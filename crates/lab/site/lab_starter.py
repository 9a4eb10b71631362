from masmorra.wumpus import View

safe: set[tuple[int, int]] = set()
way_back: list[tuple[int, int]] = []


def reset() -> None:
    safe.clear()
    way_back.clear()


def act(view: View) -> str:
    if view.on_gold:
        return "grab"

    if view.cell in way_back:
        del way_back[way_back.index(view.cell) :]
    way_back.append(view.cell)
    safe.add(view.cell)

    x, y = view.cell
    width, height = view.size or (4, 4)
    near = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
    near = [(a, b) for a, b in near if 0 <= a < width and 0 <= b < height]
    if "breeze" in view.percepts or "stench" in view.percepts:
        print(view.cell, view.percepts)
    else:
        safe.update(near)

    for cell in near:
        view.label(cell, "safe" if cell in safe else "?")
    for cell in near:
        if cell in safe and view.sensed(cell) is None and not view.gold:
            return view.towards(cell)
    return view.towards(way_back[-2]) if len(way_back) > 1 else "climb"
