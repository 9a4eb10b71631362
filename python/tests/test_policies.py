"""`evaluate` with batched policies."""

import math
import random
from pathlib import Path

import gymnasium as gym
import masmorra
import numpy as np
import pytest
from masmorra import evaluate, solong, wumpus

WUMPUS, SO_LONG, GHOSTS = "masmorra/Wumpus-v1", "masmorra/SoLong-v0", "masmorra/Ghosts-v0"
SMALL = {"rules": "classic", "size": (3, 2)}
TURN_LEFT, CLIMB = 1, 5


def always(action):
    return lambda observations: [action] * len(observations)


def any_legal(observations, masks):
    return (masks * np.random.random(masks.shape)).argmax(1)


def test_a_built_in_agent_scores_in_an_environment_as_in_the_arena():
    options = {"against": ["logic", "random"], "count": 70, "seed": 3, "size": 5, "split": "test"}
    by_view = evaluate(**options)
    batched = evaluate(env=WUMPUS, batch_size=32, **options)
    for name, result in batched.items():
        assert result.scores.tolist() == by_view[name].scores.tolist()
        for figure in ("mean", "stddev", "margin", "won", "difference", "difference_margin"):
            assert getattr(result, figure) == getattr(by_view[name], figure)
        assert result.worst.actions == by_view[name].worst.actions
        assert result.regret is None


def test_an_option_that_is_none_counts_as_not_given():
    unset = {"world": None, "levels": None, "regret": None}
    assert evaluate("logic", count=5, **unset)["logic"].mean == evaluate("logic", count=5)["logic"].mean
    assert evaluate(env=WUMPUS, count=5, **SMALL, **unset)["expert"].regret == pytest.approx(0, abs=1e-6)
    matches = [
        evaluate(any_legal, env=GHOSTS, against=1, count=4, **options)["any_legal"].against
        for options in ({}, {"opening": None, "level": None, "max_steps": None})
    ]
    assert matches[0] == matches[1]


def test_the_figures_are_those_of_a_plain_loop():
    def by_sum(observations):
        return observations.reshape(len(observations), -1).sum(1) % 5

    options = {"size": (7, 6), "pieces": 1, "max_steps": 30}
    result = evaluate(by_sum, env=SO_LONG, against=[], regret=False, count=20, batch_size=8, seed=4, **options)
    env = gym.make(SO_LONG, **options)
    scores = []
    for episode in range(20):
        observation, _ = env.reset(seed=4 if episode == 0 else None)
        scores.append(0.0)
        ended = False
        while not ended:
            observation, reward, terminated, truncated, _ = env.step(by_sum(observation[None])[0])
            scores[-1] += reward
            ended = terminated or truncated
    assert result["by_sum"].scores.tolist() == pytest.approx(scores)
    assert result["by_sum"].mean == pytest.approx(np.mean(scores))
    assert result["by_sum"].margin == pytest.approx(2.093 * np.std(scores, ddof=1) / math.sqrt(20), rel=1e-3)


def test_regret_is_what_a_policy_gives_away():
    policies = {"leaves": always("climb"), "spins": always(TURN_LEFT)}
    report = evaluate(policies, env=WUMPUS, count=2000, max_steps=10, **SMALL)
    for result in (report["leaves"], report["spins"]):
        assert abs(result.mean + result.regret - wumpus.optimal_score((3, 2))) < 1.5 * result.regret_margin
    assert (report["spins"].truncated, report["spins"].mean, report["leaves"].truncated) == (2000, -10, 0)
    assert evaluate(env=WUMPUS, count=50, **SMALL)["expert"].regret == 0
    assert "regret" in str(report) and "regret" not in str(evaluate(env=WUMPUS, count=2, regret=False, **SMALL))


def test_regret_in_so_long_is_the_gap_to_the_best_route():
    result = evaluate({"waits": always(".")}, env=SO_LONG, against=[], count=5, size=(9, 7), octoroks=0)["waits"]
    best = [3 + 5 - solong.solve(solong.generate((9, 7), octoroks=0, index=index)).moves / 100 for index in range(5)]
    assert (result.mean, result.regret) == (0, pytest.approx(np.mean(best)))


