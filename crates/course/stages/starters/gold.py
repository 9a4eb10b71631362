from masmorra.wumpus import View


# en: This is called for each action, and returns that action's name.
# pt: Esta função é chamada para cada ação e retorna o nome dessa ação.
def act(view: View) -> str:
    x, y = view.cell
    print("at", (x, y), "sensing", view.percepts, "with gold:", view.gold)

    # en: TODO 1: if there is gold in this cell, grab it.
    # pt: TODO 1: se houver ouro nesta casa, pegue-o.

    # en: TODO 2: if you carry the gold, climb at the entrance, and elsewhere head for (x - 1, y).
    # pt: TODO 2: com o ouro, saia se estiver na entrada; senão, siga para (x - 1, y).

    return "forward"
