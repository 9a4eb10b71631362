import _thread
import copy
import os
import pickle
import random
import runpy
import signal
import subprocess
import sys
import threading
import types
from pathlib import Path

import gymnasium as gym
import masmorra
import numpy as np
import pytest
from masmorra import ghosts, solong, wumpus

MINE = "E . P .\n. . . .\nW G P .\n. . . P\n"
HALL = "1111111\n1PCCCE1\n1111111\n"


class Grabber:
    """Walks one step and back. It would climb at once if it were not made afresh."""

    def __init__(self):
        self.plan = ["down", "grab", "up"]

    def act(self, view):
        return self.plan.pop(0) if self.plan else view.actions.index("climb")


@pytest.mark.parametrize("count", [10, 300])
def test_evaluate_agrees_with_the_command_line(command, count):
    agents = ["reactive", "planner", "optimal"]
    report = masmorra.evaluate(against=agents, rules="classic", size=3, count=count, seed=4)
    options = ["--rules", "classic", "--size", 3, "--count", count, "--seed", 4]
    lines = command("wumpus", "eval", *options, *(word for agent in agents for word in ("--agent", agent)))
    for line in lines:
        result = report[line["agent"]]
        for field in [
            "mean",
            "stddev",
            "margin",
            "won",
            "left",
            "dead",
            "timeout",
            "difference",
            "difference_margin",
            "mistakes",
        ]:
            assert getattr(result, field) == line[field], field
        assert result.worst.score == result.scores.min()
    assert len(lines) == 3


def test_score_actions_stops_at_the_games_end_and_leaves_the_game_alone():
    game = wumpus.Game(world=MINE)
    assert game.score_actions("down right down grab") == (996, "playing", 4, 1, (1, 2), 4)
    dead = game.score_actions(["right", game.view.actions.index("right"), "no action at all"])
    assert (dead.score, dead.outcome, dead.actions) == (-1002, "dead", 2)
    assert not game.actions

    game.play("down")
    assert game.score_actions([]).score == -1


@pytest.mark.parametrize(
    ("action", "error"), [("dance", ValueError), ("forward", ValueError), (10, ValueError), (None, TypeError)]
)
def test_score_actions_names_a_bad_action(action, error):
    with pytest.raises(error, match="action 2"):
        wumpus.Game(world=MINE).score_actions(["down", action])


def with_layout(game, layout):
    return game.record().replace("explorer", f"layout {layout}\nexplorer")


def test_scoring_and_empty_pits_are_the_command_lines(command):
    holders = "size 3\nwumpus 3 3\ngold 2 2\n"
    for options, score in [({}, -11), ({"rules": "classic"}, -12), ({"rules": "uci", "scoring": "holder"}, -11)]:
        assert wumpus.Game(world=holders, **options).score_actions("shoot climb").score == score

    rows = command("wumpus", "generate", "--size", 6, "--empty-pits", "--seed", 4)["rows"]
    given = wumpus.Game(world="\n".join(map(" ".join, rows)))
    assert wumpus.Game(size=6, empty_pits=True, seed=4).record() == with_layout(given, "drawn empty-pits")


def test_the_tournament_is_the_command_lines(command):
    rows = command("wumpus", "generate", "--tournament", "--seed", 4)["rows"]
    given = wumpus.Game(world="\n".join(map(" ".join, rows)), rules="uci")
    assert wumpus.Game(tournament=True, seed=4).record() == with_layout(given, "drawn tournament")
    with pytest.raises(ValueError, match="size cannot go with tournament"):
        wumpus.Game(tournament=True, size=5)


def test_a_difficulty_gives_the_command_lines_mine(command):
    rows = command("wumpus", "generate", "--size", 6, "--difficulty", "hard", "--seed", 4)["rows"]
    given = wumpus.Game(world="\n".join(map(" ".join, rows)))
    assert wumpus.Game(size=6, difficulty="hard", seed=4).record() == with_layout(given, "built")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"difficulty": "brutal"}, "there are easy, normal and hard"),
        ({"difficulty": "hard", "size": 11}, "sides from 4 to 10"),
        ({"difficulty": "hard", "pits": 2}, "pits cannot go with difficulty"),
    ],
)
def test_a_difficulty_that_cannot_be_had_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        wumpus.Game(**options)


def test_classes_and_functions_are_agents_and_their_names_stay_text():
    report = masmorra.evaluate(Grabber, {"<b>\x1b": lambda view: "climb"}, against="logic", world=MINE, count=3)
    assert [result.mean for result in report.values()][:2] == [-4, -1]
    assert report["logic"].won == 3
    assert "<b>" not in report._repr_html_() and "\x1b" not in repr(report)


