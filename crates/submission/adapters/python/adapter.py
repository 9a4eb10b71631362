"""Speaks masmorra's agent protocol for an agent that was written for UC Irvine's shell or for Holder's.

It runs in a copy of the student's folder, and is told the agent's file: MyAI.py, PyAgent.py or Agent.py.
"""

from __future__ import annotations

import importlib
import io
import operator
import os
import random
import signal
import sys
import traceback
from types import FrameType
from typing import Any, NoReturn

# The order in which both shells pass them.
PERCEPTS = ("stench", "breeze", "glitter", "bump", "scream")

# The protocol moves to descriptors of its own, so that nothing the agent prints or reads can disturb it.
requests = os.fdopen(os.dup(0), encoding="utf-8")
answers = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = sys.stderr

FOLDER = os.getcwd()
OWN_FOLDER = os.path.dirname(os.path.abspath(__file__))


def answer(line: str) -> None:
    answers.write(line + "\n")
    answers.flush()


def fail(kind: str, detail: str = "") -> NoReturn:
    """Reports the agent's error and leaves, in a way that the agent cannot catch."""
    sys.stderr.flush()
    answer(f"error {kind} {' '.join(detail.split())[:300]}")
    os._exit(1)


def students_frames(frames: list[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    """A stack from the first frame that is the student's, and without ours."""
    kept = [frame for frame in frames if not frame.filename.startswith((OWN_FOLDER, "<frozen"))]
    while kept and not kept[0].filename.startswith(FOLDER):
        del kept[0]
    return kept


def print_stack(heading: str, frames: list[traceback.FrameSummary], ending: str = "") -> None:
    text = "".join([heading, "\n", *traceback.format_list(students_frames(frames)), ending])
    os.write(2, text.replace(FOLDER + os.sep, "").encode(errors="replace"))


def print_exception(error: BaseException) -> str:
    """Prints the traceback, and returns the exception and its place in one line."""
    frames = traceback.extract_tb(error.__traceback__)
    description = traceback.format_exception_only(type(error), error)
    print_stack("Traceback (most recent call last):", frames, "".join(description))
    summary = description[-1].strip()
    places = [frame for frame in students_frames(frames) if frame.filename.startswith(FOLDER)]
    if not places:
        return summary
    return f"{summary} ({os.path.relpath(places[-1].filename, FOLDER)}, line {places[-1].lineno})"


def on_timeout(_signal: int, frame: FrameType | None) -> None:
    print_stack("When its time ran out, the agent was here:", traceback.extract_stack(frame))
    os._exit(1)


class Keyboard(io.TextIOBase):
    """Standard input. To read it during a game is an error, since the agent would wait for ever."""

    is_game_on = False

    def read(self, _size: int | None = -1) -> str:
        if self.is_game_on:
            print_stack("\nThe agent reads the keyboard here:", traceback.extract_stack())
            fail("input")
        return ""

    readline = read  # type: ignore[assignment]


class LostTurns:
    """Both shells let an unknown action cost its point, and do nothing."""

    def __init__(self) -> None:
        self.has_warned = False

    def action(self, returned: object, glitter: bool) -> str:
        if not self.has_warned:
            print(f"masmorra: the agent returned {returned!r}, which is no action and only costs a point")
            self.has_warned = True
        # Gold never lies at the entrance, so one of these always does nothing.
        return "climb" if glitter else "grab"


class IrvineShell:
    """Makes a new `MyAI` for each game."""

    def __init__(self) -> None:
        self.agent_class = importlib.import_module("MyAI").MyAI
        actions = importlib.import_module("Agent").Agent.Action
        self.names = [(action, action.name.lower().replace("_", "-")) for action in actions]
        self.agent: Any = None
        self.lost_turns = LostTurns()

    def start(self, _is_first_try: bool) -> None:
        self.agent = self.agent_class()

    def act(self, percepts: list[bool]) -> str:
        returned = self.agent.getAction(*percepts)
        for action, name in self.names:
            if returned == action:
                return str(name)
        return self.lost_turns.action(returned, percepts[2])

    def end(self, _score: int, _is_last_try: bool) -> None:
        self.agent = None


class HolderShell:
    """Calls the functions of `PyAgent`. One agent has all the tries at a world."""

    ACTIONS = ("forward", "turn-left", "turn-right", "grab", "shoot", "climb")

    def __init__(self) -> None:
        self.module = importlib.import_module("PyAgent")
        self.has_agent = False
        self.lost_turns = LostTurns()

    def start(self, is_first_try: bool) -> None:
        if is_first_try or not self.has_agent:
            self.module.PyAgent_Constructor()
            self.has_agent = True
        self.module.PyAgent_Initialize()

    def act(self, percepts: list[bool]) -> str:
        returned = self.module.PyAgent_Process(*map(int, percepts))
        try:
            number = operator.index(returned)
        except TypeError:
            fail("returned", repr(returned))
        if 0 <= number < len(self.ACTIONS):
            return self.ACTIONS[number]
        return self.lost_turns.action(returned, percepts[2])

    def end(self, score: int, is_last_try: bool) -> None:
        self.module.PyAgent_GameOver(score)
        if is_last_try:
            self.module.PyAgent_Destructor()


class Referee:
    """Passes each line of the protocol on to a shell."""

    def __init__(self, shell_class: type[IrvineShell | HolderShell], keyboard: Keyboard) -> None:
        self.shell_class = shell_class
        self.keyboard = keyboard
        self.shell: IrvineShell | HolderShell | None = None
        self.is_last_try = True

    def start(self, pairs: dict[str, str]) -> None:
        self.keyboard.is_game_on = True
        self.is_last_try = pairs.get("try") == pairs.get("tries")
        is_first_try = pairs.get("try", "1") == "1"
        if is_first_try:
            random.seed(int(pairs["seed"]))
        if self.shell is None:
            self.shell = self.shell_class()
        self.shell.start(is_first_try)

    def sense(self, words: list[str]) -> None:
        assert self.shell is not None
        answer(self.shell.act([name in words for name in PERCEPTS]))

    def end(self, pairs: dict[str, str]) -> None:
        assert self.shell is not None
        self.keyboard.is_game_on = False
        try:
            self.shell.end(int(pairs["score"]), self.is_last_try)
        except (Exception, SystemExit) as error:  # noqa: BLE001
            # The score is earned, and the next game is not to blame.
            print_exception(error)


def main() -> None:
    keyboard = Keyboard()
    sys.stdin = keyboard
    signal.signal(signal.SIGTERM, on_timeout)
    # The student's modules come first. Ours stand in for those of the shell that were not handed in.
    sys.path.insert(0, FOLDER)
    referee = Referee(IrvineShell if sys.argv[1] == "MyAI.py" else HolderShell, keyboard)
    for line in requests:
        kind, *words = line.split()
        try:
            if kind == "sense":
                referee.sense(words)
            elif kind == "start":
                referee.start(dict(word.split("=") for word in words))
            else:
                referee.end(dict(word.split("=") for word in words))
        except BaseException as error:  # noqa: BLE001
            fail("raised", print_exception(error))


main()
