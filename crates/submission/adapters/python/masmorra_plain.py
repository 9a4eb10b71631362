"""Calls a function `act(view)`, or a class with that method, as `masmorra.evaluate` does."""

from __future__ import annotations

import importlib.util
import inspect
import numbers
import os
import sys
from types import ModuleType
from typing import Any, Callable

from masmorra_package import stand_in_for_package
from masmorra_referee import answer, chosen, fail, requests
from masmorra_view import View


class PlainAgent:
    def __init__(self, file: str) -> None:
        stand_in_for_package(View)
        self.agent = _agent_in(_load(file))
        self.act: Callable[[View], Any] = lambda _: None
        self.view: View | None = None

    def start(self, _is_first_try: bool) -> None:
        self.view = None
        if inspect.isclass(self.agent):
            made: Any = self.agent()
            self.act = made.act
            return
        if hasattr(self.agent, "reset"):
            self.agent.reset()
        self.act = self.agent.act

    def play(self, pairs: dict[str, str]) -> bytes:
        """Answers each `sense`, and returns the line that ends the game, or an empty one if the lines run out."""
        view = self.view = self.view or View(pairs)
        names = view.actions
        while True:
            line = requests.readline()
            if not line.startswith(b"sense"):
                return line
            view._sense(line.decode().split()[1:])
            chosen.append(48 + _number(self.act(view), names))
            answer()

    def end(self, _score: int, _is_last_try: bool) -> None:
        pass


def _load(file: str) -> ModuleType:
    """Imports a file whatever its name, under one that is not `__main__`."""
    name = os.path.splitext(file)[0]
    spec = importlib.util.spec_from_file_location("agent" if name in sys.modules else name, os.path.abspath(file))
    assert spec is not None and spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _agent_in(module: ModuleType) -> Any:
    """The module itself if it has the function, and otherwise the last class that it defines with the method."""
    own = [value for value in vars(module).values() if inspect.isclass(value) and value.__module__ == module.__name__]
    agents = [value for value in [*own, module] if hasattr(value, "act")]
    if not agents:
        raise NameError("the file defines no function act(view), and no class with that method")
    return agents[-1]


def _number(action: Any, names: list[str]) -> int:
    if getattr(action, "ndim", None) == 0:
        action = action.item()
    if isinstance(action, str) and action.lower() in names:
        return names.index(action.lower())
    if isinstance(action, numbers.Integral) and not isinstance(action, bool) and 0 <= int(action) < len(names):
        return int(action)
    fail(f"returned {action!r}")
