"""A game of 18 Ghosts. `masmorra.ghosts` exports it, and the PettingZoo environment is built on it."""

from masmorra import _game, _native

ACTIONS = tuple(_native.ghosts_actions())
"""Every action that is ever legal. In the environments, an action's number is its place here."""


class Game(_game.Game, kind="ghosts"):
    """A game from the start, or from a position in the usual notation."""

    def __init__(self, position: str | None = None, *, quick: bool = False) -> None:
        self._state = _native.State.new_ghosts(position, quick)

    @property
    def position(self) -> str:
        return self._state.position()

    @property
    def to_act(self) -> str:
        """`a` or `b`. One player often acts twice running."""
        return "ab"[self._state.mover()]
