"""The adapter's side of masmorra's protocol, and its reports of a student's errors. It runs on Python 2 and 3."""

import io
import os
import signal
import sys
import traceback

import masmorra_labels

MYPY = False
if MYPY:
    from types import FrameType  # noqa: F401
    from typing import Any, NoReturn  # noqa: F401

FOLDER = os.getcwd()
OWN_FOLDER = os.path.dirname(os.path.abspath(__file__))
PROCESS_ID = os.getpid()
MAX_DETAIL_LENGTH = 300

# The protocol moves to descriptors of its own, so that nothing the agent prints or reads can disturb it.
requests = io.open(os.dup(0), "rb")  # noqa: SIM115
_answers = os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

chosen = bytearray()
"""A digit for each action that the referee has not been told of."""


def answer(report=""):
    # type: (str) -> None
    """Sends the changed labels, the chosen actions, and any report of what the agent did after them."""
    line = masmorra_labels.take_changes() + bytes(chosen)
    del chosen[:]
    if report:
        line += b"!" + _encoded(" ".join(report.split())[:MAX_DETAIL_LENGTH])
    os.write(_answers, line + b"\n")


def fail(report):
    # type: (str) -> NoReturn
    """Reports the agent's error and leaves, in a way that the agent cannot catch."""
    _flush_output()
    answer(report)
    os._exit(1)


def fail_by(error):
    # type: (BaseException) -> NoReturn
    """Reports the exception that is being handled."""
    summary = print_exception(error)
    package = _missing_package(error)
    fail("lacks " + package if package else "raised " + summary)


def print_exception(error):
    # type: (BaseException) -> str
    """Prints the traceback of the exception that is being handled, and returns it with its place in one line."""
    frames = _students_frames(traceback.extract_tb(sys.exc_info()[2]))
    description = traceback.format_exception_only(type(error), error)
    _print_stack("Traceback (most recent call last):", frames, "".join(description))
    summary = description[-1].strip()
    places = [frame for frame in frames if frame[0].startswith(FOLDER)]
    if not places:
        return summary
    return "{} ({}, line {})".format(summary, os.path.relpath(places[-1][0], FOLDER), places[-1][1])


class Keyboard(io.TextIOBase):
    """Standard input. To read it during a game is an error, since the agent would wait for ever."""

    is_game_on = False

    def read(self, _size=-1):
        # type: (int | None) -> str
        if self.is_game_on:
            _print_stack("\nThe agent reads the keyboard here:", _students_frames(traceback.extract_stack()))
            fail("input")
        return ""

    readline = read  # type: ignore[assignment]


def take_streams(is_live):
    # type: (bool) -> Keyboard
    """Gives the agent its keyboard and its output. Unless somebody is watching, that is written in blocks."""
    buffering = 1 if is_live else 1 << 16
    if sys.version_info[0] == 2:
        sys.stdout = sys.stderr = os.fdopen(1, "w", buffering)
    else:
        sys.stdout = sys.stderr = open(1, "w", buffering, "utf-8", "backslashreplace", closefd=False)  # noqa: SIM115
    keyboard = Keyboard()
    sys.stdin = keyboard
    signal.signal(signal.SIGTERM, _on_timeout)
    return keyboard


def _missing_package(error):
    # type: (BaseException) -> str | None
    """The module that an import did not find, unless it is a part of one that is there."""
    prefix = "No module named "
    if not isinstance(error, ImportError) or not str(error).startswith(prefix):
        return None
    name = str(error)[len(prefix) :].split(";")[0].strip("'")
    package = name.split(".")[0]
    return None if package in sys.modules and package != name else package


def _students_frames(frames):
    # type: (list[Any]) -> list[Any]
    """A stack from the first frame that is the student's, and without ours."""
    kept = [frame for frame in frames if not frame[0].startswith((OWN_FOLDER, "<frozen"))]
    while kept and not kept[0][0].startswith(FOLDER):
        del kept[0]
    return kept


def _print_stack(heading, frames, ending=""):
    # type: (str, list[Any], str) -> None
    _flush_output()
    text = heading + "\n" + "".join(traceback.format_list(frames)) + ending
    os.write(2, _encoded(text.replace(FOLDER + os.sep, "")))


def _on_timeout(_signal, frame):
    # type: (int, FrameType | None) -> None
    # A fork inherits this handler, and a pool ends its workers with the same signal.
    if os.getpid() == PROCESS_ID:
        _print_stack("When its time ran out, the agent was here:", _students_frames(traceback.extract_stack(frame)))
    os._exit(1)


def _flush_output():
    # type: () -> None
    try:
        sys.stdout.flush()
    except (OSError, RuntimeError, ValueError):
        # The agent has closed it, or was stopped while it printed.
        pass


def _encoded(text):
    # type: (Any) -> bytes
    return bytes(text if isinstance(text, bytes) else text.encode("utf-8", "replace"))
