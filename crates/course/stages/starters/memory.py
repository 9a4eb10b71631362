from masmorra.wumpus import View

Cell = tuple[int, int]

# en: The agent's memory: where it has been, and where it knows that nothing kills.
# pt: A memória do agente: onde já esteve, e onde sabe que nada mata.
visited: set[Cell] = set()
safe: set[Cell] = set()


# en: This is called before each game.
# pt: Esta função é chamada antes de cada jogo.
def reset() -> None:
    visited.clear()
    safe.clear()


def remember(view: View) -> None:
    visited.add(view.cell)
    safe.add(view.cell)
    # en: TODO 1: if this cell is calm, add its neighbours to `safe`.
    # pt: TODO 1: se esta casa for calma, acrescente as vizinhas a `safe`.


def goals(view: View) -> set[Cell]:
    # en: TODO 2: return the cells that are worth a visit. With none, the agent goes home.
    # pt: TODO 2: retorne as casas que vale a pena visitar. Sem nenhuma, o agente vai embora.
    return set()


def act(view: View) -> str:
    remember(view)
    for cell in safe:
        view.label(cell, None if cell in visited else "safe")
    if view.on_gold:
        return "grab"
    if view.gold == 0 and goals(view):
        return go_to(view, goals(view))
    return go_home(view)
