"""A typical student's agent for UC Irvine's shell: it searches depth first, and turns back at any sign of danger."""

from Agent import Agent

Action = Agent.Action
Cell = tuple[int, int]
# Anticlockwise from the east.
HEADINGS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class MyAI(Agent):
    def __init__(self) -> None:
        self.path = [(0, 0)]
        self.heading = 0
        self.tried = {(0, 0)}
        self.has_gold = False

    def getAction(self, stench: bool, breeze: bool, glitter: bool, bump: bool, scream: bool) -> Action:
        if bump:
            self.path.pop()
        print("at", self.path[-1], "stench", stench, "breeze", breeze)
        if glitter:
            self.has_gold = True
            return Action.GRAB
        x, y = self.path[-1]
        untried = [(x + dx, y + dy) for dx, dy in HEADINGS if (x + dx, y + dy) not in self.tried]
        untried = [cell for cell in untried if min(cell) >= 0]
        if untried and not (stench or breeze or self.has_gold):
            return self.towards(untried[0])
        return self.towards(self.path[-2]) if len(self.path) > 1 else Action.CLIMB

    def towards(self, cell: Cell) -> Action:
        x, y = self.path[-1]
        turns = (HEADINGS.index((cell[0] - x, cell[1] - y)) - self.heading) % 4
        if turns:
            self.heading = (self.heading + (1 if turns == 1 else -1)) % 4
            return Action.TURN_LEFT if turns == 1 else Action.TURN_RIGHT
        if cell in self.tried:
            self.path.pop()
        else:
            self.tried.add(cell)
            self.path.append(cell)
        return Action.FORWARD
