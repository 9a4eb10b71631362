"""One file with `act(view)` plays alike in `evaluate`, `eval --submission` and `mark`."""

import os
from pathlib import Path

import masmorra
import pytest
from conftest import COMMANDS

EXAMPLE = Path(__file__).parent.parent / "examples" / "first_agent.py"
FIGURES = ("mean", "stddev", "margin", "won", "left", "timeout", "mistakes")

# Every part of the view goes into each choice, so any difference between the two views changes the games.
HASHING = """
import random, zlib

class Hashing:
    def __init__(self):
        self.cells = set()

    def act(self, view):
        x, y = view.cell
        self.cells.add((x, y))
        near = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]
        seen = [view.rules, view.size, view.actions, view.percepts, view.cell, view.facing, view.arrows, view.gold]
        seen += [view.on_gold, view.score, [view.sensed(cell) for cell in near + sorted(self.cells)], repr(view)]
        seen += [[view.towards(cell) for cell in near], view.observation.shape, view.observation.tolist()]
        return zlib.crc32(repr([seen, random.random()]).encode()) % len(view.actions)
"""


@pytest.fixture(autouse=True)
def this_python(monkeypatch):
    monkeypatch.setenv("PATH", f"{COMMANDS}{os.pathsep}{os.environ['PATH']}")


@pytest.mark.parametrize("rules", ["mine", "classic", "uci"])
@pytest.mark.parametrize("source", [HASHING, EXAMPLE.read_text()], ids=["hashing", "example"])
def test_a_file_gets_the_same_figures_everywhere(command, tmp_path, rules, source):
    file = tmp_path / "class" / "my explorer.py"
    file.parent.mkdir()
    file.write_text(source)
    options = ["--rules", rules, "--size", "5x4", "--count", 60, "--seed", 3]
    result = masmorra.evaluate(file, against=[], rules=rules, size="5x4", count=60, seed=3)[str(file)]
    for line in (
        command("wumpus", "eval", "--submission", file, *options),
        command("wumpus", "mark", file.parent, *options),
    ):
        assert {field: line[field] for field in FIGURES} == {field: getattr(result, field) for field in FIGURES}


def test_a_file_without_an_agent_is_named(tmp_path):
    (tmp_path / "notes.py").write_text("x = 1")
    with pytest.raises(ValueError, match=r"notes\.py.*defines no function act"):
        masmorra.evaluate(str(tmp_path / "notes.py"))
    with pytest.raises(FileNotFoundError):
        masmorra.evaluate(tmp_path / "missing.py")


def test_labels_change_nothing_in_an_evaluation():
    def labelling(view):
        view.label(view.cell, "safe")
        view.label((1, 0), None)
        masmorra.label((0, 1), 0.5)
        return "climb"

    assert masmorra.evaluate(labelling, against=[], count=5, seed=1)["labelling"].mean == -1
