"""Calls an agent as UC Irvine's shell does, or as Holder's. It runs on Python 2 and 3."""

import importlib
import operator
import time

from masmorra_package import stand_in_for_package
from masmorra_referee import answer, chosen, fail, requests

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

FORWARD, TURN_LEFT, TURN_RIGHT, GRAB, SHOOT, CLIMB = range(6)
# The order in which both shells pass them.
PERCEPTS = (b"stench", b"breeze", b"glitter", b"bump", b"scream")
GLITTER, BUMP = 2, 3
# A cell is one number, so a step is another: east, north, west or south.
STEPS = (1, 4096, -1, -4096)
# The referee's timeout is for one action, so actions are kept from it for no longer than this.
MAX_SECONDS_AHEAD = 0.02


class Shell(object):
    """Plays a game. While nothing new can be sensed it plays on by itself, which saves most trips to the referee."""

    percept_type = bool  # type: type

    def __init__(self):
        # type: () -> None
        stand_in_for_package(None)
        self.parsed = {}  # type: dict[bytes, tuple[tuple[Any, ...], tuple[Any, ...]]]
        self.has_lost_turn = False
        # What the next answer tells the referee besides its actions.
        self.report = ""

    def choose(self, sensed):
        # type: (tuple[Any, ...]) -> int
        raise NotImplementedError

    def play(self, pairs):
        # type: (dict[str, str]) -> bytes
        """Plays from the first `sense` on, and returns the line that ends the game."""
        self.has_lost_turn = False
        choose = self.choose
        add = chosen.append
        now = time.time
        actions_ahead = int(pairs["ahead"])
        cell = heading = 0
        action = GRAB
        signs = {}  # type: dict[int, tuple[Any, ...]]
        bumps = {}  # type: dict[tuple[int, int], tuple[Any, ...]]
        while True:
            line = requests.readline()
            if not line.startswith(b"sense"):
                return line
            sensed, lasting = self.parsed.get(line) or self.parse(line)
            if sensed[BUMP]:
                bumps[cell, heading] = sensed
            elif action == FORWARD:
                cell += STEPS[heading]
            signs[cell] = lasting

            deadline = now() + MAX_SECONDS_AHEAD
            while True:
                action = choose(sensed)
                add(48 + action)
                actions_ahead -= 1
                if action in (TURN_LEFT, TURN_RIGHT):
                    heading = (heading + (1 if action == TURN_LEFT else 3)) & 3
                if actions_ahead < 0 or now() > deadline:
                    break
                if action == FORWARD:
                    if cell + STEPS[heading] in signs:
                        cell += STEPS[heading]
                        sensed = signs[cell]
                    elif (cell, heading) in bumps and signs[cell][GLITTER] == bumps[cell, heading][GLITTER]:
                        sensed = bumps[cell, heading]
                    else:
                        break
                elif action < GRAB or (action == GRAB and not sensed[GLITTER]):
                    sensed = signs[cell]
                else:
                    break
            answer(self.report)
            self.report = ""

    def parse(self, line):
        # type: (bytes) -> tuple[tuple[Any, ...], tuple[Any, ...]]
        """The percepts of a `sense` line, and those of them that stay with the cell."""
        sensed = tuple(self.percept_type(name in line) for name in PERCEPTS)
        self.parsed[line] = sensed, sensed[:BUMP] + (self.percept_type(False),) * 2
        return self.parsed[line]

    def lose_turn(self, returned, sensed):
        # type: (object, tuple[Any, ...]) -> int
        """Both shells let an unknown action cost its point, and do nothing."""
        if not self.has_lost_turn:
            self.has_lost_turn = True
            self.report = "ignored " + repr(returned)
        # Gold never lies at the entrance, so one of these always does nothing.
        return CLIMB if sensed[GLITTER] else GRAB


class IrvineShell(Shell):
    """Makes a new `MyAI` for each game."""

    def __init__(self):
        # type: () -> None
        Shell.__init__(self)
        self.agent_class = importlib.import_module("MyAI").MyAI
        actions = importlib.import_module("Agent").Agent.Action
        self.actions = [actions[name] for name in ("FORWARD", "TURN_LEFT", "TURN_RIGHT", "GRAB", "SHOOT", "CLIMB")]
        self.agent = None  # type: Any

    def start(self, _is_first_try):
        # type: (bool) -> None
        self.agent = self.agent_class()

    def choose(self, sensed):
        # type: (tuple[Any, ...]) -> int
        returned = self.agent.getAction(*sensed)
        try:
            return self.actions.index(returned)
        except ValueError:
            return self.lose_turn(returned, sensed)

    def end(self, _score, _is_last_try):
        # type: (int, bool) -> None
        self.agent = None


class HolderShell(Shell):
    """Calls the functions of `PyAgent`. One agent has all the tries at a world."""

    percept_type = int

    def __init__(self):
        # type: () -> None
        Shell.__init__(self)
        self.module = importlib.import_module("PyAgent")
        self.has_agent = False

    def start(self, is_first_try):
        # type: (bool) -> None
        if is_first_try or not self.has_agent:
            self.module.PyAgent_Constructor()
            self.has_agent = True
        self.module.PyAgent_Initialize()

    def choose(self, sensed):
        # type: (tuple[Any, ...]) -> int
        returned = self.module.PyAgent_Process(*sensed)
        try:
            number = operator.index(returned)
        except TypeError:
            fail("returned " + repr(returned))
        return number if FORWARD <= number <= CLIMB else self.lose_turn(returned, sensed)

    def end(self, score, is_last_try):
        # type: (int, bool) -> None
        self.module.PyAgent_GameOver(score)
        if is_last_try:
            self.module.PyAgent_Destructor()