@pytest.mark.parametrize(
    ("agent", "error", "cause"),
    [
        (lambda view: "dance", ValueError, "in mine 0: `dance` is not an action"),
        (lambda view: "forward", ValueError, "the mine rules have only"),
        (lambda view: None, TypeError, "a name or a number"),
        (lambda view: 1 / 0, ZeroDivisionError, "division"),
        ("genius", ValueError, "there are random"),
        (42, TypeError, "an agent is"),
    ],
)
def test_a_faulty_agent_is_named(agent, error, cause):
    with pytest.raises(error, match=cause):
        masmorra.evaluate(agent, count=2)


def test_optimal_refuses_worlds_that_it_was_not_solved_for():
    with pytest.raises(ValueError, match="up to 4x4"):
        masmorra.evaluate("optimal", size=5, count=2)


def test_the_view_gives_exact_odds_and_the_environments_observation():
    game, env = wumpus.Game(world=MINE), gym.make("masmorra/Wumpus-v1", world=MINE)
    view = game.view
    env.reset()
    for action in "right", "left", "down":
        game.play(action)
        assert (env.step(view.actions.index(action))[0][:15] == view.observation).all()
    pits, wumpuses, gold, danger = view.odds()
    assert (pits[0, 2], wumpuses[2, 0], danger[1, 1]) == pytest.approx((1, 1, 0))
    assert (pits.sum(), wumpuses.sum(), gold.sum()) == pytest.approx((3, 1, 1))
    assert (view.cell, view.percepts, view.sensed((1, 0)), view.sensed((-5, 9))) == (
        (0, 1),
        ["stench"],
        ["breeze"],
        None,
    )
    assert wumpus.Game(rules="uci", size=(4, 5)).view.odds().shape == (4, 7, 7)
    assert wumpus.optimal_score(2) == pytest.approx(515, abs=0.5)
    assert wumpus.optimal_score(rules="mine", pits=8) == pytest.approx(21.543, abs=0.001)


@pytest.mark.parametrize(
    "options", [{"difficulty": "normal", "size": 6}, {"guarantee": "no-guess"}, {"guarantee": "reachable", "size": 11}]
)
def test_the_odds_give_no_figure_where_it_would_be_untrue(options):
    for seed in range(10):
        view = wumpus.Game(seed=seed, **options).view
        odds, rough = view.odds(), view.odds(rough=True)
        is_open = (rough > 0) & (rough < 1 - 1e-9)
        assert is_open.any()
        assert (np.isnan(odds) == is_open).all()
        assert (odds[~is_open] == rough[~is_open].round()).all()


def test_the_odds_heed_gold_that_is_sure_to_be_in_reach():
    options = {"rules": "classic", "size": (4, 2), "guarantee": "reachable"}
    calm = [game for index in range(3000) if not (game := wumpus.Game(index=index, **options)).view.percepts]
    rows = [game.record().partition("\nactions")[0].splitlines()[-2:][::-1] for game in calm]
    has_gold = np.mean([[["G" in cell for cell in row.split()] for row in mine] for mine in rows], axis=0)
    assert calm[0].view.odds()[2] == pytest.approx(has_gold, abs=0.025)
    assert calm[0].view.odds(rough=True)[2] != pytest.approx(has_gold, abs=0.025)
    calm[0].play("forward")
    assert calm[0].view.odds()[2, 0, 1] in (0, 1)


def test_the_odds_call_no_cell_safe_for_lying_beyond_the_usual_uci_mine():
    danger = wumpus.Game(rules="uci", size=10).view.odds()[3]
    assert not np.isnan(danger[:7, :7]).any()
    assert np.isnan(danger[7:]).all()


def test_the_animation_of_a_mine_that_scrolls_is_light():
    game = wumpus.Game(seed=77, size=16, guarantee="no-guess")
    game.explore("logic")
    while len(game.actions) > 50:
        game.undo()
    assert len(game.animation()) < 1_000_000


def test_a_game_too_long_to_animate_is_refused():
    game = solong.Game(solong.generate(octoroks=0))
    game.play(*"." * 5001)
    with pytest.raises(ValueError, match="at most 5000 actions"):
        game.animation()


def test_maps_are_checked_and_solved(tmp_path):
    (tmp_path / "map.BER").write_bytes(HALL.replace("\n", "\r\n").encode("utf-16"))
    assert solong.check(tmp_path / "map.BER") and not solong.check(str(tmp_path / "map.BER"), strict=True)
    [problem] = solong.check("11111\n1PCE0\n11111").problems
    assert (problem.code, problem.severity, problem.line, problem.column) == ("open-wall", "error", 2, 5)
    assert solong.check("######\n#PM E#\n##C###\n######", letters="#=1, =0", enemy="M", require_floor=True)
    assert [problem.code for problem in solong.check(HALL, require_floor=True).problems] == ["no-floor"]
    assert solong.solve(tmp_path / "map.BER") == solong.Solution(True, "dddd", 4, 4, True)
    assert solong.solve("111111\n1PCXE1\n111111").winnable is False


