"""The functions that Holder's simulator calls, for a submission that has only the class `Agent`."""

import importlib

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

_agent_class = importlib.import_module("Agent").Agent
_percept_class = importlib.import_module("Percept").Percept
_agents = []  # type: list[Any]


def PyAgent_Constructor():
    # type: () -> None
    _agents.append(_agent_class())


def PyAgent_Destructor():
    # type: () -> None
    del _agents[:]


def PyAgent_Initialize():
    # type: () -> None
    _agents[-1].Initialize()


def PyAgent_Process(*sensed):
    # type: (*int) -> Any
    percept = _percept_class()
    percept.set_percept(*map(bool, sensed))
    return _agents[-1].Process(percept)


def PyAgent_GameOver(score):
    # type: (int) -> None
    _agents[-1].GameOver(score)
