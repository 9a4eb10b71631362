# en: ---- All that follows is given. Read it if you like; you need not change it. ----
# pt: ---- Tudo o que vem abaixo está pronto. Leia se quiser; não é preciso mudar nada. ----


# en: The cells to the east, north, west and south of a cell that are inside the mine.
# pt: As casas a leste, norte, oeste e sul de uma casa que ficam dentro da mina.
def neighbours(view: View, cell: Cell) -> list[Cell]:
    x, y = cell
    width, height = view.size or (99, 99)
    beside = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
    return [(a, b) for a, b in beside if 0 <= a < width and 0 <= b < height]


# en: The next action on the way to the nearest target, through visited cells: a breadth-first search.
# pt: A próxima ação a caminho do alvo mais próximo, por casas visitadas: uma busca em largura.
def go_to(view: View, targets: set[Cell]) -> str:
    first_step = {cell: cell for cell in neighbours(view, view.cell)}
    queue = list(first_step)
    for cell in queue:
        if cell in targets:
            return view.towards(first_step[cell])
        if cell in visited:
            for beyond in neighbours(view, cell):
                if beyond not in first_step:
                    first_step[beyond] = first_step[cell]
                    queue.append(beyond)
    raise ValueError(f"no visited cells lead to any of {targets}")


def go_home(view: View) -> str:
    return "climb" if view.cell == (0, 0) else go_to(view, {(0, 0)})