def test_a_game_is_solved_as_it_stands():
    game = solong.Game(solong.generate((20, 12), octoroks=6, seed=2))
    whole = solong.solve(game)
    assert whole == solong.solve(game.map)
    game.play(*whole.route[:15])
    rest = solong.solve(game)
    assert rest.optimal and game.moves + rest.moves == whole.moves
    game.play(*rest.route)
    assert (game.outcome, solong.solve(game)) == ("won", solong.Solution(True, "", 0, 0, True))

    lost = solong.Game("111111\n1PCXE1\n111111")
    while not lost.over:
        lost.play("d")
    assert solong.solve(lost).winnable is False
    with pytest.raises(ValueError, match="walkable_exit"):
        solong.solve(game, walkable_exit=True)


def test_the_engine_finds_a_win():
    game = ghosts.Game("..#../..R../....#/R..../y.#.. 100 RBBYYrrrbbbyy BY A -")
    analysis = ghosts.analyse(game, lines=2)
    assert (analysis.best, analysis.lines[0].forced, len(analysis.lines)) == ("a4a5", 1, 2)
    game.play(analysis.best)
    assert game.outcome == "a"
    with pytest.raises(ValueError, match="over"):
        ghosts.analyse(game)


@pytest.mark.parametrize(
    "game", [wumpus.Game(seed=2, guarantee="no-guess"), solong.Game(HALL), ghosts.Game(quick=True)]
)
def test_games_are_stored_copied_and_shown(game, tmp_path):
    game.play(game.legal_actions[0])
    game.save(tmp_path / "game")
    sources = [tmp_path / "game", game.record(), game.link()]
    for same in [*map(masmorra.load, sources), copy.deepcopy(game), copy.copy(game), pickle.loads(pickle.dumps(game))]:
        assert (type(same), same.record(), str(same)) == (type(game), game.record(), str(game))
        assert same.undo() and not same.undo() and len(game.actions) == 1
    assert game._repr_png_()[0].startswith(b"\x89PNG")
    assert game.picture().shape == (720, 1152, 3) and len(np.unique(game.picture())) > 20
    with pytest.raises(FileNotFoundError):
        game.save(tmp_path / "no" / "folder")
    with pytest.raises(ValueError, match="cut short"):
        masmorra.load(game.record()[:-5])


def test_a_pickled_game_names_its_public_module():
    for game in wumpus.Game(), solong.Game(HALL), ghosts.Game():
        assert b"masmorra._" not in pickle.dumps(game)


def reset_many_ghosts_games():
    envs = gym.make_vec("masmorra/Ghosts-v0", 100_000, level=5, nodes=200_000, seat="b")
    envs.reset()


@pytest.mark.parametrize(
    "call",
    [
        lambda: ghosts.analyse(ghosts.Game(), time_limit=600),
        lambda: solong.solve(solong.generate(150, pieces=3000, octoroks=0), time_limit=None),
        lambda: masmorra.evaluate(count=10**7),
        reset_many_ghosts_games,
    ],
)
def test_ctrl_c_interrupts_a_long_call(call):
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.5, _thread.interrupt_main).start()
        call()


def test_the_commands_are_installed(tmp_path):
    so_long = Path(sys.executable).with_name("so_long")
    done = subprocess.run([so_long, tmp_path / os.fsdecode(b"\xff.ber")], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "Error")
    assert masmorra.__version__ in subprocess.check_output([sys.executable, "-m", "masmorra", "--version"], text=True)


def test_the_first_agent_is_twenty_lines_and_beats_random():
    example = Path(__file__).parents[1] / "examples" / "first_agent.py"
    assert len(example.read_text().splitlines()) <= 20
    rows = subprocess.check_output([sys.executable, example], text=True).splitlines()[1:]
    means = {row.split()[0]: float(row.split()[1]) for row in rows}
    assert means["random"] < 0 < means["act"] < means["planner"]


def test_the_genetic_example_evolves_a_win(monkeypatch):
    # Only the plot needs it, and it is large.
    for module in ["matplotlib", "matplotlib.pyplot"]:
        monkeypatch.setitem(sys.modules, module, types.ModuleType(module))
    example = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "genetic.py"))
    game = wumpus.Game(world=MINE)
    best, history = example["evolve"](game, 48, 100, random.Random(1))
    assert game.score_actions(best).outcome == "won"
    assert max(history[0]) < max(history[-1])


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text()
    names = {}
    for block in manual.split("```python")[1:]:
        exec(block.split("```")[0], names)  # noqa: S102
    assert names["run"].outcome == "won" and masmorra.load("game.txt").actions
