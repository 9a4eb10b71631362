# en: The cells that have not been visited, but are next to one that has.
# pt: As casas não visitadas que ficam ao lado de uma visitada.
def frontier(view: View) -> set[Cell]:
    return {cell for been in visited for cell in neighbours(view, been)} - visited


# en: Whether a percept was sensed in a visited cell.
# pt: Diz se uma percepção foi sentida numa casa visitada.
def felt(view: View, percept: str, cell: Cell) -> bool:
    return percept in (view.sensed(cell) or [])
