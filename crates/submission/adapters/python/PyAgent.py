"""The functions that Holder's simulator calls, for a submission that has only the class `Agent`."""

import importlib
from typing import Any

_agent_class = importlib.import_module("Agent").Agent
_percept_class = importlib.import_module("Percept").Percept
_agents: list[Any] = []


def PyAgent_Constructor() -> None:
    _agents.append(_agent_class())


def PyAgent_Destructor() -> None:
    _agents.clear()


def PyAgent_Initialize() -> None:
    _agents[-1].Initialize()


def PyAgent_Process(*sensed: int) -> Any:
    percept = _percept_class()
    percept.set_percept(*map(bool, sensed))
    return _agents[-1].Process(percept)


def PyAgent_GameOver(score: int) -> None:
    _agents[-1].GameOver(score)
