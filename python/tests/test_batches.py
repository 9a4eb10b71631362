"""Reused arrays, threads, step limits and Ctrl-C."""

import multiprocessing
import pickle
import signal
import sys

import gymnasium as gym
import masmorra
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

WUMPUS, SO_LONG = "masmorra/Wumpus-v1", "masmorra/SoLong-v0"
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and interval timers")


def arrays(value):
    if isinstance(value, np.ndarray):
        yield value
    if isinstance(value, dict | tuple) or getattr(value, "dtype", None) == np.dtype(object):
        for part in value.values() if isinstance(value, dict) else value:
            yield from arrays(part)


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("copy", [True, False])
def test_text_reaches_the_caller_from_other_processes(copy):
    native = gym.make_vec(WUMPUS, 2, observation="text")
    apart = gym.make_vec(WUMPUS, 2, "async", {"copy": copy}, observation="text")
    first, _ = apart.reset(seed=1)
    expected, _ = native.reset(seed=1)
    assert tuple(first) == expected
    assert apart.step([1, 2])[0][1] == native.step([1, 2])[0][1]
    assert (tuple(first) == expected) == copy
    apart.close()


def test_a_pickle_is_smaller_than_the_observations():
    envs = gym.make_vec(WUMPUS, 64, size=8)
    observations, _ = envs.reset(seed=1)
    assert observations in envs.observation_space
    stored = pickle.dumps(envs)
    assert len(stored) < observations.nbytes / 4
    assert pickle.loads(stored).observation_space == envs.observation_space


@pytest.mark.parametrize("name", [WUMPUS, SO_LONG, "masmorra/Ghosts-v0"])
@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("copy", [True, False])
def test_writing_into_what_a_step_returned_changes_no_later_step(name, mode, copy):
    envs, untouched = (gym.make_vec(name, 9, autoreset_mode=mode, copy=each, max_steps=7) for each in (copy, True))
    envs.action_space.seed(1)
    results = envs.reset(seed=1)
    untouched.reset(seed=1)
    for _ in range(30):
        for array in list(arrays(results)):
            if array.flags.writeable:
                array[...] = 1
            else:
                assert not copy
        actions = envs.action_space.sample()
        results = envs.step(actions)
        assert data_equivalence(results, untouched.step(actions), exact=True)
        assert results[1].flags.writeable


@pytest.mark.parametrize("options", [{}, {"observation": "pixels"}, {"difficulty": "easy"}, {"size": 9}])
def test_threads_change_nothing(options):
    count = 1300 if not options else 90
    batches = [gym.make_vec(WUMPUS, count, threads=threads, autoreset_mode="SameStep", **options) for threads in (1, 3)]
    assert data_equivalence(*(envs.reset(seed=2) for envs in batches), exact=True)
    for _ in range(12):
        actions = batches[0].action_space.sample()
        assert data_equivalence(*(envs.step(actions) for envs in batches), exact=True)


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_batch_with_threads_goes_on_in_a_fork():
    envs = gym.make_vec(WUMPUS, 2000, threads=2)
    envs.reset(seed=0)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=(envs.action_space.sample(),))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_actions_may_be_any_array_of_whole_numbers():
    expected = np.array([3, 1, 4])
    for actions in expected.tolist(), expected.astype(np.uint8), expected.astype(">i8"), expected.repeat(2)[::2]:
        envs = gym.make_vec(WUMPUS, 3)
        envs.reset()
        envs.step(actions)
        assert [game.actions for game in envs.call("game")] == [["right"], ["down"], ["grab"]]


@pytest.mark.parametrize(
    "make",
    [
        gym.make,
        lambda name, **options: gym.make(gym.make(name, **options).spec),
        lambda name, **options: gym.make_vec(name, 1, **options),
        lambda name, **options: gym.make_vec(name, 1, "sync", **options),
    ],
)
@pytest.mark.parametrize(("name", "options", "action"), [(WUMPUS, {}, 4), (SO_LONG, {"octoroks": 0}, 4)])
def test_max_episode_steps_can_lengthen_an_episode(make, name, options, action):
    env = make(name, max_episode_steps=1100, **options)
    env.reset(seed=0)
    action = action if isinstance(env, gym.Env) else [action]
    assert [bool(np.any(env.step(action)[2:4])) for _ in range(1100)] == [False] * 1099 + [True]
    game = env.unwrapped.game if isinstance(env, gym.Env) else env.call("game")[0]
    assert len(masmorra.load(game.record()).actions) == 1100


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_a_limit_beyond_that_of_the_classic_rules_is_refused(make):
    with pytest.raises(ValueError, match="cannot last 5000 steps: the classic rules end a game after at most 1001"):
        make(WUMPUS, rules="classic", max_episode_steps=5000)


@pytest.mark.parametrize(
    "call",
    [
        lambda: gym.make(WUMPUS, empty_pits="False"),
        lambda: gym.make(WUMPUS, tournament="no"),
        lambda: gym.make_vec(WUMPUS, copy="False"),
        lambda: gym.make("masmorra/Ghosts-v0", quick="False"),
        lambda: masmorra.wumpus.Game(empty_pits=[False]),
        lambda: masmorra.evaluate("logic", empty_pits="False"),
    ],
)
def test_a_flag_is_true_or_false(call):
    with pytest.raises(TypeError, match="must be True or False"):
        call()


@pytest.fixture
def interrupt_soon():
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    yield lambda: signal.setitimer(signal.ITIMER_REAL, 0.1)
    signal.signal(signal.SIGALRM, before)


@on_unix
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_long_reset(interrupt_soon, threads):
    envs = gym.make_vec(WUMPUS, 2000, size=10, difficulty="hard", threads=threads)
    interrupt_soon()
    with pytest.raises(KeyboardInterrupt):
        envs.reset(seed=0)
    # It stopped part of the way, and so cannot go on.
    with pytest.raises(ResetNeeded):
        envs.step(envs.action_space.sample())


@on_unix
def test_ctrl_c_stops_the_making_of_a_pool(interrupt_soon):
    interrupt_soon()
    with pytest.raises(KeyboardInterrupt):
        gym.make(WUMPUS, size=10, difficulty="hard", levels=1_000_000)
