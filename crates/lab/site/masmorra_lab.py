"""Runs the adapter where there are no processes: a restart forgets the student's modules, and an exit raises."""

import importlib
import linecache
import os
import sys
from contextlib import suppress
from typing import NoReturn

import adapter
import masmorra_referee as referee

# The shell's base class and the stand-in for the package are among these, since a student's code can change them.
RELOADED_MODULES = ("agent", "MyAI", "Agent", "masmorra", "masmorra.wumpus")
RECURSION_LIMIT = sys.getrecursionlimit()

_player: adapter.Player | None = None
_report_exception = referee.fail_by


class _Exit(BaseException):
    """Takes the place of the end of a process."""


def restart(file: str, code: str) -> None:
    global _player
    for name in RELOADED_MODULES:
        sys.modules.pop(name, None)
    sys.setrecursionlimit(RECURSION_LIMIT)
    os.chdir(referee.FOLDER)
    with open(file, "w", encoding="utf-8") as stream:
        stream.write(code)
    importlib.invalidate_caches()
    linecache.clearcache()
    referee.requests.read()
    referee.chosen.clear()
    _player = adapter.Player(adapter.shell_maker("irvine" if file == "MyAI.py" else "plain", file))


def play() -> None:
    """Answers the lines that wait on standard input."""
    assert _player is not None
    with suppress(_Exit):
        _player.play()
        # What was printed belongs to this answer, even half a line. The agent may have closed the stream.
        with suppress(AttributeError, ValueError):
            sys.stdout.flush()


def _exit(status: int) -> NoReturn:
    raise _Exit(status)


def _fail_by(error: BaseException) -> NoReturn:
    if isinstance(error, _Exit):
        raise error
    _report_exception(error)


os._exit = _exit
referee.fail_by = _fail_by
# Two versions of a file may have the same length and time, and would then share their compiled form.
sys.dont_write_bytecode = True
sys.path.insert(0, referee.FOLDER)
