"""What the three games have in common."""

import base64
import copy
import os
import re
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from masmorra._arguments import Source, contents
from masmorra._native import State

_MAX_ANIMATED_ACTIONS = 100
"""A longer game would take long to draw and swell its notebook, so it shows as a picture."""


class Game:
    """A game in progress. It prints as text, and can be pickled and copied.

    A notebook shows it as a picture, and as an animation once it is over.
    """

    _kinds: ClassVar[dict[str, type["Game"]]] = {}
    _state: State

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind is not None:
            cls._kinds[kind] = cls

    @property
    def outcome(self) -> str:
        """`playing`, or how the game ended, in the command line's words."""
        return self._state.outcome

    @property
    def over(self) -> bool:
        return self._state.outcome != "playing"

    @property
    def actions(self) -> list[str]:
        """Those played so far."""
        return self._state.actions()

    @property
    def legal_actions(self) -> list[str]:
        return self._state.legal_actions()

    def play(self, *actions: str) -> None:
        """Plays actions in order. One that the rules refuse raises `ValueError`, and those before it stand."""
        for action in actions:
            self._state.play(action)

    def undo(self) -> bool:
        """Takes back one action. False if there is none."""
        return self._state.undo()

    def clone(self) -> Self:
        """A copy that is played apart from this game. `copy.copy` gives the same."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._state = self._state.copy()
        return twin

    def record(self) -> str:
        """The game's text, which `masmorra replay` and `load` read."""
        return self._state.record()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the record, whole or not at all."""
        self._state.save(path)

    def link(self, site: str = "http://localhost:8000/") -> str:
        """A link that opens the game in the browser version at `site`."""
        return site + self._state.fragment()

    def picture(self) -> NDArray[np.uint8]:
        """The screen that a player would see, as RGB."""
        return self._state.rgb()

    def animation(self) -> bytes:
        """The game so far, as a GIF file's contents."""
        return self._state.gif()

    def __str__(self) -> str:
        return self._state.text()

    def __repr__(self) -> str:
        return f"<{self._state.kind} game, {self.outcome}, after {len(self.actions)} actions>"

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self._state.png(), {"width": 576, "height": 360}

    def _repr_html_(self) -> str | None:
        # Every notebook viewer plays a GIF in HTML, and only some take one as an output of its own.
        if not self.over or len(self.actions) > _MAX_ANIMATED_ACTIONS:
            return None
        gif = base64.b64encode(self.animation()).decode()
        return f'<img alt="A replay of the game: {self.outcome}" src="data:image/gif;base64,{gif}">'

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.clone()
        for name, value in self.__dict__.items():
            if name != "_state":
                twin.__dict__[name] = copy.deepcopy(value, memo)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_state": self.record()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _state=State.load(state["_state"].encode()))


def wrap(state: State) -> Game:
    game = object.__new__(Game._kinds[state.kind])
    game._state = state
    return game


def load(source: Source) -> Game:
    """The game in a record, given as a path or as text, or in a link."""
    is_link = isinstance(source, str) and re.match(r"https?://|#m\d", source)
    return wrap(State.load(str(source).encode() if is_link else contents(source)))
