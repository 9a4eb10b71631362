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


class Player(object):
    """Plays the games that the referee's lines ask for, with one shell."""

    def __init__(self, make_shell):
        # type: (Callable[[], Any]) -> None
        import masmorra_labels
        import masmorra_referee

        self.labels = masmorra_labels
        self.referee = masmorra_referee
        self.make_shell = make_shell
        self.shell = None  # type: Any
        self.keyboard = None  # type: Any
        # Those of the `start` line, while a game is on.
        self.pairs = {}  # type: dict[str, str]

    def play(self):
        # type: () -> None
        """Plays until the lines run out. The lab, which cannot wait for more, calls it again when it has some."""
        while True:
            try:
                if not self.pairs:
                    line = self.referee.requests.readline()
                    if not line:
                        return
                    self.begin(pairs_of(line))
                ending = self.shell.play(self.pairs)
            except BaseException as error:  # noqa: BLE001
                self.referee.fail_by(error)
            if not ending:
                return
            self.end(int(pairs_of(ending)["score"]))

    def begin(self, pairs):
        # type: (dict[str, str]) -> None
        self.pairs = pairs
        is_first_try = pairs.get("try", "1") == "1"
        is_live = pairs["ahead"] == "0"
        self.labels.begin_game(is_live)
        if self.shell is None:
            self.keyboard = self.referee.take_streams(is_live)
            self.keyboard.is_game_on = True
            seed(0)
            self.shell = self.make_shell()
        self.keyboard.is_game_on = True
        if is_first_try:
            seed(int(pairs["seed"]))
        self.shell.start(is_first_try)

    def end(self, score):
        # type: (int) -> None
        self.keyboard.is_game_on = False
        try:
            self.shell.end(score, self.pairs.get("try") == self.pairs.get("tries"))
        except (Exception, SystemExit) as error:  # noqa: BLE001
            # The score is earned, and the next game is not to blame.
            self.referee.print_exception(error)
        self.pairs = {}


def main():
    # type: () -> None
    player = Player(shell_maker(*sys.argv[1:]))
    del sys.argv[1:]
    # The student's modules come first. Ours stand in for those of the shell that were not handed in.
    sys.path.insert(0, player.referee.FOLDER)
    player.play()


# `multiprocessing` may import this file again, in a process that must leave the streams alone.
if __name__ == "__main__":
    main()
