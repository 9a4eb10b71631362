"""What a search or a self-play learner needs of 18 Ghosts."""

import copy
import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest
from masmorra import ghosts


class Annotated(ghosts.Game):
    pass


@pytest.mark.parametrize("duplicate", [ghosts.Game.clone, copy.copy, copy.deepcopy])
def test_a_copy_is_played_apart_and_keeps_its_class_and_past(duplicate):
    game = Annotated(quick=True)
    game.notes = ["mine"]
    game.play("@a1")
    twin = duplicate(game)
    twin.play("@b1")
    assert (game.actions, twin.actions) == (["@a1"], ["@a1", "@b1"])
    assert type(twin) is Annotated and twin.notes == ["mine"]
    assert (twin.notes is game.notes) == (duplicate is not copy.deepcopy)
    assert twin.undo() and twin.record() == game.record()


def test_numbers_the_mask_and_the_observation_agree_with_names_and_pettingzoo():
    rng = np.random.default_rng(1)
    env = ghosts.env()
    env.reset()
    game = ghosts.Game()
    while not game.over:
        seen = env.observe(env.agent_selection)
        assert np.array_equal(seen["observation"], game.observation)
        assert np.array_equal(seen["action_mask"], game.action_mask)
        assert np.flatnonzero(game.action_mask).tolist() == game.legal_numbers
        assert {ghosts.ACTIONS[number] for number in game.legal_numbers} == set(game.legal_actions)
        assert 0 <= game.chance() <= 1
        number = rng.choice(game.legal_numbers)
        game.play(number)
        env.step(number)
    assert game.legal_numbers == [] and not game.action_mask.any()
    assert game.chance() == {game.to_act: 1, "draw": 0.5}.get(game.outcome, 0)


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (-1, ValueError, "from 0 to"),
        (len(ghosts.ACTIONS), ValueError, "from 0 to"),
        (ghosts.ACTIONS.index("pass"), ValueError, "pass is not allowed"),
        (True, TypeError, "whole number"),
        (1.0, TypeError, "whole number"),
    ],
)
def test_a_bad_number_is_refused(action, error, cause):
    game = ghosts.Game()
    with pytest.raises(error, match=cause):
        game.play(action)
    assert game.actions == []


@pytest.mark.parametrize("quick", [False, True])
def test_self_play_agrees_with_single_games(quick):
    batch = ghosts.SelfPlay(5, quick=quick)
    games = [ghosts.Game(quick=quick) for _ in range(batch.count)]
    step = batch.reset()
    ended = 0
    for seed in range(800):
        for index, game in enumerate(games):
            assert np.array_equal(step.observation[index], game.observation)
            assert np.array_equal(step.action_mask[index], game.action_mask)
            assert "ab"[step.to_act[index]] == game.to_act
        actions = batch.random_actions(seed)
        step = batch.step(actions)
        for index, game in enumerate(games):
            game.play(actions[index])
            assert step.terminated[index] == game.over
            assert step.rewards[index].tolist() == {"a": [1, -1], "b": [-1, 1]}.get(game.outcome, [0, 0])
            if game.over:
                games[index] = ghosts.Game(quick=quick)
                ended += 1
    assert ended > 5
    restored = pickle.loads(pickle.dumps(batch))
    assert [restored.game(index).record() for index in range(5)] == [game.record() for game in games]


def test_a_refused_step_names_the_game_and_plays_nothing():
    batch = ghosts.SelfPlay(2)
    for actions, cause in [([0, ghosts.ACTIONS.index("+r")], r"game 1: \+r is not allowed"), ([0, 500], "game 1: 500")]:
        with pytest.raises(ValueError, match=cause):
            batch.step(actions)
    with pytest.raises(ValueError, match="shape"):
        batch.step([0])
    assert batch.game(0).actions == []


def test_the_tree_search_example_beats_level_2_from_either_seat():
    example = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "mcts.py"))
    assert [example["play"](seat, 1) for seat in "ab"] == ["a", "b"]
