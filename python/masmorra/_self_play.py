"""Many games of 18 Ghosts at once, for learning by self-play. `masmorra.ghosts` exports these."""

from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from masmorra import _native
from masmorra._arguments import MAX_SEED, action_array, whole
from masmorra._game import wrap
from masmorra._ghosts_game import Game

_MAX_GAMES = 1 << 20


class Step(NamedTuple):
    """The games after a step. Each array has a row for each game."""

    observation: NDArray[np.uint8]
    """As the player to act sees it."""
    action_mask: NDArray[np.int8]
    to_act: NDArray[np.int8]
    """0 for A, and 1 for B."""
    rewards: NDArray[np.float32]
    """A's and B's: 1 for a win, and -1 for a loss."""
    terminated: NDArray[np.bool_]
    """Where this is true, the rewards are the ended game's, and the rest is of a new one."""


class SelfPlay:
    """A batch of games, in which the caller acts for both players. A game that ends begins again at once."""

    def __init__(self, count: int, *, quick: bool = False) -> None:
        self.count = whole("count", count, 1, _MAX_GAMES)
        self._quick = quick
        self._games = _native.SelfPlay([b""] * self.count, quick)

    def reset(self) -> Step:
        """Begins every game again. The game has no chance, so there is no seed."""
        self._games = _native.SelfPlay([b""] * self.count, self._quick)
        return Step(*self._games.observe(), np.zeros((self.count, 2), np.float32), np.zeros(self.count, np.bool_))

    def step(self, actions: Any) -> Step:
        """Takes an action's number for each game. One that is not legal raises `ValueError`, and none is played."""
        results = self._games.step(action_array(actions, self.count))
        return Step(*self._games.observe(), *results)

    def random_actions(self, seed: int) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely."""
        return self._games.random_actions(whole("seed", seed, 0, MAX_SEED))

    def game(self, index: int) -> Game:
        """A copy of one game so far, to show, to save or to search."""
        return cast(Game, wrap(self._games.state(whole("index", index, 0, self.count - 1))))

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_games": self._games.histories()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _games=_native.SelfPlay(state["_games"], state["_quick"]))
