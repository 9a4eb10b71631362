import copy
import multiprocessing
import pickle
import sys
import warnings

import gymnasium as gym
import masmorra
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

WUMPUS, SO_LONG, GHOSTS = "masmorra/Wumpus-v1", "masmorra/SoLong-v0", "masmorra/Ghosts-v0"
MINE = "E . P .\n. . . .\nW G P .\n. . . P\n"
CASES = [
    (WUMPUS, {}),
    (WUMPUS, {"rules": "classic", "size": (3, 2)}),
    (WUMPUS, {"rules": "uci", "sizes": [4, "5x7", 7], "observation": "pixels"}),
    (WUMPUS, {"sizes": [5, 8], "wumpuses": 3, "gold": 2, "guarantee": "no-guess", "max_steps": 9}),
    (WUMPUS, {"sizes": [4, 5], "difficulty": "normal"}),
    (WUMPUS, {"world": MINE, "observation": "percepts"}),
    (WUMPUS, {"rules": "uci", "sizes": [4, 7], "observation": "fully-observed"}),
    (WUMPUS, {"rules": "uci", "sizes": [4, 9], "observation": "egocentric", "split": "test"}),
    (WUMPUS, {"sizes": [4, 5], "wumpuses": 2, "gold": 2, "observation": "text", "levels": 7}),
    (SO_LONG, {"max_steps": 30}),
    (SO_LONG, {"sizes": [7, (12, 9)], "observation": "egocentric", "split": "test", "max_steps": 30}),
    (SO_LONG, {"map": masmorra.solong.campaign(), "observation": "text", "levels": 5, "max_steps": 30}),
    (SO_LONG, {"map": masmorra.solong.campaign()[8], "observation": "pixels"}),
    (GHOSTS, {"level": 2, "quick": True}),
]
cases = pytest.mark.parametrize(("name", "options"), CASES)


def choose(env, info, rng):
    if "action_mask" in info:
        return (info["action_mask"] * rng.random(info["action_mask"].shape)).argmax(-1)
    env.action_space.seed(int(rng.integers(1 << 30)))
    return env.action_space.sample()


def rollout(env, info, steps, seed=0):
    rng = np.random.default_rng(seed)
    results = []
    for _ in range(steps):
        results.append(copy.deepcopy(env.step(choose(env, info, rng))))
        observation, _, terminated, truncated, info = results[-1]
        assert observation in env.observation_space
        ended = terminated | truncated
        if isinstance(env, gym.Env) and ended:
            results.append(env.reset())
            _, info = results[-1]
        elif env.metadata.get("autoreset_mode") is AutoresetMode.DISABLED and ended.any():
            results.append(copy.deepcopy(env.reset(options={"reset_mask": ended})))
            _, reset_info = results[-1]
            if "action_mask" in info:
                info = {"action_mask": np.where(ended[:, None], reset_info["action_mask"], info["action_mask"])}
    return results, info


def play(env, *names):
    return [env.step(env.unwrapped.action_names.index(name)) for name in names]


@cases
def test_check_env_has_no_complaint(name, options):
    check_env(gym.make(name, **options).unwrapped)


@cases
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("copies", [True, False])
def test_a_vector_equals_single_environments(name, options, mode, copies):
    native = gym.make_vec(name, 5, threads=2, copy=copies, autoreset_mode=mode, **options)
    synced = gym.make_vec(name, 5, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(native, masmorra.envs._vector._VectorEnv)
    starts = [copy.deepcopy(envs.reset(seed=7)) for envs in (native, synced)]
    assert data_equivalence(*starts, exact=True)
    runs = [rollout(envs, starts[0][1], 100)[0] for envs in (native, synced)]
    assert any(len(step) == 5 and (step[2] | step[3]).any() for step in runs[0])
    for ours, theirs in zip(*runs, strict=True):
        assert data_equivalence(ours, theirs, exact=True)


@cases
@pytest.mark.parametrize("make", [gym.make, lambda name, **options: gym.make_vec(name, 3, **options)])
def test_copies_go_on_alike_from_the_middle_of_an_episode(name, options, make):
    env = make(name, **options)
    pickle.loads(pickle.dumps(env)).reset()
    _, info = rollout(env, env.reset()[1], 13)
    runs = [rollout(each, info, 40)[0] for each in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env)]
    assert data_equivalence(tuple(runs[0]), tuple(runs[2]), exact=True)
    assert data_equivalence(tuple(runs[1]), tuple(runs[2]), exact=True)


