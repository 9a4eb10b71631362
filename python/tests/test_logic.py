import base64
import json
from pathlib import Path

import pytest
from masmorra import wumpus

MINE = "E . P .\n. . . .\nW G P .\n. . . P\n"


def played(actions):
    game = wumpus.Game(world=MINE)
    game.play(*actions.split())
    return game


def test_prove_gives_a_refutation_or_a_counterexample():
    game = played("right left down")
    answer = game.prove("~P_b2")
    assert answer and answer.counterexample is None
    assert [step.clause for step in answer.proof] == [["P_b2"], ["~P_b2", "B_a2"], ["~B_a2"], ["~P_b2"], []]
    assert [step.parents for step in answer.proof] == [[], [], [], [1, 2], [0, 3]]
    assert "Suponha que há poço em b2." in str(game.prove("~P_b2", language="pt"))

    earlier = game.prove("~P_b2", after=1)
    assert not earlier and earlier.proof is None and "P_b2" in earlier.counterexample
    game.undo()
    assert not game.prove("~P_b2")


def test_counting_is_told_in_a_sentence():
    game = wumpus.Game(world="E . P .\n. . . .\nP . . .\n. . G W\n")
    game.play("right", "left", "down", "right")
    answer = game.prove("~P_d4")
    assert answer and answer.proof is None
    assert answer.counting == "Suppose a pit in d4. Then the breezes need at least 3 pits, but the mine has only 2."


@pytest.mark.parametrize(
    ("literal", "options", "words"),
    [
        ("G_a1", {}, "begins with P"),
        ("P_e1", {}, "a1 to d4"),
        ("P_a1", {"after": 2}, "after"),
        ("P_a1", {"language": "fr"}, "en or pt"),
    ],
)
def test_a_bad_question_is_refused(literal, options, words):
    with pytest.raises(ValueError, match=words):
        played("right").prove(literal, **options)


def test_review_names_each_mistake():
    [mistake] = played("down up right right").review()
    assert (mistake.action, mistake.kind, mistake.cell) == (4, "fatal", (2, 0))
    assert mistake.message.startswith("c1 was certain to be a pit")
    assert played("right").review() == []


def test_only_a_finished_game_of_moderate_length_shows_as_an_animation():
    assert played("right")._repr_html_() is None
    assert played("up " * 300 + "climb")._repr_html_() is None
    game = played("right right")
    assert game.animation().startswith(b"GIF89a")
    assert base64.b64encode(game.animation()).decode() in game._repr_html_()


def test_the_notebook_runs(capsys):
    notebook = json.loads((Path(__file__).parents[1] / "examples" / "wumpus.ipynb").read_text(encoding="utf-8"))
    names = {}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)  # noqa: S102
            printed = "".join(line for output in cell["outputs"] for line in output.get("text", []))
            assert capsys.readouterr().out == printed