def test_a_policy_is_given_only_the_episodes_that_go_on():
    asked = []

    class Patient:
        def __init__(self):
            self.steps = 0

        def act(self, observations, episodes):
            assert len(observations) == len(episodes) and observations[0].startswith("size 3x2")
            asked.extend(episodes.tolist())
            self.steps += 1
            return np.where(episodes < self.steps, CLIMB, TURN_LEFT)

    result = evaluate(Patient, env=WUMPUS, against=[], count=5, batch_size=3, observation="text", **SMALL)["Patient"]
    assert result.scores.tolist() == [-1, -2, -3, -4, -5]
    assert np.bincount(asked).tolist() == [1, 2, 3, 4, 5]


def test_chance_is_seeded_and_the_callers_is_left_alone():
    def wanders(observations):
        return [random.randrange(6) if np.random.random() < 0.5 else 0 for _ in observations]

    def scores(seed):
        return evaluate(wanders, env=WUMPUS, against=[], count=30, seed=seed, **SMALL)["wanders"].scores.tolist()

    before = random.getstate(), np.random.get_state()[1].tolist()
    assert scores(1) == scores(1) != scores(2)
    assert before == (random.getstate(), np.random.get_state()[1].tolist())


def test_a_match_gives_elo_with_an_interval():
    report = evaluate(any_legal, {"passes": lambda _, masks: ["pass"] * len(masks)}, env=GHOSTS, against=1, count=399)
    match = report["any_legal"].against[1]
    assert (match.wins + match.draws + match.losses, match.illegal) == (400, 0)
    assert 0 < match.score == (match.wins + match.draws / 2) / 400 < 0.1
    assert match.elo_low < match.elo == pytest.approx(400 * math.log10(match.score / (1 - match.score)))
    assert match.elo < match.elo_high < -300
    passes = report["passes"].against[1]
    assert (passes.losses, passes.illegal, passes.elo) == (400, 400, -math.inf)
    assert evaluate("expert", env=GHOSTS, against=1, count=2, quick=True)["expert"].against[1].wins == 2


@pytest.mark.parametrize(
    ("policy", "options", "error", "words"),
    [
        (lambda observations: 0, {}, ValueError, r"in the shape \(4,\), not \(\)"),
        (lambda observations: np.zeros((4, 6)), {}, ValueError, r"not \(4, 6\)"),
        (always(0.0), {}, TypeError, "whole numbers or names, not float64"),
        (always(6), {}, ValueError, "in episode 0: 6 is no action"),
        (always("jump"), {}, ValueError, "'jump' is no action"),
        (lambda observations: 1 / 0, {}, ZeroDivisionError, "zero"),
        (3, {}, TypeError, "a policy is a function"),
        ("best", {}, ValueError, "no built-in policy 'best'"),
        (always(0), {"env": "CartPole-v1"}, ValueError, "env must be one of"),
        (always(0), {"copy": False}, TypeError, "copy is no option"),
        (always(0), {"ray": True}, RuntimeError, "call ray.init first"),
    ],
)
def test_a_bad_policy_or_option_is_named(policy, options, error, words):
    with pytest.raises(error, match=words):
        evaluate(policy, **{"env": WUMPUS, "count": 4, **SMALL, **options})


def test_a_match_chooses_the_seats_and_needs_a_level():
    with pytest.raises(ValueError, match="seat cannot go with evaluate"):
        evaluate(any_legal, env=GHOSTS, seat="a")
    with pytest.raises(ValueError, match="from 1 to 5, not 6"):
        evaluate(any_legal, env=GHOSTS, against=[6])


def test_the_citation_names_this_version():
    assert f"\nversion: {masmorra.__version__}\n" in (Path(__file__).parents[2] / "CITATION.cff").read_text()