def test_an_environment_goes_to_another_process_without_its_file(tmp_path):
    (tmp_path / "mine.txt").write_text(MINE)
    env = masmorra.envs.WumpusEnv(world=tmp_path / "mine.txt")
    env.reset()
    play(env, "right")
    (tmp_path / "mine.txt").unlink()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(masmorra.envs.WumpusEnv.step, (env, env.action_names.index("right")))[1:3] == (-1001, True)


def test_a_seed_gives_the_command_lines_worlds(command, tmp_path):
    env = gym.make(WUMPUS, size=5).unwrapped
    for index, seed in enumerate([3, None]):
        env.reset(seed=seed)
        assert env.game.record() == masmorra.wumpus.Game(size=5, seed=3, index=index).record()
    env.reset(seed=3)
    rows = [line.split() for line in env.game.record().split("program\n")[1].splitlines()[:5]]
    assert rows == command("wumpus", "generate", "--size", 5, "--seed", 3)["rows"]


def test_np_random_seeds_an_environment_that_was_given_no_seed():
    def record(generator):
        env = masmorra.envs.WumpusEnv(size=8)
        if generator:
            env.np_random = generator
        env.reset()
        return env.game.record()

    assert record(np.random.default_rng(1)) == record(np.random.default_rng(1)) != record(None) != record(None)


@pytest.mark.parametrize("observation", ["symbolic", "percepts", "pixels", "egocentric", "text"])
@pytest.mark.parametrize(
    ("rules", "worlds", "actions"),
    [
        ("mine", [MINE, "E . P .\n. . . .\n. . . W\nP P . G\n"], ["right", "right"]),
        ("classic", [MINE, "E . P .\n. . . .\n. . . W\nP P . G\n"], ["forward", "forward"]),
        ("uci", [MINE, "E . P . .\n. . . . .\n. . . . .\n. . . . .\n. . . W .\nP P . . G\n"], ["shoot", "climb"]),
    ],
)
def test_mines_that_feel_alike_look_alike_even_at_the_end(rules, worlds, actions, observation):
    seen = []
    for world in worlds:
        env = gym.make(WUMPUS, world=world, rules=rules, observation=observation)
        seen.append((env.reset()[0], *(step[:4] for step in play(env, *actions))))
        assert seen[-1][-1][2]
    assert data_equivalence(*seen, exact=True)


def test_wumpus_planes_and_rewards_are_as_documented():
    env = gym.make(WUMPUS, world=MINE)
    env.reset()
    steps = play(env, "right", "down", "down", "shoot-left", "grab", "up", "up", "left", "climb")
    assert [step[1] for step in steps] == [-1, -1, -1, -1, 999, -1, -1, -1, 999]
    assert steps[-1][2:4] == (True, False) and steps[-1][4]["is_success"]
    planes = steps[3][0]
    cells = [[(int(x), int(y)) for y, x in np.argwhere(plane)] for plane in planes[:10]]
    visited = [(0, 0), (1, 0), (1, 1), (1, 2)]
    assert cells == [visited, [(1, 0), (1, 2)], [], [(1, 1)], [(1, 2)], [], [], [], [], [(1, 2)]]
    assert planes[10:15].reshape(5, -1).mean(1).tolist() == [0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("name", "options", "action", "steps"),
    [
        (WUMPUS, {}, "grab", 1000),
        (WUMPUS, {"rules": "classic"}, "turn-left", 1001),
        (SO_LONG, {"octoroks": 0, "size": 6}, ".", 144),
    ],
)
def test_running_out_of_time_is_truncation(name, options, action, steps):
    for env in gym.make(name, **options), gym.make(name, max_episode_steps=steps, **options):
        env.reset(seed=0)
        ends = [step[2:4] for step in play(env, *[action] * steps)]
        assert ends == [(False, False)] * (steps - 1) + [(False, True)]


