from masmorra.wumpus import View

EAST = (1, 0)


def should_go_home(view: View) -> bool:
    # en: TODO 1: go home at a breeze, a stench or a bump too.
    # en: TODO 2: keep going home once you have turned, although the sign is gone.
    # pt: TODO 1: volte também quando sentir brisa, fedor ou uma batida.
    # pt: TODO 2: depois de virar, continue voltando, mesmo que o sinal desapareça.
    return view.gold > 0


# en: The rules are tried from the top, and the first that fits gives the action.
# pt: As regras são tentadas de cima para baixo, e a primeira que se aplica dá a ação.
def act(view: View) -> str:
    x, y = view.cell
    if view.on_gold:
        return "grab"
    if not should_go_home(view):
        return "forward"
    if x == 0:
        return "climb"
    return view.towards((x - 1, y))
