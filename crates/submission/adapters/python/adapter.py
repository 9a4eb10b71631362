"""Speaks masmorra's agent protocol for a student's Python. It runs on Python 2 and 3.

It runs in a copy of the student's folder, and is told `irvine`, `holder` or `plain`, and the agent's file.
"""

import random
import sys

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401


def pairs_of(line):
    # type: (bytes) -> dict[str, str]
    return dict(str(word).split("=") for word in line.decode().split()[1:])


def seed(number):
    # type: (int) -> None
    random.seed(number)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(number % 2**32)


def shell_maker(interface, file):
    # type: (str, str) -> Callable[[], Any]
    """Imports our modules now, before a file of the student's could take the place of one that they need."""
    if interface == "plain":
        from masmorra_plain import PlainAgent

        return lambda: PlainAgent(file)
    from masmorra_shells import HolderShell, IrvineShell

    return IrvineShell if interface == "irvine" else HolderShell


def main():
    # type: () -> None
    import masmorra_labels
    import masmorra_referee as referee

    make_shell = shell_maker(*sys.argv[1:])
    del sys.argv[1:]
    # The student's modules come first. Ours stand in for those of the shell that were not handed in.
    sys.path.insert(0, referee.FOLDER)
    shell = None
    for line in iter(referee.requests.readline, b""):
        pairs = pairs_of(line)
        is_first_try = pairs.get("try", "1") == "1"
        is_live = pairs["ahead"] == "0"
        masmorra_labels.begin_game(is_live)
        try:
            if shell is None:
                keyboard = referee.take_streams(is_live)
                keyboard.is_game_on = True
                seed(0)
                shell = make_shell()
            keyboard.is_game_on = True
            if is_first_try:
                seed(int(pairs["seed"]))
            shell.start(is_first_try)
            ending = shell.play(pairs)
        except BaseException as error:  # noqa: BLE001
            referee.fail_by(error)
        if not ending:
            return
        keyboard.is_game_on = False
        try:
            shell.end(int(pairs_of(ending)["score"]), pairs.get("try") == pairs.get("tries"))
        except (Exception, SystemExit) as error:  # noqa: BLE001
            # The score is earned, and the next game is not to blame.
            referee.print_exception(error)


# `multiprocessing` may import this file again, in a process that must leave the streams alone.
if __name__ == "__main__":
    main()