def test_the_solvers_route_earns_the_best_return_and_saves_as_a_record(command, tmp_path):
    env = gym.make(SO_LONG, render_mode="ansi")
    observation, _ = env.reset(seed=5)
    assert env.unwrapped.game.map == masmorra.solong.generate(seed=5)
    assert [int(plane.sum()) for plane in observation[1:6]] == [3, 1, 0, 1, 2]
    solution = masmorra.solong.solve(env.unwrapped.game.map)
    steps = play(env, *solution.route)
    assert sum(step[1] for step in steps) == pytest.approx(8 - solution.moves / 100)
    assert "You reached the door" in env.render()
    env.unwrapped.game.save(tmp_path / "game")
    assert command("replay", tmp_path / "game")["moves"] == solution.moves


def test_the_danger_plane_tells_when_a_wait_kills():
    env = gym.make(SO_LONG, map="1111111\n1P00X01\n1C111E1\n1000001\n1111111\n")
    observation, _ = env.reset()
    while not (observation[4] & observation[8]).any():
        [(observation, _, terminated, _, _)] = play(env, ".")
        assert not terminated
    assert play(env, ".")[0][1:3] == (-5, True)


def test_the_engine_beats_random_play_and_an_illegal_action_loses_or_raises():
    env = gym.make(GHOSTS, level=3)
    results, _ = rollout(env, env.reset(seed=0)[1], 300)
    endings = [step[1] for step in results if len(step) == 5 and step[2]]
    assert len(endings) > 3 and np.mean(endings) < -0.5
    env.reset()
    assert play(env, "pass")[0][1:3] == (-1, True)
    env = gym.make(GHOSTS, illegal="raise", seat="a")
    env.reset()
    with pytest.raises(ValueError, match="pass is not allowed"):
        play(env, "pass")
    assert env.action_masks().sum() == 18


def test_pettingzoo_accepts_the_aec_environment():
    with warnings.catch_warnings():
        # It warns about itself on import, and about any observation with a mask that isn't one of its own games'.
        warnings.simplefilter("ignore")
        from pettingzoo.test import api_test, render_test, seed_test

        api_test(masmorra.ghosts.env(), num_cycles=500)
        seed_test(masmorra.ghosts.env)
        render_test(masmorra.ghosts.env)


def test_the_aec_environment_masks_rewards_and_pickles():
    env = masmorra.ghosts.env()
    env.reset(options={"position": "..#../..R../....#/R..../y.#.. 100 RBBYYrrrbbbyy BY A -"})
    mask = env.observe("player_0")["action_mask"]
    assert {masmorra.ghosts.ACTIONS[number] for number in np.flatnonzero(mask)} == set(env.game.legal_actions)
    assert not env.observe("player_1")["action_mask"].any()
    assert (env.observe("player_0")["observation"][:3] == env.observe("player_1")["observation"][3:6]).all()
    assert env.state() in env.state_space and (env.state() == env.observe("player_0")["observation"]).all()
    with pytest.raises(ValueError, match="not allowed"):
        env.step(0)
    with pytest.raises(ValueError, match="no option 'positon'"):
        env.reset(options={"positon": ""})
    env = pickle.loads(pickle.dumps(env))
    env.step(masmorra.ghosts.ACTIONS.index("a4a5"))
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {"player_0": 1, "player_1": -1}


@pytest.mark.parametrize(
    ("name", "options", "error", "cause"),
    [
        (WUMPUS, {"size": 3}, ValueError, "from 4 to 1024"),
        (WUMPUS, {"size": -1}, ValueError, "side must be from 1"),
        (WUMPUS, {"size": 4.5}, TypeError, "whole number"),
        (WUMPUS, {"sizes": []}, ValueError, "a size"),
        (WUMPUS, {"rules": "chess"}, ValueError, "no rule set"),
        (WUMPUS, {"pits": 99}, ValueError, "pits"),
        (WUMPUS, {"szie": 4}, TypeError, "szie"),
        (WUMPUS, {"world": "E Q\n"}, ValueError, "line 1, column 3"),
        (WUMPUS, {"world": "nowhere.txt"}, FileNotFoundError, "nowhere"),
        (WUMPUS, {"size": 100, "observation": "pixels"}, ValueError, "at most 4096 cells"),
        (SO_LONG, {"map": "111\n1P1\n111"}, ValueError, "not valid"),
        (SO_LONG, {"size": 4000}, ValueError, "cells"),
        (SO_LONG, {"pieces": 0}, ValueError, "at least one piece"),
        (GHOSTS, {"level": 6}, ValueError, "level must be from 1 to 5"),
    ],
)
def test_a_bad_option_names_its_cause(name, options, error, cause):
    for make in gym.make, gym.make_vec:
        with pytest.raises(error, match=cause):
            make(name, **options)


