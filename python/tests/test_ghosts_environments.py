"""What only the environments of 18 Ghosts have: openings, masks, text, the expert, and `SelfPlay`."""

import pickle
import warnings

import gymnasium as gym
import masmorra
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from masmorra import ghosts

GHOSTS = "masmorra/Ghosts-v0"


def test_a_list_of_actions_that_beat_level_5_seldom_does_again():
    env = gym.make(GHOSTS, level=5, nodes=500, seat="a").unwrapped
    env.reset(seed=0)
    actions = []
    while not env.game.over:
        actions.append(env.expert_action())
        env.step(actions[-1])

    def wins(seed):
        env.reset(seed=seed)
        for action in actions:
            _, reward, terminated, _, _ = env.step(action)
            if terminated:
                return reward == 1
        return False

    assert wins(0)
    assert sum(map(wins, range(1, 21))) <= 4


@pytest.mark.parametrize("stored", [lambda snapshots: snapshots, lambda snapshots: (snapshots, 1)])
def test_games_that_another_engine_answered_begin_again(stored):
    envs = gym.make_vec(GHOSTS, 4)
    first, info = envs.reset(seed=0)
    for _ in range(5):
        info = envs.step(info["action_mask"].argmax(1))[-1]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        copied = pickle.loads(pickle.dumps(envs))
    assert (copied.action_masks() == envs.action_masks()).all()

    with pytest.warns(UserWarning, match="another engine"):
        copied._episodes.__setstate__(stored(envs._episodes.batch.snapshots()))
    assert (copied._episodes.arrays["observations"] == first).all()


@pytest.mark.parametrize("opening", [4, 60])
def test_both_seats_get_the_same_openings(opening):
    def openings(seat):
        envs = gym.make_vec(GHOSTS, 200, opening=opening, seat=seat, quick=True)
        envs.reset(seed=1)
        return [tuple(game.actions[:opening]) for game in envs.call("game")]

    assert openings("a") == openings("b")
    assert len(set(openings("a"))) > 190


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_a_mask_always_allows_an_action(mode):
    envs = gym.make_vec(GHOSTS, 8, quick=True, illegal="raise", autoreset_mode=mode)
    _, info = envs.reset(seed=0)
    rng = np.random.default_rng(0)
    ended = 0
    for _ in range(100):
        actions = [rng.choice(np.flatnonzero(mask)) for mask in info["action_mask"]]
        _, _, terminated, _, info = envs.step(actions)
        ended += terminated.sum()
    assert ended > 8


def test_the_expert_beats_level_2():
    env = gym.make(GHOSTS, level=2, opening=4, quick=True, illegal="raise")
    env.reset(seed=0)
    terminated = False
    while not terminated:
        _, reward, terminated, _, _ = env.step(env.unwrapped.expert_action())
    assert reward == 1


def test_the_text_is_from_the_players_side():
    env = gym.make(GHOSTS, observation="text").unwrapped
    position = "..#.R/...../....#/...b./..#.. 120 RRBBYYrrbbyy BYry B -"
    text, _ = env.reset(options={"position": position})
    assert text.splitlines() == [
        "yours RBY, theirs rby, goal: one of each colour",
        "  a b c d e",
        "1 . . # . r",
        "2 . * . * .",
        "3 . . . . #",
        "4 . * . B .",
        "5 . . # . .",
        "exits: red d1, blue c4, yellow -",
        "hand -, dungeon RRBBYYrrbbyy, escaped RYby, to place -",
        "draw in 200",
        "legal: +r d4b2 d4d2 d4d3 d4b4 d4c4 d4e4 d4d5 +b +y",
    ]
    assert env.game.text_observation == text
    check_env(env, skip_render_check=True)


@pytest.mark.parametrize("quick", [False, True])
def test_self_play_shows_what_each_game_does(quick):
    games = ghosts.SelfPlay(16, quick=quick, opening=6, copy=False)
    copied = ghosts.SelfPlay(16, quick=quick, opening=6)
    games.reset(seed=1)
    copied.reset(seed=1)
    ended = 0
    for seed in range(300):
        actions = games.random_actions(seed)
        step = games.step(actions)
        assert all(map(np.array_equal, step, copied.step(actions)))
        ended += step.terminated.sum()
        game = games.game(seed % 16)
        assert np.array_equal(step.observation[seed % 16], game.observation)
        assert {ghosts.ACTIONS[number] for number in np.flatnonzero(step.action_mask[seed % 16])} == {
            *game.legal_actions
        }
        if seed == 100:
            copied = pickle.loads(pickle.dumps(copied))
    assert ended > 16
    with pytest.raises(ValueError, match="read-only"):
        step.observation[0] = 0


def test_self_play_has_new_openings_unless_it_is_seeded():
    games = ghosts.SelfPlay(50, opening=18)
    first = games.reset(seed=7).observation
    assert len(np.unique(first, axis=0)) == 50
    assert not np.array_equal(first, games.reset().observation)
    assert np.array_equal(first, games.reset(seed=7).observation)
    with pytest.raises(ValueError, match="opening must be from 0 to 60"):
        ghosts.SelfPlay(1, opening=61)


def test_self_plays_expert_is_the_engine():
    games = ghosts.SelfPlay(3, opening=30)
    games.reset(seed=0)
    best = [ghosts.analyse(games.game(index), nodes=2000).best for index in range(3)]
    assert [ghosts.ACTIONS[number] for number in games.expert_actions(2000)] == best


def test_after_a_forfeit_the_mask_and_the_expert_pass():
    env = gym.make(GHOSTS)
    _, info = env.reset(seed=0)
    *_, terminated, _, info = env.step(info["action_mask"].argmin())
    assert terminated
    assert np.flatnonzero(info["action_mask"]).tolist() == [env.expert_action()] == [ghosts.ACTIONS.index("pass")]


def test_a_match_cannot_be_cut_short():
    with pytest.raises(ValueError, match="max_steps cannot go with evaluate"):
        masmorra.evaluate(lambda _, masks: masks.argmax(1), env=GHOSTS, max_steps=5)