def test_a_bad_action_changes_nothing():
    env, envs = gym.make(WUMPUS, world=MINE), gym.make_vec(WUMPUS, 2, world=MINE)
    for step in lambda: env.step(0), env.render, lambda: envs.step([0, 0]):
        with pytest.raises(ResetNeeded):
            step()
    env.reset()
    envs.reset()
    for action, error in [(10, ValueError), (-1, ValueError), (2**70, ValueError), (1.0, TypeError), ("up", TypeError)]:
        with pytest.raises(error, match="0 to 9"):
            env.step(action)
    for actions, error in [([0, 10], ValueError), ([0], ValueError), ([0.0, 1.0], TypeError)]:
        with pytest.raises(error):
            envs.step(actions)
    assert env.game.actions == envs.game(0).actions == []
    play(env, "climb")
    with pytest.raises(ResetNeeded, match="over"):
        env.step(0)
    with pytest.raises(ValueError, match="1 GiB"):
        gym.make_vec(WUMPUS, 1000, size=1024)
    with pytest.raises(ValueError, match="1 GiB"):
        gym.make_vec(WUMPUS, 1000, size=1024, observation="percepts")


def test_pixels_tell_a_hit_from_a_miss():
    env = gym.make(WUMPUS, world=MINE, observation="pixels")
    env.reset()
    lamps = [step[0][-1, 12::24].any(1).tolist() for step in play(env, "up", "down", "shoot-down")]
    assert lamps == [[True, False, True, False], [False, False, True, False], [False, True, False, False]]


def test_a_fully_observed_mine_shows_what_is_left_in_it():
    env = gym.make(WUMPUS, size=5, observation="fully-observed")
    first, _ = env.reset(options={"world": MINE})
    last = play(env, "down", "shoot-down", "down", "right", "grab")[-1][0]
    cells = [[(int(x), int(y)) for y, x in np.argwhere(plane)] for plane in first[19:22]]
    assert cells == [[(2, 0), (2, 2), (3, 3)], [(0, 2)], [(1, 2)]]
    assert last[19:].sum((1, 2)).tolist() == [3, 0, 0, 9]


@pytest.mark.parametrize("mode", [None, "sync"])
@pytest.mark.parametrize(("limit", "steps"), [(200, 200), (9, 9)])
def test_a_time_limit_takes_the_place_of_the_usual_one(mode, limit, steps):
    envs = gym.make_vec(SO_LONG, 1, mode, max_episode_steps=limit, octoroks=0, size=6)
    envs.reset(seed=0)
    assert [envs.step([4])[3][0] for _ in range(steps)] == [False] * (steps - 1) + [True]


def test_a_vector_is_called_as_a_synced_one_is():
    native, synced = (gym.make_vec(GHOSTS, 2, mode, render_mode="ansi") for mode in (None, "sync"))
    _, info = native.reset(seed=1)
    synced.reset(seed=1)
    assert (native.action_masks() == info["action_mask"]).all()
    for name in "action_masks", "render", "action_names", "render_mode":
        assert data_equivalence(native.call(name), synced.call(name), exact=True)
    assert [game.record() for game in native.get_attr("game")] == [game.record() for game in synced.get_attr("game")]
    with pytest.raises(AttributeError, match="no 'dance'"):
        native.call("dance")


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_a_human_is_shown_each_step(make, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    env = make(WUMPUS, render_mode="human")
    env.reset(seed=1)
    env.step(env.action_space.sample())
    env.close()
    assert capsys.readouterr().out.count("Wumpus World") == 2
